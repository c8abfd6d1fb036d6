package sheet

import (
	"bytes"
	"encoding/csv"
	"fmt"
	"iter"
	"regexp"
	"slices"
	"strings"
)

const (
	separators = ",;\t|"
	// headBytes bounds the work of trying a separator that turns out to be the wrong one.
	headBytes = 256 << 10
)

// separatorLine is Excel's way of naming the separator in a file's first line.
var separatorLine = regexp.MustCompile(`(?i)^"?sep=([,;\t|])"?[,;\t| ]*\n`)

// Delimited returns a text as a table under each separator, the likeliest first. Looking for a header in each is
// surer than any count of separators, which decides only where there is none.
func Delimited(text string) []Table {
	firstLine, named := 1, ""
	if line := separatorLine.FindStringSubmatch(text); line != nil {
		text, firstLine, named = text[len(line[0]):], 2, line[1]
	}
	var tables []Table
	for _, separator := range []byte(separators) {
		tables = append(tables, Table{
			Separator: separator,
			Rows:      split(text, separator, firstLine),
			Head:      head(split(text[:min(len(text), headBytes)], separator, firstLine)),
		})
	}
	likelihood := func(t Table) int {
		if string(t.Separator) == named {
			return headRows * MaxCells * 2
		}
		return evenness(t)
	}
	slices.SortStableFunc(tables, func(a, b Table) int { return likelihood(b) - likelihood(a) })
	return tables
}

// evenness grows with the number of rows that split into equally many cells, and after that with the cells.
func evenness(t Table) (best int) {
	rows := map[int]int{}
	for _, row := range t.Head {
		if width := len(row.Cells); width > 1 {
			rows[width]++
			if t.Separator == '\t' { // Unlike a comma, it is hardly ever part of a sentence.
				width = MaxCells
			}
			best = max(best, rows[len(row.Cells)]*MaxCells+width)
		}
	}
	return best
}

// split differs from encoding/csv in what it makes of a cell that starts with a quotation mark but is not properly
// quoted, such as `"Jaws" was his`. That package either refuses the file or lets the cell swallow the rows below
// it. Here the cell is taken as it was typed.
func split(text string, separator byte, firstLine int) iter.Seq[Row] {
	return func(yield func(Row) bool) {
		width := 0
		for rest, line, number := text, firstLine, 1; rest != ""; number++ {
			if rest[0] == '\n' {
				rest, line = rest[1:], line+1
				continue
			}
			row := Row{Line: line, Number: number, Cells: make([]string, 0, width)}
			size := row.read(rest, separator)
			if row.Filled > 0 && !yield(row) {
				return
			}
			line += strings.Count(rest[:size], "\n")
			rest, width = rest[size:], len(row.Cells)
		}
	}
}

// read takes the cells of the text's first row, and returns its size with its line end.
func (r *Row) read(text string, separator byte) (size int) {
	for {
		cell, length, ok := quotedCell(text[size:], separator)
		if !ok {
			cell = plainCell(text[size:], separator)
			length, r.Spaced = len(cell), r.Spaced || (size > 0 && strings.HasPrefix(cell, " "))
		}
		cell = Tidy(cell)
		if !ok && strings.HasPrefix(cell, `"`) && strings.Count(cell, `"`)%2 == 1 {
			r.Unclosed = true
		}
		r.add(cell)
		size += length + 1
		if size > len(text) || text[size-1] == '\n' {
			return min(size, len(text))
		}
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

// WriteCSV returns rows as a CSV that a spreadsheet opens in any country, and in which it runs nothing.
func WriteCSV(rows [][]string) ([]byte, error) {
	out := bytes.NewBufferString(byteOrderMark) // Without it, Excel takes the file for the local code page.
	escaped := make([][]string, len(rows))
	for i, row := range rows {
		for _, cell := range row {
			escaped[i] = append(escaped[i], escapeFormula(cell))
		}
	}
	if err := csv.NewWriter(out).WriteAll(escaped); err != nil {
		return nil, fmt.Errorf("writing a CSV: %w", err)
	}
	return out.Bytes(), nil
}
