package rules

import (
	"slices"

	"parlor/backend/games/quiz/content"
)

// DeedKind is what came to light, in a callout or at a reckoning.
type DeedKind string

// The kinds. The first four are a caller's.
const (
	CaughtCheat   DeedKind = "caughtCheat"
	CaughtSandbag DeedKind = "caughtSandbag"
	FalseCall     DeedKind = "falseCall"
	TookBait      DeedKind = "tookBait"
	GotAway       DeedKind = "gotAway"
	SandbagPaid   DeedKind = "sandbagPaid"
	BetWon        DeedKind = "betWon"
	BetLost       DeedKind = "betLost"
	BetVoid       DeedKind = "betVoid"
)

func (k DeedKind) caught() bool { return k == CaughtCheat || k == CaughtSandbag }

func (k DeedKind) called() bool { return k.caught() || k == FalseCall || k == TookBait }

type deed struct {
	Kind  DeedKind `json:"kind"`
	Round int      `json:"round"`
	Seat  Seat     `json:"seat"`
	// Other is who was accused or backed.
	Other Seat          `json:"other,omitzero"`
	Slot  *content.Slot `json:"slot,omitzero"`
	// Amount is what it won or cost Seat.
	Amount Points `json:"amount"`
}

// reckon ends a round that had secrets: it tells them, and pays sandbags and bets.
func (m move) reckon() {
	if on := m.extras.on; !on.CheatSheet && !on.Sandbag && !on.Rivals {
		return
	}
	deeds := slices.Concat(m.uncaughtCheats(), m.payingSandbags(), m.settleBets())
	for i := range deeds {
		deeds[i].Round = m.round
	}
	m.Emit(reckoned{deeds})
	for _, done := range deeds {
		switch done.Kind {
		case SandbagPaid:
			m.score(Line{Seat: done.Seat, Amount: done.Amount, Reason: ForSandbag, Slot: done.Slot})
		case BetWon, BetLost:
			m.score(Line{Seat: done.Seat, Amount: done.Amount, Reason: ForBet})
		default: // A cheat has had their winnings.
		}
	}
}

func (s *State) uncaughtCheats() (deeds []deed) {
	for _, clue := range s.past {
		seat := clue.winner()
		if clue.slot == nil || clue.slot.Round != s.round || s.bySeat[seat] == nil || !s.cheated(seat, clue) {
			continue
		}
		caught := slices.ContainsFunc(s.extras.calls, func(c *call) bool {
			return c.Accused == seat && c.Slot == *clue.slot && c.verdict != nil
		})
		if !caught {
			deeds = append(deeds, deed{Kind: GotAway, Seat: seat, Slot: clue.slot, Amount: clue.winnings(seat)})
		}
	}
	return deeds
}

// honestRulings are a clue's, with that of a cheat who was caught turned into a miss.
func (s *State) honestRulings(clue *clueInPlay) []ruled {
	rulings := slices.Clone(clue.rulings)
	for i, ruling := range rulings {
		rulings[i].Right = ruling.Right && !slices.ContainsFunc(s.extras.deeds, func(d deed) bool {
			return d.Kind == CaughtCheat && d.Other == ruling.Seat && clue.slot != nil && *d.Slot == *clue.slot
		})
	}
	return rulings
}

func (s *State) payingSandbags() (deeds []deed) {
	for _, c := range s.contestants {
		if bag := s.sandbagOf(c.Seat); bag.State == SandbagPaying {
			deeds = append(deeds, deed{Kind: SandbagPaid, Seat: c.Seat, Slot: bag.Slot, Amount: bag.Payout})
		}
	}
	return deeds
}

type reckoned struct {
	Deeds []deed `json:"deeds,omitzero"`
}

func (e reckoned) apply(s *State) {
	s.extras.deeds = append(s.extras.deeds, e.Deeds...)
	s.extras.reckoned, s.extras.reckoning = true, true
}

type reckoningClosed struct{}

func (reckoningClosed) apply(s *State) {
	s.extras.reckoning = false
	s.turn++
}
