package rules

import (
	"cmp"
	"slices"

	"parlor/backend/engine"
)

type contestant struct {
	engine.Guest
	score Points // the sum of their ledger lines
}

var errNoSuchPlayer = engine.Refuse("That player is not in the game.")

// seat takes a newcomer in at 0, or follows a change of name.
func (m move) seat(guest engine.Guest) {
	if known := m.bySeat[guest.Seat]; known != nil && known.Guest == guest {
		return
	}
	m.Stands()
	m.Emit(seated{guest})
	if m.picker == "" && m.round >= 0 {
		m.Emit(pickerChosen{guest.Seat})
	}
}

// unseat removes a player, and moves on whatever was waiting for them.
func (m move) unseat(seat Seat) {
	if m.bySeat[seat] == nil {
		return
	}
	m.Stands()
	m.Emit(left{seat})
	if m.picker == seat {
		m.Emit(pickerChosen{m.lowest()})
	}
	if m.clue != nil {
		m.leaveClue(seat)
	}
	if m.final != nil {
		m.leaveFinal(seat)
	}
}

// lowest returns who has the lowest score. Of several, it is whoever joined first.
func (s *State) lowest() Seat {
	if len(s.contestants) == 0 {
		return ""
	}
	return slices.MinFunc(s.contestants, func(a, b *contestant) int { return cmp.Compare(a.score, b.score) }).Seat
}

// guest returns nil for nobody, and for someone who has left.
func (s *State) guest(seat Seat) *engine.Guest {
	if c := s.bySeat[seat]; c != nil {
		return &c.Guest
	}
	return nil
}

// SetPicker gives the next pick to someone.
type SetPicker struct {
	Seat Seat `json:"seat"`
}

func (SetPicker) anyTime() {}

func (c SetPicker) byHost(m move) error {
	picker := m.bySeat[c.Seat]
	if picker == nil {
		return errNoSuchPlayer
	}
	if !m.inRound() {
		return errNotNow
	}
	m.Undoable("the pick for " + picker.Name)
	m.Emit(pickerChosen(c))
	return nil
}

type seated struct {
	engine.Guest
}

func (e seated) apply(s *State) {
	if known := s.bySeat[e.Seat]; known != nil {
		known.Guest = e.Guest
		return
	}
	s.bySeat[e.Seat] = &contestant{Guest: e.Guest}
	s.contestants = append(s.contestants, s.bySeat[e.Seat])
}

type left struct {
	Seat Seat `json:"seat"`
}

func (e left) apply(s *State) {
	delete(s.bySeat, e.Seat)
	s.contestants = slices.DeleteFunc(s.contestants, func(c *contestant) bool { return c.Seat == e.Seat })
}

type pickerChosen struct {
	Seat Seat `json:"seat"`
}

func (e pickerChosen) apply(s *State) { s.picker = e.Seat }
