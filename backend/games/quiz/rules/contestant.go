package rules

import (
	"cmp"
	"slices"

	"parlor/backend/engine"
)

// contestant is who has a score: a player, or a team.
type contestant struct {
	engine.Guest
	score Points // the sum of their ledger lines

	members []*member // a team's, in the order they joined it
	pen     *member
}

// member is a player. Without teams, they are the contestant of the same seat.
type member struct {
	engine.Guest
	team, asks *contestant
}

var errNoSuchPlayer = engine.Refuse("That player is not in the game.")

// seat takes a newcomer in at 0, or follows a change of name.
func (m move) seat(guest engine.Guest) {
	known := m.players[guest.Seat]
	if known != nil && known.Guest == guest {
		return
	}
	m.Stands()
	m.Emit(seated{guest})
	if !m.teamed() {
		m.welcome(guest.Seat)
	} else if known == nil {
		m.dealIn(m.players[guest.Seat])
	}
}

// welcome gives the pick to a new contestant, if nobody has it.
func (m move) welcome(seat Seat) {
	if m.picker == "" && m.round >= 0 {
		m.Emit(pickerChosen{seat})
	}
}

func (m move) unseat(seat Seat) {
	player := m.players[seat]
	if player == nil {
		return
	}
	m.Stands()
	team := player.team
	m.Emit(left{seat})
	m.dropIfDeserted(team)
	if !m.teamed() {
		m.goOnWithout(seat)
	}
}

// goOnWithout moves on whatever was waiting for a contestant who is gone.
func (m move) goOnWithout(seat Seat) {
	if m.picker == seat {
		m.Emit(pickerChosen{m.lowest()})
	}
	if m.clue != nil {
		m.leaveClue(seat)
	}
	if m.writing() {
		m.closeIfAllAnswered()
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
	if s.players[e.Seat] == nil {
		s.players[e.Seat] = &member{}
		s.members = append(s.members, s.players[e.Seat])
	}
	s.players[e.Seat].Guest = e.Guest
	if !s.teamed() {
		s.enrol(e.Guest)
	}
}

// enrol adds a contestant, or renames one.
func (s *State) enrol(guest engine.Guest) {
	if s.bySeat[guest.Seat] == nil {
		s.bySeat[guest.Seat] = &contestant{}
		s.contestants = append(s.contestants, s.bySeat[guest.Seat])
	}
	s.bySeat[guest.Seat].Guest = guest
	if s.phase == Typing && s.clue.responses[guest.Seat] == nil {
		s.clue.responses[guest.Seat] = &response{}
	}
}

type left struct {
	Seat Seat `json:"seat"`
}

func (e left) apply(s *State) {
	s.players[e.Seat].moveTo(nil)
	delete(s.players, e.Seat)
	s.members = slices.DeleteFunc(s.members, func(p *member) bool { return p.Seat == e.Seat })
	s.strike(e.Seat)
}

func (s *State) strike(seat Seat) {
	delete(s.bySeat, seat)
	s.contestants = slices.DeleteFunc(s.contestants, func(c *contestant) bool { return c.Seat == seat })
}

type pickerChosen struct {
	Seat Seat `json:"seat"`
}

func (e pickerChosen) apply(s *State) { s.picker = e.Seat }
