// Package formats reads and writes the files that quiz boards travel in.
//
// Each layout has one small reader, which fills in a draft. What follows is the same for all of them: the draft is
// checked by the content package, and the host is told what to expect. Nothing is misread in silence: a reader
// refuses what it cannot be sure of, and warns of whatever it skips, drops or guesses.
package formats

import (
	"cmp"
	"errors"

	"parlor/backend/fault"
	"parlor/backend/games/quiz/content"
	"parlor/backend/library/gather"
	"parlor/backend/library/media"
)

// MaxFileSize is the size of the largest file that [Read] accepts, in bytes.
const MaxFileSize = 100 << 20

// Import is a board that was read from a file.
type Import struct {
	Board content.Board
	// More are the further boards that hold what did not fit on the first.
	More []content.Board
	// Media holds each file that the boards refer to, once.
	Media    []media.File
	Warnings []Warning
	Reading  Reading
}

// Warning is something that the host should know, but that does not stop an import or an export.
// Its message may quote the file.
type Warning struct {
	// Place is empty when the warning is about the whole board.
	Place   string `json:"place"`
	Message string `json:"message"`
	// Slot is set when the warning is about one clue of a round, and Board if that is one of [Import.More], from 1.
	Slot  *content.Slot `json:"slot,omitzero"`
	Board int           `json:"board,omitzero"`
}

func (w Warning) String() string {
	if w.Place == "" {
		return w.Message
	}
	return w.Place + ": " + w.Message
}

// Source is a file to be imported.
type Source struct {
	// Name only names a board that has no name: the format is recognised by content.
	Name    string
	Data    []byte
	Choices Choices
	// Gatherer finds the media that the file names. Without one, only those inside the file are found.
	Gatherer *gather.Gatherer
	// KeepNames looks for no media, and leaves each side with the name or the link of its file.
	KeepNames bool
}

// Refusal is the error of [Source.Read]. With its Reading the host may be able to put things right.
type Refusal struct {
	Reading Reading
	cause   error
}

func (r *Refusal) Error() string { return r.cause.Error() }
func (r *Refusal) Unwrap() error { return r.cause }

// Read is [Source.Read] for a file that comes by itself.
func Read(fileName string, data []byte) (*Import, error) {
	return Source{Name: fileName, Data: data}.Read()
}

// Read imports a board. Every error wraps a [fault.Invalid] or a [fault.TooLarge] that tells the host what to do.
func (s Source) Read() (*Import, error) {
	if err := CheckSize(int64(len(s.Data))); err != nil {
		return nil, err
	}
	d := newDraft(boardName(s.Name), &report{
		choices: s.Choices, gatherer: cmp.Or(s.Gatherer, gather.New(nil)), keepNames: s.KeepNames,
	})
	err := d.readFile(s.Data)
	if err == nil {
		err = d.finish()
	}
	if err != nil {
		if problem, ok := errors.AsType[*content.Problem](err); ok {
			problem.Place = d.rename(problem.Place)
		}
		return nil, &Refusal{d.reading, err}
	}
	imported := &Import{Board: d.Board, Media: d.media, Warnings: d.shownWarnings(), Reading: d.reading}
	for _, further := range d.more {
		imported.More = append(imported.More, further.Board)
	}
	return imported, nil
}

// CheckSize refuses a file of more than [MaxFileSize] bytes, so that a caller need not read it to find out.
func CheckSize(size int64) error {
	if size > MaxFileSize {
		return fault.New(fault.TooLarge, "The file is larger than %d MB, the most that Parlor imports. "+
			"Check that it is a board, and take out its largest videos.", MaxFileSize>>20)
	}
	return nil
}
