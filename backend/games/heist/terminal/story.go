package terminal

import (
	"fmt"
	"slices"

	"parlor/backend/games/heist/rules"
)

// story is the end of the log: up to so many lines of a width.
func (g *game) story(width, most int) (lines []string) {
	for _, entry := range slices.Backward(g.TV.Log) {
		if len(lines) >= most {
			break
		}
		words, style := g.told(entry)
		lines = append(wrapped(words, width, style), lines...)
	}
	return lines[max(0, len(lines)-most):]
}

func (g *game) told(e rules.Entry) (words string, style func(...string) string) {
	who := g.TV.Name(e.Seat)
	switch e.What {
	case rules.TurnBegan:
		return fmt.Sprintf("── Turn %d: %s", e.Turn, who), faint
	case rules.Moved:
		if e.Passage {
			return who + " takes the secret passage to " + g.name(e.Room) + ".", unstyled
		}
		return who + " goes to " + g.name(e.Room) + ".", unstyled
	case rules.Suggested:
		words = who + " suggests " + g.words(*e.Theory) + "."
		if e.Other == "" {
			return words + " Nobody can disprove it.", bold
		}
		for _, seat := range e.Passed {
			words += " " + g.TV.Name(seat) + " has none."
		}
		return words, unstyled
	case rules.Shown:
		if card, saw := g.Saw(e.Answers); saw {
			return who + " shows " + g.name(card) + " to " + g.TV.Name(e.Other) + ".", bold
		}
		return who + " shows a card to " + g.TV.Name(e.Other) + ".", unstyled
	case rules.TimedOut:
		return who + " runs out of time.", unstyled
	}
	switch e.Why {
	case rules.Wrong:
		return who + " accuses " + g.words(*e.Theory) + ", wrongly, and is out.", bad
	case rules.Idle:
		return who + " is out after too many time-outs.", bad
	default:
		return who + " has left.", bad
	}
}
