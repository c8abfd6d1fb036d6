package simulation

import (
	"bytes"
	"encoding/json"
	"fmt"
	"maps"
	"os"
	"reflect"
	"slices"
	"strings"
	"testing"

	"parlor/backend/engine"
	"parlor/backend/fault"
)

// Table is a game in a test that tells a story, played through the door that a room uses. A player's seat is their
// name. A game's own table embeds it and is its Self, so that the moves of both make one chain.
type Table[Self any] struct {
	*engine.Game
	*testing.T
	Now  engine.Millis
	Live engine.Live
	// Log is as of the last restart.
	Log []engine.Record

	self  Self
	rules engine.Rules
	seed  []byte
}

// NewTable opens a lobby.
func NewTable[Self any](t *testing.T, self Self, rules engine.Rules, seed string, content any) *Table[Self] {
	t.Helper()
	g := &Table[Self]{T: t, Now: 1, self: self, rules: rules, seed: []byte(seed)}
	g.Live = engine.Live{
		Drafts: map[engine.Seat]engine.Draft{}, Fixes: map[engine.Seat][]engine.Fix{},
		MediaURL: func(id string) string { return "/media/" + id },
	}
	var err error
	g.Game, err = engine.Start(rules, g.seed, Encoded(content), g.Now)
	g.Want("the start", err, nil)
	g.KeepTime(g.Now, g.Now)
	return g
}

// Encoded returns plain data as it is sent.
func Encoded(value any) []byte {
	encoded, err := json.Marshal(value)
	if err != nil {
		panic(err)
	}
	return encoded
}

// Want compares values as they are sent. An error is equal to nothing.
func (g *Table[Self]) Want(what string, got, want any) {
	g.Helper()
	if err, failed := got.(error); failed {
		g.Fatalf("%s: %v", what, err)
	} else if got, want := Encoded(got), Encoded(want); !bytes.Equal(got, want) {
		g.Fatalf("%s: got %s, want %s", what, got, want)
	}
}

// View is what someone is sent now.
func (g *Table[Self]) View(viewer engine.Viewer) any { return g.Views(g.Live)(viewer) }

// Send takes a command that a page could send through JSON, as it travels.
func (g *Table[Self]) Send(from engine.Viewer, prompt engine.Prompt, command any) (err error) {
	for name, zero := range g.rules.Commands {
		if reflect.TypeOf(zero) == reflect.TypeOf(command) {
			if command, err = g.Parse(engine.Named{Name: name, Data: Encoded(command)}); err != nil {
				return err
			}
		}
	}
	return g.Do(g.Now, engine.Input{From: from, Turn: g.Turn(prompt), Command: command}, g.Live)
}

// Try answers the prompt that is on the screens.
func (g *Table[Self]) Try(from engine.Viewer, command any) error {
	if from == Room {
		return g.Send(from, "", command)
	} else if undo := g.Undoable(); undo != nil && command == (engine.Undo{}) {
		return g.Send(from, undo.Prompt, command)
	}
	return g.Send(from, promptOf(g.View(Host)), command)
}

// As makes moves that must be accepted.
func (g *Table[Self]) As(from engine.Viewer, commands ...any) Self {
	g.Helper()
	for _, command := range commands {
		g.Want(fmt.Sprintf("%T%+v from %v", command, command, from), g.Try(from, command), nil)
	}
	return g.self
}

// By is [Table.As] for a player.
func (g *Table[Self]) By(seat engine.Seat, commands ...any) Self {
	g.Helper()
	return g.As(Player(seat), commands...)
}

// Refused makes a move that must be refused in those words.
func (g *Table[Self]) Refused(from engine.Viewer, command any, words string) Self {
	g.Helper()
	if err := g.Try(from, command); err == nil || !strings.Contains(fault.Of(err).Message, words) {
		g.Fatalf("%T%+v from %v: got %v, want a refusal with %q", command, command, from, err, words)
	}
	return g.self
}

// RefusedTo is [Table.Refused] for a player.
func (g *Table[Self]) RefusedTo(seat engine.Seat, command any, words string) Self {
	g.Helper()
	return g.Refused(Player(seat), command, words)
}

// Join seats guests.
func (g *Table[Self]) Join(seats ...engine.Seat) Self {
	for _, seat := range seats {
		g.As(Room, engine.Seated{Guest: engine.Guest{Seat: seat, Name: string(seat), Portrait: "owl"}})
	}
	return g.self
}

// Leave gives a seat up.
func (g *Table[Self]) Leave(seat engine.Seat) Self { return g.As(Room, engine.Left{Seat: seat}) }

// Wait lets time pass, and each deadline come at its moment.
func (g *Table[Self]) Wait(time engine.Millis) Self {
	until := g.Now + time
	for due, ok := g.Due(); ok && due <= until; due, ok = g.Due() {
		g.Now = max(g.Now, due)
		g.As(Room, engine.Tick{})
	}
	g.Now = until
	return g.self
}

// Load goes on from a log, as after a restart.
func (g *Table[Self]) Load(log []engine.Record) Self {
	g.Helper()
	var err error
	g.Log = slices.Clip(log)
	g.Game, err = engine.Load(g.rules, g.seed, log, g.Now)
	g.Want("loading", err, nil)
	g.KeepTime(g.Now, g.Now)
	return g.self
}

// Restart has the server down for a time.
func (g *Table[Self]) Restart(down engine.Millis) Self {
	g.Helper()
	var saved []engine.Record
	g.Want("the log", json.Unmarshal(Encoded(g.Unsaved()), &saved), nil)
	g.Now += down
	g.Load(append(g.Log, saved...))
	return g.Wait(0)
}

// Stored reads a log as a released Parlor stored it. It must have every event, and each must be written now as it was
// then. Such a file is never changed: a new event needs one of its own.
func (g *Table[Self]) Stored(file string) []engine.Record {
	g.Helper()
	stored, err := os.ReadFile(file)
	g.Want(file, err, nil)
	log, err := engine.DecodeLog(bytes.Split(bytes.TrimSpace(stored), []byte("\n")))
	g.Want(file, err, nil)
	names := map[string]bool{}
	for _, record := range log {
		for _, named := range record.Events {
			event, _ := g.rules.Events.Decode(named) // One that cannot be read is not written the same.
			g.Want(named.Name, event, named.Data)
			names[named.Name] = true
		}
	}
	g.Want("the events", slices.Sorted(maps.Keys(names)), slices.Sorted(maps.Keys(g.rules.Events)))
	return log
}
