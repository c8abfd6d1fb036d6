package rules

import (
	"fmt"
	"math"
	"slices"
	"testing"

	"parlor/backend/engine"
	"parlor/backend/simulation"
)

// sent is all that the host, the TV, a watcher and every player but two are sent.
func sent(s *State, privy ...Seat) string {
	build := s.Views(engine.Live{})
	views := []any{build(host), build(tv), build(simulation.Player("watcher"))}
	for _, p := range s.players {
		if !slices.Contains(privy, p.Seat) {
			views = append(views, build(simulation.Player(p.Seat)))
		}
	}
	if recap := s.recap(); s.phase != Lobby {
		views = append(views, recap, s.Status())
	}
	return string(simulation.Encoded(views))
}

// After every input of many random nights, each secret is changed for a moment. Nobody else's view may notice.
func TestNoViewDependsOnAnothersSecret(t *testing.T) {
	t.Parallel()
	tried := map[string]int{}
	plan(func(t *testing.T, s *State, _ Phase, _ engine.Input) {
		// Done twice, a change undoes itself.
		unnoticed := func(secret string, change func(), privy ...Seat) {
			before := sent(s, privy...)
			change()
			after := sent(s, privy...)
			if change(); after != before {
				t.Fatalf("%s can be told while the game is %s:\n%s\n%s", secret, s.phase, before, after)
			}
			tried[secret]++
		}
		if s.round == nil || len(s.piles["answers"].stock) == 0 {
			return
		}
		trade := func(card *Card) func() {
			top := &s.piles["answers"].stock[0]
			return func() { *card, *top = *top, *card }
		}
		if p := s.players[s.applied%len(s.players)]; len(p.hand) > 0 {
			unnoticed("a hand", trade(&p.hand[s.applied%len(p.hand)]), p.Seat)
		}
		entries := s.round.entries
		if len(entries) < 2 || s.round.pick != nil {
			return
		}
		a, b := &entries[s.applied%(len(entries)-1)], &entries[len(entries)-1]
		unnoticed("who played what", func() { a.Seat, b.Seat = b.Seat, a.Seat }, a.Seat, b.Seat)
		if s.round.shown < len(entries) {
			unnoticed("an entry that is face down", trade(&b.Plays[0].Card), b.Seat)
		}
	}).Play(t, *nights/4)
	if len(tried) < 3 {
		t.Errorf("tried only %v", tried)
	}
}

// A view is sent only when it changes, so the same views in the same order also give no timing away.
func TestTheSameCardsFromOtherAuthorsInAnotherOrderLookTheSame(t *testing.T) {
	type playing struct {
		seat Seat
		text string
	}
	watch := func(plays ...playing) (views []string) {
		g := lobby(t, "", boxOf(1, 3, 1), "Ada", "Bo", "Cy")
		for seed := 0; !holdsWriteIn(g, "Bo") || !holdsWriteIn(g, "Cy"); seed++ {
			g = lobby(t, fmt.Sprint(seed), boxOf(1, 3, 1), "Ada", "Bo", "Cy").start(Settings{WriteIns: true})
		}
		for _, play := range plays {
			hand := g.phone(play.seat).Hand
			card := hand[slices.IndexFunc(hand, func(held HandCard) bool { return held.WriteIn })].Card
			g.Wait(1000).By(play.seat, Submit{Plays: []Play{{Card: card, Text: play.text}}})
		}
		for {
			views = append(views, string(simulation.Encoded([]any{g.tv(), g.panel(), g.phone("Ada")})))
			if g.tv().Phase == Judging {
				return views
			}
			g.By("Ada", Reveal{})
		}
	}
	usual := watch(playing{"Bo", "soup"}, playing{"Cy", "soap"})
	g := newGame(t, Settings{})
	g.Want("with the authors swapped", watch(playing{"Bo", "soap"}, playing{"Cy", "soup"}), usual)
	g.Want("in the other order", watch(playing{"Cy", "soap"}, playing{"Bo", "soup"}), usual)
}

func holdsWriteIn(g *table, seat Seat) bool {
	return slices.ContainsFunc(g.phone(seat).Hand, func(held HandCard) bool { return held.WriteIn })
}

func TestTheFirstToPlayIsAsLikelyToComeUpAnywhere(t *testing.T) {
	const games = 300
	var places [3]float64
	for seed := range games {
		g := lobby(t, fmt.Sprint(seed), boxOf(1, 32, 1), "Ada", "Bo", "Cy", "Di").start(Settings{})
		places[g.play("Bo", "Cy", "Di").revealAll().entryOf("Bo")]++
	}
	for _, count := range places {
		if math.Abs(count-games/3) > 29 { // three and a half standard deviations
			t.Fatalf("their entry came first, second and third %v times", places)
		}
	}
}
