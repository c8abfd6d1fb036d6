package formats

import (
	"slices"
	"strings"

	"parlor/backend/games/quiz/content"
	"parlor/backend/library/sheet"
	"parlor/backend/number"
)

// A csvRow reads the cells of one row by their meaning. It keeps the first bad value as its error, so that
// a clue can be read in one go.
type csvRow struct {
	sheet.Row
	columns mapping
	// at grows more exact as the row's round, column and row are found.
	at  content.Place
	err error
}

func (r *csvRow) text(column string) string { return r.Cell(slices.Index(r.columns, column)) }

// all is for a meaning that several columns can have.
func (r *csvRow) all(meaning string) (cells []string) {
	for i, column := range r.columns {
		if column == meaning {
			cells = append(cells, r.Cell(i))
		}
	}
	return cells
}

func (r *csvRow) refuse(column, advice string) {
	if r.err == nil {
		r.err = r.at.In(column).Refuse("%s cannot be used here. %s", quote(r.text(column)), advice)
	}
}

func (r *csvRow) flag(column string) bool {
	on, ok := parseFlag(r.text(column))
	if !ok {
		r.refuse(column, "Write TRUE or FALSE, or leave it empty.")
	}
	return on
}

// count is 0 for an empty cell.
func (r *csvRow) count(column string) int {
	n, ok := parseCount(r.text(column))
	if !ok && r.text(column) != "" {
		r.refuse(column, "Write a whole number from 1 up, or leave it empty.")
	}
	return n
}

// clue reads everything but the custom value, which belongs to a whole row of the board.
func (r *csvRow) clue() content.Clue {
	return content.Clue{
		Question:      r.side(content.QuestionFields),
		Answer:        r.side(content.AnswerFields),
		Wager:         r.flag("isDailyDouble"),
		BuzzerMode:    newBuzzerMode(r.text("buzzerActivationMode")),
		Reveal:        r.reveal(),
		RevealSeconds: r.count("revealSeconds"),
		Focus:         r.focus(),
		Ballpark:      r.ballpark(),
		Parts: [2]content.Part{
			{Label: r.text("partALabel"), Text: r.text("partA")},
			{Label: r.text("partBLabel"), Text: r.text("partB")},
		},
	}
}

func (r *csvRow) side(fields content.SideFields) content.Side {
	side := newSide(r.text(fields.Medium), r.text(fields.Text))
	side.TopCaption, side.BottomCaption = r.text(fields.TopCaption), r.text(fields.BottomCaption)
	side.AudioOnly = r.flag(fields.AudioOnly)
	return side
}

func (r *csvRow) reveal() content.Reveal {
	switch blur, zoom := r.flag("blurReveal"), r.flag("zoomReveal"); {
	case blur && zoom:
		r.refuse("zoomReveal", "A picture has a blur reveal or a zoom reveal, not both.")
	case blur:
		return content.Blur
	case zoom:
		return content.Zoom
	}
	return content.NoReveal
}

func (r *csvRow) focus() *content.Focus {
	cell := r.text("zoomFocus")
	if cell == "" {
		return nil
	}
	left, right, ok := strings.Cut(cell, ";") // where the comma is the decimal mark
	if !ok {
		left, right, _ = strings.Cut(cell, ",")
	}
	x, xOK := number.Parse(left)
	y, yOK := number.Parse(right)
	if !xOK || !yOK {
		r.refuse("zoomFocus", "Write two numbers between 0 and 1, as in 0.3,0.8.")
	}
	return &content.Focus{X: x, Y: y}
}

func (r *csvRow) ballpark() *float64 {
	if r.text("ballpark") == "" {
		return nil
	}
	target, ok := number.Parse(r.text("ballpark"))
	if !ok {
		r.refuse("ballpark", "Write a number in digits, without a unit.")
	}
	return &target
}
