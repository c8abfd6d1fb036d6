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
	// Missing is what a limited variant needs to be a full one.
	Missing Count `json:"missing,omitzero"`
	// Question and Answer are the first that can be played, for its cover.
	Question string `json:"question,omitzero"`
	Answer   string `json:"answer,omitzero"`
}

// Count is a number of cards in each pile.
type Count struct {
	Questions int `json:"questions"`
	Answers   int `json:"answers"`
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
	o := Outline{
		Description: deck.Description, Key: deck.Key, Extends: deck.Extends, Theme: deck.Theme,
		Questions: len(questions), Answers: len(answers),
		Unplayable: len(deck.Questions) + len(deck.Answers) - len(questions) - len(answers),
	}
	if !deck.IsExtension() {
		o.Missing = Count{max(0, content.FullQuestions-o.Questions), max(0, content.FullAnswers-o.Answers)}
		o.Limited = o.Missing != Count{}
	}
	if len(questions) > 0 {
		o.Question = deck.Questions[questions[0]].Text
	}
	if len(answers) > 0 {
		o.Answer = deck.Answers[answers[0]]
	}
	return o
}
