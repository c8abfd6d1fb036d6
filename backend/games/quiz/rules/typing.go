package rules

import (
	"cmp"
	"slices"
)

// A typed clue has no race. Everyone writes as in the Final, and then all are paid at once.

func (m move) openTyping() {
	seconds := m.settings().TypingSeconds
	if m.clue.kind == Ballpark {
		seconds = m.settings().BallparkSeconds
	}
	m.Emit(typingOpened{})
	m.startTimer(m.Now, seconds)
}

func (s *State) nextTyped() *NextStep {
	switch s.phase {
	case Typing:
		return &NextStep{Label: "Stop the writing", Warning: s.answersMissing(), take: move.closeAnswers}
	case Comparing:
		return &NextStep{Label: "Show the target", take: move.markGuesses}
	default:
		return &NextStep{Label: "Show the answer", Warning: s.unjudgedAmong(s.writers()), take: move.markAnswers}
	}
}

// markAnswers pays for a right answer. A wrong one costs nothing, and an empty one is not even counted.
func (m move) markAnswers() {
	m.judgeByLikeness(m.writers())
	var rulings []ruled
	for _, c := range m.writers() {
		if response := m.response(c.Seat); response.verdict() == Right {
			rulings = append(rulings, ruled{Seat: c.Seat, Right: true, Amount: m.clue.value})
		} else if response.text != "" {
			rulings = append(rulings, ruled{Seat: c.Seat})
		}
	}
	m.mark(rulings)
}

// mark gives the pick to the winner who has the least, since nobody was right last.
func (m move) mark(rulings []ruled) {
	slices.SortStableFunc(rulings, func(a, b ruled) int {
		return cmp.Or(cmp.Compare(b.Amount, a.Amount), cmp.Compare(m.bySeat[a.Seat].score, m.bySeat[b.Seat].score))
	})
	m.Emit(marked{rulings})
	for _, ruling := range rulings {
		m.score(Line{Seat: ruling.Seat, Amount: ruling.Amount, Reason: ForRight, Slot: m.clue.slot})
	}
	if winner := m.clue.winner(); winner != "" {
		m.Emit(pickerChosen{winner})
	}
	m.Emit(clueSettled{})
}

type typingOpened struct{}

func (typingOpened) apply(s *State) {
	s.clue.responses = map[Seat]*response{}
	for _, c := range s.contestants {
		s.clue.responses[c.Seat] = &response{}
	}
	s.enter(Typing)
}

type marked struct {
	Rulings []ruled `json:"rulings,omitzero"`
}

func (e marked) apply(s *State) { s.clue.rulings = e.Rulings }
