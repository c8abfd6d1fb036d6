package simulation

import (
	"encoding/json"
	"fmt"
	"math/rand/v2"
	"reflect"
	"testing"

	"parlor/backend/engine"
)

// Those who take part, besides the players.
var (
	Host = engine.Viewer{Role: engine.Host}
	TV   = engine.Viewer{Role: engine.TV}
	Room = engine.Viewer{Role: engine.Room}
)

// Player is whoever has the seat.
func Player(seat engine.Seat) engine.Viewer { return engine.Viewer{Role: engine.Player, Seat: seat} }

// Night is one game, and stands in for its room.
type Night struct {
	*rand.Rand
	T *testing.T
	// Fixes are where the phones say they are.
	Fixes map[engine.Seat][]engine.Fix

	plan    Plan
	game    *engine.Game
	seed    []byte
	log     []engine.Record
	now     engine.Millis
	watched bool
	online  map[engine.Seat]bool // by every seat in the room
	arrived int
	twin    *twin
}

func newNight(t *testing.T, plan Plan, seed uint64) *Night {
	t.Helper()
	n := &Night{
		Rand: rand.New(rand.NewPCG(seed, 0)), //nolint:gosec // It must repeat.
		T:    t, plan: plan, seed: fmt.Append(nil, seed), now: 1, online: map[engine.Seat]bool{},
	}
	n.watched = n.Flip()
	var err error
	n.game, err = engine.Start(plan.Rules, n.seed, n.Encode(plan.Content(n)), n.now)
	n.must("the start", err)
	n.game.KeepTime(n.now, n.now)
	return n
}

// OneOf chooses at random.
func OneOf[T any](n *Night, choices ...T) T { return choices[n.IntN(len(choices))] }

// Flip is true half of the time.
func (n *Night) Flip() bool { return n.IntN(2) == 0 }

// Paused reports whether game time stands still.
func (n *Night) Paused() bool { return n.game.Clock().Paused }

// Views returns the builder of the views as they are now.
func (n *Night) Views() func(engine.Viewer) any { return n.game.Views(n.live()) }

func (n *Night) live() engine.Live {
	return engine.Live{
		Lead: 100, Watched: n.watched, Fixes: n.Fixes, MediaURL: func(id string) string { return "/media/" + id },
	}
}

// Encode returns a value as it is sent.
func (n *Night) Encode(value any) []byte {
	encoded, err := json.Marshal(value)
	n.must("encoding", err)
	return encoded
}

// Parse returns the command that a page would send with these arguments.
func (n *Night) Parse(name string, args any) any {
	command, err := n.game.Parse(engine.Named{Name: name, Data: n.Encode(args)})
	n.must("parsing "+name, err)
	return command
}

func (n *Night) must(what string, err error) {
	if err != nil {
		n.T.Helper()
		n.T.Fatalf("%s: %v", what, err)
	}
}

// Do makes a move that must be accepted.
func (n *Night) Do(move Move) {
	n.T.Helper()
	if err := n.try(move); err != nil {
		n.T.Fatalf("%T%+v from %v: %v\n%s", move.Command, move.Command, move.From, err, n.screens())
	}
}

// try answers the prompt that is on the screens.
func (n *Night) try(move Move) error {
	in := engine.Input{From: move.From, Command: move.Command}
	if undo := n.game.Undoable(); undo != nil && move.Command == (engine.Undo{}) {
		in.Turn = n.game.Turn(undo.Prompt)
	} else if move.From != Room {
		in.Turn = n.game.Turn(promptOf(n.Views()(Host)))
	}
	err := n.game.Do(n.now, in, n.live())
	if n.twin != nil {
		n.twin.follow(n, move, err)
	}
	return err
}

// promptOf reads the Prompt field that every game with turns gives its host's view.
func promptOf(view any) engine.Prompt {
	if field := reflect.ValueOf(view).FieldByName("Prompt"); field.IsValid() {
		return engine.Prompt(field.String())
	}
	return ""
}

func (n *Night) wait(ms engine.Millis) {
	n.now += ms
	for due, ok := n.game.Due(); ok && due <= n.now; due, ok = n.game.Due() {
		n.Do(Move{Room, engine.Tick{}})
	}
}

// restart loads the game from its log, as that is stored.
func (n *Night) restart() {
	var saved []engine.Record
	n.must("reading the log", json.Unmarshal(n.Encode(n.game.Unsaved()), &saved))
	n.log = append(n.log, saved...)
	var err error
	n.game, err = engine.Load(n.plan.Rules, n.seed, n.log, n.now)
	n.must("the restart", err)
	n.game.KeepTime(n.now, n.now)
}

// Events are those in effect as of the last restart, worked out from the log alone.
func (n *Night) Events() (events []engine.Named) {
	var inEffect []engine.Record
	for _, record := range n.log {
		if record.Keep > 0 {
			inEffect = inEffect[:record.Keep]
		} else if len(record.Events) > 0 {
			inEffect = append(inEffect, record)
		}
	}
	for _, record := range inEffect {
		events = append(events, record.Events...)
	}
	return events
}
