package content

import (
	"fmt"
	"iter"
	"strings"

	"parlor/backend/fault"
)

// FinalRound is the Round of a [Place] in the Final.
const FinalRound = MaxRounds + 1

// Place is where something is, as a person counts: from 1, with 0 for what is not known or does not apply.
type Place struct {
	Round, Column, Row int
	// Field is named after its column in a CSV.
	Field string
	// Line is a line of the file that the board came from.
	Line int
}

// In returns the place of one field.
func (p Place) In(field string) Place {
	p.Field = field
	return p
}

// Slot returns the slot that the place lies in, unless it is the Final or larger than one clue.
func (p Place) Slot() (Slot, bool) {
	return Slot{p.Round - 1, p.Column - 1, p.Row - 1}, p.Round != FinalRound && min(p.Round, p.Column, p.Row) > 0
}

// String reads "Round 1, Category 2, Clue 3 (clueType), line 9". It is empty for the board as a whole.
func (p Place) String() string {
	var parts []string
	count := func(noun string, n int) {
		if n > 0 {
			parts = append(parts, fmt.Sprint(noun, " ", n))
		}
	}
	switch {
	case p.Round == FinalRound && p.Column == 2:
		parts = append(parts, "Final B")
	case p.Round == FinalRound:
		parts = append(parts, "Final")
	case p.Round > 0:
		count("Round", p.Round)
		count("Category", p.Column)
		count("Clue", p.Row)
	case p.Line > 0:
		count("Line", p.Line)
	case p.Field != "":
		parts = append(parts, "Board")
	}
	text := strings.Join(parts, ", ")
	if p.Field != "" {
		text += " (" + p.Field + ")"
	}
	if p.Round > 0 && p.Line > 0 {
		text += fmt.Sprint(", line ", p.Line)
	}
	return text
}

// Problem is something wrong in one place. It unwraps to a [fault.Invalid] that names the place.
type Problem struct {
	Place  Place
	Reason string
}

// Refuse returns a [Problem] in this place. The reason is in whole sentences.
func (p Place) Refuse(format string, args ...any) error {
	return &Problem{Place: p, Reason: fmt.Sprintf(format, args...)}
}

func (p *Problem) Error() string {
	if place := p.Place.String(); place != "" {
		return place + ": " + p.Reason
	}
	return p.Reason
}

func (p *Problem) Unwrap() error { return fault.New(fault.Invalid, "%s", p.Error()) }

// HeadingAt returns the heading of the category or Final in a place.
func (b *Board) HeadingAt(at Place) *Heading {
	if at.Round == FinalRound {
		return &b.Finals[at.Column-1].Heading
	}
	return &b.Rounds[at.Round-1].Categories[at.Column-1].Heading
}

// ClueAt returns the clue in a place.
func (b *Board) ClueAt(at Place) *Clue {
	if slot, ok := at.Slot(); ok {
		return b.Clue(slot)
	}
	return &b.Finals[at.Column-1].Clue
}

// TwoPartAt reports whether a place lies in a two-part category.
func (b *Board) TwoPartAt(at Place) bool {
	return at.Round != FinalRound && b.Rounds[at.Round-1].Categories[at.Column-1].TwoPart
}

// Headings yields the heading of every category and Final, written or not.
func (b *Board) Headings() iter.Seq2[Place, *Heading] {
	return func(yield func(Place, *Heading) bool) {
		for round := 1; round <= FinalRound; round++ {
			columns, _ := RoundSize(round)
			for column := 1; column <= columns; column++ {
				if at := (Place{Round: round, Column: column}); !yield(at, b.HeadingAt(at)) {
					return
				}
			}
		}
	}
}

// Clues yields every clue that holds anything, played or not, category by category.
func (b *Board) Clues() iter.Seq2[Place, *Clue] {
	return func(yield func(Place, *Clue) bool) {
		for at := range b.Headings() {
			_, rows := RoundSize(at.Round)
			for at.Row = 1; at.Row <= rows; at.Row++ {
				if clue := b.ClueAt(at); *clue != (Clue{}) && !yield(at, clue) {
					return
				}
			}
		}
	}
}

// RoundSize is how many columns and rows the Round of a [Place] has.
func RoundSize(round int) (columns, rows int) {
	if round == FinalRound {
		return len(Board{}.Finals), 1
	}
	return Columns, Rows
}
