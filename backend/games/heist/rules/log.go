package rules

import "parlor/backend/games/heist/content"

// What is the kind of an [Entry].
type What string

// What can happen, and the fields that tell of it.
const (
	TurnBegan What = "turn"      // Turn, and the Room in which it began
	Moved     What = "moved"     // Room and Passage
	Suggested What = "suggested" // Theory and Passed, and the Other who must show a card, if anyone has one
	Shown     What = "shown"     // the Other who saw it, the entry that it Answers, and ByLot
	TimedOut  What = "timedOut"
	PutOut    What = "out" // Why, and the Theory of a wrong accusation
)

// Entry is something that the whole table saw a player do. Its place in the log is its number, so that a screen which
// skipped a view misses nothing.
type Entry struct {
	What    What            `json:"what"`
	Seat    Seat            `json:"seat"`
	Turn    int             `json:"turn,omitzero"`
	Room    Card            `json:"room,omitzero"`
	Passage bool            `json:"passage,omitzero"`
	Theory  *content.Theory `json:"theory,omitzero"`
	// Passed are those who were asked first, and hold none of the cards.
	Passed  []Seat `json:"passed,omitzero"`
	Other   Seat   `json:"other,omitzero"`
	Answers int    `json:"answers,omitzero"`
	ByLot   bool   `json:"byLot,omitzero"`
	Why     Reason `json:"why,omitzero"`
}

// note adds to the log. A bot that was about to move thinks again.
func (s *State) note(entry Entry) { s.log, s.wake = append(s.log, entry), 0 }
