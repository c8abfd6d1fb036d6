package engine

import "fmt"

// Stage is how far along a game is.
type Stage string

// The stages.
const (
	Lobby   Stage = "lobby"
	Playing Stage = "playing"
	Over    Stage = "over"
)

// Status is a game in a few words.
type Status struct {
	Stage Stage
	Line  string
	Look  Look
	// Tables is set if each phone is to join for a whole table.
	Tables bool
	// Win is set once a game that keeps a leaderboard has been won.
	Win *Win
}

// AddLeaders ends the line with those who share the first place. While the game goes on, a tie is no news.
func (s *Status) AddLeaders(count int, name func(i int) string, score string) {
	switch {
	case s.Stage != Over && count == 1:
		s.Line += fmt.Sprintf(" %s leads with %s.", name(0), score)
	case s.Stage != Over:
	case count == 1:
		s.Line += fmt.Sprintf(" %s won with %s.", name(0), score)
	case count == 2:
		s.Line += fmt.Sprintf(" %s and %s tied with %s.", name(0), name(1), score)
	default:
		s.Line += fmt.Sprintf(" %d tied with %s.", count, score)
	}
}

// Win is a winner and their score.
type Win struct {
	Guest
	Score int
}
