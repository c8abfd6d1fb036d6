package rules

import (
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

type table struct{ *simulation.Table[*table] }

func lobby(t *testing.T, seed string, box content.Box, players ...Seat) *table {
	t.Helper()
	g := &table{}
	g.Table = simulation.NewTable(t, g, Rules, seed, box)
	return g.Join(players...)
}

// newGame starts with Ada as the boss.
func newGame(t *testing.T, settings Settings, others ...Seat) *table {
	t.Helper()
	return lobby(t, "seed", boxOf(20, 100, 1), append([]Seat{"Ada", "Bo", "Cy"}, others...)...).start(settings)
}

func (g *table) start(settings Settings) *table {
	g.Helper()
	settings.Trophies = max(settings.Trophies, 3)
	return g.As(host, Configure{Settings: settings}).As(host, Start{})
}

func (g *table) dropOut(seat Seat) *table {
	return g.As(theRoom, engine.Presence{Seat: seat, Away: true})
}

func (g *table) comeBack(seat Seat) *table { return g.As(theRoom, engine.Presence{Seat: seat}) }

func (g *table) tv() TVView { return g.View(tv).(TVView) }

func (g *table) panel() HostView { return g.View(host).(HostView) }

func (g *table) phone(seat Seat) PlayerView {
	return g.View(simulation.Player(seat)).(PlayerView)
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
	g.Helper()
	for _, seat := range seats {
		g.By(seat, firstCards(g.phone(seat)))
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
	g.Helper()
	for g.tv().Phase == Revealing {
		g.By(g.boss(), Reveal{})
	}
	return g
}

func (g *table) entryOf(seat Seat) int { return *g.phone(seat).Own }

// win plays a round to its result.
func (g *table) win(winner Seat) *table {
	g.Helper()
	for _, row := range g.tv().Players {
		if g.phone(row.Seat).Can.Submit && !row.Away {
			g.play(row.Seat)
		}
	}
	return g.revealAll().By(g.boss(), Pick{Entry: g.entryOf(winner)})
}

func (g *table) next() *table {
	g.Helper()
	return g.By(g.boss(), Next{})
}

func (g *table) at(round int, phase Phase, boss Seat) *table {
	g.Helper()
	if view := g.tv(); view.Round != round || view.Phase != phase || g.boss() != boss {
		g.Fatalf("round %d is %s under %q, want round %d %s under %q", view.Round, view.Phase, g.boss(), round, phase, boss)
	}
	return g
}
