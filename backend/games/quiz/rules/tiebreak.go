package rules

import (
	"parlor/backend/engine"
	"parlor/backend/games/quiz/content"
)

// BreakTie settles a tie for first with one more buzz, which changes no score.
type BreakTie struct {
	// Slot is an unplayed clue. Without one, the host reads out a clue of their own.
	Slot *content.Slot `json:"slot,omitzero"`
}

func (s *State) inTiebreak() bool { return s.clue != nil && s.clue.only != nil }

func (s *State) mayBreakTie() bool { return s.phase == Podium && len(s.firstPlace()) > 1 }

func (c BreakTie) byHost(m move) error {
	if !m.mayBreakTie() {
		return engine.Refuse("There is no tie for first place to break.")
	}
	if c.Slot != nil && !m.unplayed(*c.Slot) {
		return engine.Refuse("That clue has been played.")
	}
	var tied []Seat
	for _, leader := range m.firstPlace() {
		tied = append(tied, leader.Seat)
	}
	m.Undoable("the tiebreak")
	m.Emit(tiebreakOpened{Seats: tied, Slot: c.Slot})
	return nil
}

type tiebreakOpened struct {
	Seats []Seat        `json:"seats"`
	Slot  *content.Slot `json:"slot,omitzero"`
}

func (e tiebreakOpened) apply(s *State) { s.showClue(&clueInPlay{slot: e.Slot, only: e.Seats}) }

type tieBroken struct {
	Seat Seat `json:"seat"`
}

func (e tieBroken) apply(s *State) { s.tieWinner = e.Seat }
