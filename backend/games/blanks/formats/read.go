// Package formats reads and writes the files that decks of Blanks travel in.
//
// Each file is read into a draft by the reader of its layout. What follows is the same for all of them: halves are
// joined, packs are chosen, and each deck gets its name and its place. No card is dropped in silence.
package formats

import (
	"cmp"
	"encoding/json"
	"slices"

	"parlor/backend/fault"
	"parlor/backend/games/blanks/content"
	"parlor/backend/library"
)

// The limits of one import.
const (
	MaxBytes = 16 << 20
	MaxDecks = 100
)

// The names of a source's choices. ChoosePacks takes the packs' numbers, from 1, with commas between them.
const (
	ChooseEncoding = "encoding"
	ChoosePacks    = "packs"
	ChooseRole     = "role"
)

// The values of [ChooseRole], and that of [ChoosePacks] which chooses nothing.
const (
	AsVariant   = "variant"
	AsExtension = "extension"
	NoPacks     = "none"
)

var (
	errNotADeck = fault.New(fault.Invalid, "This file is not a deck. Parlor reads questions.json and answers.json, "+
		"JSON Against Humanity, Many Decks, CrCast, two columns of cards, or text with a card on each line.")
	errNoCards  = fault.New(fault.Invalid, "There are no cards in this file.")
	errTooLarge = fault.New(fault.TooLarge, "This is more than %d MB of cards, the most that Parlor reads.", MaxBytes>>20)
	errTooMany  = fault.New(fault.TooLarge, "There are more than %d cards here, the most that a deck holds. "+
		"Import a part of them.", content.MaxCards)
)

// Import is the decks that were read from a source.
type Import struct {
	// Decks lack a key if their files gave none. [Named] makes one.
	Decks    []content.Deck
	Warnings []Warning
	Reading  Reading
}

// Warning is something in a file that was left out or changed.
type Warning struct {
	Place string `json:"place,omitzero"`
	// Text is the card that it is about, if any.
	Text    string `json:"text,omitzero"`
	Message string `json:"message"`
}

// WarningOf says of a card that it cannot be played.
func WarningOf(finding content.Finding) Warning {
	return Warning{Place: placeOf(finding.Pile, finding.Index), Text: Excerpt(finding.Text), Message: finding.Message}
}

func (w Warning) String() string {
	said := w.Message
	if w.Text != "" {
		said += " “" + w.Text + "”"
	}
	if w.Place != "" {
		said = w.Place + ": " + said
	}
	return said
}

// Reading is how a source was understood.
type Reading struct {
	// Layout names it for the host: "a CrCast deck".
	Layout string `json:"layout"`
	// Encoding is the code page that was used for a file that is not in Unicode.
	Encoding string `json:"encoding,omitzero"`
	Packs    []Pack `json:"packs,omitzero"`
	// Notes say what else was done, at no loss.
	Notes []string `json:"notes,omitzero"`
}

// Claim says how surely a source holds decks.
func Claim(source library.Source) library.Claim { return open(source).claim }

// Read imports a source, however unlike a deck it looks. Beside an error it returns how far it got.
func Read(source library.Source) (Import, error) {
	found := open(source)
	var imported Import
	if found.err != nil {
		return imported, found.err
	}
	imported.Warnings = found.warnings
	drafts := joinHalves(found.drafts)
	if len(drafts) > MaxDecks {
		return imported, fault.New(fault.TooLarge, "There are %d decks here, and Parlor imports %d at a time.",
			len(drafts), MaxDecks)
	}
	for _, d := range drafts {
		var choices map[string]string
		if len(drafts) == 1 {
			choices = source.Choices
		}
		if err := imported.add(d, choices, len(drafts) > 1); err != nil {
			return Import{Reading: imported.Reading}, d.file.blame(err, len(drafts) > 1)
		}
	}
	// The host names the first, and extensions are of little use without the variants.
	slices.SortStableFunc(imported.Decks, func(a, b content.Deck) int { return rank(a) - rank(b) })
	return imported, nil
}

func (i *Import) add(d *draft, choices map[string]string, oneOfSeveral bool) error {
	if i.Reading.Layout != "" && i.Reading.Layout != d.layout {
		d.layout = "files of several kinds"
	}
	i.Reading.Layout, i.Reading.Encoding = d.layout, cmp.Or(i.Reading.Encoding, d.encoding)
	packs, err := d.openPacks(choices[ChoosePacks])
	if !oneOfSeveral {
		i.Reading.Packs = packs
	}
	if err == nil {
		err = d.finish(choices[ChooseRole])
	}
	if err != nil {
		return err
	}
	for _, warning := range d.warnings {
		if oneOfSeveral {
			warning.Place = join(", ", d.Name, warning.Place)
		}
		i.Warnings = append(i.Warnings, warning)
	}
	i.Decks, i.Reading.Notes = append(i.Decks, d.Deck), append(i.Reading.Notes, d.notes...)
	return checkSize(&d.Deck)
}

// checkSize refuses what the editor could not save again.
func checkSize(deck *content.Deck) error {
	if body, _ := json.Marshal(deck); len(body) > library.MaxBody { // It is plain data.
		return fault.New(fault.TooLarge, "These cards have more than %d MB of text, the most that a deck holds. "+
			"Import a part of them.", library.MaxBody>>20)
	}
	return nil
}

func rank(deck content.Deck) int {
	switch {
	case deck.IsExtension():
		return 2
	case deck.Key != content.Base:
		return 1
	}
	return 0
}

// blame has an error name the file, if there are several.
func (f file) blame(err error, several bool) error {
	if err == nil || !several {
		return err
	}
	refusal := fault.Of(err)
	return fault.New(refusal.Code, "%s: %s", f.shown, refusal.Message)
}
