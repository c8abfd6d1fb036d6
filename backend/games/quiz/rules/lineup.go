package rules

import (
	"cmp"
	"fmt"
	"slices"

	"parlor/backend/engine"
)

// Teams is how players become contestants.
type Teams string

// The ways to play.
const (
	NoTeams Teams = ""       // everyone for themselves
	Chosen  Teams = "chosen" // players start and join teams
	Dealt   Teams = "dealt"  // the host deals them
	Tables  Teams = "tables" // each phone plays for a table, under its name
)

// Lineup is who plays with whom.
type Lineup struct {
	Teams Teams `json:"teams,omitzero"`
	// Size is the most players in a team. 0 is no limit.
	Size int `json:"size,omitzero"`
}

func (l Lineup) teamed() bool { return l.Teams == Chosen || l.Teams == Dealt }

func (s *State) teamed() bool { return s.lineup.teamed() }

// started is false in the lobby, and in its test of the buzzers.
func (s *State) started() bool { return s.phase != Lobby && !s.testing() }

var errLobbyOnly = engine.Refuse("Teams are made in the lobby, before the game starts.")

// SetLineup says how the game is played. Once it has started, only the size of the teams can change.
type SetLineup struct {
	Lineup
}

func (SetLineup) anyTime() {}

func (c SetLineup) byHost(m move) error {
	switch {
	case !slices.Contains([]Teams{NoTeams, Chosen, Dealt, Tables}, c.Teams):
		return engine.Refuse("Teams are chosen, dealt or tables, or empty for none.")
	case c.Size < 0:
		return engine.Refuse("A team’s size is 1 or more, or 0 for no limit.")
	case c.Teams != m.lineup.Teams && m.phase != Lobby:
		return errLobbyOnly
	}
	m.Stands()
	m.Emit(lineupSet(c))
	return nil
}

// DealTeams shuffles everyone into that many new teams.
type DealTeams struct {
	Count int `json:"count"`
}

func (DealTeams) anyTime() {}

func (c DealTeams) byHost(m move) error {
	switch size := m.lineup.Size; {
	case !m.teamed() || m.phase != Lobby:
		return errLobbyOnly
	case c.Count < 1 || c.Count > maxTeams:
		return engine.Refuse("Deal from 1 to %d teams.", maxTeams)
	case size > 0 && size < (len(m.members)+c.Count-1)/c.Count:
		return engine.Refuse("%d teams of %d cannot hold %d players.", c.Count, size, len(m.members))
	}
	m.Stands()
	for len(m.contestants) > 0 {
		m.Emit(teamDisbanded{m.contestants[0].Seat})
	}
	for range c.Count {
		m.foundHouseTeam()
	}
	m.dealOut()
	return nil
}

// dealOut puts everyone who has no team into the smallest, by lot.
func (m move) dealOut() {
	rest := m.teamless()
	m.Lot(fmt.Sprint("teams ", m.founded)).Shuffle(len(rest), func(i, j int) { rest[i], rest[j] = rest[j], rest[i] })
	for _, player := range rest {
		team := m.smallestTeam()
		if !m.hasRoom(team) && len(m.contestants) < maxTeams { // Past that, the size gives way: everyone gets to play.
			team = m.foundHouseTeam()
		}
		m.Emit(teamJoined{Seat: player.Seat, Team: team.Seat})
	}
}

// dealIn finds a newcomer a dealt team. Once the game has started, the host must agree.
func (m move) dealIn(player *member) {
	team := m.smallestTeam()
	switch {
	case m.lineup.Teams != Dealt || !m.hasRoom(team):
	case m.started():
		m.Emit(teamAsked{Seat: player.Seat, Team: team.Seat})
	default:
		m.Emit(teamJoined{Seat: player.Seat, Team: team.Seat})
	}
}

func (s *State) teamless() []*member {
	if !s.teamed() {
		return nil
	}
	return slices.DeleteFunc(slices.Clone(s.members), func(p *member) bool { return p.team != nil })
}

// smallestTeam returns nil if there is none.
func (s *State) smallestTeam() *contestant {
	if len(s.contestants) == 0 {
		return nil
	}
	return slices.MinFunc(s.contestants, func(a, b *contestant) int { return cmp.Compare(len(a.members), len(b.members)) })
}

func (s *State) teamsMissing() string {
	if missing := len(s.teamless()); missing > 0 {
		return players(missing) + " no team yet, and would be dealt into one."
	}
	return ""
}

// start closes the lobby with everyone on a team, and no team empty that would need a phone.
func (m move) start() {
	for rest := len(m.teamless()); len(m.contestants) < min(2, rest); {
		m.foundHouseTeam()
	}
	m.dealOut()
	for _, team := range slices.Clone(m.contestants) {
		if m.teamed() && len(team.members) == 0 && !m.settings().NoPhones {
			m.Emit(teamDisbanded{team.Seat})
		}
	}
	m.openNextRound()
}

// keepLineup starts a game with the teams of the one before.
func (m move) keepLineup(before *State) {
	if before.lineup == (Lineup{}) {
		return
	}
	m.Emit(lineupSet{before.lineup})
	if !m.teamed() {
		return
	}
	for _, player := range before.members {
		m.Emit(seated{player.Guest})
	}
	for _, old := range before.contestants {
		team := m.found(old.Name, old.Portrait)
		for _, player := range old.members {
			m.Emit(teamJoined{Seat: player.Seat, Team: team.Seat})
		}
	}
}

type lineupSet struct {
	Lineup
}

func (e lineupSet) apply(s *State) {
	wasTeamed := s.teamed()
	if s.lineup = e.Lineup; s.teamed() == wasTeamed {
		return
	}
	s.contestants, s.bySeat = nil, map[Seat]*contestant{}
	for _, player := range s.members {
		if player.moveTo(nil); !s.teamed() {
			s.enrol(player.Guest)
		}
	}
	for _, line := range s.ledger { // The host can give a head start in the lobby.
		if c := s.bySeat[line.Seat]; c != nil {
			c.score += line.Amount
		}
	}
}
