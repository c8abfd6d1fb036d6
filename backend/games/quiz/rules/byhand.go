package rules

// byHand reports whether the clue at hand is played without buzzers.
func (s *State) byHand() bool {
	return s.settings().NoPhones && s.clue != nil && s.clue.kind == Ordinary && !s.testing()
}

// Award rules on any contestant, in a game without phones. It goes on after the answer is up, so that several can
// win a clue which they answered on paper.
type Award struct {
	Seat  Seat `json:"seat"`
	Right bool `json:"right"`
}

func (s *State) mayAward(seat Seat) bool {
	return s.byHand() && !s.clue.wager && s.stillIn(seat) && (!s.inTiebreak() || s.clue.winner() == "")
}

func (c Award) byHost(m move) error {
	if !m.mayAward(c.Seat) {
		return errNotNow
	}
	m.rule(m.bySeat[c.Seat], c.Right, 0)
	return nil
}

// floorCleared leaves the clue up for the rest, with no race to start.
type floorCleared struct{}

func (floorCleared) apply(s *State) {
	s.races++
	s.clue.floor, s.clue.race = "", nil
	s.enter(Reading)
}
