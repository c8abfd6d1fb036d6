// Package sheet turns a spreadsheet, however it was saved, into rows of text. It knows nothing of what they mean.
package sheet

import (
	"iter"
	"regexp"
	"slices"
	"strings"
	"unicode"
)

const (
	// MaxCells bounds the memory that one row can take.
	MaxCells = 200
	// MaxRows is the most rows that are worth holding in memory at once.
	MaxRows = 5000
	// headRows are enough to recognise a table by.
	headRows = 200
)

// Table is one sheet of a workbook, or a text under one separator.
type Table struct {
	// Name is the sheet's, and Separator the text's.
	Name      string
	Separator byte
	// Rows leaves out the blank ones, and can be gone through again. Head is its first few.
	Rows iter.Seq[Row]
	Head []Row
	// Cut is set if Rows stops short, just past [MaxRows].
	Cut bool
}

// Of returns a table of rows that are all at hand.
func Of(name string, rows []Row) Table {
	return Table{Name: name, Rows: slices.Values(rows), Head: rows[:min(len(rows), headRows)]}
}

// Streamed returns a table whose rows are made as they are asked for.
func Streamed(rows iter.Seq[Row]) Table { return Table{Rows: rows, Head: head(rows)} }

func head(rows iter.Seq[Row]) (first []Row) {
	for row := range rows {
		if first = append(first, row); len(first) == headRows {
			break
		}
	}
	return first
}

// Row is one row of a table.
type Row struct {
	// Line is where the row starts in the file, and Number what a spreadsheet would call it. They count from 1, and
	// differ below a cell of several lines.
	Line, Number int
	// Cells holds the first [MaxCells] cells, tidied.
	Cells []string
	// Width counts all the cells, and Filled those up to the last that holds anything.
	Width, Filled int
	// Unclosed is set if a cell opens a quotation and does not close it.
	Unclosed bool
	// Spaced is set if a space follows a separator, as it follows a comma in a sentence.
	Spaced bool
}

// NewRow returns the row with that number.
func NewRow(number int, cells ...string) Row {
	row := Row{Line: number, Number: number}
	for _, cell := range cells {
		row.add(Tidy(cell))
	}
	return row
}

func (r *Row) add(cell string) {
	r.Width++
	if cell != "" {
		r.Filled = r.Width
	}
	if r.Width <= MaxCells {
		r.Cells = append(r.Cells, unescapeFormula(cell))
	}
}

// Cell is empty for a column that the row does not reach.
func (r Row) Cell(column int) string {
	if column < 0 || column >= len(r.Cells) {
		return ""
	}
	return r.Cells[column]
}

// Words lists the cells that hold anything.
func (r Row) Words() []string {
	return slices.DeleteFunc(slices.Clone(r.Cells), func(cell string) bool { return cell == "" })
}

// ColumnName is a spreadsheet's name for a column, counted from 0: A to Z, then AA.
func ColumnName(column int) string {
	const letters = 26
	name := string(rune('A' + column%letters))
	if column >= letters {
		return ColumnName(column/letters-1) + name
	}
	return name
}

// colourCode comes with text that was copied from a terminal.
var colourCode = regexp.MustCompile(`\x1b\[[\d;]*m`)

// Tidy removes what nobody can see: space around a text, and control characters other than line ends and tabs.
func Tidy(text string) string {
	if strings.Contains(text, "\x1b") {
		text = colourCode.ReplaceAllString(text, "")
	}
	text = strings.Map(func(r rune) rune {
		switch {
		case r == '\v': // a line break within a paragraph, in text pasted from a word processor
			return '\n'
		case r == '\uFEFF', unicode.IsControl(r) && r != '\n' && r != '\t':
			return -1
		}
		return r
	}, text)
	return strings.TrimFunc(text, func(r rune) bool { return unicode.IsSpace(r) || r == '\u200B' })
}
