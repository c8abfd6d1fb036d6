package formats

import "parlor/backend/games/quiz/content"

// Counts sums up what a game of a board would play.
type Counts struct {
	Rounds     int `json:"rounds"`
	Categories int `json:"categories"`
	// Clues does not include the Finals.
	Clues  int `json:"clues"`
	Finals int `json:"finals"`
	Wagers int `json:"wagers"`
	// Media is how many of the MediaWanted have their file.
	Media int `json:"media"`
	// MediaWanted is how many questions and answers are played from a file, present or not.
	MediaWanted int `json:"mediaWanted"`
}

// Count sums up a board. What a game would skip is not counted.
func Count(b *content.Board) Counts {
	var counts Counts
	for round := range content.MaxRounds {
		slots := b.Slots(round)
		if len(slots) > 0 {
			counts.Rounds++
		}
		for i, slot := range slots {
			if i == 0 || slot.Column != slots[i-1].Column {
				counts.Categories++
			}
			if b.Clue(slot).Wager {
				counts.Wagers++
			}
			counts.Clues++
			counts.addMedia(b.Clue(slot))
		}
	}
	for _, final := range b.PlayedFinals() {
		counts.Finals++
		counts.addMedia(&final.Clue)
	}
	return counts
}

func (c *Counts) addMedia(clue *content.Clue) {
	for _, side := range []content.Side{clue.Question, clue.Answer} {
		if side.WantsFile() {
			c.MediaWanted++
		}
		if side.Media != "" {
			c.Media++
		}
	}
}
