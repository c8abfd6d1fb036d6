package rules

import (
	"fmt"
	"slices"

	"parlor/backend/engine"
	"parlor/backend/games/quiz/content"
)

// dealSheets gives a sheet to whoever has none. Each has a lot of its own, so that nobody's coming changes another's.
func (m move) dealSheets() {
	if !m.extras.on.CheatSheet || !m.inRound() {
		return
	}
	all := m.board.Slots(m.round)
	drawn := slices.DeleteFunc(slices.Clone(all), func(at content.Slot) bool { return !m.ordinary(at) })
	drawn = m.draw(drawn, (len(all)+2)/3, fmt.Sprint("cheat sheet ", m.round))
	for _, c := range m.contestants {
		if _, dealt := m.extras.sheets[c.Seat]; !dealt {
			own := m.draw(drawn, m.extras.on.Peeks, fmt.Sprint("cheat sheet ", m.round, " ", c.Seat))
			m.Emit(sheetDealt{Seat: c.Seat, Slots: own})
		}
	}
}

func (m move) draw(from []content.Slot, count int, purpose string) (drawn []content.Slot) {
	for _, at := range m.Lot(purpose).Perm(len(from))[:min(count, len(from))] {
		drawn = append(drawn, from[at])
	}
	return drawn
}

// Peek asks for the answer to the clue at hand, which must be on the sender's cheat sheet.
type Peek struct {
	Slot content.Slot `json:"slot"`
}

func (Peek) anyTime() {}

func (s *State) mayPeek(seat Seat, at content.Slot) bool {
	return s.contested() && *s.clue.slot == at && !s.clue.revealed && slices.Contains(s.extras.sheets[seat], at)
}

func (c Peek) byPlayer(m move, who *contestant) error {
	if !m.Again && !m.mayPeek(who.Seat, c.Slot) { // An undo may take the clue down, but what was seen was seen.
		return engine.Refuse("That clue is not up, or not on your sheet.")
	}
	if peek := (peeked{Seat: who.Seat, Slot: c.Slot}); !m.extras.peeks[peek] {
		m.Stands()
		m.Emit(peek)
	}
	return nil
}

// winnings are what a clue won someone.
func (c *clueInPlay) winnings(seat Seat) Points {
	if at := slices.IndexFunc(c.rulings, func(r ruled) bool { return r.Seat == seat && r.Right }); at >= 0 {
		return c.rulings[at].Amount
	}
	return 0
}

// cheated reports whether someone peeked, and was then ruled right.
func (s *State) cheated(seat Seat, clue *clueInPlay) bool {
	return s.extras.peeks[peeked{Seat: seat, Slot: *clue.slot}] && clue.winnings(seat) > 0
}

type sheetDealt struct {
	Seat  Seat           `json:"seat"`
	Slots []content.Slot `json:"slots,omitzero"`
}

func (e sheetDealt) apply(s *State) { s.extras.sheets[e.Seat] = e.Slots }

type peeked struct {
	Seat Seat         `json:"seat"`
	Slot content.Slot `json:"slot"`
}

func (e peeked) apply(s *State) { s.extras.peeks[e] = true }
