package engine

import (
	"encoding/json"
	"errors"
	"fmt"

	"parlor/backend/fault"
)

// Record is one entry of a game's log. It is stored as JSON, so a field never changes its name or meaning.
type Record struct {
	// At is the game time.
	At Millis `json:"at"`
	// ID is the command's id, with its sender.
	ID     string  `json:"id,omitzero"`
	Events []Named `json:"events,omitzero"`
	// Undo is the label of a step that the host can undo.
	Undo string `json:"undo,omitzero"`
	// Stands is the input of a step that is decided again after an undo.
	Stands *StandingInput `json:"stands,omitzero"`
	// Keep marks an undo: only that many of the steps in effect stay in effect.
	Keep int `json:"keep,omitzero"`
}

// StandingInput is an [Input] as it is stored.
type StandingInput struct {
	From    Viewer `json:"from"`
	Turn    Turn   `json:"turn,omitzero"`
	Command Named  `json:"command"`
}

// DecodeLog reads records as they are stored.
func DecodeLog(stored [][]byte) ([]Record, error) {
	return decodeAll(stored, func(encoded []byte) (record Record, err error) {
		err = json.Unmarshal(encoded, &record)
		return record, err
	})
}

// Load rebuilds a game from its log. One that is under way comes back paused, if it can be. now is the server's time.
func Load(rules Rules, seed []byte, log []Record, now Millis) (*Game, error) {
	g := newGame(rules, seed)
	g.steps, g.done = make([]Record, 0, len(log)), make(map[string]bool, len(log))
	for i, record := range log {
		if record.Keep > len(g.steps) {
			return nil, fmt.Errorf("record %d rewinds to a step that never was", i)
		}
		g.note(record)
		g.clock.At = record.At
	}
	if err := g.rebuild(); errors.Is(err, ErrUnknownName) {
		return nil, fault.New(fault.Unavailable, "This game was saved by a newer Parlor. Update Parlor to open it.")
	} else if err != nil {
		return nil, err
	}
	g.clock.Since = now
	g.clock.Paused = g.pausable()
	return g, nil
}

// Unsaved hands over the records made since it was last called. Until they are stored, nobody may be told of them;
// if they cannot be stored, the game must be loaded again.
func (g *Game) Unsaved() []Record {
	records := g.unsaved
	g.unsaved = nil
	return records
}

func (g *Game) append(record Record) {
	g.note(record)
	g.unsaved = append(g.unsaved, record)
}

// note keeps the books on a record, whether it is new or loaded.
func (g *Game) note(record Record) {
	if record.ID != "" {
		g.done[record.ID] = true
	}
	switch {
	case record.Keep > 0:
		g.steps = g.steps[:record.Keep]
		g.undos++
	case len(record.Events) > 0:
		g.steps = append(g.steps, record)
	}
}

// rebuild applies the steps in effect to a fresh state.
func (g *Game) rebuild() error {
	stored := make([]Named, 0, 2*len(g.steps)) // A step seldom has more events.
	for _, step := range g.steps {
		stored = append(stored, step.Events...)
	}
	events, err := decodeAll(stored, g.rules.Events.Decode)
	if err != nil {
		return err
	}
	g.state = g.rules.New()
	for _, event := range events {
		g.state.Apply(event)
	}
	return nil
}
