package rules

import "parlor/backend/engine"

// offerDibs comes in place of a clue's first race, if anyone has played First Dibs.
func (m move) offerDibs() bool {
	for _, played := range m.clue.plays {
		if played.Card == FirstDibs && m.phase == Reading && m.stillIn(played.Seat) {
			m.Emit(dibsOffered{played.Seat})
			m.startTimer(m.Now, m.settings().BuzzSeconds)
			return true
		}
	}
	return false
}

// TakeDibs answers first, or lets the race begin. The host may say so for the player.
type TakeDibs struct {
	Take bool `json:"take"`
}

func (c TakeDibs) byHost(m move) error {
	if m.phase != Offering {
		return errNotNow
	}
	m.Undoable("First Dibs for " + m.bySeat[m.clue.floor].Name)
	m.answerDibs(c.Take)
	return nil
}

func (c TakeDibs) byPlayer(m move, who *contestant) error {
	if m.phase != Offering || m.clue.floor != who.Seat {
		return engine.Refuse("You do not have First Dibs now.")
	}
	m.Stands()
	m.answerDibs(c.Take)
	return nil
}

func (m move) answerDibs(take bool) {
	if take {
		m.giveFloor(m.clue.floor)
	} else {
		m.openBuzzers()
	}
}

type dibsOffered struct {
	Seat Seat `json:"seat"`
}

func (e dibsOffered) apply(s *State) {
	s.clue.floor = e.Seat
	s.enter(Offering)
}
