package rules

import (
	"flag"
	"fmt"
	"maps"
	"slices"
	"testing"

	"parlor/backend/engine"
	"parlor/backend/games/blanks/content"
	"parlor/backend/simulation"
)

var nights = flag.Uint64("nights", 200, "how many random games to play")

// audited is a game that is looked over after every input.
type audited struct {
	*State
	audit func(s *State, before Phase, in engine.Input)
}

func (a audited) Decide(step *engine.Step, in engine.Input) error {
	before := a.phase
	err := a.State.Decide(step, in)
	a.audit(a.State, before, in)
	return err
}

func plan(audit func(t *testing.T, s *State, before Phase, in engine.Input)) simulation.Plan {
	var t *testing.T // of the night at hand
	rules := Rules
	rules.New = func() engine.State {
		return audited{&State{}, func(s *State, before Phase, in engine.Input) { audit(t, s, before, in) }}
	}
	return simulation.Plan{
		Rules: rules,
		Content: func(n *simulation.Night) any {
			t = n.T
			return night{n}.box()
		},
		Open:    func(n *simulation.Night) { n.Do(by(host, Configure{Settings: night{n}.settings()})) },
		Offered: func(n *simulation.Night) (simulation.Move, bool) { return night{n}.pressAButton() },
		Wild:    func(n *simulation.Night) simulation.Move { return night{n}.sendAnything() },
		Onward:  func(n *simulation.Night) (simulation.Move, bool) { return night{n}.onward(), true },
		Check:   func(n *simulation.Night) { night{n}.checkTrophies() },
	}
}

func TestRandomNights(t *testing.T) {
	t.Parallel()
	departures, dealt := map[Phase]int{}, map[content.Pile]int{}
	plan(func(t *testing.T, s *State, before Phase, in engine.Input) {
		if _, left := in.Command.(engine.Left); left {
			departures[before]++
		}
		if before == Lobby && s.phase != Lobby && s.piles != nil {
			dealt[content.Questions], dealt[content.Answers] = len(s.selection().questions), len(s.selection().answers)
			if s.settings.WriteIns {
				dealt[content.Answers] += fewestWriteIns
			}
		}
		if s.piles != nil {
			checkCards(t, s, dealt)
			checkNotFrozen(t, s)
		}
	}).Play(t, *nights)
	for _, phase := range []Phase{Lobby, Waiting, Choosing, Submitting, Revealing, Judging, Result, Over} {
		if *nights >= 200 && departures[phase] == 0 {
			t.Errorf("nobody ever left while the game was %s", phase)
		}
	}
	t.Log("departures:", departures)
}

// checkCards wants every card in exactly one place.
func checkCards(t *testing.T, s *State, want map[content.Pile]int) {
	held := map[content.Pile][]Card{}
	for _, p := range s.players {
		if len(p.hand) > content.HandSize || (p.gone && len(p.hand) > 0) {
			t.Fatalf("%s holds %d cards", p.Name, len(p.hand))
		}
		held[content.Answers] = append(held[content.Answers], p.hand...)
	}
	if s.round != nil {
		held[content.Questions] = s.round.questions
		for _, played := range s.round.entries {
			held[content.Answers] = append(held[content.Answers], played.cards()...)
		}
	}
	for name, pile := range s.piles {
		all := slices.Concat(pile.stock, pile.discards, held[name])
		slices.Sort(all)
		if count := len(all); count != want[name] || len(slices.Compact(all)) != count {
			t.Fatalf("the %s are %v, want %d different ones", name, all, want[name])
		}
	}
}

// checkNotFrozen wants a clock running, unless there are too few to play.
func checkNotFrozen(t *testing.T, s *State) {
	_, running := s.Due()
	if !running && s.phase != Over && (s.phase != Waiting || len(connected(s.table())) >= content.MinPlayers) {
		t.Fatalf("the game is %s, and no clock runs", s.phase)
	}
}

type night struct{ *simulation.Night }

func by(from engine.Viewer, command any) simulation.Move {
	return simulation.Move{From: from, Command: command}
}

// box is often barely enough to play with. It has too few answers for more than the fewest write-ins.
func (n night) box() content.Box {
	box := boxOf(1+n.IntN(4), simulation.OneOf(n.Night, 9, 12, 30, 60), 1)
	extension := deck("more", 2, n.IntN(8), n.IntN(4))
	extension.Extends = []string{"base"}
	box.Extensions = []content.Extension{{ID: "more", Deck: extension}}
	return box
}

func (n night) settings() Settings {
	return Settings{
		Trophies: simulation.OneOf(n.Night, 3, 3, 3, 5, 7, 10), Extensions: []string{"more"}[:n.IntN(2)],
		Vote: n.Flip(), WriteIns: n.Flip(), Bot: n.Flip(), WinnerJudges: n.Flip(), TwoQuestions: n.Flip(),
	}
}

