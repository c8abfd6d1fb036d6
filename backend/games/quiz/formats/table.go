package formats

import (
	"regexp"
	"slices"
	"strings"

	"parlor/backend/fault"
	"parlor/backend/games/quiz/content"
)

const (
	separators = ",;\t|"
	// headerWithin is how many bytes into a file its header is looked for.
	headerWithin = 64 << 10
	// A full board has 92 rows; the rest is room for notes and spare clues.
	maxTableRows = 5000
)

// separatorLine is Excel's way of naming the separator in a file's first line.
var separatorLine = regexp.MustCompile(`(?i)^"?sep=[,;\t|]"?[,;\t| ]*\n`)

// A table is delimited text under a header, whatever its columns mean.
type table struct {
	text      string
	separator byte
	header    record
}

// findTable looks for the header under each separator in turn, which is surer than counting separators.
func findTable(text string, isHeader func(cells []string) bool) (table, bool) {
	if line := separatorLine.FindString(text); line != "" {
		text = text[len(line)-1:] // its line end stays, so that the lines keep their numbers
	}
	for _, separator := range []byte(separators) {
		for row := range records(text[:min(len(text), headerWithin)], separator) {
			if isHeader(row.cells) {
				return table{text, separator, row}, true
			}
		}
	}
	return table{}, false
}

// rows returns the records under the header, once it is sure that their cells stand in the right columns.
func (t table) rows(d *draft) ([]record, error) {
	var rows []record
	var titles []string
	for row := range records(t.text, t.separator) {
		switch {
		case len(rows) == maxTableRows || row.filled > maxCells:
			return nil, fault.New(fault.TooLarge, "The file has more than %d rows or %d columns. "+
				"Copy the clues of one board to a sheet of their own, and import that.", maxTableRows, maxCells)
		case row.line < t.header.line:
			titles = append(titles, quote(strings.Join(row.cells, " ")))
		case !slices.Equal(row.cells, t.header.cells): // sheets that were joined repeat their header
			rows = append(rows, row)
		}
	}
	if len(titles) > 0 {
		d.warn(content.Place{}, "What stands above the names of the columns was skipped: %s.", list(titles))
	}
	if len(rows) == 0 {
		return nil, nil
	}
	// Some programs end every row with a separator. One row that is longer than the others has a stray one.
	narrowest := slices.MinFunc(rows, func(a, b record) int { return a.width - b.width })
	for _, row := range rows {
		if err := t.checkShape(d, row, max(t.header.width, narrowest.width)); err != nil {
			return nil, err
		}
	}
	return rows, nil
}

func (t table) checkShape(d *draft, row record, width int) error {
	at := content.Place{Line: row.line}
	switch {
	case row.unclosed && row.width != width:
		return at.Refuse("A quotation mark is opened and never closed. Close it, or take it out.")
	case row.width > width || row.filled > t.header.filled:
		return at.Refuse("This row has %d cells, but only %d columns have a name. "+
			"If a text has %q in it, put the whole text in double quotation marks.",
			row.width, t.header.filled, t.separator)
	case row.unclosed:
		d.warn(at, "A quotation mark is opened and never closed. It was kept as part of the text.")
	}
	for _, cell := range row.cells {
		if strings.Contains(cell, "\n") && strings.Count(cell, string(t.separator)) >= t.header.filled-1 {
			d.warn(at, "The text %s runs over several lines that look like rows. "+
				"If they are, take out the quotation mark before it.", quote(cell))
		}
	}
	return nil
}
