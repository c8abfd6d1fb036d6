package engine_test

import (
	"encoding/json"
	"testing"

	"parlor/backend/engine"
)

// tally is a toy game. Hosts and players add to a total, which a bell sets back to 0 ten seconds after an addition.
type tally struct {
	Total int
	Draw  uint64
	Bell  engine.Millis
	turn  engine.Turn
}

type (
	add     struct{ N int }
	draw    struct{ Purpose string }
	blunder struct{}
	added   struct {
		N    int
		Bell engine.Millis
	}
	drawn struct{ Draw uint64 }
)

type tallyView struct {
	tally
	Prompt engine.Prompt
}

var tallyRules = engine.Rules{
	Commands: engine.Catalog{"add": add{}, "draw": draw{}, "blunder": blunder{}},
	Events:   engine.Catalog{"added": added{}, "drawn": drawn{}},
	New:      func() engine.State { return &tally{} },
}

func (s *tally) Decide(step *engine.Step, in engine.Input) error {
	switch c := in.Command.(type) {
	case engine.Begin, engine.Tick:
		step.Emit(added{N: -s.Total})
	case draw:
		step.Undoable("the draw")
		step.Emit(drawn{step.Lot(c.Purpose).Uint64()})
	case blunder:
		step.Emit(added{})
		return engine.Refuse("Too late to refuse.")
	case add:
		if s.Total+c.N < 0 {
			return engine.Refuse("The total cannot go below 0.")
		}
		if in.From.Role == engine.Host {
			step.Undoable("the addition")
		} else {
			step.Stands()
		}
		step.Emit(added{N: c.N, Bell: step.Now + 10_000})
	}
	return nil
}

func (s *tally) Apply(event any) {
	s.turn++
	switch e := event.(type) {
	case added:
		s.Total, s.Bell = s.Total+e.N, e.Bell
	case drawn:
		s.Draw = e.Draw
	}
}

func (s *tally) Views(live engine.Live) func(engine.Viewer) any {
	return func(engine.Viewer) any { return tallyView{*s, live.Prompt(s.turn)} }
}

func (s *tally) Due() (engine.Millis, bool) { return s.Bell, s.Bell != 0 }
func (s *tally) Status() engine.Status      { return engine.Status{Stage: engine.Playing} }

var (
	host = engine.Viewer{Role: engine.Host}
	ada  = engine.Viewer{Role: engine.Player, Seat: "ada"}
)

type toy struct {
	*engine.Game
	t    *testing.T
	seed []byte
	log  []engine.Record
	now  engine.Millis
}

func newToy(t *testing.T, seed string) *toy {
	game, err := engine.Start(tallyRules, []byte(seed), nil, 0)
	want(t, "the error of starting", err, nil)
	return &toy{Game: game, t: t, seed: []byte(seed)}
}

func (g *toy) view() tallyView { return g.Views(engine.Live{})(host).(tallyView) }

func (g *toy) try(in engine.Input) error { return g.Do(g.now, in, engine.Live{}) }

func (g *toy) do(from engine.Viewer, id string, command any) {
	g.t.Helper()
	want(g.t, "the command's error", g.try(engine.Input{From: from, ID: id, Command: command}), nil)
}

func (g *toy) undoAt(prompt engine.Prompt) error {
	return g.try(engine.Input{From: host, Turn: g.Turn(prompt), Command: engine.Undo{}})
}

func (g *toy) undo() {
	g.t.Helper()
	want(g.t, "the undo's error", g.undoAt(g.Undoable().Prompt), nil)
}

// restart loads the game from its log, as that is stored, in a server whose time starts again.
func (g *toy) restart() {
	g.t.Helper()
	stored, err := json.Marshal(append(g.log, g.Unsaved()...))
	want(g.t, "the error of saving", err, nil)
	g.log, g.now = nil, 0
	want(g.t, "the error of reading", json.Unmarshal(stored, &g.log), nil)
	g.Game, err = engine.Load(tallyRules, g.seed, g.log, g.now)
	want(g.t, "the error of loading", err, nil)
}

func want[T comparable](t *testing.T, what string, got, want T) {
	t.Helper()
	if got != want {
		t.Fatalf("%s: got %+v, want %+v", what, got, want)
	}
}
