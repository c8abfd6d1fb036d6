package rules

import "parlor/backend/engine"

// GiveFloor hands the answer to someone, whether or not they buzzed. On a wager clue it names who wagers.
type GiveFloor struct {
	Seat Seat `json:"seat"`
}

func (s *State) mayHaveFloor(seat Seat) bool {
	open := s.phase == Wagering || (s.clueOpen() && !s.clue.wager)
	return open && s.stillIn(seat) && s.clue.floor != seat
}

func (c GiveFloor) byHost(m move) error {
	if !m.mayHaveFloor(c.Seat) {
		return engine.Refuse("That player cannot be given the answer now.")
	}
	m.Undoable("the floor for " + m.bySeat[c.Seat].Name)
	if m.phase == Wagering {
		m.Emit(wagerAsked(c))
	} else {
		m.giveFloor(c.Seat)
	}
	return nil
}

func (m move) giveFloor(seat Seat) {
	m.Emit(floorGiven{seat})
	m.startTimer(m.Now, m.settings().AnswerSeconds)
}

// Dismiss sets a buzz aside at no cost, and opens the buzzers again.
type Dismiss struct{}

func (s *State) mayDismiss() bool { return s.mayRule() && !s.clue.wager && !s.clue.revealed }

func (Dismiss) byHost(m move) error {
	if !m.mayDismiss() {
		return errNotNow
	}
	m.Undoable("the dismissal of " + m.bySeat[m.clue.floor].Name)
	m.reopen()
	return nil
}

// Rule says whether the answer is right: that of whoever has the floor, or in the Final, the spotlight.
type Rule struct {
	Right bool `json:"right"`
}

func (s *State) mayRule() bool { return s.phase == Answering && !s.testing() }

func (c Rule) byHost(m move) error {
	if m.awaitsVerdict() {
		m.ruleSpotlit(c.Right)
		return nil
	}
	if !m.mayRule() {
		return errNotNow
	}
	m.rule(m.bySeat[m.clue.floor], c.Right)
	return nil
}

func (m move) rule(who *contestant, right bool) {
	gain, loss := m.stakes()
	line := Line{Seat: who.Seat, Amount: -loss, Reason: ForWrong, Slot: m.clue.slot}
	if right {
		line.Amount, line.Reason = gain, ForRight
	}
	m.Undoable(m.rulingLabel(who, right, line.Amount))
	m.Emit(ruled{Seat: who.Seat, Right: right, Amount: line.Amount})
	m.score(line)
	if !right {
		m.reopen()
		return
	}
	if winner := m.clue.winner(); winner == who.Seat {
		if m.inTiebreak() {
			m.Emit(tieBroken{winner})
		}
		m.Emit(pickerChosen{winner})
	}
	m.Emit(clueSettled{})
}

// stakes are what the answer at hand can win and cost. A wager is lost even where penalties are off.
func (s *State) stakes() (gain, loss Points) {
	if s.clue.wager || s.settings().Penalties {
		return s.clue.value, s.clue.value
	}
	return s.clue.value, 0
}

func (s *State) rulingLabel(who *contestant, right bool, amount Points) string {
	switch {
	case amount != 0:
		return who.Name + " " + s.signed(amount)
	case right:
		return who.Name + " right"
	}
	return who.Name + " wrong"
}

// leaveClue keeps a clue from waiting for someone who has left.
func (m move) leaveClue(seat Seat) {
	switch {
	case m.clue.floor != seat:
	case m.testing():
		m.Emit(testBegan{})
	case m.phase == Wagering && m.picker != "":
		m.Emit(wagerAsked{m.picker})
	default:
		m.reopen()
	}
}

type floorGiven struct {
	Seat Seat `json:"seat"`
}

func (e floorGiven) apply(s *State) {
	s.clue.floor = e.Seat
	s.enter(Answering)
}

type ruled struct {
	Seat   Seat   `json:"seat"`
	Right  bool   `json:"right"`
	Amount Points `json:"amount"`
}

func (e ruled) apply(s *State) { s.clue.rulings = append(s.clue.rulings, e) }
