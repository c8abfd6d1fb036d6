package rules

import "parlor/backend/engine"

// GiveFloor hands the answer to someone, whether or not they buzzed. On a wager clue it names who wagers.
type GiveFloor struct {
	Seat Seat `json:"seat"`
}

func (s *State) mayHaveFloor(seat Seat) bool {
	open := s.phase == Wagering || (s.clueOpen() && !s.clue.wager && !s.clue.typed())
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
	// Part is the one of a two-part clue that was answered, 0 or 1. One that is already won stands for the other.
	Part int `json:"part,omitzero"`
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
	m.rule(m.bySeat[m.clue.floor], c.Right, m.clue.openPart(c.Part))
	return nil
}

func (m move) rule(who *contestant, right bool, part int) {
	stakes := m.stakes(part)
	line := Line{Seat: who.Seat, Amount: -stakes.Loss, Reason: ForWrong, Slot: m.clue.slot}
	if right {
		line.Amount, line.Reason = stakes.Gain, ForRight
	}
	m.Undoable(m.rulingLabel(who, right, line.Amount))
	m.Emit(ruled{Seat: who.Seat, Right: right, Amount: line.Amount, Part: part})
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
	if m.clue.partLeft() {
		m.reopen()
		return
	}
	m.Emit(clueSettled{})
}

// stakes are what the answer at hand can win and cost.
func (s *State) stakes(part int) Stakes {
	return s.clue.bend(s.clue.floor, s.plainStakes(s.clue, part))
}

// plainStakes are those that no card has changed. A wager is lost even where penalties are off.
func (s *State) plainStakes(clue *clueInPlay, part int) Stakes {
	value := clue.worth(part)
	if clue.wager || s.settings().Penalties {
		return Stakes{Gain: value, Loss: value}
	}
	return Stakes{Gain: value}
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
	Part   int    `json:"part,omitzero"`
}

func (e ruled) apply(s *State) { s.clue.rulings = append(s.clue.rulings, e) }
