package formats

import (
	"cmp"
	"errors"
	"fmt"

	"parlor/backend/fault"
	"parlor/backend/games/quiz/content"
)

// A draft is an import in the making.
type draft struct {
	Import
	// lines says on which line of the file each heading and clue stood, if the layout has lines.
	lines map[content.Place]int
	// fieldNames holds the layout's own names for fields, where they differ from a CSV's.
	fieldNames map[string]string
}

func newDraft(name string) *draft {
	d := &draft{lines: map[content.Place]int{}}
	d.Board = content.Board{Name: name, Settings: content.DefaultSettings()}
	return d
}

// tile strips a place down to its position on the board.
func tile(at content.Place) content.Place {
	return content.Place{Round: at.Round, Column: at.Column, Row: at.Row}
}

// locate puts a place in the terms of the file.
func (d *draft) locate(at content.Place) content.Place {
	at.Line = cmp.Or(at.Line, d.lines[tile(at)])
	at.Field = cmp.Or(d.fieldNames[at.Field], at.Field)
	return at
}

func (d *draft) warn(at content.Place, format string, args ...any) {
	d.Warnings = append(d.Warnings, newWarning(d.locate(at), format, args...))
}

func newWarning(at content.Place, format string, args ...any) Warning {
	warning := Warning{Place: at.String(), Message: fmt.Sprintf(format, args...)}
	if slot, ok := at.Slot(); ok {
		warning.Slot = &slot
	}
	return warning
}

func (d *draft) warnDropped(dropped []content.Problem) {
	for _, problem := range dropped {
		d.warn(problem.Place, "%s This was left out.", problem.Reason)
	}
}

// putClue refuses to overwrite a clue. A blank one takes no slot, since exports list every slot, used or not.
func (d *draft) putClue(at content.Place, clue content.Clue) error {
	if clue == (content.Clue{}) {
		return nil
	}
	if *d.Board.ClueAt(at) != (content.Clue{}) {
		other := "another clue"
		if line := d.lines[tile(at)]; line > 0 {
			other = fmt.Sprint("the clue on line ", line)
		}
		if at.Round == content.FinalRound {
			return at.Refuse("This place is taken by %s. For a Split Final, put the two in columns 1 and 2.", other)
		}
		return at.Refuse("This place is taken by %s. Move one of the two to a free row or category.", other)
	}
	if clue.Answer.Medium == content.Text && clue.Answer.Empty() && clue.HasParts() {
		clue.Answer.Text = joinParts(clue.Parts)
	}
	*d.Board.ClueAt(at), d.lines[tile(at)] = clue, at.Line
	return nil
}

// finish checks the board, and adds the warnings that hold for every layout.
func (d *draft) finish() (*Import, error) {
	d.warnDropped(d.Board.DropIdle())
	if err := d.Board.Check(); err != nil {
		if problem, ok := errors.AsType[*content.Problem](err); ok {
			problem.Place = d.locate(problem.Place)
		}
		return nil, err
	}
	if counts := Count(&d.Board); counts.Clues+counts.Finals == 0 {
		return nil, fault.New(fault.Invalid,
			"This file has no clues to play. Each clue needs a round, a category and its wording.")
	}
	d.warnOfGaps()
	d.Warnings = append(d.Warnings, simplifications(&d.Board)...)
	return &d.Import, nil
}
