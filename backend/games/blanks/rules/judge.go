package rules

import (
	"slices"

	"parlor/backend/engine"
)

var errNoSuchEntry = engine.Refuse("There is no such entry.")

func (m move) openJudging() {
	m.Emit(judgingOpened{})
	m.startTimer()
}

type judgingOpened struct{}

func (judgingOpened) apply(s *State) {
	s.round.shown = len(s.round.entries)
	s.enter(Judging)
}

// Pick names the round's winner.
type Pick struct {
	// Entry counts from 0, in the order of the reveal.
	Entry int `json:"entry"`
}

func (Pick) barPlayer(s *State, p *player) error {
	if s.settings.Vote {
		return engine.Refuse("In this game everyone votes.")
	}
	return s.barBoss(p, Judging)
}

func (c Pick) byPlayer(m move, _ *player) error {
	if c.Entry < 0 || c.Entry >= len(m.round.entries) {
		return errNoSuchEntry
	}
	m.award(c.Entry, false)
	return nil
}

// Vote backs another player's entry.
type Vote struct {
	// Entry counts from 0, in the order of the reveal.
	Entry int `json:"entry"`
}

var errOwnEntry = engine.Refuse("You cannot vote for yourself.")

func (Vote) barPlayer(s *State, p *player) error {
	if s.phase != Judging || !s.settings.Vote || !s.round.dealtIn[p.Seat] {
		return errNotNow
	}
	if _, voted := s.round.votes[p.Seat]; voted {
		return engine.Refuse("You have voted already.")
	}
	if len(s.round.entries) == 1 && s.round.entryOf(p.Seat) == 0 {
		return errOwnEntry
	}
	return nil
}

func (c Vote) byPlayer(m move, p *player) error {
	switch {
	case c.Entry < 0 || c.Entry >= len(m.round.entries):
		return errNoSuchEntry
	case c.Entry == m.round.entryOf(p.Seat):
		return errOwnEntry
	}
	m.Emit(voted{Seat: p.Seat, Entry: c.Entry})
	return nil
}

type voted struct {
	Seat  Seat `json:"seat"`
	Entry int  `json:"entry"`
}

func (e voted) apply(s *State) { s.round.votes[e.Seat] = e.Entry }

// tally has the votes for each entry.
func (r *round) tally() []int {
	votes := make([]int, len(r.entries))
	for _, at := range r.votes {
		votes[at]++
	}
	return votes
}

// closeJudging draws among the entries with the most votes. If a boss has not picked, that is all of them.
func (m move) closeJudging() {
	votes := m.round.tally()
	var best []int
	for at, count := range votes {
		if count == slices.Max(votes) {
			best = append(best, at)
		}
	}
	m.award(best[m.lot("winner", len(best))], len(best) > 1)
}

// award gives no trophy to an author who has left, or the game could be won by an empty chair.
func (m move) award(at int, byLot bool) {
	author := m.player(m.round.entries[at].Seat)
	m.Emit(picked{Entry: at, Seat: author.Seat, ByLot: byLot, Trophy: !author.gone})
	if author.trophies >= m.settings.Trophies {
		m.Emit(gameEnded{})
	} else {
		m.startTimer()
	}
}

type picked struct {
	Entry  int  `json:"entry"`
	Seat   Seat `json:"seat"`
	ByLot  bool `json:"byLot,omitzero"`
	Trophy bool `json:"trophy"`
}

func (e picked) apply(s *State) {
	author := s.player(e.Seat)
	if s.round.pick = &e; e.Trophy {
		author.trophies++
	}
	s.wins = append(s.wins, Win{
		Round: s.rounds, Question: questionView(s.question()), Cards: s.words(s.round.entries[e.Entry]),
		Winner: author.Guest, ByLot: e.ByLot, Left: !e.Trophy,
	})
	s.enter(Result)
}
