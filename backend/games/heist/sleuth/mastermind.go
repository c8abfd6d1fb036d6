package sleuth

import (
	"math"
	"math/rand/v2"

	"parlor/backend/games/heist/content"
)

// mastermind tracks who can hold what, and asks whatever it expects to tell the most about the solution.
type mastermind struct{}

func (mastermind) Verdict(s Sight) (content.Theory, bool) {
	return verdict(content.All &^ s.Deduced()[len(s.Hands)].Lacks)
}

// foresight is what next turn's suggestion counts for beside this turn's. It draws the bot toward far rooms.
const foresight = 0.3

func (mastermind) Walk(s Sight, lot *rand.Rand) (best Card) {
	deals := s.outlook(lot)
	var doubt [content.Cards]float64
	for room := range content.Rooms.Each() {
		_, doubt[room] = deals.bestQuestion(room)
	}
	least := math.Inf(1)
	for room := range s.reach().Each() {
		onward := math.Inf(1)
		for next := range s.Plan.Exits(room).Each() {
			onward = min(onward, doubt[next])
		}
		if total := doubt[room] + foresight*onward; total < least {
			best, least = room, total
		}
	}
	return best
}

func (mastermind) Ask(s Sight, lot *rand.Rand) content.Theory {
	best, _ := s.outlook(lot).bestQuestion(s.Room)
	return best
}

// Show gives away as little as it can: a card that the asker has seen, or else one that someone has.
func (mastermind) Show(s Sight, asker int, matches Set, lot *rand.Rand) Card {
	var toAsker, toAnyone Set
	for _, inquiry := range s.Inquiries {
		if toAnyone |= inquiry.Shown; inquiry.Asker == asker {
			toAsker |= inquiry.Shown
		}
	}
	for _, rather := range []Set{toAsker, toAnyone, ^content.Rooms} { // Rooms take the longest to ask about.
		if matches&rather != 0 {
			return (matches & rather).Draw(lot)
		}
	}
	return matches.Draw(lot)
}
