package rules

import "parlor/backend/engine"

const (
	// grace follows a clock that closes input, so that what was done in time can still arrive.
	grace     engine.Millis = 350
	extraTime engine.Millis = 5000
)

// Timer is the clock of the turn at hand.
type Timer = engine.Timer

// startTimer does nothing for a clock that is switched off.
func (m move) startTimer(from engine.Millis, seconds int) {
	if seconds > 0 && !m.testing() {
		m.Emit(timerSet{Starts: from, Ends: from + engine.Seconds(seconds)})
	}
}

// Due is when input closes, the media come to their end, or the game has waited long enough for calls.
func (s *State) Due() (first engine.Millis, due bool) {
	for _, awaited := range []func() (engine.Millis, bool){s.closes, s.mediaEnds, s.holdEnds} {
		if at, ok := awaited(); ok && (!due || at < first) {
			first, due = at, true
		}
	}
	return first, due
}

// closes is when input does. The answer clock never closes anything: it only signals, and the host rules.
func (s *State) closes() (engine.Millis, bool) {
	if s.timer == nil || (s.phase != Racing && s.phase != Offering && !s.writing()) {
		return 0, false
	}
	return s.timer.Ends + grace, true
}

func (m move) timeUp() {
	if due, ok := m.closes(); !ok || m.Now < due {
		return
	}
	switch m.phase {
	case Racing:
		m.Emit(buzzersClosed{})
	case Offering:
		m.openBuzzers()
	default:
		m.closeAnswers()
	}
}

// AddTime puts five more seconds on the clock.
type AddTime struct{}

func (AddTime) byHost(m move) error {
	if m.timer == nil {
		return engine.Refuse("No clock is running.")
	}
	m.Emit(timerSet{Starts: m.timer.Starts, Ends: max(m.timer.Ends, m.Now) + extraTime})
	return nil
}

type timerSet Timer

func (e timerSet) apply(s *State) { s.timer = (*Timer)(&e) }

type timerStopped struct{}

func (timerStopped) apply(s *State) { s.timer = nil }
