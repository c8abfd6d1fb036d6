package sleuth

import (
	"math/rand/v2"

	"parlor/backend/games/heist/content"
)

// Bot is a way to play. It keeps nothing between moves.
type Bot interface {
	// Verdict is the solution, once the bot is sure of it.
	Verdict(s Sight) (content.Theory, bool)
	// Walk returns the room to suggest in: the one that the bot is in, or one of its exits.
	Walk(s Sight, lot *rand.Rand) Card
	// Ask returns a suggestion for the room that the bot is in.
	Ask(s Sight, lot *rand.Rand) content.Theory
	// Show picks one of the cards that match another's suggestion.
	Show(s Sight, asker int, matches Set, lot *rand.Rand) Card
}

// Strength names a bot.
type Strength string

// The strengths.
const (
	Easy   Strength = "easy"
	Medium Strength = "medium"
	Hard   Strength = "hard"
)

// Bots has one of each strength.
var Bots = map[Strength]Bot{Easy: rookie{}, Medium: constable{}, Hard: mastermind{}}

// Choice is the next step of a turn. With none of its fields set, it ends the turn.
type Choice struct {
	Accuse, Suggest *content.Theory
	Move            *Card
}

// Choose takes a bot's turn one step further.
func Choose(bot Bot, s Sight, mayMove, maySuggest bool, lot *rand.Rand) Choice {
	if theory, sure := bot.Verdict(s); sure {
		return Choice{Accuse: &theory}
	}
	if mayMove {
		if room := bot.Walk(s, lot); room != s.Room {
			return Choice{Move: &room}
		}
	}
	if maySuggest {
		return Choice{Suggest: new(bot.Ask(s, lot))}
	}
	return Choice{}
}

// rookie only crosses off the cards that it is shown, and wanders.
type rookie struct{}

func (rookie) Verdict(s Sight) (content.Theory, bool) { return verdict(content.All &^ s.crossedOff()) }

func (rookie) Walk(s Sight, lot *rand.Rand) Card { return s.Plan.Exits(s.Room).Draw(lot) }

func (rookie) Ask(s Sight, lot *rand.Rand) content.Theory {
	return guess(content.All&^s.crossedOff(), s.Room, lot)
}

func (rookie) Show(_ Sight, _ int, matches Set, lot *rand.Rand) Card { return matches.Draw(lot) }

// constable also walks toward rooms that it has not crossed off, and learns from its own unanswered suggestions.
type constable struct{ rookie }

func (constable) suspected(s Sight) Set {
	suspected := content.All &^ s.crossedOff()
	for _, inquiry := range s.Inquiries {
		for _, kind := range content.Kinds {
			if found := inquiry.Asked & kind &^ s.Hand; inquiry.Asker == s.Me && inquiry.Holder == Nobody && found != 0 {
				suspected = suspected&^kind | found
			}
		}
	}
	return suspected
}

func (c constable) Verdict(s Sight) (content.Theory, bool) { return verdict(c.suspected(s)) }

func (c constable) Walk(s Sight, lot *rand.Rand) Card {
	goal := c.suspected(s) & content.Rooms
	var best Set
	for room := range s.reach().Each() {
		if s.Plan.Distance(room, goal) == max(0, s.Plan.Distance(s.Room, goal)-1) {
			best |= content.SetOf(room)
		}
	}
	return best.Draw(lot)
}

func (c constable) Ask(s Sight, lot *rand.Rand) content.Theory {
	return guess(c.suspected(s), s.Room, lot)
}

// reach has the rooms in which this turn's suggestion can be made.
func (s Sight) reach() Set { return s.Plan.Exits(s.Room) | content.SetOf(s.Room) }

func verdict(suspected Set) (content.Theory, bool) {
	return content.TheoryOf(suspected), suspected.Len() == len(content.Kinds)
}

func guess(suspected Set, room Card, lot *rand.Rand) content.Theory {
	return content.Theory{
		Suspect: (suspected & content.Suspects).Draw(lot), Weapon: (suspected & content.Weapons).Draw(lot), Room: room,
	}
}
