package rules

import (
	"fmt"
	"slices"

	"parlor/backend/engine"
)

const maxTeams = 50

// mascots name the teams that nobody has named, in the singular, since the screens say “wins” of any name.
var mascots = []struct{ name, portrait string }{
	{"Team Fox", "fox"},
	{"Team Owl", "owl"},
	{"Team Cat", "cat"},
	{"Team Rabbit", "rabbit"},
	{"Team Bear", "bear"},
	{"Team Frog", "frog"},
	{"Team Penguin", "penguin"},
	{"Team Pig", "pig"},
	{"Team Panda", "panda"},
	{"Team Mouse", "mouse"},
	{"Team Lion", "lion"},
	{"Team Robot", "robot"},
	{"Team Dog", "dog"},
	{"Team Duck", "duck"},
}

var (
	errNoSuchTeam = engine.Refuse("That team is not in the game.")
	errHostPlaces = engine.Refuse("Only the host can change your team now.")
)

// Side returns the contestant that a player plays as, which may be nobody yet, and whether they hold its pen.
func (s *State) Side(seat Seat) (side Seat, typing bool) {
	if !s.teamed() {
		return seat, true
	}
	if player := s.players[seat]; player != nil && player.team != nil {
		return player.team.Seat, player.team.pen == player
	}
	return "", false
}

// team returns nil unless the seat is a team's.
func (s *State) team(seat Seat) *contestant {
	if !s.teamed() {
		return nil
	}
	return s.bySeat[seat]
}

func (s *State) hasRoom(team *contestant) bool {
	return team != nil && (s.lineup.Size == 0 || len(team.members) < s.lineup.Size)
}

// mayChoose keeps a player from going over to the leaders in mid-game.
func (s *State) mayChoose(player *member) bool {
	return s.lineup.Teams == Chosen && (!s.started() || player.team == nil)
}

// FoundTeam starts a team. A player who does so is its first member.
type FoundTeam struct {
	Name string `json:"name"`
}

func (FoundTeam) anyTime() {}

func (c FoundTeam) byHost(m move) error { return c.byMember(m, nil) }

func (c FoundTeam) byMember(m move, founder *member) error {
	name, err := m.teamName(c.Name, nil)
	switch {
	case !m.teamed():
		return engine.Refuse("This game is not played in teams.")
	case founder != nil && !m.mayChoose(founder):
		return errHostPlaces
	case len(m.contestants) >= maxTeams:
		return engine.Refuse("A game takes %d teams.", maxTeams)
	case err != nil:
		return err
	}
	m.Stands()
	if founder == nil {
		m.found(name, m.freePortrait(""))
	} else {
		m.transfer(founder, m.found(name, m.freePortrait(founder.Portrait)).Seat)
	}
	return nil
}

func (s *State) teamName(typed string, owner *contestant) (string, error) {
	name, err := engine.CleanName(typed)
	if err != nil {
		return "", err
	}
	for _, other := range s.contestants {
		if other != owner && engine.NameKey(other.Name) == engine.NameKey(name) {
			return "", engine.Refuse("There is already a team called %s.", other.Name)
		}
	}
	return name, nil
}

// freePortrait returns the one that is wished for, or else the first, that no team has.
func (s *State) freePortrait(wish string) string {
	free := func(portrait string) bool {
		return !slices.ContainsFunc(s.contestants, func(c *contestant) bool { return c.Portrait == portrait })
	}
	if wish != "" && free(wish) {
		return wish
	}
	for _, mascot := range mascots {
		if free(mascot.portrait) {
			return mascot.portrait
		}
	}
	return mascots[len(s.contestants)%len(mascots)].portrait
}

func (m move) foundHouseTeam() *contestant {
	for n := 0; ; n++ {
		mascot := mascots[n%len(mascots)]
		if n >= len(mascots) {
			mascot.name = fmt.Sprint(mascot.name, " ", n/len(mascots)+1)
		}
		if _, err := m.teamName(mascot.name, nil); err == nil {
			return m.found(mascot.name, mascot.portrait)
		}
	}
}

func (m move) found(name, portrait string) *contestant {
	seat := Seat(fmt.Sprint("t", m.founded+1))
	m.Emit(teamNamed{engine.Guest{Seat: seat, Name: name, Portrait: portrait}})
	m.welcome(seat)
	return m.bySeat[seat]
}

// JoinTeam puts a player on a team, or with no Team, on none. The host names the player's Seat. Once the game has
// started, a player's own is only a request, which the host grants by sending the same.
type JoinTeam struct {
	Seat Seat `json:"seat,omitzero"`
	Team Seat `json:"team,omitzero"`
}

