package rules

import "parlor/backend/engine"

// maxMembersNamed keeps a list of teams small, however many play.
const maxMembersNamed = 8

// Team is a team, and the first few of the Count who are on it.
type Team struct {
	engine.Guest
	Count   int      `json:"count"`
	Members []string `json:"members,omitzero"`
	Full    bool     `json:"full,omitzero"`
}

// TeamPlace is where a player stands in a game of teams.
type TeamPlace struct {
	// Own is absent until they are on one. Asked is the one that they wait for the host to let them join.
	Own   *Team         `json:"own,omitzero"`
	Asked *engine.Guest `json:"asked,omitzero"`
	// MayChoose lets them start a team, or join one of the Choices, which name no members.
	MayChoose bool   `json:"mayChoose,omitzero"`
	Choices   []Team `json:"choices,omitzero"`
}

// Pen is who types for the team, while there is a wager or an answer to give.
type Pen struct {
	Holder string `json:"holder"`
	Mine   bool   `json:"mine,omitzero"`
	// Draft is what has been typed so far.
	Draft string `json:"draft,omitzero"`
}

// MemberView is a player of a team game, for the host.
type MemberView struct {
	engine.Guest
	Team Seat `json:"team,omitzero"`
	Asks Seat `json:"asks,omitzero"`
}

func (v *viewing) listTeams() (teams []Team) {
	if !v.teamed() {
		return nil
	}
	for _, c := range v.contestants {
		teams = append(teams, v.teamOf(c))
	}
	return teams
}

func (v *viewing) teamOf(c *contestant) Team {
	team := Team{Guest: c.Guest, Count: len(c.members), Full: !v.hasRoom(c)}
	for _, player := range c.members[:min(len(c.members), maxMembersNamed)] {
		team.Members = append(team.Members, player.Name)
	}
	return team
}

func (v *viewing) teamPlace(player *member) *TeamPlace {
	if !v.teamed() || (v.started() && player.team != nil) {
		return nil
	}
	place := &TeamPlace{MayChoose: v.mayChoose(player)}
	if player.asks != nil {
		place.Asked = &player.asks.Guest
	}
	if player.team != nil {
		place.Own = new(v.teamOf(player.team))
	} else if place.MayChoose {
		for _, team := range v.teams() {
			team.Members = nil
			place.Choices = append(place.Choices, team)
		}
	}
	return place
}

// sharePen leaves the wager and the open answer to the player who holds the pen, and lets the others watch.
func (v *viewing) sharePen(view *PlayerView, player *member) {
	team, writing := player.team, view.Writing != nil && view.Writing.Open
	if team == nil || (view.Wager == nil && !writing) {
		return
	}
	view.Pen = &Pen{Holder: team.pen.Name, Mine: team.pen == player, Draft: v.live.Draft(team.Seat, v.turn)}
	if view.Pen.Mine {
		return
	}
	view.Wager = nil
	if writing {
		view.Writing.Open = false
	}
}

func (v *viewing) memberViews() (views []MemberView) {
	if !v.teamed() {
		return nil
	}
	for _, player := range v.members {
		view := MemberView{Guest: player.Guest}
		if player.team != nil {
			view.Team = player.team.Seat
		}
		if player.asks != nil {
			view.Asks = player.asks.Seat
		}
		views = append(views, view)
	}
	return views
}
