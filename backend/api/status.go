package api

import (
	"cmp"
	"slices"
	"time"

	"parlor/backend/engine"
	"parlor/backend/room"
)

// Stage is how far along the playing of a game is.
type Stage string

// The stages.
const (
	Idle    Stage = "idle" // no room is on it
	Lobby   Stage = "lobby"
	Playing Stage = "playing"
	Over    Stage = "over"
)

// Status is how a game is being played. It holds nothing that its TV could not show.
type Status struct {
	Game   Summary   `json:"game"`
	At     time.Time `json:"at"`
	Stage  Stage     `json:"stage"`
	Paused bool      `json:"paused"`
	// Line sums it up in words.
	Line string `json:"line"`
	// Teams come leaders first. Where there are no teams, each player is one.
	Teams []Team `json:"teams"`
}

// Teams are those of a game's status.
type Teams struct {
	Teams []Team `json:"teams"`
}

// Team is whoever has a score.
type Team struct {
	ID   string `json:"id"`
	Name string `json:"name"`
	// Score is in points, in trophies for Blanks, and in solved stations for a hunt.
	Score int `json:"score"`
	// Place counts from 1, and equals share one. A hunt has none, and in Heist only the winner has one.
	Place int `json:"place,omitzero"`
	// Out is set for a player of Heist who can no longer win.
	Out     bool     `json:"out,omitzero"`
	Players []Player `json:"players"`
	// Course is for a hunt. Parlor keeps no positions, so this is all that it knows of where a team is.
	Course *engine.Course `json:"course,omitzero"`
}

// Player is one of a team.
type Player struct {
	Name   string `json:"name"`
	Online bool   `json:"online"`
	// Bot is set if no person plays.
	Bot bool `json:"bot,omitzero"`
}

// Message is for the players.
type Message struct {
	// Text has 1 to 500 characters.
	Text string `json:"text"`
	// Team is the id of the only one that is to get it.
	Team string `json:"team,omitzero"`
}

// Sent says that a message was.
type Sent struct {
	// Players counts those whom it reaches.
	Players int `json:"players"`
}

// Status watches a game.
func (s *Service) Status(caller Caller, id string) (Status, error) {
	game, err := s.read(caller, id, maxListedNotes)
	if err != nil {
		return Status{}, err
	}
	watched, err := s.hub.Watch(id)
	status := Status{
		Game: game.Summary, At: instant(s.Keys.Now().UnixMilli()), Stage: cmp.Or(Stage(watched.Stage), Idle),
		Paused: watched.Paused, Line: cmp.Or(watched.Line, "Nobody is playing it."), Teams: []Team{},
	}
	for _, side := range watched.Sides {
		team := Team{string(side.ID), side.Name, side.Score, side.Place, side.Out, []Player{}, side.Course}
		for _, guest := range side.Players {
			team.Players = append(team.Players, Player{guest.Name, watched.Online[guest.Seat], guest.Program})
		}
		status.Teams = append(status.Teams, team)
	}
	return status, err
}

// Team watches one team of a game.
func (s *Service) Team(caller Caller, id, team string) (Team, error) {
	status, err := s.Status(caller, id)
	if at := slices.IndexFunc(status.Teams, func(t Team) bool { return t.ID == team }); at >= 0 {
		return status.Teams[at], err
	}
	return Team{}, cmp.Or(err, room.ErrNoSide)
}

// Tell sends a script's message. No tool of an assistant's leads here.
func (s *Service) Tell(caller Caller, id string, message Message) (Sent, error) {
	if _, err := s.reach(caller, id); err != nil {
		return Sent{}, err
	}
	told, err := s.hub.Tell(id, engine.Seat(message.Team), message.Text)
	return Sent{told}, err
}
