package rules

import (
	"slices"

	"parlor/backend/engine"
)

const (
	turnLength engine.Millis = 180_000
	// holdLength is how long the game stops for a phone that has dropped out.
	holdLength engine.Millis = 30_000
	// applause is how long a result stays up when there is no boss to move on from it.
	applause engine.Millis = 8000
)

// Timer is the clock of the turn at hand.
type Timer = engine.Timer

func (m move) startTimer() { m.Emit(timerSet{Starts: m.Now, Ends: m.Now + turnLength}) }

type timerSet Timer

func (e timerSet) apply(s *State) { s.timer = new(Timer(e)) }

// Due is when the first hold runs out, or without any, the turn.
func (s *State) Due() (engine.Millis, bool) {
	switch {
	case len(s.holds.open) > 0:
		return s.holds.open[0].Ends, true
	case s.timer != nil:
		return s.timer.Ends, true
	}
	return 0, false
}

func (m move) tick() {
	switch due, ok := m.Due(); {
	case !ok || m.Now < due:
	case len(m.holds.open) > 0:
		m.endHolds(func(h hold) bool { return h.Ends <= m.Now })
	default:
		m.timeUp()
	}
}

// holds stop the turn's clock for players whose move it is, and whose phones have dropped out. The others may still
// make theirs.
type holds struct {
	open  []hold // the oldest first
	since engine.Millis
}

type hold struct {
	Seat Seat `json:"seat"`
	Timer
}

func (h holds) has(seat Seat) bool {
	return slices.ContainsFunc(h.open, func(open hold) bool { return open.Seat == seat })
}

// reviewHolds gives each player one hold a round.
func (m move) reviewHolds() {
	missed := those(m.awaited(), func(p *player) bool { return p.away })
	m.endHolds(func(h hold) bool { return !slices.Contains(missed, m.player(h.Seat)) })
	for _, p := range missed {
		if !m.round.spent[p.Seat] {
			m.Emit(holdBegan{Seat: p.Seat, Timer: Timer{Starts: m.Now, Ends: m.Now + holdLength}})
		}
	}
}

func (m move) endHolds(over func(hold) bool) {
	for _, h := range slices.Clone(m.holds.open) {
		if over(h) {
			m.Emit(holdEnded{Seat: h.Seat, At: m.Now})
		}
	}
}

type holdBegan hold

func (e holdBegan) apply(s *State) {
	if len(s.holds.open) == 0 {
		s.holds.since = e.Starts
	}
	s.holds.open, s.round.spent[e.Seat] = append(s.holds.open, hold(e)), true
}

type holdEnded struct {
	Seat Seat          `json:"seat"`
	At   engine.Millis `json:"at"`
}

func (e holdEnded) apply(s *State) {
	s.holds.open = slices.DeleteFunc(s.holds.open, func(h hold) bool { return h.Seat == e.Seat })
	if stopped := e.At - s.holds.since; len(s.holds.open) == 0 {
		s.timer = &Timer{Starts: s.timer.Starts + stopped, Ends: s.timer.Ends + stopped}
	}
}

// StopWaiting goes on without the phones that have dropped out.
type StopWaiting struct{}

func (StopWaiting) barHost(s *State) error {
	if len(s.holds.open) == 0 {
		return engine.ErrStale
	}
	return nil
}

func (StopWaiting) byHost(m move) error {
	m.endHolds(func(hold) bool { return true })
	return nil
}
