package formats

import (
	"cmp"
	"fmt"
	"regexp"
	"slices"
	"strings"
	"unicode/utf8"

	"parlor/backend/engine"
	"parlor/backend/fault"
	"parlor/backend/games/blanks/content"
	"parlor/backend/library"
	"parlor/backend/library/sheet"
)

// blankMark is how a blank is written, where a file marks it in another way.
const blankMark = "____"

// picture matches how CrCast and its forerunners put a picture on a card.
var picture = regexp.MustCompile(`(?i)\[img[\]=]|<img\s`)

// A draft is what one file holds.
type draft struct {
	content.Deck
	file     file
	claim    library.Claim
	layout   string
	encoding string
	// half is set if the file is meant to hold only that pile, and joined once the other has been added.
	half   content.Pile
	joined bool
	// own is set for a layout that says for itself whether a deck is an extension.
	own   bool
	packs []pack

	warnings []Warning
	notes    []string
}

// A card is as its file has it.
type card struct {
	place, text string
	// takes is how many answers the file says that a question takes, or 0.
	takes int
}

func (d *draft) warn(place, text, format string, args ...any) {
	d.warnings = append(d.warnings, Warning{Place: place, Text: Excerpt(text), Message: fmt.Sprintf(format, args...)})
}

func (d *draft) add(pile content.Pile, c card) error {
	if len(d.Questions)+len(d.Answers)+len(d.warnings) >= 2*content.MaxCards {
		return errTooMany
	}
	text := sheet.Tidy(c.text)
	switch {
	case strings.ContainsAny(text, "[<") && picture.MatchString(text):
		d.warn(c.place, text, "This card has a picture, and was left out.")
	case pile == content.Answers:
		d.Answers = append(d.Answers, text)
	default:
		question := content.Question{Text: text}
		if blanks := question.Takes(); c.takes > blanks {
			question.Blanks = c.takes
		} else if c.takes > 0 && c.takes < blanks {
			d.warn(c.place, text, "It has %d blanks, so it takes %d cards, and not %d as the file says.",
				blanks, blanks, c.takes)
		}
		d.Questions = append(d.Questions, question)
	}
	if len(d.Questions)+len(d.Answers) > content.MaxCards {
		return errTooMany
	}
	return nil
}

// finish makes a deck of the draft that the library can store.
func (d *draft) finish(role string) error {
	if len(d.Questions)+len(d.Answers) == 0 && !d.own {
		if len(d.warnings) > 0 {
			return fault.New(fault.Invalid, "No card in this file can be imported. %s", d.warnings[0])
		}
		return errNoCards
	}
	if len(d.Questions)+len(d.Answers) > content.MaxCards {
		return errTooMany
	}
	d.name()
	if err := d.place(role); err != nil {
		return err
	}
	if d.Description = sheet.Tidy(d.Description); utf8.RuneCountInString(d.Description) > content.MaxDescription {
		d.Description = shorten(d.Description, content.MaxDescription)
		d.warn("", "", "The description was cut to %d characters.", content.MaxDescription)
	}
	if !slices.Contains(engine.Looks, d.Theme) {
		if d.Theme != "classic" {
			d.warn("", "", "Parlor has no theme called “%.40s”, and uses its usual one.", d.Theme)
		}
		d.Theme = engine.Classic
	}
	d.Tidy()
	return d.Check()
}

// place decides whether the deck is a variant or an extension.
func (d *draft) place(role string) error {
	_, above := d.file.folders()
	// Questions without answers, or the other way round, can only be played as an extension.
	lopsided := !d.own && (len(d.Questions) == 0 || len(d.Answers) == 0)
	switch {
	case role == AsVariant:
		d.Extends = nil
	case role != "" && role != AsExtension:
		return fault.New(fault.Invalid, "A deck is a %s or an %s, and not “%.40s”.", AsVariant, AsExtension, role)
	case d.IsExtension():
	case role == AsExtension, lopsided, strings.EqualFold(above, extensionsFolder):
		d.Extends = []string{content.Base}
	}
	return nil
}

// Excerpt shortens a card that is too long to be quoted whole.
func Excerpt(text string) string { return shorten(text, content.MaxAnswer) }

func shorten(text string, longest int) string {
	if utf8.RuneCountInString(text) <= longest {
		return text
	}
	return fmt.Sprintf("%.*s…", longest-1, text)
}

// join leaves out an empty part.
func join(separator, first, second string) string {
	if first == "" || second == "" {
		return cmp.Or(first, second)
	}
	return first + separator + second
}
