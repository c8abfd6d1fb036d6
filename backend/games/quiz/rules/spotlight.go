package rules

import (
	"cmp"
	"slices"
)

// maxSpotlit is how many finalists are revealed one by one. The rest of a crowd is paid at once.
const maxSpotlit = 8

// revealOrder returns the finalists from the lowest score up: first the crowd, then the leaders.
func (s *State) revealOrder() (crowd, leaders []*contestant) {
	all := s.finalists()
	slices.SortStableFunc(all, func(a, b *contestant) int { return cmp.Compare(a.score, b.score) })
	split := max(0, len(all)-maxSpotlit)
	if s.settings().NoPhones { // Answers on paper can only be read out one by one.
		split = 0
	}
	return all[:split], all[split:]
}

func (s *State) crowdUnjudged() string {
	crowd, _ := s.revealOrder()
	return s.unjudgedAmong(crowd)
}

func (m move) startReveal() {
	crowd, leaders := m.revealOrder()
	m.judgeByLikeness(crowd)
	for _, c := range crowd {
		m.settle(c.Seat)
	}
	var order []Seat
	for _, c := range leaders {
		order = append(order, c.Seat)
	}
	m.Emit(revealOrdered{order})
	m.spotlightNext()
}

// nextUp returns who is revealed next, if anyone.
func (s *State) nextUp() Seat {
	for _, seat := range s.final.toReveal {
		if response := s.response(seat); response != nil && !response.settled {
			return seat
		}
	}
	return ""
}

func (m move) spotlightNext() {
	m.Emit(spotlit{m.nextUp()})
	if m.final.spotlight == "" && !m.final.answerShown {
		m.Emit(finalAnswerShown{})
	}
}

// awaitsVerdict reports whether the room is looking at an answer that has not been paid yet.
func (s *State) awaitsVerdict() bool {
	return s.phase == FinalReveal && s.final.spotlight != "" && !s.response(s.final.spotlight).settled
}

func (s *State) nextReveal() *NextStep {
	seat := s.final.spotlight
	switch {
	case s.awaitsVerdict() && s.response(seat).verdict() == Unjudged:
		return nil
	case s.awaitsVerdict():
		return &NextStep{Label: "Show the ruling", take: func(m move) { m.settle(seat) }}
	case s.nextUp() != "":
		return &NextStep{Label: "Reveal " + s.bySeat[s.nextUp()].Name, take: move.spotlightNext}
	case !s.final.answerShown:
		return &NextStep{Label: "Reveal the answer", take: move.spotlightNext}
	case s.final.part+1 < len(s.board.PlayedFinals()):
		return &NextStep{Label: "Show the second clue", take: func(m move) { m.showFinalClue(m.final.part + 1) }}
	}
	return &NextStep{Label: "Show the winner", take: emit(gameEnded{})}
}

func (m move) ruleSpotlit(right bool) {
	seat := m.final.spotlight
	m.judge(seat, right)
	m.Undoable(m.rulingLabel(m.bySeat[seat], right, m.payout(seat)))
	m.settle(seat)
}

func (s *State) payout(seat Seat) Points {
	if s.final.responses[seat].verdict() == Right {
		return s.final.stake(seat)
	}
	return -s.final.stake(seat)
}

func (m move) settle(seat Seat) {
	m.score(Line{Seat: seat, Amount: m.payout(seat), Reason: ForFinal})
	m.Emit(finalSettled{seat})
}

type revealOrdered struct {
	Seats []Seat `json:"seats"`
}

func (e revealOrdered) apply(s *State) {
	s.final.toReveal = e.Seats
	s.enter(FinalReveal)
}

// spotlit puts a finalist's answer on the TV, or nobody's.
type spotlit struct {
	Seat Seat `json:"seat,omitzero"`
}

func (e spotlit) apply(s *State) {
	s.final.spotlight = e.Seat
	s.enter(FinalReveal)
}

type finalSettled struct {
	Seat Seat `json:"seat"`
}

func (e finalSettled) apply(s *State) {
	s.final.responses[e.Seat].settled = true
	right := s.final.responses[e.Seat].verdict() == Right
	s.finalRulings = append(s.finalRulings, ruled{Seat: e.Seat, Right: right, Amount: s.payout(e.Seat)})
	s.turn++
}

type finalAnswerShown struct{}

func (finalAnswerShown) apply(s *State) { s.final.answerShown = true }
