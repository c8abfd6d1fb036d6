package rules

import "slices"

// proceed takes the game as far as it goes without anyone's help. It runs after every change, and asks only how things
// stand, not what happened: so no departure, at whatever moment, can leave a round waiting for nobody.
func (m move) proceed() {
	for opened := m.rounds; ; {
		before := m.applied
		m.reviewHolds()
		switch {
		case m.phase == Lobby || m.phase == Over:
		case m.phase == Waiting:
			m.openRound()
		case m.phase != Result && !m.round.dealtIn[m.round.boss]:
			m.Emit(roundClosed{Mishap: BossLeft})
		case slices.ContainsFunc(m.awaited(), m.worthWaitingFor):
		case m.rounds == opened: // A new round that nobody can play is left to its clock, or they would never end.
			m.goOnWithout()
		}
		if m.applied == before {
			return
		}
	}
}

// awaited are the players whose move it is.
func (s *State) awaited() []*player { return those(s.present(), s.hasMove) }

func (s *State) hasMove(p *player) bool {
	return slices.ContainsFunc([]playerCommand{Choose{}, Submit{}, Reveal{}, Pick{}, Vote{}, Next{}},
		func(c playerCommand) bool { return c.barPlayer(s, p) == nil })
}

func (s *State) worthWaitingFor(p *player) bool { return !p.away || s.holds.has(p.Seat) }

// goOnWithout ends a turn in which everyone has either moved or gone.
func (m move) goOnWithout() {
	switch {
	case m.phase == Submitting:
		m.closeEntries()
	case m.phase == Judging && m.settings.Vote:
		m.closeJudging()
	case m.phase != Result:
		m.Emit(roundClosed{Mishap: BossLeft})
	case m.timer.Ends > m.Now+applause:
		m.Emit(timerSet{Starts: m.Now, Ends: m.Now + applause})
	}
}

// timeUp ends a turn whose players are there, but have not moved.
func (m move) timeUp() {
	switch m.phase {
	case Choosing:
		m.ask(m.round.questions[m.lot("question", len(m.round.questions))])
	case Submitting:
		m.closeEntries()
	case Revealing:
		m.openJudging()
	case Judging:
		m.closeJudging()
	case Result:
		m.Emit(roundClosed{})
	}
}

// MoveOn does now what the turn's clock would do.
type MoveOn struct{}

func (MoveOn) barHost(s *State) error {
	if s.timer == nil {
		return errNotNow
	}
	return nil
}

func (MoveOn) byHost(m move) error {
	m.timeUp()
	return nil
}