func (n night) pressAButton() (simulation.Move, bool) {
	if n.Paused() {
		return simulation.Move{}, false
	}
	views := n.Views()
	var moves []simulation.Move
	offer := func(can bool, from engine.Viewer, command any) {
		if can {
			moves = append(moves, by(from, command))
		}
	}
	can := views(host).(HostView).Can
	offer(can.Start, host, Start{})
	offer(can.MoveOn && n.IntN(10) == 0, host, MoveOn{})
	offer(can.StopWaiting && n.IntN(4) == 0, host, StopWaiting{})
	offer(can.EndGame && n.IntN(200) == 0, host, EndGame{})
	for _, seat := range n.Online() {
		from := simulation.Player(seat)
		phone := views(from).(PlayerView)
		entry := n.IntN(max(1, len(phone.TV.Entries)))
		if phone.Can.Submit {
			offer(true, from, firstCards(phone))
		}
		offer(phone.Can.Swap && n.IntN(4) == 0, from, Swap{})
		offer(phone.Can.Choose, from, Choose{Question: n.IntN(2)})
		offer(phone.Can.Reveal, from, Reveal{})
		offer(phone.Can.Pick, from, Pick{Entry: entry})
		offer(phone.Can.Vote && (phone.Own == nil || *phone.Own != entry), from, Vote{Entry: entry})
		offer(phone.Can.Next, from, Next{})
	}
	if len(moves) == 0 {
		return simulation.Move{}, false
	}
	return simulation.OneOf(n.Night, moves...), true
}

func (n night) sendAnything() simulation.Move {
	anyone := n.Anyone()
	if slices.Contains(n.Online(), anyone) && n.IntN(4) == 0 { // The host has them watch, or play again.
		guest := engine.Guest{Seat: anyone, Name: string(anyone)}
		return by(theRoom, simulation.OneOf[any](n.Night, engine.Left{Seat: anyone}, engine.Seated{Guest: guest}))
	}
	names := slices.Sorted(maps.Keys(Rules.Commands))
	names = slices.DeleteFunc(names, func(name string) bool { return name == "endGame" })
	play := Play{Card: Card(n.IntN(70) - 1), Text: simulation.OneOf(n.Night, "", "<wild>")}
	return by(simulation.OneOf(n.Night, host, tv, simulation.Player(anyone), simulation.Player(n.Anyone())),
		n.Parse(simulation.OneOf(n.Night, names...), map[string]any{
			"settings": n.settings(), "entry": n.IntN(5) - 1, "question": n.IntN(4) - 1,
			"plays": slices.Repeat([]Play{play}, n.IntN(3)),
		}))
}

// onward plays to a winner, and never just ends the game.
func (n night) onward() simulation.Move {
	views := n.Views()
	panel := views(host).(HostView)
	people := slices.DeleteFunc(slices.Clone(panel.TV.Players), func(row PlayerRow) bool { return row.Bot })
	entered := slices.ContainsFunc(people, func(row PlayerRow) bool { return row.Doing == Done })
	for _, row := range people {
		if row.Away {
			return by(theRoom, engine.Presence{Seat: row.Seat})
		}
		if from := simulation.Player(row.Seat); panel.TV.Phase == Submitting && !entered && row.Doing == Thinking {
			return by(from, firstCards(views(from).(PlayerView)))
		}
	}
	switch {
	case panel.Can.Start:
		return by(host, Start{})
	case panel.Can.MoveOn:
		return by(host, MoveOn{})
	case len(people) < content.MinPlayers:
		return by(theRoom, engine.Seated{Guest: engine.Guest{Seat: Seat(fmt.Sprint("late ", n.Int()))}})
	}
	return by(theRoom, engine.Left{Seat: people[0].Seat}) // There are too many for the deck.
}

// checkTrophies wants one for each round won, and the game over as soon as anyone has enough.
func (n night) checkTrophies() {
	view, won := n.Views()(tv).(TVView), map[Seat]int{}
	for _, stored := range n.Events() {
		if stored.Name == "picked" {
			if e, _ := Rules.Events.Decode(stored); e.(picked).Trophy {
				won[e.(picked).Seat]++
			}
		}
	}
	for _, row := range view.Players {
		target := view.Settings.Trophies
		if row.Trophies != won[row.Seat] || row.Trophies > target || (row.Trophies == target && view.Phase != Over) {
			n.T.Fatalf("%s has %d of %d trophies from %d wins, and the game is %s",
				row.Name, row.Trophies, target, won[row.Seat], view.Phase)
		}
	}
}
