// Package sleuth reasons about a game of Heist from what one player has seen: for the notepad, and for the bots.
// It is told nothing else, so it cannot cheat.
package sleuth

import "parlor/backend/games/heist/content"

type (
	// Card is a suspect, a weapon or a room.
	Card = content.Card
	// Set is some cards.
	Set = content.Set
)

// MaxPlayers is the most that a [Sight] can hold.
const MaxPlayers = 6

// Nobody stands where a player's number would.
const Nobody = -1

// Sight is all that one player knows. Players are numbered from 0, in seat order.
type Sight struct {
	Plan content.Plan
	// Hands are the sizes of everyone's.
	Hands []int
	Me    int
	Hand  Set
	// Room is where this player stands.
	Room      Card
	Inquiries []Inquiry
	// Wrong are the accusations that failed.
	Wrong []content.Theory
}

// Inquiry is a suggestion, and what came of it.
type Inquiry struct {
	Asker int
	Asked Set
	// Holder is the first after the asker to hold one of its cards, or [Nobody].
	Holder int
	// Shown is empty unless this player asked or showed.
	Shown Set
}

// Column is what is known of one hand, or of the solution.
type Column struct {
	Has, Lacks Set
}

// Seen is what the player has been shown or told outright, for each hand and last for the solution.
func (s Sight) Seen() []Column {
	columns := make([]Column, len(s.Hands)+1)
	columns[s.Me] = Column{Has: s.Hand, Lacks: content.All &^ s.Hand}
	for _, inquiry := range s.Inquiries {
		for p := s.after(inquiry.Asker); p != inquiry.Holder && p != inquiry.Asker; p = s.after(p) {
			columns[p].Lacks |= inquiry.Asked
		}
		if inquiry.Holder != Nobody {
			columns[inquiry.Holder].Has |= inquiry.Shown
		}
	}
	crossed := s.crossedOff()
	for i := range columns {
		columns[i].Lacks |= crossed &^ columns[i].Has
	}
	return columns
}

func (s Sight) after(player int) int { return (player + 1) % len(s.Hands) }

// crossedOff are the cards that the player has set eyes on.
func (s Sight) crossedOff() Set {
	seen := s.Hand
	for _, inquiry := range s.Inquiries {
		seen |= inquiry.Shown
	}
	return seen
}
