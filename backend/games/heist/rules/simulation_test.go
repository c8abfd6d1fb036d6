package rules

import (
	"flag"
	"fmt"
	"maps"
	"slices"
	"testing"

	"parlor/backend/engine"
	"parlor/backend/games/heist/content"
	"parlor/backend/games/heist/sleuth"
	"parlor/backend/simulation"
)

var nights = flag.Uint64("nights", 100, "how many random games to play")

// watched is a game that is looked over after every input.
type watched struct {
	*State
	look func(s *State)
}

func (w watched) Decide(step *engine.Step, in engine.Input) error {
	defer w.look(w.State)
	return w.State.Decide(step, in)
}

func plan(look func(t *testing.T, s *State)) simulation.Plan {
	var tonight *testing.T
	p := simulation.Plan{
		Rules: Rules, Offered: pressAButton, Wild: sendAnything, Onward: onward, Check: checkNotepads,
		Content: func(n *simulation.Night) any {
			tonight = n.T
			return Box{Theme: gpu, Unhosted: n.Flip()}
		},
		Open: func(n *simulation.Night) {
			for range n.IntN(4) {
				n.Do(simulation.Move{From: host, Command: anyBot(n)})
			}
		},
		Secret:   func(n *simulation.Night) any { return simulation.OneOf[any](n, anyJot(n), Assist{On: n.Flip()}) },
		Revealed: func(*simulation.Night) bool { return false },
	}
	p.Rules.New = func() engine.State { return watched{&State{}, func(s *State) { look(tonight, s) }} }
	return p
}

func TestRandomNights(t *testing.T) {
	t.Parallel()
	seen := map[string]bool{}
	plan(func(t *testing.T, s *State) {
		if s.result != nil {
			seen[string(s.result.How)] = true
		}
		for _, p := range s.table {
			seen[string(p.out)] = true
			if p.bot != "" && p.out != "" {
				t.Fatalf("%s is out: %s", p.Name, p.out)
			}
		}
		if s.playing() && (s.active.out != "" || s.awaited().absent() || len(s.stillIn()) < 2) {
			t.Fatalf("the game waits for %s, in %s's turn", s.awaited().Name, s.active.Name)
		}
	}).Play(t, *nights)
	for _, want := range []any{Solved, LastLeft, Wrong, Idle, HasLeft} {
		if *nights >= 100 && !seen[fmt.Sprint(want)] {
			t.Errorf("no night saw %q", want)
		}
	}
}

// anyBot is seldom the hard one, which is slow under the race detector.
func anyBot(n *simulation.Night) AddBot {
	if n.IntN(25) == 0 {
		return AddBot{Strength: sleuth.Hard}
	}
	return AddBot{Strength: simulation.OneOf(n, sleuth.Easy, sleuth.Medium)}
}

func anyJot(n *simulation.Night) Jot {
	mark := simulation.OneOf(n, "", Yes, No, Maybe)
	return Jot{Card: content.All.Draw(n.Rand), Column: n.IntN(MinPlayers + 1), Mark: mark}
}

func anyTheory(n *simulation.Night, rooms content.Set) content.Theory {
	return content.Theory{
		Suspect: content.Suspects.Draw(n.Rand), Weapon: content.Weapons.Draw(n.Rand), Room: rooms.Draw(n.Rand),
	}
}

func pressAButton(n *simulation.Night) (move simulation.Move, ok bool) {
	if n.Paused() {
		return move, false
	}
	views, offers, from := n.Views(), 0, host
	offer := func(can bool, command any) {
		if !can {
			return
		}
		if offers++; n.IntN(offers) == 0 {
			move = simulation.Move{From: from, Command: command}
		}
	}
	offerSetup := func(setup *Setup) {
		offer(setup != nil && setup.Start, Start{})
		offer(setup != nil && setup.AddBot, anyBot(n))
	}
	panel := views(host).(HostView)
	offerSetup(panel.Setup)
	offer(panel.Can.MoveOn, MoveOn{})
	offer(panel.Can.EndGame && n.IntN(300) == 0, EndGame{})
	for _, seat := range n.Online() {
		from = simulation.Player(seat)
		phone := views(from).(PlayerView)
		offerSetup(phone.Setup)
		for _, room := range phone.Can.Move {
			offer(n.Flip(), Move{Room: room})
		}
		for _, card := range phone.Can.Show {
			offer(true, Show{Card: card})
		}
		if phone.Can.Suggest {
			offer(true, Suggest(anyTheory(n, content.SetOf(phone.TV.Players[phone.TV.Row(seat)].Room))))
		}
		offer(phone.Can.Accuse && n.IntN(12) == 0, Accuse(anyTheory(n, content.Rooms)))
		offer(phone.Can.EndTurn && (!phone.Can.Suggest || n.IntN(4) == 0), EndTurn{})
		offer(phone.Notepad != nil && phone.TV.Phase != Over && n.IntN(40) == 0,
			simulation.OneOf[any](n, anyJot(n), Assist{On: true}))
	}
	return move, offers > 0
}

func sendAnything(n *simulation.Night) simulation.Move {
	name := simulation.OneOf(n, slices.Sorted(maps.Keys(Rules.Commands))...)
	from := simulation.OneOf(n, host, tv, simulation.Player(n.Anyone()), simulation.Player(n.Anyone()))
	if name == "endGame" {
		from = simulation.Player(n.Anyone())
	}
	number := func() int { return simulation.OneOf(n, n.IntN(content.Cards), n.IntN(200)-100) }
	return simulation.Move{From: from, Command: n.Parse(name, map[string]any{
		"suspect": number(), "weapon": number(), "room": number(), "card": number(), "column": number(),
		"seat": n.Anyone(), "strength": simulation.OneOf(n, "", "easy"), "mark": simulation.OneOf(n, "yes", "?"),
	})}
}

// onward leaves a game that has started to its clock, and never just ends it.
func onward(n *simulation.Night) (simulation.Move, bool) {
	setup := n.Views()(host).(HostView).Setup
	if setup != nil && !setup.Start {
		return simulation.Move{From: host, Command: AddBot{Strength: sleuth.Medium}}, true
	}
	return simulation.Move{From: host, Command: Start{}}, setup != nil
}

// checkNotepads wants whatever a notepad has filled in to be true of the deal.
func checkNotepads(n *simulation.Night) {
	var truth []content.Set
	for _, stored := range n.Events() {
		if stored.Name == "dealt" {
			e, _ := Rules.Events.Decode(stored)
			for _, hand := range e.(dealt).Hands {
				truth = append(truth, content.SetOf(hand.Cards...))
			}
			truth = append(truth, e.(dealt).Solution.Set())
		}
	}
	views := n.Views()
	for _, seat := range n.Seats() {
		pad := views(simulation.Player(seat)).(PlayerView).Notepad
		for i := 0; pad != nil && i < len(truth); i++ {
			c := pad.Columns[i]
			has := content.SetOf(c.Has...) | content.SetOf(c.MustHave...)
			lacks := content.SetOf(c.Lacks...) | content.SetOf(c.MustLack...)
			if has&^truth[i] != 0 || lacks&truth[i] != 0 {
				n.T.Fatalf("%s's notepad says %+v of %v", seat, c, truth[i].List())
			}
		}
	}
}
