package rules

import (
	"slices"

	"parlor/backend/engine"
)

const (
	// leastForBets contestants are needed, or backing a rival would only be betting against oneself.
	leastForBets = 3
	betPays      = 2 // times its stake
)

// Back stakes points on another contestant's round. An amount of 0 takes the bet back.
type Back struct {
	Seat   Seat   `json:"seat,omitzero"`
	Amount Points `json:"amount"`
}

func (Back) anyTime() {}

func (s *State) takesBets() bool {
	return s.extras.on.Rivals && s.phase == Intro && len(s.contestants) >= leastForBets
}

func (c Back) byPlayer(m move, who *contestant) error {
	top := m.board.TopValue(m.round)
	switch {
	case !m.takesBets():
		return engine.Refuse("Bets are taken before a round, from three or more.")
	case c.Amount < 0 || c.Amount > top:
		return engine.Refuse("Stake up to %s.", m.money(top))
	case c.Amount > 0 && (c.Seat == who.Seat || m.bySeat[c.Seat] == nil):
		return engine.Refuse("Back one of the others.")
	}
	m.Stands()
	m.Emit(betPlaced{Seat: who.Seat, Rival: c.Seat, Amount: c.Amount})
	return nil
}

// topThird is how many of the round's best win for their backers, ties aside.
func (s *State) topThird() int { return (len(s.contestants) + 2) / 3 }

// settleBets must come before the reckoning pays anything, since that is no part of a round's gain.
func (s *State) settleBets() (deeds []deed) {
	if len(s.extras.bets) == 0 || len(s.contestants) == 0 {
		return nil
	}
	gains := map[Seat]Points{}
	for _, line := range s.ledger[s.extras.opened:] {
		gains[line.Seat] += line.Amount
	}
	var ranked []Points
	for _, c := range s.contestants {
		ranked = append(ranked, gains[c.Seat])
	}
	slices.Sort(ranked)
	least := ranked[len(ranked)-s.topThird()]
	for _, c := range s.contestants {
		bet := s.extras.bets[c.Seat]
		settled := deed{Kind: BetLost, Seat: c.Seat, Other: bet.Rival, Amount: -bet.Amount}
		switch {
		case bet.Amount == 0:
			continue
		case s.bySeat[bet.Rival] == nil:
			settled.Kind, settled.Amount = BetVoid, 0
		case gains[bet.Rival] >= least:
			settled.Kind, settled.Amount = BetWon, betPays*bet.Amount
		}
		deeds = append(deeds, settled)
	}
	return deeds
}

type betPlaced struct {
	Seat   Seat   `json:"seat"`
	Rival  Seat   `json:"rival,omitzero"`
	Amount Points `json:"amount"`
}

func (e betPlaced) apply(s *State) { s.extras.bets[e.Seat] = e }
