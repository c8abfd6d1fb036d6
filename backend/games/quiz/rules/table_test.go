package rules_test

import (
	"fmt"
	"maps"
	"reflect"
	"strings"
	"testing"

	"parlor/backend/engine"
	"parlor/backend/games/quiz/content"
	"parlor/backend/games/quiz/rules"
	"parlor/backend/simulation"
)

// lead is how far ahead the table announces the buzzers.
const lead engine.Millis = 100

var host, tv, room, player = simulation.Host, simulation.TV, simulation.Room, simulation.Player

type scores map[rules.Seat]rules.Points

type table struct{ *simulation.Table[*table] }

func newLobby(t *testing.T, board content.Board, seed string, names ...rules.Seat) *table {
	t.Helper()
	g := &table{}
	g.Table = simulation.NewTable(t, g, rules.Rules, seed, board)
	g.Live.Lead = lead
	return g.Join(names...)
}

// newGame shows the first board, with the first of the names to pick.
func newGame(t *testing.T, board content.Board, names ...rules.Seat) *table {
	t.Helper()
	return newLobby(t, board, "seed", names...).next().next().host(rules.SetPicker{Seat: names[0]})
}

func (g *table) hostView() rules.HostView { return g.View(host).(rules.HostView) }
func (g *table) tvView() rules.TVView     { return g.View(tv).(rules.TVView) }

func (g *table) phone(name rules.Seat) rules.PlayerView {
	return g.View(player(name)).(rules.PlayerView)
}

func (g *table) host(command any) *table     { g.Helper(); return g.As(host, command) }
func (g *table) next() *table                { g.Helper(); return g.host(rules.Next{}) }
func (g *table) pick(at content.Slot) *table { g.Helper(); return g.host(rules.Pick{Slot: at}) }
func (g *table) right() *table               { g.Helper(); return g.host(rules.Rule{Right: true}) }
func (g *table) wrong() *table               { g.Helper(); return g.host(rules.Rule{}) }
func (g *table) undo() *table                { g.Helper(); return g.host(engine.Undo{}) }

// buzz opens the buzzers if they are still closed. The presses are 10 ms apart.
func (g *table) buzz(names ...rules.Seat) *table {
	g.Helper()
	if g.tvView().Phase == rules.Reading {
		g.next()
	}
	var order []engine.Press
	for i, name := range names {
		order = append(order, engine.Press{Seat: name, After: engine.Millis(200 + 10*i)})
	}
	return g.As(room, engine.Buzzed{Order: order})
}

func (g *table) wager(name rules.Seat, amounts ...rules.Points) *table {
	g.Helper()
	return g.As(player(name), rules.Wager{Amounts: amounts})
}

func (g *table) answer(name rules.Seat, text string) *table {
	g.Helper()
	return g.As(player(name), rules.Answer{Text: text})
}

func (g *table) typing(name rules.Seat, text string) *table {
	if side, typing := g.Side(name); typing {
		g.Live.Drafts[side] = engine.Draft{Turn: g.Turn(g.phone(name).Prompt), Text: text}
	}
	return g
}

func (g *table) adjust(by scores) *table {
	g.Helper()
	for name, amount := range by {
		g.host(rules.Adjust{Seat: name, Amount: amount})
	}
	return g
}

// skipTo goes the shortest way to a later phase, leaving clues unplayed.
func (g *table) skipTo(phase rules.Phase) *table {
	g.Helper()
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
	g.Helper()
	for g.tvView().Phase != rules.Podium {
		move, _ := onward(g.hostView())
		g.host(move.Command)
	}
}

func (g *table) timeLeft() engine.Millis { return g.tvView().Timer.Ends - g.Clock().Game(g.Now) }

func (g *table) scores() scores { return scoresIn(g.hostView()) }

func scoresIn(view rules.HostView) scores {
	all := scores{}
	for _, c := range view.Contestants {
		all[c.Seat] = c.Score
	}
	return all
}

func (g *table) wantScores(want scores) *table {
	g.Helper()
	if got := g.scores(); !maps.Equal(got, want) {
		g.Fatalf("the scores are %v, want %v", got, want)
	}
	return g
}

func (g *table) wantPhase(phase rules.Phase) *table {
	g.Helper()
	want(g.T, "the phase", g.tvView().Phase, phase)
	return g
}

func (g *table) wantPicker(name rules.Seat) *table {
	g.Helper()
	want(g.T, "the picker", g.tvView().Picker.Seat, name)
	return g
}

func (g *table) wantFloor(name rules.Seat) *table {
	g.Helper()
	want(g.T, "the floor", g.tvView().Clue.Floor.Seat, name)
	return g
}

func want[T any](t *testing.T, what string, got, want T) {
	t.Helper()
	if !reflect.DeepEqual(got, want) {
		t.Fatalf("%s: got %+v, want %+v", what, got, want)
	}
}

func mentions(view any, text string) bool {
	return strings.Contains(string(simulation.Encoded(view)), text)
}

func crowd(size int) (names []rules.Seat) {
	for i := range size {
		names = append(names, rules.Seat(fmt.Sprintf("P%03d", i)))
	}
	return names
}
