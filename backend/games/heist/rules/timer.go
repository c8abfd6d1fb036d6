package rules

import "parlor/backend/engine"

const (
	turnLength   engine.Millis = 90_000
	answerLength engine.Millis = 30_000
	// mostTimeOuts in a row put a player out.
	mostTimeOuts = 3
)

// Timer is the clock of the turn at hand.
type Timer = engine.Timer

// Due is when a bot moves, or else when time runs out.
func (s *State) Due() (engine.Millis, bool) {
	if s.wake != 0 {
		return s.wake, s.playing()
	}
	return s.timer.Ends, s.playing()
}

func (m step) tick() error {
	if due, ok := m.Due(); !ok || m.Now < due {
		return nil
	}
	if m.wake != 0 {
		return m.playBot(m.awaited())
	}
	m.timeUp()
	return nil
}

// timeUp shows a card for whoever owes one, or else ends the turn.
func (m step) timeUp() {
	p, answering := m.awaited(), m.phase == Answering
	m.Emit(timedOut{Seat: p.Seat})
	if answering {
		m.showByLot()
	}
	switch {
	case p.timeOuts >= mostTimeOuts && p.out == "":
		m.Emit(putOut{Seat: p.Seat, Why: Idle})
	case !answering:
		m.passTurn()
	}
}

type timedOut struct {
	Seat Seat `json:"seat"`
}

func (e timedOut) apply(s *State) {
	p := s.player(e.Seat)
	p.timeOuts++
	s.done.timedOut = p == s.active
	s.note(Entry{What: TimedOut, Seat: e.Seat})
}

// MoveOn does now what the clock would do.
type MoveOn struct{}

func (MoveOn) bar(s *State, p *player) error {
	if p != nil {
		return errNotYours
	}
	return s.barOutsidePlay()
}

func (MoveOn) do(m step, _ *player) error {
	if p := m.awaited(); p.bot != "" {
		return m.playBot(p)
	}
	m.timeUp()
	return nil
}
