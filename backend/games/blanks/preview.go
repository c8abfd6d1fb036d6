package blanks

import (
	"slices"

	"parlor/backend/games/blanks/content"
	"parlor/backend/games/blanks/formats"
	"parlor/backend/library/sheet"
)

// A preview lists so many of a file's warnings and of each deck's findings, and shows so many cards of each pile.
const (
	maxListed  = 200
	maxSamples = 12
)

// Preview is a file as it will be imported. It has no decks while the file is refused.
type Preview struct {
	Reading formats.Reading `json:"reading"`
	// Encodings are there to choose from, if the file is not in Unicode.
	Encodings []Encoding    `json:"encodings,omitzero"`
	Decks     []DeckPreview `json:"decks"`
	// Warnings are the first of as many as Warned counts.
	Warnings []formats.Warning `json:"warnings,omitzero"`
	Warned   int               `json:"warned"`
}

// Encoding is a code page.
type Encoding struct {
	Value string `json:"value"`
	Label string `json:"label"`
}

// DeckPreview is one deck of a file.
type DeckPreview struct {
	Name    string  `json:"name"`
	Outline Outline `json:"outline"`
	// Findings are the first of the cards that cannot be played.
	Findings []content.Finding `json:"findings"`
	// Questions and Answers are the first few of each pile.
	Questions []string `json:"questions"`
	Answers   []string `json:"answers"`
}

func previewOf(imported formats.Import) Preview {
	preview := Preview{
		Reading: imported.Reading, Decks: []DeckPreview{},
		Warnings: first(imported.Warnings, maxListed), Warned: len(imported.Warnings),
	}
	if imported.Reading.Encoding != "" {
		for _, page := range sheet.CodePages {
			preview.Encodings = append(preview.Encodings, Encoding{page.ID, page.Name})
		}
	}
	for _, deck := range imported.Decks {
		preview.Decks = append(preview.Decks, deckPreviewOf(&deck))
	}
	return preview
}

func deckPreviewOf(deck *content.Deck) DeckPreview {
	preview := DeckPreview{
		Name: deck.Name, Outline: outlineOf(deck), Findings: first(deck.Review(), maxListed),
		Questions: []string{}, Answers: []string{},
	}
	for i, finding := range preview.Findings {
		preview.Findings[i].Text = formats.Excerpt(finding.Text)
	}
	for _, question := range first(deck.Questions, maxSamples) {
		preview.Questions = append(preview.Questions, formats.Excerpt(question.Text))
	}
	for _, answer := range first(deck.Answers, maxSamples) {
		preview.Answers = append(preview.Answers, formats.Excerpt(answer))
	}
	return preview
}

func first[T any](all []T, most int) []T { return slices.Clone(all[:min(len(all), most)]) }
