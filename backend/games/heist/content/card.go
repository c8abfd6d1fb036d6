// Package content is what a game of Heist is played with: 21 cards, a map, and a theme that names them.
package content

import (
	"iter"
	"math/bits"
	"math/rand/v2"
	"slices"
)

// Card is a place in a theme's list: its six suspects, then its six weapons, then its nine rooms, row by row.
type Card int

// Cards is how many there are.
const Cards = 21

// Set is some cards.
type Set uint32

// The cards of each kind.
const (
	Suspects Set = 1<<6 - 1
	Weapons  Set = Suspects << 6
	Rooms    Set = All &^ Suspects &^ Weapons
	All      Set = 1<<Cards - 1
)

// Kinds are in the order of a [Theory].
var Kinds = [3]Set{Suspects, Weapons, Rooms}

// SetOf takes only cards that exist.
func SetOf(cards ...Card) (s Set) {
	for _, card := range cards {
		s |= 1 << card
	}
	return s
}

// Has is false for any number that is no card.
func (s Set) Has(card Card) bool { return card >= 0 && s>>card&1 == 1 }

// Len counts the cards.
func (s Set) Len() int { return bits.OnesCount32(uint32(s)) }

// First is the lowest card of a set that has any.
func (s Set) First() Card { return Card(bits.TrailingZeros32(uint32(s))) }

// Each goes from the lowest card up.
func (s Set) Each() iter.Seq[Card] {
	return func(yield func(Card) bool) {
		for rest := s; rest != 0 && yield(rest.First()); {
			rest &= rest - 1
		}
	}
}

// List is never nil.
func (s Set) List() []Card { return slices.AppendSeq(make([]Card, 0, s.Len()), s.Each()) }

// Draw picks a card by lot, from a set that has any.
func (s Set) Draw(lot *rand.Rand) Card {
	for range lot.IntN(s.Len()) {
		s &= s - 1
	}
	return s.First()
}

// Theory says who did it, with what, and where.
type Theory struct {
	Suspect Card `json:"suspect"`
	Weapon  Card `json:"weapon"`
	Room    Card `json:"room"`
}

// TheoryOf takes one card of each kind.
func TheoryOf(s Set) Theory {
	return Theory{(s & Suspects).First(), (s & Weapons).First(), (s & Rooms).First()}
}

// Valid reports whether each card is of its kind.
func (t Theory) Valid() bool {
	return Suspects.Has(t.Suspect) && Weapons.Has(t.Weapon) && Rooms.Has(t.Room)
}

// Set holds the cards of a valid theory.
func (t Theory) Set() Set { return SetOf(t.Suspect, t.Weapon, t.Room) }
