// Package content is the cards of Blanks: a deck, its limits and its checks.
package content

import (
	"regexp"
	"slices"

	"parlor/backend/engine"
)

// The game's limits.
const (
	MinPlayers   = 3
	MaxPlayers   = 10
	HandSize     = 8
	MostTrophies = 10
)

// A full variant can deal a whole table different cards, and lasts the longest game without repeating a question.
const (
	FullAnswers   = MaxPlayers * HandSize
	FullQuestions = MaxPlayers*(MostTrophies-1) + 1
)

// The limits of a deck. Lengths are in characters.
const (
	MaxCards       = 50_000
	MaxQuestion    = 400
	MaxAnswer      = 200
	MaxDescription = 300
)

// Base is the key of the variant that an extension goes with unless it says otherwise.
const Base = "base"

// Deck is a variant, which is played by itself, or an extension, which adds its cards to one. It is stored as JSON,
// so a field never changes its name or meaning. It may hold cards that cannot be played.
type Deck struct {
	Name        string `json:"name"`
	Description string `json:"description,omitzero"`
	// Key is what extensions know a variant by. It outlasts a change of name, and a copy shares it.
	Key string `json:"key,omitzero"`
	// Extends holds the keys of the variants that an extension goes with. It is empty for a variant.
	Extends []string `json:"extends,omitzero"`
	// Theme dresses the TV and the phones while a variant is played.
	Theme     engine.Look `json:"theme,omitzero"`
	Questions []Question  `json:"questions"`
	Answers   []string    `json:"answers"`
}

// IsExtension reports whether the deck needs a variant to be played with.
func (d *Deck) IsExtension() bool { return len(d.Extends) > 0 }

// GoesWith reports whether the deck is an extension of that variant.
func (d *Deck) GoesWith(variant *Deck) bool {
	return !variant.IsExtension() && slices.Contains(d.Extends, variant.Key)
}

// Limited reports whether the deck is a variant with too few playable cards for a full table or the longest game.
func (d *Deck) Limited() bool {
	questions, answers := Playable(d)
	return !d.IsExtension() && (len(questions) < FullQuestions || len(answers) < FullAnswers)
}

// Question is a sentence in which any run of underscores is a blank.
type Question struct {
	Text string `json:"text"`
	// Blanks asks for more cards than the text has blanks. Those follow the sentence.
	Blanks int `json:"blanks,omitzero"`
}

var blank = regexp.MustCompile(`_+`)

// Pieces are the words around the blanks: one more than there are of those.
func (q Question) Pieces() []string { return blank.Split(q.Text, -1) }

// Takes is how many cards answer it. Each blank has a card of its own.
func (q Question) Takes() int { return max(1, q.Blanks, len(q.Pieces())-1) }

// Box is what a game begins with: a variant, and the extensions that were in the library.
type Box struct {
	Variant    Deck        `json:"variant"`
	Extensions []Extension `json:"extensions,omitzero"`
	// Chosen are the ids of the extensions that are switched on at first.
	Chosen []string `json:"chosen,omitzero"`
}

// Extension is a deck, under its id in the library.
type Extension struct {
	ID   string `json:"id"`
	Deck Deck   `json:"deck"`
}
