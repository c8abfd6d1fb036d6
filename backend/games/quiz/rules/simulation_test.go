package rules_test

import (
	"bytes"
	"encoding/json"
	"flag"
	"fmt"
	"maps"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"parlor/backend/engine"
	"parlor/backend/fault"
	"parlor/backend/games/quiz/content"
	"parlor/backend/games/quiz/rules"
)

var nights = flag.Uint64("nights", 200, "how many random games to play")

// TestRandomNights plays whole games at random. A failure names its seed: -run 'TestRandomNights/seed_17$' repeats it.
func TestRandomNights(t *testing.T) {
	for seed := range *nights {
		t.Run(fmt.Sprint("seed ", seed), func(t *testing.T) {
			lot := dice{rand.New(rand.NewPCG(seed, 0))}
			n := night{dice: lot, table: newLobby(t, lot.board(), fmt.Sprint(seed)), present: map[rules.Seat]bool{}}
			for range lot.IntN(12) {
				n.arrive()
			}
			for range 120 {
				n.step()
				n.checkViews()
			}
			n.playOut()
			n.checkLog()
		})
	}
}

type night struct {
	*table
	dice
	present map[rules.Seat]bool
	arrived int
}

func (n *night) step() {
	switch roll := n.IntN(100); {
	case roll < 3:
		n.arrive()
	case roll < 6:
		seat := n.anyone()
		delete(n.present, seat)
		n.remove(seat)
	case roll < 8:
		n.checkLog()
	case roll < 10:
		n.host(engine.Pause{})
	case roll < 15:
		n.wait(engine.Millis(n.IntN(40_000)))
	case roll < 25:
		n.sendAnything()
	case n.game.Clock().Paused && roll < 70:
		n.host(engine.Resume{})
	case n.tvView().Phase == rules.Racing && roll < 70:
		n.buzz(slices.Compact([]rules.Seat{n.anyone(), n.anyone()})...)
	default:
		n.pressAButton()
	}
}

func (n *night) arrive() {
	n.arrived++
	seat := rules.Seat(fmt.Sprint("P", n.arrived))
	n.present[seat] = true
	n.join(seat)
}

// anyone may have left, or never have come.
func (n *night) anyone() rules.Seat { return rules.Seat(fmt.Sprint("P", n.IntN(n.arrived+1))) }

// pressAButton chooses the kind of button first, so that the many tiles and players do not crowd out the rest.
func (n *night) pressAButton() {
	offered := n.buttons()
	if len(offered) == 0 {
		return
	}
	kinds := slices.Sorted(maps.Keys(offered))
	kind := oneOf(n.dice, kinds...)
	switch {
	case offered["next"] != nil && n.IntN(3) == 0:
		kind = "next"
	case kind == "endGame" && n.IntN(10) > 0:
		return
	}
	pressed := oneOf(n.dice, offered[kind]...)
	n.do(pressed.from, pressed.command)
}

// sendAnything sends a command that is probably against the rules. A refusal must be readable, and change nothing.
func (n *night) sendAnything() {
	slot := content.Slot{Round: n.IntN(5) - 1, Column: n.IntN(8) - 1, Row: n.IntN(7) - 1}
	amount := rules.Points(n.IntN(4000) - 1000)
	name := oneOf(n.dice, slices.Sorted(maps.Keys(rules.Rules.Commands))...)
	command, err := n.game.Parse(engine.Named{Name: name, Data: encode(n.t, map[string]any{
		"seat": n.anyone(), "slot": slot, "amount": amount, "amounts": slices.Repeat([]rules.Points{amount}, n.IntN(3)),
		"right": n.flip(), "hidden": n.flip(), "text": n.text(), "settings": n.settings(),
	})})
	want(n.t, "the error of parsing "+name, err, nil)
	if name == "endGame" {
		return
	}
	before := n.screens()
	if err := n.try(oneOf(n.dice, host, host, tv, player(n.anyone())), command); err != nil {
		want(n.t, name+" failed inside", fault.Is(err, fault.Internal), false)
		want(n.t, "the screens after a refused "+name, n.screens(), before)
	}
}

// screens are the views of the host, which holds the TV's, and of three players, as they are sent.
func (n *night) screens() string {
	build := n.game.Views(n.live())
	views, seats := []any{build(host)}, slices.Sorted(maps.Keys(n.present))
	for _, seat := range seats[:min(3, len(seats))] {
		views = append(views, build(player(seat)))
	}
	return string(encode(n.t, views))
}

func (n *night) checkViews() {
	if screens := n.screens(); strings.Contains(screens, "null") {
		n.t.Fatalf("a view holds a null: %s", screens)
	}
	want(n.t, "the contestants", slices.Sorted(maps.Keys(n.scores())), slices.Sorted(maps.Keys(n.present)))
}

// checkLog restarts the game, which must change nothing but pause it, and adds the ledger up from the log.
func (n *night) checkLog() {
	n.host(engine.Pause{})
	before := n.screens()
	clock := n.game.Clock().Game(n.now)
	n.restart()
	want(n.t, "the screens after a restart", n.screens(), before)
	if n.game.Status().Stage == engine.Playing {
		want(n.t, "the game time after a restart", n.game.Clock().Game(n.now), clock)
	}
	sums := scores{}
	for seat := range n.present {
		sums[seat] = 0
	}
	for _, line := range n.ledger() {
		if n.present[line.Seat] {
			sums[line.Seat] += line.Amount
		}
	}
	n.wantScores(sums)
}

func (g *table) ledger() (lines []rules.Line) {
	var inEffect []engine.Record
	for _, record := range g.log {
		if record.Keep > 0 {
			inEffect = inEffect[:record.Keep]
		} else if len(record.Events) > 0 {
			inEffect = append(inEffect, record)
		}
	}
	for _, record := range inEffect {
		for _, event := range record.Events {
			if event.Name == "scored" {
				lines = append(lines, rules.Line{})
				want(g.t, "the error of reading a line", json.Unmarshal(event.Data, &lines[len(lines)-1]), nil)
			}
		}
	}
	return lines
}

// playOut shows that the host alone can bring the game to its end, with no help from any phone or clock.
func (g *table) playOut() {
	g.t.Helper()
	g.host(engine.Resume{})
	for range 1000 {
		switch view := g.hostView(); {
		case view.TV.Phase == rules.Podium:
			return
		case view.Can.Next != nil:
			g.next()
		case view.Can.Rule != nil:
			g.wrong()
		case view.Can.Pick:
			g.pick(unplayed(view.TV.Grid)[0])
		default:
			g.host(rules.Reveal{})
		}
	}
	g.t.Fatal("the game does not end")
}

func mentions(t *testing.T, view any, text string) bool {
	return bytes.Contains(encode(t, view), []byte(text))
}
