package rules_test

import (
	"encoding/json"
	"fmt"
	"maps"
	"reflect"
	"strings"
	"testing"

	"parlor/backend/engine"
	"parlor/backend/fault"
	"parlor/backend/games/quiz/content"
	"parlor/backend/games/quiz/rules"
)

// lead is how far ahead the table announces the buzzers.
const lead engine.Millis = 100

var (
	host = engine.Viewer{Role: engine.Host}
	tv   = engine.Viewer{Role: engine.TV}
	room = engine.Viewer{Role: engine.Room}
)

// player's seat is their name, so that tests can tell a story.
func player(name rules.Seat) engine.Viewer { return engine.Viewer{Role: engine.Player, Seat: name} }

type scores map[rules.Seat]rules.Points

// table stands in for a room: it keeps the time and the log, and sends commands as a page does.
type table struct {
	t      *testing.T
	game   *engine.Game
	seed   []byte
	log    []engine.Record
	now    engine.Millis
	drafts map[rules.Seat]engine.Draft
	// watched is set while a TV is there that reports what it plays.
	watched bool
}

func newLobby(t *testing.T, board content.Board, seed string, names ...rules.Seat) *table {
	t.Helper()
	g := &table{t: t, seed: []byte(seed), now: 1, drafts: map[rules.Seat]engine.Draft{}}
	var err error
	if g.game, err = engine.Start(rules.Rules, g.seed, encode(t, board), g.now); err != nil {
		t.Fatal(err)
	}
	return g.join(names...)
}

// newGame shows the first board, with the first of the names to pick.
func newGame(t *testing.T, board content.Board, names ...rules.Seat) *table {
	t.Helper()
	return newLobby(t, board, "seed", names...).next().next().host(rules.SetPicker{Seat: names[0]})
}

func encode(t *testing.T, value any) []byte {
	t.Helper()
	encoded, err := json.Marshal(value)
	if err != nil {
		t.Fatal(err)
	}
	return encoded
}

func nameOf(command any) string {
	for _, catalog := range []engine.Catalog{rules.Rules.Commands, engine.Controls} {
		for name, zero := range catalog {
			if reflect.TypeOf(zero) == reflect.TypeOf(command) {
				return name
			}
		}
	}
	return ""
}

func (g *table) live() engine.Live {
	return engine.Live{
		Lead: lead, Drafts: g.drafts, Watched: g.watched, MediaURL: func(id string) string { return "/media/" + id },
	}
}

func (g *table) hostView() rules.HostView { return g.game.Views(g.live())(host).(rules.HostView) }
func (g *table) tvView() rules.TVView     { return g.game.Views(g.live())(tv).(rules.TVView) }

func (g *table) phone(name rules.Seat) rules.PlayerView {
	return g.game.Views(g.live())(player(name)).(rules.PlayerView)
}

// send takes a command through JSON, as it travels.
func (g *table) send(from engine.Viewer, prompt engine.Prompt, command any) (err error) {
	if from != room {
		if command, err = g.game.Parse(engine.Named{Name: nameOf(command), Data: encode(g.t, command)}); err != nil {
			return err
		}
	}
	return g.game.Do(g.now, engine.Input{From: from, Turn: g.game.Turn(prompt), Command: command}, g.live())
}

// try answers the prompt that is on the screens.
func (g *table) try(from engine.Viewer, command any) error {
	if from == room {
		return g.send(from, "", command)
	}
	if undo := g.game.Undoable(); undo != nil && command == (engine.Undo{}) {
		return g.send(from, undo.Prompt, command)
	}
	return g.send(from, g.hostView().Prompt, command)
}

func (g *table) do(from engine.Viewer, command any) *table {
	g.t.Helper()
	if err := g.try(from, command); err != nil {
		g.t.Fatalf("in phase %s, %T%+v from %v: %v", g.tvView().Phase, command, command, from, err)
	}
	return g
}

func (g *table) host(command any) *table     { g.t.Helper(); return g.do(host, command) }
func (g *table) next() *table                { g.t.Helper(); return g.host(rules.Next{}) }
func (g *table) pick(at content.Slot) *table { g.t.Helper(); return g.host(rules.Pick{Slot: at}) }
func (g *table) right() *table               { g.t.Helper(); return g.host(rules.Rule{Right: true}) }
func (g *table) wrong() *table               { g.t.Helper(); return g.host(rules.Rule{}) }
func (g *table) undo() *table                { g.t.Helper(); return g.host(engine.Undo{}) }

func (g *table) join(names ...rules.Seat) *table {
	g.t.Helper()
	for _, name := range names {
		g.do(room, engine.Seated{Guest: engine.Guest{Seat: name, Name: string(name), Portrait: "owl"}})
	}
	return g
}