func (JoinTeam) anyTime() {}

func (c JoinTeam) byHost(m move) error {
	player := m.players[c.Seat]
	if player == nil || !m.teamed() {
		return errNoSuchPlayer
	}
	if err := m.checkRoom(c.Team, player); err != nil {
		return err
	}
	m.Stands()
	m.transfer(player, c.Team)
	return nil
}

func (c JoinTeam) byMember(m move, player *member) error {
	if !m.mayChoose(player) {
		return errHostPlaces
	}
	if err := m.checkRoom(c.Team, player); err != nil {
		return err
	}
	m.Stands()
	if m.started() && c.Team != "" {
		m.Emit(teamAsked{Seat: player.Seat, Team: c.Team})
	} else {
		m.transfer(player, c.Team)
	}
	return nil
}

func (s *State) checkRoom(seat Seat, player *member) error {
	switch team := s.team(seat); {
	case seat == "":
	case team == nil:
		return errNoSuchTeam
	case team != player.team && !s.hasRoom(team):
		return engine.Refuse("%s is full: a team takes %d.", team.Name, s.lineup.Size)
	}
	return nil
}

func (m move) transfer(player *member, to Seat) {
	from := player.team
	m.Emit(teamJoined{Seat: player.Seat, Team: to})
	m.dropIfDeserted(from)
}

// dropIfDeserted clears away the teams that players start and think better of. One with a score to keep stays.
func (m move) dropIfDeserted(team *contestant) {
	if team != nil && len(team.members) == 0 && m.phase == Lobby && m.lineup.Teams == Chosen {
		m.Emit(teamDisbanded{team.Seat})
	}
}

// RenameTeam changes a team's name.
type RenameTeam struct {
	Team Seat   `json:"team"`
	Name string `json:"name"`
}

func (RenameTeam) anyTime() {}

func (c RenameTeam) byHost(m move) error {
	team := m.team(c.Team)
	if team == nil {
		return errNoSuchTeam
	}
	name, err := m.teamName(c.Name, team)
	if err != nil {
		return err
	}
	m.Stands()
	m.Emit(teamNamed{engine.Guest{Seat: team.Seat, Name: name, Portrait: team.Portrait}})
	return nil
}

// Disband removes a team and its score. Its players stay in the room, on no team.
type Disband struct {
	Team Seat `json:"team"`
}

func (Disband) anyTime() {}

func (c Disband) byHost(m move) error {
	if m.team(c.Team) == nil {
		return errNoSuchTeam
	}
	m.Stands()
	m.Emit(teamDisbanded(c))
	m.goOnWithout(c.Team)
	return nil
}

// TakePen makes a player the one who types for their team.
type TakePen struct{}

func (TakePen) anyTime() {}

func (TakePen) byMember(m move, player *member) error {
	if player.team == nil {
		return engine.Refuse("You are on no team.")
	}
	if player.team.pen != player {
		m.Stands()
		m.Emit(penTaken{player.Seat})
	}
	return nil
}

// moveTo leaves no team with members and nobody to write for it.
func (p *member) moveTo(team *contestant) {
	if p.asks = nil; p.team == team {
		return
	}
	if old := p.team; old != nil {
		old.members = slices.DeleteFunc(old.members, func(other *member) bool { return other == p })
		if old.pen == p {
			old.pen = nil
		}
		old.findPen()
	}
	if p.team = team; team != nil {
		team.members = append(team.members, p)
		team.findPen()
	}
}

func (c *contestant) findPen() {
	if c.pen == nil && len(c.members) > 0 {
		c.pen = c.members[0]
	}
}

// teamNamed founds a team, or renames one.
type teamNamed struct {
	engine.Guest
}

func (e teamNamed) apply(s *State) {
	if s.bySeat[e.Seat] == nil {
		s.founded++
	}
	s.enrol(e.Guest)
}

type teamJoined JoinTeam

func (e teamJoined) apply(s *State) { s.players[e.Seat].moveTo(s.bySeat[e.Team]) }

type teamAsked JoinTeam

func (e teamAsked) apply(s *State) { s.players[e.Seat].asks = s.bySeat[e.Team] }

type teamDisbanded struct {
	Team Seat `json:"team"`
}

func (e teamDisbanded) apply(s *State) {
	for _, player := range s.members {
		if team := s.bySeat[e.Team]; player.team == team || player.asks == team {
			player.moveTo(nil)
		}
	}
	s.strike(e.Team)
}

type penTaken struct {
	Seat Seat `json:"seat"`
}

func (e penTaken) apply(s *State) { s.players[e.Seat].team.pen = s.players[e.Seat] }
