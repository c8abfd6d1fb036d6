package rules

import "parlor/backend/engine"

const minWager = 5

// Wager stakes points: one amount, or one for each half of a Split Final. The host names the seat that it is for.
type Wager struct {
	Seat    Seat     `json:"seat,omitzero"`
	Amounts []Points `json:"amounts"`
}

func (Wager) inWriting() {}

func (c Wager) byHost(m move) error {
	who := m.bySeat[c.Seat]
	if who == nil {
		return errNoSuchPlayer
	}
	m.Undoable("the wager for " + who.Name)
	return m.wager(who, c.Amounts)
}

func (c Wager) byPlayer(m move, who *contestant) error {
	m.Stands()
	return m.wager(who, c.Amounts)
}

// WagerRange bounds a wager: in a Split Final, the sum of its amounts.
type WagerRange struct {
	Low  Points `json:"low"`
	High Points `json:"high"`
}

// wagerRange returns nil unless the contestant may wager now. A trailing contestant may stake up to the round's top
// value, so that a wager is always a way back.
func (s *State) wagerRange(c *contestant) *WagerRange {
	switch {
	case s.phase == Wagering && s.clue.floor == c.Seat:
		high := max(c.score, s.board.TopValue(s.round))
		return &WagerRange{Low: min(minWager, high), High: high}
	case s.phase == FinalWager && s.qualifies(c):
		return &WagerRange{High: s.finalCap(c)}
	}
	return nil
}

func (m move) wager(who *contestant, amounts []Points) error {
	allowed := m.wagerRange(who)
	if allowed == nil {
		return engine.Refuse("There is no wager to make now.")
	}
	parts := 1
	if m.phase == FinalWager {
		parts = len(m.board.PlayedFinals())
	}
	if len(amounts) != parts {
		return engine.Refuse("This wager takes %d amounts, not %d.", parts, len(amounts))
	}
	if !allowed.holds(amounts) {
		return engine.Refuse("Wager between %s and %s.", m.money(allowed.Low), m.money(allowed.High))
	}
	if m.phase == FinalWager {
		m.Emit(finalWagered{Seat: who.Seat, Amounts: amounts})
	} else {
		m.Emit(wagerPlaced{amounts[0]})
	}
	return nil
}

func (r WagerRange) holds(amounts []Points) bool {
	var total Points
	for _, amount := range amounts {
		if amount < 0 || amount > r.High {
			return false
		}
		total += amount
	}
	return r.Low <= total && total <= r.High
}

// withoutWager goes on with the least that is allowed, since nothing waits for ever on a phone.
func (s *State) withoutWager() *NextStep {
	who := s.bySeat[s.clue.floor]
	least := s.wagerRange(who).Low
	return &NextStep{
		Label:   "Go on with " + s.money(least),
		Warning: who.Name + " has not wagered yet, and would play for " + s.money(least) + ".",
		take:    emit(wagerPlaced{least}),
	}
}

// wagerClock lets the host read a wager clue out before its time runs.
func (s *State) wagerClock() *NextStep {
	seconds := s.settings().AnswerSeconds
	if !s.clue.wager || s.clue.revealed || s.timer != nil || seconds == 0 {
		return nil
	}
	return &NextStep{Label: "Start the clock", take: func(m move) { m.startTimer(m.Now, seconds) }}
}

type wagerAsked struct {
	Seat Seat `json:"seat"`
}

func (e wagerAsked) apply(s *State) {
	s.clue.wager, s.clue.floor = true, e.Seat
	s.enter(Wagering)
}

type wagerPlaced struct {
	Amount Points `json:"amount"`
}

func (e wagerPlaced) apply(s *State) {
	s.clue.value = e.Amount
	s.enter(Answering)
}