func (g *table) remove(name rules.Seat) *table {
	g.t.Helper()
	return g.do(room, engine.Left{Seat: name})
}

// buzz opens the buzzers if they are still closed. The presses are 10 ms apart.
func (g *table) buzz(names ...rules.Seat) *table {
	g.t.Helper()
	if g.tvView().Phase == rules.Reading {
		g.next()
	}
	var order []engine.Press
	for i, name := range names {
		order = append(order, engine.Press{Seat: name, After: engine.Millis(200 + 10*i)})
	}
	return g.do(room, engine.Buzzed{Order: order})
}

func (g *table) wager(name rules.Seat, amounts ...rules.Points) *table {
	g.t.Helper()
	return g.do(player(name), rules.Wager{Amounts: amounts})
}

func (g *table) answer(name rules.Seat, text string) *table {
	g.t.Helper()
	return g.do(player(name), rules.Answer{Text: text})
}

func (g *table) typing(name rules.Seat, text string) *table {
	if side, typing := g.game.Side(name); typing {
		g.drafts[side] = engine.Draft{Turn: g.game.Turn(g.phone(name).Prompt), Text: text}
	}
	return g
}

func (g *table) adjust(by scores) *table {
	g.t.Helper()
	for name, amount := range by {
		g.host(rules.Adjust{Seat: name, Amount: amount})
	}
	return g
}

func (g *table) wait(ms engine.Millis) *table {
	g.t.Helper()
	g.now += ms
	for due, ok := g.game.Due(); ok && due <= g.now; due, ok = g.game.Due() {
		g.do(room, engine.Tick{})
	}
	return g
}

// skipTo goes the shortest way to a later phase, leaving clues unplayed.
func (g *table) skipTo(phase rules.Phase) *table {
	g.t.Helper()
	for g.tvView().Phase != phase {
		if g.hostView().Can.EndRound {
			g.host(rules.EndRound{})
		} else {
			g.next()
		}
	}
	return g
}

// playOut shows that the host alone can bring the game to its end, with no help from any phone or clock.
func (g *table) playOut() {
	g.t.Helper()
	for g.tvView().Phase != rules.Podium {
		move, _ := onward(g.hostView())
		g.host(move.Command)
	}
}

// restart loads the game from its log, as that is stored.
func (g *table) restart() *table {
	g.t.Helper()
	var saved []engine.Record
	err := json.Unmarshal(encode(g.t, g.game.Unsaved()), &saved)
	if g.log = append(g.log, saved...); err == nil {
		g.game, err = engine.Load(rules.Rules, g.seed, g.log, g.now)
	}
	if err != nil {
		g.t.Fatal(err)
	}
	return g
}

func (g *table) timeLeft() engine.Millis { return g.tvView().Timer.Ends - g.game.Clock().Game(g.now) }

func (g *table) scores() scores { return scoresIn(g.hostView()) }

func scoresIn(view rules.HostView) scores {
	all := scores{}
	for _, c := range view.Contestants {
		all[c.Seat] = c.Score
	}
	return all
}

func (g *table) wantScores(want scores) *table {
	g.t.Helper()
	if got := g.scores(); !maps.Equal(got, want) {
		g.t.Fatalf("the scores are %v, want %v", got, want)
	}
	return g
}

func (g *table) wantPhase(phase rules.Phase) *table {
	g.t.Helper()
	want(g.t, "the phase", g.tvView().Phase, phase)
	return g
}

func (g *table) wantPicker(name rules.Seat) *table {
	g.t.Helper()
	want(g.t, "the picker", g.tvView().Picker.Seat, name)
	return g
}

func (g *table) wantFloor(name rules.Seat) *table {
	g.t.Helper()
	want(g.t, "the floor", g.tvView().Clue.Floor.Seat, name)
	return g
}

func (g *table) wantRefused(from engine.Viewer, command any, words string) *table {
	g.t.Helper()
	if err := g.try(from, command); err == nil || !strings.Contains(fault.Of(err).Message, words) {
		g.t.Fatalf("%T%+v from %v gave %v, want a refusal with %q", command, command, from, err, words)
	}
	return g
}

func want[T any](t *testing.T, what string, got, want T) {
	t.Helper()
	if !reflect.DeepEqual(got, want) {
		t.Fatalf("%s: got %+v, want %+v", what, got, want)
	}
}

func mentions(t *testing.T, view any, text string) bool {
	return strings.Contains(string(encode(t, view)), text)
}

func crowd(size int) (names []rules.Seat) {
	for i := range size {
		names = append(names, rules.Seat(fmt.Sprintf("P%03d", i)))
	}
	return names
}
