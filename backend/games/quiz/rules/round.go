package rules

import "parlor/backend/games/quiz/content"

var roundNames = [content.MaxRounds]string{"Round One", "Round Two", "Round Three"}

const finalName = "The Final"

// roundAfter finds the next round that has clues.
func roundAfter(board *content.Board, round int) (int, bool) {
	for next := round + 1; next < content.MaxRounds; next++ {
		if len(board.Slots(next)) > 0 {
			return next, true
		}
	}
	return 0, false
}

func (s *State) roundName() string {
	switch {
	case s.testing():
		return "Buzzer test"
	case s.inTiebreak():
		return "Tiebreak"
	case s.final != nil:
		return finalName
	case s.round >= 0:
		return roundNames[s.round]
	}
	return ""
}

// inRound reports whether a round's board is in play.
func (s *State) inRound() bool {
	return s.phase == Intro || s.phase == Picking || (s.clue != nil && !s.inTiebreak() && !s.testing())
}

func (s *State) cluesLeft() (left int) {
	for _, at := range s.board.Slots(s.round) {
		if _, played := s.played[at]; !played {
			left++
		}
	}
	return left
}

func (s *State) afterRound() string {
	if next, ok := roundAfter(&s.board, s.round); ok {
		return "Start " + roundNames[next]
	}
	if s.hasFinal() {
		return "Start the Final"
	}
	return "Show the winner"
}

// openNextRound goes on to whatever the board has left: a round, the Final, or the podium.
func (m move) openNextRound() {
	next, ok := roundAfter(&m.board, m.round)
	switch {
	case ok:
		picker := m.lowest()
		if m.round < 0 && len(m.contestants) > 0 {
			picker = m.contestants[m.Lot("first picker").IntN(len(m.contestants))].Seat
		}
		m.Emit(roundOpened{next})
		m.Emit(pickerChosen{picker})
	case m.hasFinal():
		m.Emit(finalOpened{})
	default:
		m.Emit(gameEnded{})
	}
}

// EndRound leaves the rest of the round's clues unplayed.
type EndRound struct{}

func (s *State) mayEndRound() bool {
	return (s.phase == Intro || s.phase == Picking) && !s.awaitsCalls()
}

func (EndRound) byHost(m move) error {
	if !m.mayEndRound() {
		return errNotNow
	}
	m.Undoable("the end of " + m.roundName())
	m.Emit(roundEnded{})
	return nil
}

// EndGame goes straight to the podium, with the scores as they stand.
type EndGame struct{}

func (EndGame) anyTime() {}

func (s *State) mayEndGame() bool { return s.started() && s.phase != Podium }

func (EndGame) byHost(m move) error {
	if !m.mayEndGame() {
		return errNotNow
	}
	m.Undoable("the end of the game")
	if m.clue != nil { // The room has seen it, so it cannot break a tie.
		m.Emit(clueFinished{Winner: m.clue.winner()})
	}
	m.Emit(gameEnded{})
	return nil
}

type roundOpened struct {
	Round int `json:"round"`
}

func (e roundOpened) apply(s *State) {
	s.round = e.Round
	s.enter(Intro)
}

type boardShown struct{}

func (boardShown) apply(s *State) { s.enter(Picking) }

type roundEnded struct{}

func (roundEnded) apply(s *State) { s.enter(Standings) }

type gameEnded struct{}

func (gameEnded) apply(s *State) {
	s.clue = nil
	s.enter(Podium)
}
