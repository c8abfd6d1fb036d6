package blanks

import (
	"parlor/backend/engine"
	"parlor/backend/games/blanks/content"
)

// Outline is a deck on the library's page.
type Outline struct {
	Description string      `json:"description,omitzero"`
	Key         string      `json:"key,omitzero"`
	Extends     []string    `json:"extends,omitzero"`
	Theme       engine.Look `json:"theme,omitzero"`
	// Questions and Answers count the cards that can be played, and Unplayable the rest.
	Questions  int  `json:"questions"`
	Answers    int  `json:"answers"`
	Unplayable int  `json:"unplayable,omitzero"`
	Limited    bool `json:"limited,omitzero"`
}

func outline(body []byte) (any, error) {
	deck, err := decode(body)
	if err != nil {
		return nil, err
	}
	return outlineOf(deck), nil
}

func outlineOf(deck *content.Deck) Outline {
	questions, answers := content.Playable(deck)
	return Outline{
		Description: deck.Description, Key: deck.Key, Extends: deck.Extends, Theme: deck.Theme,
		Questions: len(questions), Answers: len(answers), Limited: deck.Limited(),
		Unplayable: len(deck.Questions) + len(deck.Answers) - len(questions) - len(answers),
	}
}
