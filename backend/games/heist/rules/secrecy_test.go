package rules

import (
	"slices"
	"testing"

	"parlor/backend/engine"
	"parlor/backend/games/heist/content"
	"parlor/backend/simulation"
)

// told is all that the host, the TV, a watcher and every player but some are told.
func told(s *State, privy ...*player) string {
	build := s.Views(engine.Live{})
	due, _ := s.Due()
	all := []any{build(host), build(tv), build(simulation.Player("watcher")), s.Recap(), s.Results(), s.Status(), due}
	for _, p := range s.table {
		if !slices.Contains(privy, p) {
			all = append(all, build(simulation.Player(p.Seat)))
		}
	}
	return string(simulation.Encoded(all))
}

// At every point of many random nights, each secret is changed for a moment. Nobody else's view may notice.
func TestNoViewDependsOnAnothersSecret(t *testing.T) {
	t.Parallel()
	tried, last := map[string]bool{}, 0
	plan(func(t *testing.T, s *State) {
		if !s.playing() || len(s.log) == last {
			return
		}
		last = len(s.log)
		// Done twice, a change undoes itself.
		unnoticed := func(secret string, change func(), privy ...*player) {
			before := told(s, privy...)
			change()
			if after := told(s, privy...); after != before {
				t.Fatalf("%s can be told while the game is %s:\n%s\n%s", secret, s.phase, before, after)
			}
			change()
			tried[secret] = true
		}
		p, suspect := s.table[last%len(s.table)], content.SetOf(s.solution.Suspect)
		if held := p.hand & content.Suspects; held != 0 {
			both := suspect | content.SetOf(held.First())
			unnoticed("a hand and the solution", func() {
				p.hand, s.solution = p.hand^both, content.TheoryOf(s.solution.Set()^both)
			}, p)
		}
		if entry := s.log[last-1]; entry.What == Shown {
			pair := []*player{s.player(entry.Seat), s.player(entry.Other)}
			unnoticed("the card that was shown", func() {
				for _, p := range pair {
					p.shown[len(p.shown)-1].Card ^= 1
				}
			}, pair...)
		}
	}).Play(t, *nights/5)
	if len(tried) < 2 {
		t.Errorf("tried only %v", tried)
	}
}

func TestNotesAreTheirOwnersAlone(t *testing.T) {
	t.Parallel()
	if notes := plan(func(*testing.T, *State) {}).KeepSecrets(t, *nights/10); notes == 0 {
		t.Error("no note was ever made")
	}
}
