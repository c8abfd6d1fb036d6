package formats

import (
	"strings"

	"parlor/backend/games/quiz/content"
)

// A csvRow reads the cells of one record by column name. It keeps the first bad value as its error, so that
// a clue can be read in one go.
type csvRow struct {
	cells   []string
	columns map[string]int
	// at grows more exact as the row's round, column and row are found.
	at  content.Place
	err error
}

func (r *csvRow) text(column string) string {
	if i, ok := r.columns[column]; ok && i < len(r.cells) {
		return unescapeFormula(r.cells[i])
	}
	return ""
}

func (r *csvRow) refuse(column, advice string) {
	if r.err == nil {
		r.err = r.at.In(column).Refuse("%s cannot be used here. %s", quote(r.text(column)), advice)
	}
}

func (r *csvRow) flag(column string) bool {
	switch strings.ToUpper(r.text(column)) {
	// A spreadsheet saves TRUE and FALSE in its own language.
	case "TRUE", "YES", "Y", "1", "DD", "WAHR", "VRAI", "VERDADERO", "VERDADEIRO", "VERO", "WAAR", "PRAVDA":
		return true
	case "", "FALSE", "NO", "N", "0", "FALSCH", "FAUX", "FALSO", "ONWAAR", "NEPRAVDA":
	default:
		r.refuse(column, "Write TRUE or FALSE, or leave it empty.")
	}
	return false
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
	x, xOK := parseNumber(left)
	y, yOK := parseNumber(right)
	if !xOK || !yOK {
		r.refuse("zoomFocus", "Write two numbers between 0 and 1, as in 0.3,0.8.")
	}
	return &content.Focus{X: x, Y: y}
}

func (r *csvRow) ballpark() *float64 {
	if r.text("ballpark") == "" {
		return nil
	}
	target, ok := parseNumber(r.text("ballpark"))
	if !ok {
		r.refuse("ballpark", "Write a number in digits, without a unit.")
	}
	return &target
}
