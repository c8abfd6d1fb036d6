package rules

import (
	"cmp"
	"slices"

	"parlor/backend/engine"
)

// Gate describes the race to the buzzer. It stands from the moment the clue is up, so that an early press is
// noticed, and while the winner answers, so that later presses are listed.
func (s *State) Gate() (engine.Gate, bool) {
	raced := s.raced()
	if (s.phase != Reading || s.byHand() || s.clue.typed()) && s.phase != Racing && !raced {
		return engine.Gate{}, false
	}
	gate := engine.Gate{
		Race:      s.races,
		Announced: s.phase != Reading,
		Opens:     s.clue.opens,
		Decided:   raced,
		Lockout:   engine.Millis(s.settings().LockoutMillis),
		Strict:    s.settings().StrictBuzzer,
		May: func(player Seat) bool {
			side, _ := s.Side(player)
			return s.mayPress(side)
		},
	}
	if s.phase == Racing && s.timer != nil {
		gate.Closes = s.timer.Ends
	}
	return gate, true
}

func (s *State) raced() bool { return s.phase == Answering && s.clue.race != nil }

func (s *State) mayPress(seat Seat) bool {
	return s.stillIn(seat) && !s.clue.freezes(seat) && (s.clue.race == nil || !s.clue.race.pressed[seat])
}

// race is how one race for the buzzer ended. Late presses never change it.
type race struct {
	order, late []engine.Press
	pressed     map[Seat]bool
}

func (r *race) presses() []engine.Press { return slices.Concat(r.order, r.late) }

func (r *race) note(presses []engine.Press) {
	for _, press := range presses {
		r.pressed[press.Seat] = true
	}
}

// counted keeps the first press of each contestant who may still press.
func (s *State) counted(presses []engine.Press) (kept []engine.Press) {
	seen := map[Seat]bool{}
	for _, press := range presses {
		if side, _ := s.Side(press.Seat); side != press.Seat {
			press.Seat, press.By = side, press.Seat
		}
		if s.mayPress(press.Seat) && !seen[press.Seat] {
			seen[press.Seat], kept = true, append(kept, press)
		}
	}
	return kept
}

// stillIn reports whether someone may yet answer the clue at hand.
func (s *State) stillIn(seat Seat) bool {
	if s.bySeat[seat] == nil || (s.inTiebreak() && !slices.Contains(s.clue.only, seat)) {
		return false
	}
	right, wrong := s.clue.tally(seat)
	return wrong < s.clue.tries(seat) && (right == 0 || s.clue.kind == TwoPart)
}

func (c *clueInPlay) tally(seat Seat) (right, wrong int) {
	for _, ruling := range c.rulings {
		if ruling.Seat == seat && ruling.Right {
			right++
		} else if ruling.Seat == seat {
			wrong++
		}
	}
	return right, wrong
}

// OpenBuzzers opens the buzzers, or opens them again after the time ran out.
type OpenBuzzers struct{}

func (s *State) mayOpenBuzzers() bool {
	return s.clueOpen() && !s.byHand() && (s.phase == Reading || s.phase == TimeUp)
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
	if m.clue.typed() {
		m.openTyping()
		return
	}
	if m.offerDibs() {
		return
	}
	opens := m.Now + m.Live.Lead
	m.Emit(buzzersOpened{opens})
	m.startTimer(opens, m.settings().BuzzSeconds)
}

// reopen gives the rest their chance, if there is one to give.
func (m move) reopen() {
	anyone := slices.ContainsFunc(m.contestants, func(c *contestant) bool { return m.stillIn(c.Seat) })
	switch {
	case !anyone || m.clue.wager || m.clue.revealed:
		m.Emit(clueSettled{})
	case m.byHand():
		m.Emit(floorCleared{})
	default:
		m.openBuzzers()
	}
}

func (m move) buzz(order []engine.Press) {
	if m.phase != Racing {
		return
	}
	if order = m.counted(order); len(order) > 0 {
		m.Emit(buzzed{order})
		m.giveFloor(order[0].Seat)
	}
}

func (m move) buzzLate(presses []engine.Press) {
	if !m.raced() {
		return
	}
	if presses = m.counted(presses); len(presses) > 0 {
		m.Emit(buzzedLate{presses})
	}
}

type buzzersOpened struct {
	At engine.Millis `json:"at"`
}

func (e buzzersOpened) apply(s *State) {
	if s.phase != Reading { // Reading is already part of the first race: a press then is early for it.
		s.races++
	}
	s.clue.opens, s.clue.race, s.clue.floor = e.At, nil, ""
	s.clue.showing = false
	s.enter(Racing)
}

type buzzersClosed struct{}

func (buzzersClosed) apply(s *State) { s.enter(TimeUp) }

type buzzed struct {
	Order []engine.Press `json:"order"`
}

func (e buzzed) apply(s *State) {
	s.clue.race = &race{order: e.Order, pressed: map[Seat]bool{}}
	s.clue.race.note(e.Order)
	s.clue.races = append(s.clue.races, s.clue.race)
}

type buzzedLate struct {
	Presses []engine.Press `json:"presses"`
}

func (e buzzedLate) apply(s *State) {
	race := s.clue.race
	race.note(e.Presses)
	race.late = append(race.late, e.Presses...)
	slices.SortStableFunc(race.late, func(a, b engine.Press) int { return cmp.Compare(a.After, b.After) })
}
