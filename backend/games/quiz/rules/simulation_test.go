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
			n.watched = lot.flip()
			n.host(rules.SetLineup{Lineup: rules.Lineup{Teams: n.teams(), Size: lot.IntN(4)}})
			for range lot.IntN(12) {
				n.arrive()
			}
			for range 120 {
				n.step()
				n.checkViews()
			}
			n.playOut()
			n.checkLog()
			n.checkReplay()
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
	case roll < 30 && n.tvView().Playback != nil:
		state := oneOf(n.dice, engine.MediaStarted, engine.MediaEnded, engine.MediaFailed)
		n.report(state, oneOf[engine.Millis](n.dice, 0, 9000))
	case roll < 32:
		n.do(room, engine.BuzzedLate{Presses: []engine.Press{{Seat: n.anyone(), After: 900}}})
	case roll < 38 && n.tvView().Lineup.Teams != rules.NoTeams:
		n.shuffleTeams()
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

func (n *night) seats() []rules.Seat { return slices.Sorted(maps.Keys(n.present)) }

func (d dice) teams() rules.Teams {
	return oneOf(d, rules.NoTeams, rules.NoTeams, rules.Tables, rules.Chosen, rules.Dealt)
}

// shuffleTeams sends a command about teams that has a fair chance of being allowed.
func (n *night) shuffleTeams() {
	team, name := rules.Seat(fmt.Sprint("t", n.IntN(6))), fmt.Sprint("Team ", n.IntN(9))
	n.mayRefuse(oneOf(n.dice, host, player(n.anyone())), oneOf[any](n.dice,
		rules.FoundTeam{Name: name}, rules.JoinTeam{Seat: n.anyone(), Team: team}, rules.JoinTeam{Seat: n.anyone()},
		rules.RenameTeam{Team: team, Name: name}, rules.Disband{Team: team}, rules.DealTeams{Count: n.IntN(5)},
		rules.SetLineup{Lineup: rules.Lineup{Teams: n.teams(), Size: n.IntN(4)}},
	))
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
	if name != "endGame" {
		n.mayRefuse(oneOf(n.dice, host, host, tv, player(n.anyone())), command)
	}
}

func (n *night) mayRefuse(from engine.Viewer, command any) {
	before, name := n.screens(), nameOf(command)
	if err := n.try(from, command); err != nil {
		want(n.t, name+" failed inside", fault.Is(err, fault.Internal), false)
		want(n.t, "the screens after a refused "+name, n.screens(), before)
	}
}

// screens are the views of the host, which holds the TV's, and of three players, as they are sent.
func (n *night) screens() string {
	build := n.game.Views(n.live())
	views, seats := []any{build(host)}, n.seats()
	for _, seat := range seats[:min(3, len(seats))] {
		views = append(views, build(player(seat)))
	}
	return string(encode(n.t, views))
}

func (n *night) checkViews() {
	if screens := n.screens(); strings.Contains(screens, "null") {
		n.t.Fatalf("a view holds a null: %s", screens)
	}
	view, players := n.hostView(), n.scores()
	if teams := view.TV.Lineup.Teams; teams == rules.Chosen || teams == rules.Dealt {
		known := n.scores()
		clear(players)
		for _, member := range view.Members {
			_, exists := known[member.Team]
			want(n.t, "a player's team exists", exists, member.Team != "")
			players[member.Seat] = 0
		}
	}
	want(n.t, "the players", slices.Sorted(maps.Keys(players)), n.seats())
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
	for seat := range n.scores() {
		sums[seat] = 0
	}
	for _, line := range n.ledger() {
		if _, playing := sums[line.Seat]; playing {
			sums[line.Seat] += line.Amount
		}
	}
	n.wantScores(sums)
}

// checkReplay jumps about in the replay, and ends where the game did.
func (n *night) checkReplay() {
	live := n.tvView()
	replay, err := engine.NewReplay(n.restart().game, n.now)
	want(n.t, "the error of a replay", err, nil)
	last := replay.Reel().Last
	for _, step := range []int{last, n.IntN(last + 1), 0, last} {
		jump := engine.Input{From: host, Command: engine.Seek{Step: step}}
		want(n.t, "the error of a jump", replay.Do(n.now, jump, n.live()), nil)
	}
	want(n.t, "the end of the replay", replay.Views(n.live())(tv), any(live))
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
		case view.TV.Clue != nil && view.TV.Clue.Test:
			g.host(rules.TestBuzzers{})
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
