package rules

// TestBuzzers starts or ends a test of the buzzers, in the lobby. It is a race like any other, with nothing to win.
type TestBuzzers struct {
	On bool `json:"on"`
}

func (s *State) testing() bool { return s.clue != nil && s.clue.test }

func (c TestBuzzers) byHost(m move) error {
	switch {
	case c.On && m.phase == Lobby:
		m.Emit(testBegan{})
	case !c.On && m.testing():
		m.Emit(testEnded{})
	default:
		return errNotNow
	}
	return nil
}

// nextInTest leaves the buzzers open for as long as it takes, and lets everyone press after the winner.
func (s *State) nextInTest() *NextStep {
	if s.phase == Reading {
		return &NextStep{Label: "Open buzzers", take: move.openBuzzers}
	}
	return &NextStep{Label: "Try again", take: emit(testBegan{})}
}

type testBegan struct{}

func (testBegan) apply(s *State) { s.showClue(&clueInPlay{test: true}) }

type testEnded struct{}

func (testEnded) apply(s *State) {
	s.clue = nil
	s.enter(Lobby)
}
