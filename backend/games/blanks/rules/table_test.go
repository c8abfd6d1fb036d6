package rules

import (
	"encoding/json"
	"fmt"
	"slices"
	"strings"
	"testing"

	"parlor/backend/engine"
	"parlor/backend/games/blanks/content"
	"parlor/backend/simulation"
)

var host, tv, theRoom = simulation.Host, simulation.TV, simulation.Room

// deck numbers its cards, so that each can be told from any other text.
func deck(name string, questions, answers, blanks int) content.Deck {
	d := content.Deck{Name: name, Key: name}
	for i := range questions {
		d.Questions = append(d.Questions, content.Question{Text: fmt.Sprint(name, " Q", i, strings.Repeat(" __", blanks))})
	}
	for i := range answers {
		d.Answers = append(d.Answers, fmt.Sprintf("<%s A%d>", name, i))
	}
	return d
}

func boxOf(questions, answers, blanks int) content.Box {
	return content.Box{Variant: deck("base", questions, answers, blanks)}
}

// table is a game, played through the door that a room uses. A player's seat is their name.
type table struct {
	*engine.Game
	t   *testing.T
	now engine.Millis
}

func lobby(t *testing.T, seed string, box content.Box, players ...Seat) *table {
	t.Helper()
	game, err := engine.Start(Rules, []byte(seed), encoded(box), 0)
	if err != nil {
		t.Fatal(err)
	}
	g := &table{Game: game, t: t}
	for _, seat := range players {
		g.join(seat)
	}
	return g
}

// newGame starts with Ada as the boss.
func newGame(t *testing.T, settings Settings, others ...Seat) *table {
	t.Helper()
	return lobby(t, "seed", boxOf(20, 100, 1), append([]Seat{"Ada", "Bo", "Cy"}, others...)...).start(settings)
}

func encoded(value any) []byte {
	data, err := json.Marshal(value)
	if err != nil {
		panic(err)
	}
	return data
}

func (g *table) start(settings Settings) *table {
	g.t.Helper()
	settings.Trophies = max(settings.Trophies, 3)
	return g.do(host, Configure{Settings: settings}).do(host, Start{})
}

func (g *table) try(from engine.Viewer, command any) error {
	return g.Do(g.now, engine.Input{From: from, Turn: g.Turn(g.panel().Prompt), Command: command}, engine.Live{})
}

func (g *table) do(from engine.Viewer, command any) *table {
	g.t.Helper()
	if err := g.try(from, command); err != nil {
		g.t.Fatalf("%T from %v: %v", command, from, err)
	}
	return g
}

func (g *table) by(seat Seat, command any) *table {
	g.t.Helper()
	return g.do(simulation.Player(seat), command)
}

func (g *table) refused(from engine.Viewer, command any, words string) {
	g.t.Helper()
	if err := g.try(from, command); err == nil || !strings.Contains(err.Error(), words) {
		g.t.Fatalf("%T from %v: got %v, want a refusal with %q", command, from, err, words)
	}
}

func (g *table) refusedTo(seat Seat, command any, words string) {
	g.t.Helper()
	g.refused(simulation.Player(seat), command, words)
}

func (g *table) join(seat Seat) *table {
	return g.do(theRoom, engine.Seated{Guest: engine.Guest{Seat: seat, Name: string(seat)}})
}

func (g *table) leave(seat Seat) *table { return g.do(theRoom, engine.Left{Seat: seat}) }

func (g *table) dropOut(seat Seat) *table {
	return g.do(theRoom, engine.Presence{Seat: seat, Away: true})
}

func (g *table) comeBack(seat Seat) *table { return g.do(theRoom, engine.Presence{Seat: seat}) }

func (g *table) wait(ms engine.Millis) *table {
	until := g.now + ms
	for due, ok := g.Due(); ok && due <= until; due, ok = g.Due() {
		g.now = due
		g.do(theRoom, engine.Tick{})
	}
	g.now = until
	return g
}

func (g *table) tv() TVView { return g.Views(engine.Live{})(tv).(TVView) }

func (g *table) panel() HostView { return g.Views(engine.Live{})(host).(HostView) }

func (g *table) phone(seat Seat) PlayerView {
	return g.Views(engine.Live{})(simulation.Player(seat)).(PlayerView)
}

func (g *table) hand(seat Seat) (cards []Card) {
	for _, held := range g.phone(seat).Hand {
		cards = append(cards, held.Card)
	}
	slices.Sort(cards)
	return cards
}

// firstCards are the first of a hand, as many as the question takes.
func firstCards(phone PlayerView) (c Submit) {
	for _, held := range phone.Hand[:phone.TV.Question.Takes] {
		c.Plays = append(c.Plays, Play{Card: held.Card, Text: fmt.Sprintf("<written on %d>", held.Card)})
	}
	return c
}

func (g *table) play(seats ...Seat) *table {
	g.t.Helper()
	for _, seat := range seats {
		g.by(seat, firstCards(g.phone(seat)))
	}
	return g
}

func (g *table) row(seat Seat) PlayerRow {
	rows := g.tv().Players
	return rows[slices.IndexFunc(rows, func(row PlayerRow) bool { return row.Seat == seat })]
}

func (g *table) boss() Seat {
	for _, row := range g.tv().Players {
		if row.Boss {
			return row.Seat
		}
	}
	return ""
}

func (g *table) revealAll() *table {
	g.t.Helper()
	for g.tv().Phase == Revealing {
		g.by(g.boss(), Reveal{})
	}
	return g
}

func (g *table) entryOf(seat Seat) int { return *g.phone(seat).Own }

// win plays a round to its result.
func (g *table) win(winner Seat) *table {
	g.t.Helper()
	for _, row := range g.tv().Players {
		if g.phone(row.Seat).Can.Submit && !row.Away {
			g.play(row.Seat)
		}
	}
	return g.revealAll().by(g.boss(), Pick{Entry: g.entryOf(winner)})
}

func (g *table) next() *table {
	g.t.Helper()
	return g.by(g.boss(), Next{})
}

func (g *table) at(round int, phase Phase, boss Seat) *table {
	g.t.Helper()
	if view := g.tv(); view.Round != round || view.Phase != phase || g.boss() != boss {
		g.t.Fatalf("round %d is %s under %q, want round %d %s under %q", view.Round, view.Phase, g.boss(), round, phase, boss)
	}
	return g
}

// want compares values as they are sent.
func (g *table) want(what string, got, want any) {
	g.t.Helper()
	if got, want := string(encoded(got)), string(encoded(want)); got != want {
		g.t.Fatalf("%s: got %s, want %s", what, got, want)
	}
}
