// Package protocol is Heist for programs: one JSON object on each line, both ways. Programs depend on every name here,
// and docs/heist-protocol.md describes them.
package protocol

import "parlor/backend/fault"

// Action is what a program sends.
type Action struct {
	Action     string `json:"action"`
	Name       string `json:"name,omitzero"`
	RoomCode   string `json:"room_code,omitzero"`
	Ticket     string `json:"ticket,omitzero"`
	Strength   string `json:"strength,omitzero"`
	TargetRoom string `json:"target_room,omitzero"`
	Card       string `json:"card,omitzero"`
	Theory
}

// Theory is three cards, by their ids.
type Theory struct {
	Suspect string `json:"suspect,omitzero"`
	Weapon  string `json:"weapon,omitzero"`
	Room    string `json:"room,omitzero"`
}

// Type is the kind of a [Message].
type Type string

// What programs are sent, and the fields of each.
const (
	Welcome     Type = "welcome"     // Welcome and Version
	Named       Type = "named"       // Welcome
	Waiting     Type = "waiting"     // PlayersInQueue and PlayersNeeded
	AtDoor      Type = "at_door"     // Room: its host has yet to let them in
	Joined      Type = "joined"      // Room, Players, You and Ticket
	Left        Type = "left"        // Message
	Leaderboard Type = "leaderboard" // Leaders
	Error       Type = "error"       // Message and Code

	GameStart  Type = "game_start"         // Hand, Board, Player and TurnNumber
	History    Type = "history"            // Messages: those of the game so far, after a rejoin
	Turn       Type = "turn"               // Player, TurnNumber, TurnDuration, Room, LegalMoves and CanSuggest
	Moved      Type = "moved"              // Player and To
	Suggestion Type = "suggestion"         // Player, the Theory, Passed, and any Responder
	Resolve    Type = "suggestion_resolve" // Player, Suggestion and Matching
	CardShown  Type = "card_shown"         // Player, To, and for the asker, Card
	NoDisproof Type = "no_disproof"        // Player and Suggestion
	TimedOut   Type = "timed_out"          // Player
	Eliminated Type = "eliminated"         // Player, Reason, and any Accusation
	Paused     Type = "paused"
	Resumed    Type = "resumed"
	GameOver   Type = "game_over" // Winner, Score, Answer and Reason
)

// Message is what a program is sent. Players are told by their names, and cards by their ids.
type Message struct {
	Type    Type       `json:"type"`
	Welcome string     `json:"welcome,omitzero"`
	Version string     `json:"version,omitzero"`
	Message string     `json:"message,omitzero"`
	Code    fault.Code `json:"code,omitzero"`

	PlayersInQueue int `json:"players_in_queue,omitzero"`
	PlayersNeeded  int `json:"players_needed,omitzero"`

	Hand   []string `json:"hand,omitzero"`
	Board  *Board   `json:"board,omitzero"`
	Player string   `json:"player,omitzero"`
	To     string   `json:"to,omitzero"`
	// The Room of the Theory is also where a turn begins, or the code of a room that has been joined.
	Theory
	Players []Player `json:"players,omitzero"`
	You     string   `json:"you,omitzero"`
	Ticket  string   `json:"ticket,omitzero"`

	TurnNumber   int      `json:"turn_number,omitzero"`
	TurnDuration int      `json:"turn_duration,omitzero"`
	LegalMoves   []string `json:"legal_moves,omitzero"`
	CanSuggest   *bool    `json:"can_suggest,omitzero"`

	Passed     []string `json:"passed,omitzero"`
	Responder  string   `json:"responder,omitzero"`
	Suggestion *Theory  `json:"suggestion,omitzero"`
	Matching   []string `json:"matching_cards_you_hold,omitzero"`
	Card       string   `json:"card,omitzero"`
	Accusation *Theory  `json:"accusation,omitzero"`

	// Winner is empty, and Score 0, for a game that nobody won.
	Winner *string `json:"winner,omitzero"`
	Score  *int    `json:"score,omitzero"`
	Answer *Theory `json:"answer,omitzero"`
	Reason string  `json:"reason,omitzero"`

	Messages []Message `json:"messages,omitzero"`
	Leaders  []Leader  `json:"leaders,omitzero"`
}

// Player is someone at the table.
type Player struct {
	Name    string `json:"name"`
	IsAgent bool   `json:"is_agent"`
}

// Leader is a line of the leaderboard.
type Leader struct {
	Player
	Best int `json:"best"`
	Wins int `json:"wins"`
}

// Board is a game as it was dealt.
type Board struct {
	Question string  `json:"question"`
	Notice   string  `json:"notice,omitzero"`
	Suspects []Face  `json:"suspects"`
	Weapons  []Face  `json:"weapons"`
	Rooms    []Place `json:"rooms"`
	// Passages are pairs of rooms.
	Passages [][2]string `json:"passages"`
	// Players are in seat order.
	Players []Seat `json:"players"`
}

// Face is a card.
type Face struct {
	ID   string `json:"id"`
	Name string `json:"name"`
}

// Place is a room of the map. Its Exits are by door and by passage.
type Place struct {
	Face
	Row    int      `json:"row"`
	Column int      `json:"column"`
	Exits  []string `json:"exits"`
}

// Seat is a player, with the number of their Cards and the Room in which they start.
type Seat struct {
	Player
	Cards int    `json:"cards"`
	Room  string `json:"room"`
}
