package formats

import (
	"path"
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"parlor/backend/games/blanks/content"
	"parlor/backend/library"
	"parlor/backend/library/sheet"
)

// titleRows may stand above a header.
const titleRows = 5

// columns say where a table keeps its cards: in a column for each pile, or each beside its type. A missing one is -1.
type columns struct {
	questions, answers int
	kind, text         int
	takes              int
	// header is empty if there is none. telling is set if its words are not those of a quiz.
	header  sheet.Row
	telling bool
	// titles is the number of the last row that stands above the cards, where there is no header.
	titles int
}

var noColumns = columns{questions: -1, answers: -1, kind: -1, text: -1, takes: -1}

func (c columns) uses(column int) bool {
	return slices.Contains([]int{c.questions, c.answers, c.kind, c.text, c.takes}, column)
}

// findColumns takes the ways in which a file can be split into cells, the likeliest first.
func findColumns(tables []sheet.Table, f file) (sheet.Table, columns, bool) {
	for _, table := range tables {
		for i, row := range table.Head[:min(len(table.Head), titleRows+1)] {
			// Below a row that is as full, "Q" and "A" are just cells.
			asFull := func(above sheet.Row) bool { return len(above.Words()) >= max(len(row.Words()), 3) }
			if c, ok := namedColumns(row); ok && !slices.ContainsFunc(table.Head[:i], asFull) &&
				(c.kind < 0 || slices.ContainsFunc(c.cells(table, c.kind), namesPile)) {
				return table, c, true
			}
		}
	}
	if c, ok := typedColumns(tables[0]); ok {
		return tables[0], c, true
	}
	c, ok := unnamedColumns(tables[0], f.isSheet())
	return tables[0], c, ok
}

func (f file) isSheet() bool {
	return slices.Contains([]string{".csv", ".tsv", ".xlsx"}, strings.ToLower(path.Ext(f.name)))
}

func namesPile(cell string) bool { return pileNamed(cell) != "" }

func namedColumns(row sheet.Row) (columns, bool) {
	c := noColumns
	c.header = row
	for i, cell := range slices.Backward(row.Cells) {
		name := plain(cell)
		switch word := pileWords[name]; {
		case hasBlank(cell) && word.pile == "":
		case word.pile == content.Questions:
			c.questions, c.telling = i, c.telling || !word.shared
		case word.pile == content.Answers:
			c.answers, c.telling = i, c.telling || !word.shared
		case slices.Contains([]string{"type", "kind", "cardtype", "pile", "colour", "color", "typ"}, name):
			c.kind = i
		case slices.Contains([]string{"text", "card", "cardtext", "content", "karte"}, name):
			c.text = i
		case slices.Contains([]string{"blanks", "pick", "picks"}, name):
			c.takes, c.telling = i, true
		}
	}
	if c.questions >= 0 && c.answers >= 0 {
		c.kind, c.text = -1, -1
		return c, true
	}
	c.questions, c.answers = -1, -1
	return c, c.kind >= 0 && c.text >= 0
}

// typedColumns finds a column of types that has no header.
func typedColumns(table sheet.Table) (columns, bool) {
	c := noColumns
	for _, kind := range []int{0, 1} {
		types := c.cells(table, kind)
		// A quiz's answers may all be "white", but a deck has both piles.
		mixed := slices.ContainsFunc(types, func(name string) bool { return pileNamed(name) != pileNamed(types[0]) })
		if mixed && count(types, namesPile)*5 >= len(table.Head)*4 &&
			!slices.ContainsFunc(table.Head, func(row sheet.Row) bool { return row.Filled > 2 && !row.Spaced }) {
			c.kind, c.text = kind, 1-kind
			return c, true
		}
	}
	return c, false
}

// unnamedColumns tells two columns from sentences with commas in them.
func unnamedColumns(table sheet.Table, isSheet bool) (columns, bool) {
	split := 0
	for _, row := range table.Head {
		if row.Width > 1 && (isSheet || !row.Spaced) {
			split++
		}
	}
	if split*2 <= len(table.Head) {
		return noColumns, false
	}
	c := noColumns
	c.questions = max(0, slices.IndexFunc(table.Head[0].Cells, func(cell string) bool { return cell != "" }))
	if c.questions > 0 && len(c.cells(table, c.questions-1)) > 0 {
		c.questions--
	}
	c.answers = c.questions + 1
	if count(c.cells(table, c.answers), asks) > count(c.cells(table, c.questions), asks) {
		c.questions, c.answers = c.answers, c.questions
	}
	if most(c.cells(table, c.questions), asks) {
		for _, row := range table.Head[:min(len(table.Head), titleRows)] {
			if cell := row.Cell(c.questions); cell == "" || asks(cell) || strings.ContainsAny(cell[len(cell)-1:], ".!:") {
				break
			}
			c.titles = row.Number
		}
	}
	return c, true
}

// cells are those of a column's first rows that hold anything.
func (c columns) cells(table sheet.Table, column int) (cells []string) {
	for _, row := range table.Head {
		if cell := row.Cell(column); cell != "" && row.Number > c.header.Number {
			cells = append(cells, cell)
		}
	}
	return cells
}

// claimOn weighs a deck against a quiz, whose every question has an answer of its own.
func (c columns) claimOn(table sheet.Table) library.Claim {
	questions, answers := c.cells(table, c.questions), c.cells(table, c.answers)
	rows, wider := 0, 0
	for _, row := range table.Head {
		if row.Number > c.header.Number {
			if rows++; c.surplus(row) && (c.header.Filled == 0 || c.surplus(c.header)) {
				wider++
			}
		}
	}
	unpaired := min(len(questions), len(answers))*4 <= rows*3
	gapped := len(questions) > 0 && count(questions, hasGap)*3 >= len(questions)
	switch {
	case c.kind >= 0 && (wider == 0 || slices.ContainsFunc(c.cells(table, c.text), hasGap) || c.header.Filled == 0):
		return library.Likely
	case wider*2 > rows && (!gapped || (!unpaired && !c.telling)):
		return library.Foreign
	case c.telling, gapped && (unpaired || most(answers, readsLikeCard)),
		len(answers) >= 2*len(questions) && most(questions, asks):
		return library.Likely
	}
	return library.Unlikely
}

// surplus reports whether a row has anything in a further column.
func (c columns) surplus(row sheet.Row) bool {
	for i, cell := range row.Cells {
		if cell != "" && !c.uses(i) {
			return true
		}
	}
	return false
}

// readsLikeCard is false of "Paris" and "1066".
func readsLikeCard(answer string) bool {
	first, _ := utf8.DecodeRuneInString(answer)
	words := strings.Fields(answer)
	return len(words) > 2 || strings.HasSuffix(answer, ".") || unicode.IsLower(first) ||
		(len(words) == 2 && words[1] == strings.ToLower(words[1]))
}
