package rules

import (
	"fmt"
	"math/rand/v2"

	"parlor/backend/engine"
)

// Happening is what an entry of the log tells of.
type Happening string

// The happenings.
const (
	Started       Happening = "started"
	Paused        Happening = "paused"
	Resumed       Happening = "resumed"
	Reset         Happening = "reset"
	TimeAdded     Happening = "timeAdded"
	Froze         Happening = "froze"
	Ended         Happening = "ended" // by the password, or by the organiser
	Arrived       Happening = "arrived"
	Missed        Happening = "missed"
	Solved        Happening = "solved"
	Reopened      Happening = "reopened"
	Hinted        Happening = "hinted"
	HintsReturned Happening = "hintsReturned"
	JokerGiven    Happening = "jokerGiven"
	JokerTaken    Happening = "jokerTaken"
	Rolled        Happening = "rolled"
	Replied       Happening = "replied"
	Called        Happening = "called"
)

// Entry is a line of the organiser's log.
type Entry struct {
	Number int           `json:"number"`
	At     engine.Millis `json:"at"`
	What   Happening     `json:"what"`
	// By is a player's name. Without it, the organiser did this.
	By string `json:"by,omitzero"`
	// Station is an id, and Text what was typed, the way of an arrival, or a joker.
	Station string `json:"station,omitzero"`
	Text    string `json:"text,omitzero"`
	// Time is what the team gained by it, or lost.
	Time engine.Millis `json:"time,omitzero"`
}

// deed is in every event that concerns one team.
type deed struct {
	Team Seat          `json:"team"`
	At   engine.Millis `json:"at"`
	By   string        `json:"by,omitzero"`
}

func (m move) deed() deed { return deed{Team: m.id, At: m.Now, By: m.by} }

// note puts the deed in its team's log, gives the team the entry's time, and returns the team.
func (d deed) note(s *State, entry Entry) *team {
	t := s.teamOf(d.Team)
	entry.Number, entry.At, entry.By = len(t.log)+1, d.At, d.By
	t.log, t.clock.Extra = append(t.log, entry), t.clock.Extra+entry.Time
	return t
}

// lot differs between teams, and after a wipe.
func (m move) lot(purpose string, number int) *rand.Rand {
	return m.Lot(fmt.Sprint(m.id, " ", m.wipes, " ", purpose, " ", number))
}
