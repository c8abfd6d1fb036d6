package rules

import (
	"strconv"

	"parlor/backend/engine"
	"parlor/backend/games/quiz/content"
)

// maxAdjustment keeps a slip of the finger from making a score that no screen can show.
const maxAdjustment = 1_000_000

// Reason is why a score changed.
type Reason string

// The reasons.
const (
	ForRight      Reason = "right"
	ForWrong      Reason = "wrong"
	ForFinal      Reason = "final"
	ForAdjustment Reason = "adjustment"
	ForPutBack    Reason = "putBack"
	ForCallout    Reason = "callout"
	ForSandbag    Reason = "sandbag"
	ForBet        Reason = "bet"
)

// Line is one change of a score. A score is the sum of its lines.
type Line struct {
	Seat   Seat   `json:"seat"`
	Amount Points `json:"amount"`
	Reason Reason `json:"reason"`
	// Slot is the clue that the line is for, if any.
	Slot *content.Slot `json:"slot,omitzero"`

	round int // the one in which it was written; the Final counts as one past the last
}

// Adjust changes a score by hand.
type Adjust struct {
	Seat   Seat   `json:"seat"`
	Amount Points `json:"amount"`
}

func (Adjust) anyTime() {}

func (c Adjust) byHost(m move) error {
	who := m.bySeat[c.Seat]
	if who == nil {
		return errNoSuchPlayer
	}
	if c.Amount == 0 || c.Amount < -maxAdjustment || c.Amount > maxAdjustment {
		return engine.Refuse("Change a score by at least 1 and at most %s.", m.money(maxAdjustment))
	}
	m.Undoable(who.Name + " " + m.signed(c.Amount))
	m.score(Line{Seat: c.Seat, Amount: c.Amount, Reason: ForAdjustment})
	return nil
}

func (m move) score(line Line) {
	if line.Amount != 0 {
		m.Emit(scored{line})
	}
}

type scored struct {
	Line
}

func (e scored) apply(s *State) {
	e.round = max(s.round, 0)
	if s.final != nil {
		e.round = content.MaxRounds
	}
	s.ledger = append(s.ledger, e.Line)
	s.bySeat[e.Seat].score += e.Amount
}

// money writes an amount as the screens do: −$1,200.
func (s *State) money(amount Points) string {
	if amount < 0 {
		return "−" + s.money(-amount)
	}
	digits := strconv.Itoa(int(amount))
	for at := len(digits) - 3; at > 0; at -= 3 {
		digits = digits[:at] + "," + digits[at:]
	}
	return s.settings().Currency + digits
}

func (s *State) signed(amount Points) string {
	if amount > 0 {
		return "+" + s.money(amount)
	}
	return s.money(amount)
}
