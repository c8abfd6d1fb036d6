package formats

import (
	"cmp"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"parlor/backend/games/quiz/content"
	"parlor/backend/library/sheet"
)

var (
	wagerLabel = regexp.MustCompile(`(?i)(daily ?double|wager clue)(s|\(s\))?\s*(:|$)`)
	// wagerMark is written beside a clue or its value.
	wagerMark = regexp.MustCompile(`(?i)\s*[\[(](dd|daily ?double)[\])]\s*|^(dd|daily ?double)(:\s*|$)|\sDD$`)
	cellName  = regexp.MustCompile(`(?i)\b[A-Z]{1,2}\d{1,4}\b`)
)

// readRemarks reads what stands around the grids: the Final, the names of the wager clues' cells, and a title.
func (g *gridReader) readRemarks(i int) {
	for column, cell := range g.rows[i].Cells {
		round, _ := roundTitle(cell)
		switch {
		case cell == "" || g.used[gridCell{i, column}]:
		case round == theFinal:
			g.readFinal(i, column)
		case wagerLabel.MatchString(cell):
			g.readWagers(i, column)
		case strings.EqualFold(cell, "title:") && g.rows[i].Cell(column+1) != "":
			g.take(i, column)
			g.Board.Name = cut(g.take(i, column+1), content.MaxName)
		}
	}
}

// readFinal takes a category, a clue and an answer from beside the word Final, or from the rows below it.
func (g *gridReader) readFinal(i, column int) {
	if g.take(i, column); g.readLabelledFinal(i + 1) {
		return
	}
	for row := i; row < min(i+3, len(g.rows)); row, column = row+1, -1 {
		var words []string
		for column++; column < len(g.rows[row].Cells) && len(words) < 3; column++ {
			if cell := g.rows[row].Cell(column); strings.HasSuffix(cell, ":") && len(words) > 1 {
				break
			} else if cell != "" && !g.used[gridCell{row, column}] {
				words = append(words, g.take(row, column))
			}
		}
		if len(words) < 2 || isHeader(sheet.NewRow(0, words...)) {
			continue
		}
		words = slices.Concat(make([]string, 3-len(words)), words)
		e := entry{line: g.rows[row].Line, round: theFinal, category: words[0]}
		e.clue.Question.Text, e.clue.Answer.Text = words[1], words[2]
		g.entries = append(g.entries, e)
		return
	}
}

// readLabelledFinal reads one that is written downwards, with a word such as Question before each part.
func (g *gridReader) readLabelledFinal(first int) bool {
	e := entry{round: theFinal}
	parts := map[string]*string{
		"cat": &e.category, "clueText": &e.clue.Question.Text, "correctResponse": &e.clue.Answer.Text,
	}
	for i := first; i < min(first+len(parts), len(g.rows)); i++ {
		words := g.rows[i].Words()
		if len(words) != 2 || parts[meaningOf(words[0])] == nil || isHeader(g.rows[i]) {
			break
		}
		*parts[meaningOf(words[0])], e.line = words[1], g.rows[i].Line
		for column := range g.rows[i].Cells {
			g.take(i, column)
		}
	}
	if e.line > 0 {
		g.entries = append(g.entries, e)
	}
	return e.line > 0
}

func (g *gridReader) readWagers(i, label int) {
	_, names, _ := strings.Cut(g.take(i, label), ":")
	for column := label + 1; column < len(g.rows[i].Cells); column++ {
		if cell := g.rows[i].Cell(column); strings.Trim(cellName.ReplaceAllString(cell, ""), " ,;&/") == "" {
			names += " " + g.take(i, column)
		}
	}
	for _, name := range cellName.FindAllString(names, content.Columns*content.Rows) {
		if at, ok := g.entryIn(strings.ToUpper(name), i); ok {
			g.entries[at].clue.Wager = true
		} else {
			g.warn(content.Place{Line: g.rows[i].Line}, "The cell %s is named as a wager clue, but holds no clue.", name)
		}
	}
}

// entryIn takes the nearest cell of that name, since sheets that were joined each have one.
func (g *gridReader) entryIn(name string, near int) (at int, ok bool) {
	best := len(g.rows)
	for cell, index := range g.homes {
		if distance := max(cell.row-near, near-cell.row); cell.row >= 0 && g.nameOf(cell) == name &&
			cmp.Or(distance-best, index-at) < 0 {
			at, ok, best = index, true, distance
		}
	}
	return at, ok
}

func (g *gridReader) nameOf(cell gridCell) string {
	return sheet.ColumnName(cell.column) + strconv.Itoa(g.rows[cell.row].Number)
}

func (g *gridReader) warnOfUnused() {
	var unused []string
	for i, row := range g.rows {
		for column, cell := range row.Cells {
			if cell != "" && !g.used[gridCell{i, column}] && row.Number > 0 {
				unused = append(unused, quote(cell)+" ("+g.nameOf(gridCell{i, column})+")")
			}
		}
	}
	if len(unused) > 0 {
		g.note("What is neither a clue nor its answer was skipped: %s.", list(unused))
	}
}
