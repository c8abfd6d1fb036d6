package rules

import (
	"parlor/backend/engine"
	"parlor/backend/games/quiz/content"
)

const baitPays = 2 // times what any false call does

// Bait marks a clue on which a false call pays double. It can be moved until that clue is picked.
type Bait struct {
	Slot content.Slot `json:"slot"`
}

func (Bait) anyTime() {}

func (s *State) unpicked(at content.Slot) bool {
	return at.Round == s.round && s.unplayed(at) && (s.clue == nil || *s.clue.slot != at)
}

func (s *State) mayBait(seat Seat) bool {
	laid, has := s.extras.baits[seat]
	return s.extras.on.Bait && s.inRound() && (!has || s.unpicked(laid))
}

func (c Bait) byPlayer(m move, who *contestant) error {
	if !m.mayBait(who.Seat) {
		return engine.Refuse("You have no bait to lay.")
	}
	if !m.unpicked(c.Slot) { // Any other tile will do, or a refusal would give a wager clue away.
		return engine.Refuse("That clue has been picked.")
	}
	m.Stands()
	m.Emit(baitLaid{Seat: who.Seat, Slot: c.Slot})
	return nil
}

func (s *State) baited(seat Seat, clue *clueInPlay) bool {
	laid, has := s.extras.baits[seat]
	return has && laid == *clue.slot
}

type baitLaid struct {
	Seat Seat         `json:"seat"`
	Slot content.Slot `json:"slot"`
}

func (e baitLaid) apply(s *State) { s.extras.baits[e.Seat] = e.Slot }
