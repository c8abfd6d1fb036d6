package engine

import (
	"slices"

	"parlor/backend/fault"
)

// Undoable is the action that an [Undo] would take back.
type Undoable struct {
	Label string `json:"label"`
	// Prompt must be named by the undo, so that two hosts who both reach for it undo one thing.
	Prompt Prompt `json:"prompt"`
}

// Undoable returns the host's last action, or nil if there is none.
func (g *Game) Undoable() *Undoable {
	last := g.lastUndoable()
	if last == 0 {
		return nil
	}
	return &Undoable{Label: g.steps[last].Undo, Prompt: g.live(Live{}).Prompt(g.undoTurn())}
}

// lastUndoable returns 0 for none: a game's first step cannot be undone.
func (g *Game) lastUndoable() int {
	for i, step := range slices.Backward(g.steps) {
		if step.Undo != "" {
			return i
		}
	}
	return 0
}

// undoTurn counts the host's actions only, so that it gives no secret move away.
func (g *Game) undoTurn() (turn Turn) {
	for _, step := range g.steps {
		if step.Undo != "" {
			turn++
		}
	}
	return turn
}

func (g *Game) undo(now Millis, in Input, live Live) error {
	last := g.lastUndoable()
	if last == 0 {
		return Refuse("There is nothing to undo.")
	}
	if in.Turn != g.undoTurn() {
		return ErrStale
	}
	undone := slices.Clone(g.steps[last:])
	g.append(Record{At: undone[0].At, ID: commandID(in), Keep: last})
	if err := g.rebuild(); err != nil {
		panic(err) // Every one of these events has been applied before.
	}
	g.clock = Clock{Paused: g.clock.Paused, At: undone[0].At, Since: now + live.Lead}

	live = g.live(live)
	live.Paused = false // What stood was accepted while the game ran.
	for _, step := range undone {
		if step.Stands != nil {
			g.decideAgain(step.Stands, live)
		}
	}
	return nil
}

// decideAgain lets the rules refuse: a wager no longer stands once the Final that it was for is undone.
func (g *Game) decideAgain(stood *StandingInput, live Live) {
	command, err := decode(stood.Command, g.rules.Commands, fromRoom)
	if err == nil {
		err = g.decide(g.clock.At, Input{From: stood.From, Turn: stood.Turn, Command: command, again: true}, live)
	}
	if fault.Is(err, fault.Internal) {
		panic(err)
	}
}
