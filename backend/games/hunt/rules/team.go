package rules

import (
	"cmp"
	"fmt"
	"slices"

	"parlor/backend/engine"
	"parlor/backend/games/hunt/content"
)

// MaxTeams is enough for a school.
const MaxTeams = 50

var errNoTeam = engine.Refuse("There is no such team.")

// team shares everything. What one of its players does counts for all.
type team struct {
	id   Seat
	name string // empty while it goes by the name in the settings
	// wipes makes the lots of each run differ.
	wipes int
	run
}

// run is all that a wipe takes from a team.
type run struct {
	clock    Clock
	pressure Pressure
	gloated  map[Pressure]bool
	visits   map[string]visit // by station
	spent    map[Joker]bool
	remark   Remark
	// misses and hints count for the statistics, even at a station that is later removed.
	misses, hints int
	// shuffle is the seed of the final's letters.
	shuffle uint64

	rolls     []Throw
	questions []question

	calling bool
	chat    []Message
	log     []Entry
}

func newRun() run {
	return run{
		clock: Clock{State: Ready}, gloated: map[Pressure]bool{}, visits: map[string]visit{}, spent: map[Joker]bool{},
	}
}

type player struct {
	engine.Guest
	Team Seat `json:"team"`
}

func (s *State) teamOf(id Seat) *team {
	if at := slices.IndexFunc(s.teams, func(t *team) bool { return t.id == id }); at >= 0 {
		return s.teams[at]
	}
	return nil
}

func (s *State) player(seat Seat) *player {
	if at := slices.IndexFunc(s.players, func(p *player) bool { return p.Seat == seat }); at >= 0 {
		return s.players[at]
	}
	return nil
}

func (s *State) members(t *team) []engine.Guest {
	guests := []engine.Guest{}
	for _, p := range s.players {
		if p.Team == t.id {
			guests = append(guests, p.Guest)
		}
	}
	return guests
}

// Side returns a player's team. Any of its players may type.
func (s *State) Side(seat Seat) (Seat, bool) {
	if p := s.player(seat); p != nil {
		return p.Team, true
	}
	return seat, false
}

var usualNames = map[content.Language]string{
	content.English: "The Seekers", content.Czech: "Hledači", content.German: "Die Spürnasen",
}

func (s *State) nameOf(t *team) string {
	return cmp.Or(t.name, s.hunt.Settings.TeamName, usualNames[s.hunt.Language])
}

func (s *State) nextTeam() Seat { return Seat(fmt.Sprint("t", s.founded+1)) }

// seat puts a newcomer in the first team.
func (m step) seat(guest engine.Guest) {
	if p := m.player(guest.Seat); p == nil {
		m.Emit(seated{guest, m.teams[0].id})
	} else if p.Guest != guest {
		m.Emit(seated{guest, p.Team})
	}
}

// seated is for a newcomer, a new name, or a move to another team.
type seated player

func (e seated) apply(s *State) {
	if p := s.player(e.Seat); p != nil {
		*p = player(e)
	} else {
		s.players = append(s.players, new(player(e)))
	}
}

type left struct {
	Seat Seat `json:"seat"`
}

func (e left) apply(s *State) {
	s.players = slices.DeleteFunc(s.players, func(p *player) bool { return p.Seat == e.Seat })
}

// MovePlayer puts a player in another team. The progress stays with the teams.
type MovePlayer struct {
	Seat Seat `json:"seat"`
	Team Seat `json:"team"`
}

func (c MovePlayer) control(m step) error {
	switch p := m.player(c.Seat); {
	case p == nil:
		return engine.Refuse("There is no such player.")
	case m.teamOf(c.Team) == nil:
		return errNoTeam
	case p.Team != c.Team:
		m.Emit(seated{p.Guest, c.Team})
	}
	return nil
}

// AddTeam founds a team with no players.
type AddTeam struct {
	Name string `json:"name"`
}

func (c AddTeam) control(m step) error {
	if len(m.teams) >= MaxTeams {
		return engine.Refuse("A hunt has at most %d teams.", MaxTeams)
	}
	return m.nameTeam(m.nextTeam(), c.Name)
}

// RenameTeam gives a team a name of its own.
type RenameTeam struct {
	Team Seat   `json:"team"`
	Name string `json:"name"`
}

func (c RenameTeam) control(m step) error {
	return m.steer(c.Team, func(m move) error { return m.nameTeam(c.Team, c.Name) })
}

func (m step) nameTeam(id Seat, typed string) error {
	name, err := engine.CleanName(typed)
	if err != nil {
		return err
	}
	for _, other := range m.teams {
		if other.id != id && engine.NameKey(m.nameOf(other)) == engine.NameKey(name) {
			return engine.Refuse("Another team is called %s.", m.nameOf(other))
		}
	}
	m.Emit(teamNamed{Team: id, Name: name})
	return nil
}

// teamNamed founds the team, if it is new.
type teamNamed RenameTeam

func (e teamNamed) apply(s *State) {
	if t := s.teamOf(e.Team); t != nil {
		t.name = e.Name
		return
	}
	s.founded++
	s.teams = append(s.teams, &team{id: e.Team, name: e.Name, run: newRun()})
}

// RemoveTeam deletes a team and its progress. Its players join the first that is left.
type RemoveTeam struct {
	Team Seat `json:"team"`
}

func (c RemoveTeam) control(m step) error {
	return m.steer(c.Team, func(m move) error {
		heir := slices.IndexFunc(m.teams, func(t *team) bool { return t != m.team })
		if heir < 0 {
			return engine.Refuse("A hunt needs one team. Wipe this one instead.")
		}
		for _, guest := range m.members(m.team) {
			m.Emit(seated{guest, m.teams[heir].id})
		}
		m.Emit(teamRemoved(c))
		return nil
	})
}

type teamRemoved RemoveTeam

func (e teamRemoved) apply(s *State) {
	s.teams = slices.DeleteFunc(s.teams, func(t *team) bool { return t.id == e.Team })
}

// Wipe puts a team back at the start, or with no Team, all of them. The players stay.
type Wipe struct {
	Team Seat `json:"team,omitzero"`
}

func (c Wipe) control(m step) error {
	if c.Team != "" && m.teamOf(c.Team) == nil {
		return errNoTeam
	}
	m.Emit(wiped(c))
	return nil
}

type wiped Wipe

func (e wiped) apply(s *State) {
	for _, t := range s.teams {
		if e.Team == "" || e.Team == t.id {
			t.run, t.wipes = newRun(), t.wipes+1
		}
	}
}
