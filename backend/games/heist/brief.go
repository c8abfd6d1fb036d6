package heist

import (
	"encoding/json"
	"fmt"
	"slices"

	"parlor/backend/games"
	"parlor/backend/games/heist/content"
)

var brief = games.Brief{Noun: "theme", Guide: fmt.Sprintf(
	`A theme names the cards of Heist, in which players deduce who did it, with what, and where.
- It has exactly 6 suspects, 6 weapons and 9 rooms, which lie row by row on a map of three by three.
- A card is {"id": "the_cook", "name": "The Cook"}. The id is of small letters, digits and underscores, and no two are
  the same. The name has up to %d characters.
- The question, of up to %d characters, is what the players are to find out.
- Up to %d secret passages each join two rooms, by their ids. A passage goes when its room does.`,
	content.MaxName, content.MaxQuestion, content.MaxPassages)}

// propose drops the old passages to rooms that have gone.
func propose(present, next []byte) []byte {
	before, _ := decode(present) // It has been inspected.
	theme, err := decode(next)
	if err != nil {
		return next
	}
	theme.Passages = slices.DeleteFunc(theme.Passages, func(ends [2]string) bool {
		return slices.Contains(before.Passages, ends) && min(theme.Card(ends[0]), theme.Card(ends[1])) < 0
	})
	proposed, _ := json.Marshal(theme) // It is plain data.
	return proposed
}
