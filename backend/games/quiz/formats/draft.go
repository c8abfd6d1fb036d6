package formats

import (
	"cmp"
	"errors"
	"fmt"
	"slices"
	"strings"

	"parlor/backend/fault"
	"parlor/backend/games/quiz/content"
	"parlor/backend/library/gather"
	"parlor/backend/library/media"
)

// maxWarnings are more than anyone reads.
const maxWarnings = 300

// A report is what the boards of one import share.
type report struct {
	choices   Choices
	gatherer  *gather.Gatherer
	keepNames bool
	// inside holds the files that were zipped with the board.
	inside []gather.Folder
	// embedsMedia is set for a layout whose links are never followed, and storage for one that names files by keys.
	embedsMedia bool
	storage     string
	// fieldNames holds the layout's own names for fields, where they differ from a CSV's.
	fieldNames map[string]string

	reading  Reading
	media    []media.File
	warnings []Warning
	more     []*draft
	// withoutOptions counts the multiple-choice questions that are asked without theirs.
	withoutOptions int
}

// A draft is a board in the making.
type draft struct {
	*report
	Board content.Board
	// number counts the further boards from 1.
	number int
	// lines says on which line of the file each heading and clue stood, if the layout has lines.
	lines map[content.Place]int
}

func newDraft(name string, shared *report) *draft {
	return &draft{
		report: shared, Board: content.Board{Name: name, Settings: content.DefaultSettings()},
		lines: map[content.Place]int{},
	}
}

// board returns this first board, or a further one, which it adds if need be.
func (d *draft) board(number int) *draft {
	for len(d.more) < number {
		const roomForNumber = 8
		next := newDraft(fmt.Sprintf("%s (%d)", cut(d.Board.Name, content.MaxName-roomForNumber), len(d.more)+2), d.report)
		d.more = append(d.more, next)
		next.number = len(d.more)
	}
	if number == 0 {
		return d
	}
	return d.more[number-1]
}

// tile strips a place down to its position on the board.
func tile(at content.Place) content.Place {
	return content.Place{Round: at.Round, Column: at.Column, Row: at.Row}
}

func (d *draft) withLine(at content.Place) content.Place {
	at.Line = cmp.Or(at.Line, d.lines[tile(at)])
	return at
}

func (r *report) rename(at content.Place) content.Place {
	at.Field = cmp.Or(r.fieldNames[at.Field], at.Field)
	return at
}

func (d *draft) warn(at content.Place, format string, args ...any) {
	warning := newWarning(d.rename(d.withLine(at)), format, args...)
	if d.number > 0 {
		warning.Place = strings.TrimSuffix(fmt.Sprintf("Board %d, %s", d.number+1, warning.Place), ", ")
		warning.Board = d.number
	}
	d.warnings = append(d.warnings, warning)
}

// note warns of something that has no one place.
func (d *draft) note(format string, args ...any) { d.warn(content.Place{}, format, args...) }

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

func (r *report) shownWarnings() []Warning {
	if left := len(r.warnings) - maxWarnings; left > 1 {
		return append(r.warnings[:maxWarnings], Warning{Message: fmt.Sprintf("There are %d more warnings.", left)})
	}
	return r.warnings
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

// markTwoPart is for the layouts in which a category is two-part as soon as one of its clues is.
func (d *draft) markTwoPart() {
	for at, clue := range d.Board.Clues() {
		if slot, ok := at.Slot(); ok && clue.HasParts() {
			d.Board.Category(slot).TwoPart = true
		}
	}
}

// finish checks the boards, fetches their media, and adds the warnings that hold for every layout.
func (d *draft) finish() error {
	boards := slices.Concat([]*draft{d}, d.more)
	for _, board := range boards {
		board.warnDropped(board.Board.DropIdle())
		if err := board.Board.Check(); err != nil {
			if problem, ok := errors.AsType[*content.Problem](err); ok {
				problem.Place = board.withLine(problem.Place)
			}
			return err
		}
	}
	if counts := Count(&d.Board); counts.Clues+counts.Finals == 0 {
		return fault.New(fault.Invalid, "This file has no clues to play. Each clue needs a row with its wording.")
	}
	if d.withoutOptions > 0 {
		d.note("Questions that can be answered without their options are asked without them (%d).", d.withoutOptions)
	}
	if !d.embedsMedia {
		d.attachMedia(boards)
	}
	for _, board := range boards {
		board.warnOfGaps()
	}
	return nil
}
