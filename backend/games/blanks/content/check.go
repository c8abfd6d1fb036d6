package content

import (
	"slices"
	"strings"
	"unicode/utf8"

	"parlor/backend/engine"
	"parlor/backend/fault"
)

// Tidy drops the space around a deck's texts, and makes a missing pile an empty one.
func (d *Deck) Tidy() {
	d.Name, d.Description = strings.TrimSpace(d.Name), strings.TrimSpace(d.Description)
	d.Questions, d.Answers = append([]Question{}, d.Questions...), append([]string{}, d.Answers...)
	for i, question := range d.Questions {
		d.Questions[i].Text = strings.TrimSpace(question.Text)
	}
	for i, answer := range d.Answers {
		d.Answers[i] = strings.TrimSpace(answer)
	}
}

// Check refuses a deck that cannot be stored. Cards that cannot be played are no reason: [Deck.Review] lists those.
func (d *Deck) Check() error {
	switch cards, length := len(d.Questions)+len(d.Answers), utf8.RuneCountInString(d.Description); {
	case cards > MaxCards:
		return fault.New(fault.TooLarge, "This deck has %d cards, and a deck holds %d.", cards, MaxCards)
	case length > MaxDescription:
		return fault.New(fault.Invalid, "The description has %d characters, and may have %d.", length, MaxDescription)
	case !slices.Contains(engine.Looks, d.Theme):
		return fault.New(fault.Invalid, "There is no theme called “%.40s”.", d.Theme)
	}
	return nil
}
