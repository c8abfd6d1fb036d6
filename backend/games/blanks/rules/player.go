package rules

import (
	"slices"

	"parlor/backend/engine"
	"parlor/backend/games/blanks/content"
)

// botGuest has a seat that no room gives out.
var botGuest = engine.Guest{Seat: "bot", Name: "The Bot", Portrait: "robot"}

type player struct {
	engine.Guest
	hand     []Card
	trophies int
	away     bool // their phone is not there
	gone     bool // they have left, or only watch
}

func (s *State) player(seat Seat) *player {
	if at := slices.IndexFunc(s.players, func(p *player) bool { return p.Seat == seat }); at >= 0 {
		return s.players[at]
	}
	if seat == botGuest.Seat {
		return s.bot
	}
	return nil
}

func those(players []*player, keep func(*player) bool) []*player {
	return slices.DeleteFunc(slices.Clone(players), func(p *player) bool { return !keep(p) })
}

func (s *State) present() []*player { return those(s.players, func(p *player) bool { return !p.gone }) }

func connected(players []*player) []*player {
	return those(players, func(p *player) bool { return !p.away })
}

// table is whoever the next round deals in. If the deck is too small for all, the last to come wait for a chair.
func (s *State) table() []*player {
	present := s.present()
	return present[:min(len(present), s.chairs)]
}

// rivals are the players who are present, and the bot.
func (s *State) rivals() []*player {
	if s.bot != nil {
		return append(s.present(), s.bot)
	}
	return s.present()
}

func (m move) seat(guest engine.Guest) {
	if p := m.player(guest.Seat); p == nil || p.gone || p.Guest != guest {
		m.Stands()
		m.Emit(seated{guest})
	}
}

// seated is for a newcomer, a new name, or someone who is back from watching and still has their trophies.
type seated struct {
	engine.Guest
}

func (e seated) apply(s *State) {
	p := s.player(e.Seat)
	if p == nil {
		p = &player{gone: true}
	}
	if p.gone {
		s.players = append(those(s.players, func(other *player) bool { return other != p }), p)
		p.gone, p.away = false, false
	}
	p.Guest = e.Guest
}

func (m move) unseat(seat Seat) {
	if p := m.player(seat); p != nil && !p.gone {
		m.Stands()
		m.Emit(left{Seat: seat})
	}
}

type left struct {
	Seat Seat `json:"seat"`
}

func (e left) apply(s *State) {
	p := s.player(e.Seat)
	if p.gone = true; len(p.hand) > 0 {
		s.piles[content.Answers].discard(p.hand...)
		p.hand = nil
	}
	if s.round == nil {
		return
	}
	delete(s.round.dealtIn, e.Seat)
	// Once the entries are mixed theirs stays among them: to take it away would tell whose it was.
	if at := s.round.entryOf(e.Seat); at >= 0 && s.phase == Submitting {
		s.piles[content.Answers].discard(s.round.entries[at].cards()...)
		s.round.entries = slices.Delete(s.round.entries, at, at+1)
	}
}

func (m move) notePresence(news engine.Presence) {
	if p := m.player(news.Seat); p != nil && !p.gone && p.away != news.Away && m.phase != Over {
		m.Emit(presenceChanged(news))
	}
}

type presenceChanged struct {
	Seat Seat `json:"seat"`
	Away bool `json:"away"`
}

func (e presenceChanged) apply(s *State) { s.player(e.Seat).away = e.Away }
