package formats

import (
	"fmt"

	"parlor/backend/games/quiz/content"
)

// simplifications names, once each, the kinds of clue that a board keeps whole but a game plays in a plainer way.
func simplifications(b *content.Board) (messages []string) {
	kinds := []struct {
		is      func(*content.Clue) bool
		message string
	}{
		{
			func(c *content.Clue) bool { return c.Ballpark != nil },
			"Ballpark clues are played as ordinary buzzer clues",
		},
		{(*content.Clue).HasParts, "Two-part clues are played as ordinary buzzer clues"},
	}
	for _, kind := range kinds {
		count := 0
		for _, clue := range b.Clues() {
			if kind.is(clue) {
				count++
			}
		}
		if count > 0 {
			messages = append(messages, fmt.Sprintf("%s (%d on this board).", kind.message, count))
		}
	}
	return messages
}
