// Package formats reads and writes the files that quiz boards travel in.
//
// Each layout has one small reader, which fills in a draft. What follows is the same for all of them: the draft is
// checked by the content package, and the host is told what to expect. Nothing is misread in silence: a reader
// refuses what it cannot be sure of, and warns of whatever it skips, drops or guesses.
package formats

import (
	"parlor/backend/fault"
	"parlor/backend/games/quiz/content"
	"parlor/backend/library/media"
)

// MaxFileSize is the size of the largest file that [Read] accepts, in bytes.
const MaxFileSize = 100 << 20

// Import is a board that was read from a file.
type Import struct {
	Board content.Board
	// Media holds each file that the board refers to, once.
	Media    []media.File
	Warnings []Warning
}

// Warning is something that the host should know, but that does not stop an import or an export.
// Its message may quote the file.
type Warning struct {
	// Place is empty when the warning is about the whole board.
	Place   string `json:"place"`
	Message string `json:"message"`
	// Slot is set when the warning is about one clue of a round.
	Slot *content.Slot `json:"slot,omitzero"`
}

func (w Warning) String() string {
	if w.Place == "" {
		return w.Message
	}
	return w.Place + ": " + w.Message
}

// A layout is one way of writing a board down.
type layout struct {
	recognises func(text string) bool
	read       func(d *draft, text string) error
}

// The first layout that recognises a file reads it.
var layouts = []layout{
	{isJSON, readJSON},
	{isCSV, readCSV},
}

// Read imports a board, recognising the format by content. The file's name only names a board that has no name.
// Every error is a [fault.Invalid] or a [fault.TooLarge] that tells the host what to do.
func Read(fileName string, data []byte) (*Import, error) {
	if err := CheckSize(int64(len(data))); err != nil {
		return nil, err
	}
	d := newDraft(boardName(fileName))
	text, err := decodeText(d, data)
	if err != nil {
		return nil, err
	}
	for _, layout := range layouts {
		if !layout.recognises(text) {
			continue
		}
		if err := layout.read(d, text); err != nil {
			return nil, err
		}
		return d.finish()
	}
	return nil, fault.New(fault.Invalid, "Parlor does not recognise the layout of this file. "+
		"A board is a CSV with one clue on each row, under a row that names the columns: "+
		"round, cat, row, clueText and correctResponse.")
}

// CheckSize refuses a file of more than [MaxFileSize] bytes, so that a caller need not read it to find out.
func CheckSize(size int64) error {
	if size > MaxFileSize {
		return fault.New(fault.TooLarge, "The file is larger than %d MB, the most that Parlor imports. "+
			"Check that it is a board, and take out its largest videos.", MaxFileSize>>20)
	}
	return nil
}
