package rules

import (
	"slices"

	"parlor/backend/engine"
)

// Gate describes the race to the buzzer. It stands from the moment the clue is up, so that an early press is
// noticed, and while the winner answers, so that later presses are listed.
func (s *State) Gate() (engine.Gate, bool) {
	raced := s.phase == Answering && len(s.clue.order) > 0
	if s.phase != Reading && s.phase != Racing && !raced {
		return engine.Gate{}, false
	}
	gate := engine.Gate{
		Race:      s.races,
		Announced: s.phase != Reading,
		Opens:     s.clue.opens,
		Decided:   raced,
		Lockout:   engine.Millis(s.settings().LockoutMillis),
		Strict:    s.settings().StrictBuzzer,
		May: func(seat Seat) bool {
			return s.stillIn(seat) && !slices.ContainsFunc(s.clue.order, pressedBy(seat))
		},
	}
	if s.phase == Racing && s.timer != nil {
		gate.Closes = s.timer.Ends
	}
	return gate, true
}

func pressedBy(seat Seat) func(engine.Press) bool {
	return func(p engine.Press) bool { return p.Seat == seat }
}

// stillIn reports whether someone may yet answer the clue at hand.
func (s *State) stillIn(seat Seat) bool {
	if s.bySeat[seat] == nil || (s.inTiebreak() && !slices.Contains(s.clue.only, seat)) {
		return false
	}
	return !slices.ContainsFunc(s.clue.rulings, func(r ruled) bool { return r.Seat == seat })
}

// OpenBuzzers opens the buzzers, or opens them again after the time ran out.
type OpenBuzzers struct{}

func (s *State) mayOpenBuzzers() bool {
	return s.clueOpen() && (s.phase == Reading || s.phase == TimeUp)
}

func (OpenBuzzers) byHost(m move) error {
	if !m.mayOpenBuzzers() {
		return errNotNow
	}
	m.Undoable("“Open buzzers”")
	m.openBuzzers()
	return nil
}

// openBuzzers names a moment ahead, so that every phone lights at once whenever the news reaches it.
func (m move) openBuzzers() {
	opens := m.Now + m.Live.Lead
	m.Emit(buzzersOpened{opens})
	m.startTimer(opens, m.settings().BuzzSeconds)
}

// reopen gives the rest their chance, if there is one to give.
func (m move) reopen() {
	anyone := slices.ContainsFunc(m.contestants, func(c *contestant) bool { return m.stillIn(c.Seat) })
	if anyone && !m.clue.wager && !m.clue.revealed {
		m.openBuzzers()
	} else {
		m.Emit(clueSettled{})
	}
}

func (m move) buzz(order []engine.Press) {
	if m.phase != Racing {
		return
	}
	order = slices.DeleteFunc(slices.Clone(order), func(p engine.Press) bool { return !m.stillIn(p.Seat) })
	if len(order) > 0 {
		m.Emit(buzzed{order})
		m.giveFloor(order[0].Seat)
	}
}

type buzzersOpened struct {
	At engine.Millis `json:"at"`
}

func (e buzzersOpened) apply(s *State) {
	if s.phase != Reading { // Reading is already part of the first race: a press then is early for it.
		s.races++
	}
	s.clue.opens, s.clue.order, s.clue.floor = e.At, nil, ""
	s.enter(Racing)
}

type buzzersClosed struct{}

func (buzzersClosed) apply(s *State) { s.enter(TimeUp) }

type buzzed struct {
	Order []engine.Press `json:"order"`
}

func (e buzzed) apply(s *State) {
	s.clue.order = e.Order
	if !s.testing() && (s.fastest == nil || e.Order[0].After < s.fastest.After) {
		s.fastest = &e.Order[0]
	}
}
