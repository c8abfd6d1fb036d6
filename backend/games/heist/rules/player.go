package rules

import (
	"slices"

	"parlor/backend/engine"
	"parlor/backend/games/heist/content"
	"parlor/backend/games/heist/sleuth"
)

type player struct {
	engine.Guest
	bot  sleuth.Strength // empty for a guest
	away bool            // their phone or terminal is not there
	gone bool            // they have left, or only watch

	hand  content.Set // empty unless they were dealt in
	room  Card
	out   Reason
	shown []Glimpse
	notes notes

	turns, suggestions int
	// timeOuts are those since their last move.
	timeOuts int
}

// absent players have their cards shown for them, so that nobody waits for an answer that will not come.
func (p *player) absent() bool { return p.gone || p.timeOuts >= mostTimeOuts }

func (s *State) player(seat Seat) *player {
	if at := slices.IndexFunc(s.players, func(p *player) bool { return p.Seat == seat }); at >= 0 {
		return s.players[at]
	}
	return nil
}

// present are the guests, and after them the bots.
func (s *State) present() []*player {
	var guests, bots []*player
	for _, p := range s.players {
		switch {
		case p.gone:
		case p.bot == "":
			guests = append(guests, p)
		default:
			bots = append(bots, p)
		}
	}
	return append(guests, bots...)
}

// captain runs the lobby of a room that has no host: the first guest who is there.
func (s *State) captain() *player {
	for _, p := range s.present() {
		if s.box.Unhosted && p.bot == "" && !p.away {
			return p
		}
	}
	return nil
}

// following are the others at the table, from the next seat on.
func (s *State) following(p *player) []*player {
	at := slices.Index(s.table, p)
	return slices.Concat(s.table[at+1:], s.table[:at])
}

func (m step) seat(guest engine.Guest) {
	if p := m.player(guest.Seat); p == nil || p.gone || p.Guest != guest {
		m.Emit(seated{guest})
		m.makeWayFor(guest)
	}
}

// seated is for a newcomer, a new name, or someone who is back from watching.
type seated struct {
	engine.Guest
}

func (e seated) apply(s *State) {
	p := s.player(e.Seat)
	if p == nil {
		p = &player{}
		s.players = append(s.players, p)
	}
	p.Guest, p.away, p.gone = e.Guest, p.away && !p.gone, false
}

func (m step) unseat(seat Seat) {
	p := m.player(seat)
	if p == nil || p.gone {
		return
	}
	m.Emit(left{Seat: seat})
	if m.playing() && p.hand != 0 && p.out == "" {
		m.Emit(putOut{Seat: seat, Why: HasLeft})
	}
}

type left struct {
	Seat Seat `json:"seat"`
}

func (e left) apply(s *State) { s.player(e.Seat).gone = true }

func (m step) notePresence(news engine.Presence) {
	if p := m.player(news.Seat); p != nil && !p.gone && p.away != news.Away && m.phase != Over {
		m.Emit(presenceChanged(news))
	}
}

type presenceChanged struct {
	Seat Seat `json:"seat"`
	Away bool `json:"away"`
}

func (e presenceChanged) apply(s *State) { s.player(e.Seat).away = e.Away }
