package blanks

import (
	"cmp"
	"crypto/rand"
	"encoding/json"
	"strings"

	"parlor/backend/fault"
	"parlor/backend/games/blanks/content"
	"parlor/backend/library"
)

const untitledDeck = "Untitled deck"

// Review is what the editor is told of a deck.
type Review struct {
	Findings []content.Finding `json:"findings"`
	// Written counts all of the cards, and Playable those without a finding.
	Written  Count `json:"written"`
	Playable Count `json:"playable"`
	// Full is the least that a variant needs so as not to be limited.
	Full   Count  `json:"full"`
	Limits Limits `json:"limits"`
	// Base is the key of the variant that a new extension goes with.
	Base string `json:"base"`
}

// Limits let the editor stop short of what would be refused.
type Limits struct {
	Cards       int `json:"cards"`
	Description int `json:"description"`
	// Takes is the most cards that a question can ask for.
	Takes int `json:"takes"`
}

func blank() (name string, body []byte) {
	deck := content.Deck{Name: untitledDeck, Key: strings.ToLower(rand.Text())}
	deck.Tidy()
	body, _ = json.Marshal(deck) // It is plain data.
	return untitledDeck, body
}

func rename(body []byte, name string) ([]byte, error) {
	deck, err := decode(body)
	if err != nil {
		return nil, err
	}
	deck.Name = name
	return json.Marshal(deck)
}

func inspect(body []byte, _ func(mediaID string) bool) (library.Inspected, error) {
	deck, err := decode(body)
	if err != nil {
		return library.Inspected{}, fault.New(fault.Invalid, "That is not a deck (%v).", err)
	}
	deck.Tidy()
	if err := deck.Check(); err != nil {
		return library.Inspected{}, err
	}
	deck.Name = cmp.Or(deck.Name, untitledDeck)
	review := reviewOf(deck)
	inspected := library.Inspected{Name: deck.Name, Review: review}
	inspected.Problems, inspected.Advice = notes(deck, review)
	inspected.Body, err = json.Marshal(deck)
	return inspected, err
}

func reviewOf(deck *content.Deck) Review {
	written := Count{Questions: len(deck.Questions), Answers: len(deck.Answers)}
	review := Review{
		Findings: deck.Review(), Written: written, Playable: written, Base: content.Base,
		Full:   Count{Questions: content.FullQuestions, Answers: content.FullAnswers},
		Limits: Limits{Cards: content.MaxCards, Description: content.MaxDescription, Takes: content.HandSize},
	}
	for _, finding := range review.Findings {
		if finding.Pile == content.Questions {
			review.Playable.Questions--
		} else {
			review.Playable.Answers--
		}
	}
	return review
}

func lines(body []byte) []string {
	deck, err := decode(body)
	if err != nil {
		return nil
	}
	lines := []string{deck.Description}
	for _, question := range deck.Questions {
		lines = append(lines, question.Text)
	}
	return append(lines, deck.Answers...)
}
