package formats

import (
	"slices"
	"strings"

	"parlor/backend/fault"
	"parlor/backend/games/quiz/content"
	"parlor/backend/library/sheet"
)

// A tableLayout is one way of writing a board down in rows and columns.
type tableLayout struct {
	name       string
	recognises func(sheet.Table) bool
	read       func(*draft, sheet.Table) error
}

// The first layout that recognises a table reads it. The last is a guess.
var tableLayouts = []tableLayout{
	{"a clue archive", isArchive, readArchive},
	{"a Kahoot spreadsheet", isKahoot, readKahoot},
	{"a list of clues", hasHeader, readNamedColumns},
	{"a grid", isGrid, readGrid},
	{"a list of clues without a header", hasColumns, readUnnamedColumns},
}

// layoutOf is past the end of [tableLayouts] for a table that none recognises.
func layoutOf(table sheet.Table) int {
	for i, layout := range tableLayouts {
		if layout.recognises(table) {
			return i
		}
	}
	return len(tableLayouts)
}

// readTable takes the ways in which one file can be split into cells, and reads the one that makes most sense.
func (d *draft) readTable(splits ...sheet.Table) error {
	table := slices.MinFunc(splits, func(a, b sheet.Table) int { return layoutOf(a) - layoutOf(b) })
	found := layoutOf(table)
	if found == len(tableLayouts) {
		return fault.New(fault.Invalid, "Parlor does not recognise the layout of this file. "+
			"The simplest board has one clue on each row, under a row that names the columns: "+
			"Category, Value, Question and Answer.")
	}
	d.reading.Layout = tableLayouts[found].name
	return tableLayouts[found].read(d, table)
}

var errTableTooLarge = fault.New(fault.TooLarge, "The file has more than %d rows or %d columns. "+
	"Copy the clues that you want to a sheet of their own, and import that.", sheet.MaxRows, sheet.MaxCells)

// maxTableBytes is room for a full board with every text at its limit.
const maxTableBytes = 16 << 20

func allRows(table sheet.Table) (rows []sheet.Row, err error) {
	size := 0
	for row := range table.Rows {
		if len(rows) > sheet.MaxRows || row.Filled > sheet.MaxCells || table.Cut {
			return nil, errTableTooLarge
		}
		for _, cell := range row.Cells {
			size += len(cell)
		}
		if size > maxTableBytes {
			return nil, fault.New(fault.TooLarge, "By line %d the file has more than %d MB of text. Import a part of it.",
				row.Line, maxTableBytes>>20)
		}
		rows = append(rows, row)
	}
	return rows, nil
}

// A listing is rows under a header, whatever its columns mean.
type listing struct {
	separator byte
	titles    []sheet.Row
	header    sheet.Row
	rows      []sheet.Row
	// spent are the columns that the layout has no further use for, and that nobody would miss.
	spent []int
}

// newListing takes the header's index among the table's rows.
func newListing(table sheet.Table, header int) (listing, error) {
	rows, err := allRows(table)
	if err != nil {
		return listing{}, err
	}
	l := listing{separator: table.Separator, titles: rows[:header], header: rows[header]}
	// Sheets that were joined repeat their header.
	repeated := func(row sheet.Row) bool { return slices.Equal(row.Cells, l.header.Cells) }
	l.rows = slices.DeleteFunc(rows[header+1:], repeated)
	return l, nil
}

func (d *draft) warnOfTitles(titles []sheet.Row) {
	var quoted []string
	for _, title := range titles {
		quoted = append(quoted, quote(strings.Join(title.Words(), " ")))
	}
	if len(quoted) > 0 {
		d.note("What stands above the clues was skipped: %s.", list(quoted))
	}
}

// checkShapes makes sure that the cells stand in the right columns, as in a workbook they cannot but do.
func (l listing) checkShapes(d *draft) error {
	if l.separator == 0 || len(l.rows) == 0 {
		return nil
	}
	// Some programs end every row with a separator. One row that is longer than the others has a stray one.
	narrowest := slices.MinFunc(l.rows, func(a, b sheet.Row) int { return a.Width - b.Width })
	for _, row := range l.rows {
		if err := l.checkShape(d, row, max(l.header.Width, narrowest.Width)); err != nil {
			return err
		}
		if row.Spaced && row.Width > narrowest.Width && !narrowest.Spaced {
			d.warn(content.Place{Line: row.Line}, "This row is longer than others, and may have been cut at a %q in its "+
				"text. If so, put the whole text in double quotation marks.", l.separator)
		}
	}
	return nil
}

func (l listing) checkShape(d *draft, row sheet.Row, width int) error {
	at := content.Place{Line: row.Line}
	switch {
	case row.Unclosed && row.Width != width:
		return at.Refuse("A quotation mark is opened and never closed. Close it, or take it out.")
	case row.Width > width || row.Filled > l.header.Filled:
		known := "have a name"
		if l.header.Line == 0 {
			known = "are in the other rows"
		}
		return at.Refuse("This row has %d cells, but only %d columns %s. "+
			"If a text has %q in it, put the whole text in double quotation marks.",
			row.Width, l.header.Filled, known, l.separator)
	case row.Unclosed:
		d.warn(at, "A quotation mark is opened and never closed. It was kept as part of the text.")
	}
	for _, cell := range row.Cells {
		if strings.Contains(cell, "\n") && strings.Count(cell, string(l.separator)) >= l.header.Filled-1 {
			d.warn(at, "The text %s runs over several lines that look like rows. "+
				"If they are, take out the quotation mark before it.", quote(cell))
		}
	}
	return nil
}

// column lists the cells of a column that hold anything.
func (l listing) column(index int) (cells []string) {
	for _, row := range l.rows {
		if cell := row.Cell(index); cell != "" {
			cells = append(cells, cell)
		}
	}
	return cells
}

// width is the number of columns that have a name or hold anything.
func (l listing) width() int {
	width := l.header.Filled
	for _, row := range l.rows {
		width = max(width, row.Filled)
	}
	return width
}
