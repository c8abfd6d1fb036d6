package engine

import (
	"slices"

	"parlor/backend/fault"
)

// Recorded is a [State] that has something to say of itself afterwards.
type Recorded interface {
	// Recap is for the pages that look back on a game.
	Recap() any
	// Results are a table for a spreadsheet, its headings first.
	Results() [][]string
	// Dwell is the longest that a replay stays on this state, since nobody wants to sit through a break twice.
	Dwell() Millis
}

// Recorded returns what the game can tell of itself, if its rules keep a record.
func (g *Game) Recorded() (Recorded, bool) {
	recorded, ok := g.state.(Recorded)
	return recorded, ok
}

// Seek moves a replay to one of its steps.
type Seek struct {
	Step int `json:"step"`
}

// SetSpeed has a replay run at one of the [Speeds].
type SetSpeed struct {
	Speed float64 `json:"speed"`
}

// Speeds are those of a replay.
var Speeds = []float64{0.5, 1, 2, 4, 8}

// ReplayControls are the commands that a replay takes besides [Pause] and [Resume].
var ReplayControls = Catalog{"replay.seek": Seek{}, "replay.speed": SetSpeed{}}

// Reel is where a replay is.
type Reel struct {
	// Step counts from 0, at the start of play, to Last.
	Step int    `json:"step"`
	Last int    `json:"last"`
	Line string `json:"line"`
}

// Replay shows a saved game again as the TV saw it, without what was undone. It decides nothing and logs nothing.
type Replay struct {
	*Game
	events [][]any // of each step
	first  int     // the step that ends the lobby
	shown  int     // the last step applied
}

// NewReplay returns a replay that runs from the start of play. The game is used up.
func NewReplay(saved *Game, now Millis) (*Replay, error) {
	r := &Replay{Game: saved}
	var err error
	r.events, err = decodeAll(saved.steps, func(step Record) ([]any, error) {
		events := make([]any, len(step.Events))
		for i, stored := range step.Events {
			var err error
			if events[i], err = saved.rules.Events.Decode(stored); err != nil {
				return nil, err
			}
		}
		return events, nil
	})
	if err != nil {
		return nil, err
	}
	for r.state, r.shown = r.rules.New(), -1; r.shown < 0 || r.Status().Stage == Lobby; r.applyNext() {
		if r.atEnd() {
			return nil, Refuse("That game never started, so there is nothing to replay.")
		}
	}
	r.first = r.shown
	r.clock = Clock{At: r.steps[r.shown].At, Since: now}
	return r, nil
}

func (r *Replay) atEnd() bool { return r.shown == len(r.events)-1 }

func (r *Replay) applyNext() {
	r.shown++
	for _, event := range r.events[r.shown] {
		r.state.Apply(event)
	}
}

// Parse returns the command that a person sent.
func (*Replay) Parse(sent Named) (any, error) { return parse(sent, ReplayControls, Controls) }

// Do takes a host's control, or the room's [Tick]. It passes over the room's other news.
func (r *Replay) Do(now Millis, in Input, _ Live) error {
	if in.From.Role != Host && in.From.Role != Room {
		return fault.New(fault.Forbidden, "Only the host can do that.")
	}
	r.clock.At, r.clock.Since = r.clock.Game(now), now
	switch command := in.Command.(type) {
	case Pause, Resume:
		r.clock.Paused = command == Pause{}
	case Seek:
		return r.seek(r.first + command.Step)
	case SetSpeed:
		if !slices.Contains(Speeds, command.Speed) {
			return Refuse("A replay runs at one of the speeds %v.", Speeds)
		}
		r.clock.Speed = command.Speed
	case Tick:
		return r.seek(min(r.shown+1, len(r.events)-1))
	case Undo:
		return Refuse("A replay cannot be changed.")
	}
	return nil
}

func (r *Replay) seek(step int) error {
	if step < r.first || step >= len(r.events) {
		return Refuse("This replay has steps 0 to %d.", r.Reel().Last)
	}
	if step < r.shown {
		r.state, r.shown = r.rules.New(), -1
	}
	for r.shown < step {
		r.applyNext()
	}
	r.clock.At = r.steps[step].At
	return nil
}

// Due is the server's time at which the next step is to be shown.
func (r *Replay) Due() (Millis, bool) {
	if r.atEnd() || r.clock.Paused {
		return 0, false
	}
	next := r.steps[r.shown+1].At
	if recorded, ok := r.Recorded(); ok {
		next = min(next, r.steps[r.shown].At+recorded.Dwell())
	}
	return r.clock.Server(next), true
}

// Views gives everyone the TV's.
func (r *Replay) Views(live Live) func(Viewer) any {
	build := r.Game.Views(live)
	return func(Viewer) any { return build(Viewer{Role: TV}) }
}

// Gate reports that there is no race to enter.
func (*Replay) Gate() (Gate, bool) { return Gate{}, false }

// Undoable returns nil.
func (*Replay) Undoable() *Undoable { return nil }

// Reel says where the replay is.
func (r *Replay) Reel() Reel {
	return Reel{Step: r.shown - r.first, Last: len(r.events) - 1 - r.first, Line: r.Status().Line}
}
