package formats

import (
	"iter"
	"strings"
)

// maxCells bounds the memory that one row can take. A board has 27 columns.
const maxCells = 200

// A record is one row of delimited text.
type record struct {
	// line is where the record starts, counted from 1.
	line int
	// cells holds the first [maxCells] cells, tidied.
	cells []string
	// width counts all the cells, and filled those up to the last that holds anything.
	width, filled int
	// unclosed is set if a cell opens a quotation and does not close it.
	unclosed bool
}

// records splits text into rows, leaving out the blank ones.
//
// It differs from encoding/csv in what it makes of a cell that starts with a quotation mark but is not properly
// quoted, such as `"Jaws" was his`. That package either refuses the file or lets the cell swallow the rows below
// it. Here the cell is taken as it was typed.
func records(text string, separator byte) iter.Seq[record] {
	return func(yield func(record) bool) {
		for rest, line := text, 1; rest != ""; {
			if rest[0] == '\n' {
				rest, line = rest[1:], line+1
				continue
			}
			row, size := nextRecord(rest, separator)
			row.line = line
			if row.filled > 0 && !yield(row) {
				return
			}
			line += strings.Count(rest[:size], "\n")
			rest = rest[size:]
		}
	}
}

// nextRecord returns the first record, and its size with its line end.
func nextRecord(text string, separator byte) (row record, size int) {
	for {
		cell, length, ok := quotedCell(text[size:], separator)
		if !ok {
			cell = plainCell(text[size:], separator)
			length = len(cell)
		}
		cell = tidy(cell)
		if !ok && strings.HasPrefix(cell, `"`) && strings.Count(cell, `"`)%2 == 1 {
			row.unclosed = true
		}
		row.add(cell)
		size += length + 1
		if size > len(text) || text[size-1] == '\n' {
			return row, min(size, len(text))
		}
	}
}

func (r *record) add(cell string) {
	r.width++
	if cell != "" {
		r.filled = r.width
	}
	if r.width <= maxCells {
		r.cells = append(r.cells, cell)
	}
}

func plainCell(text string, separator byte) string {
	for i := range len(text) {
		if text[i] == separator || text[i] == '\n' {
			return text[:i]
		}
	}
	return text
}

// quotedCell reads a cell in quotation marks, which may have spaces around them.
func quotedCell(text string, separator byte) (cell string, length int, ok bool) {
	inside, ok := strings.CutPrefix(strings.TrimLeft(text, " "), `"`)
	if !ok {
		return "", 0, false
	}
	for rest := inside; ; rest = rest[1:] {
		if _, rest, ok = strings.Cut(rest, `"`); !ok {
			return "", 0, false
		}
		if !strings.HasPrefix(rest, `"`) {
			cell = strings.ReplaceAll(inside[:len(inside)-len(rest)-1], `""`, `"`)
			rest = strings.TrimLeft(rest, " ")
			return cell, len(text) - len(rest), rest == "" || rest[0] == separator || rest[0] == '\n'
		}
	}
}
