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

// columns say where a table keeps its cards: in a column for each pile, or each beside its type. One that it lacks is -1.
type columns struct {
	questions, answers int
	kind, text         int
	takes              int
	// header is empty if there is none. telling is set if its words are not those of a quiz.
	header  sheet.Row
	telling bool
}

var noColumns = columns{questions: -1, answers: -1, kind: -1, text: -1, takes: -1}

func (c columns) uses(column int) bool {
	return slices.Contains([]int{c.questions, c.answers, c.kind, c.text, c.takes}, column)
}

// findColumns takes the ways in which a file can be split into cells, the likeliest first.
func findColumns(tables []sheet.Table, f file) (sheet.Table, columns, bool) {
	for _, table := range tables {
		for _, row := range table.Head[:min(len(table.Head), titleRows+1)] {
			if c, ok := namedColumns(row); ok && (c.kind < 0 || most(c.cells(table, c.kind), namesPile)) {
				return table, c, true
			}
		}
	}
	for _, table := range tables {
		if c, ok := typedColumns(table); ok {
			return table, c, true
		}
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
		// The letters of a quiz's right options are no types.
		if count(types, namesPile)*5 >= len(table.Head)*4 && len(c.cells(table, 1-kind))*2 > len(table.Head) &&
			!slices.ContainsFunc(table.Head, func(row sheet.Row) bool { return row.Filled > 2 && !row.Spaced }) {
			c.kind, c.text = kind, 1-kind
			return c, true
		}
	}
	return c, false
}

// unnamedColumns tells two columns from sentences with commas in them.
func unnamedColumns(table sheet.Table, isSheet bool) (columns, bool) {
	split, even := 0, true
	for _, row := range table.Head {
		if even = even && row.Width == table.Head[0].Width; row.Width > 1 && !row.Spaced {
			split++
		}
	}
	if len(table.Head) == 0 || (split*2 <= len(table.Head) && (!even || !isSheet || table.Head[0].Width < 2)) {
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
	if c.kind >= 0 || c.telling {
		return library.Likely
	}
	questions, answers := c.cells(table, c.questions), c.cells(table, c.answers)
	rows, wider := 0, 0
	for _, row := range table.Head {
		if row.Number > c.header.Number {
			rows++
			if len(row.Words()) > 2 || (c.header.Filled > 0 && len(c.header.Words()) > 2) {
				wider++
			}
		}
	}
	unpaired := min(len(questions), len(answers))*4 <= rows*3
	gapped := len(questions) > 0 && count(questions, hasGap)*3 >= len(questions)
	switch {
	case wider*2 > rows && (!gapped || !unpaired):
		return library.Foreign
	case gapped && (unpaired || most(answers, readsLikeCard)), len(answers) >= 2*len(questions) && most(questions, asks):
		return library.Likely
	}
	return library.Unlikely
}

// readsLikeCard is false of "Paris" and "1066".
func readsLikeCard(answer string) bool {
	first, _ := utf8.DecodeRuneInString(answer)
	words := strings.Fields(answer)
	return len(words) > 2 || strings.HasSuffix(answer, ".") || (len(words) == 2 && unicode.IsLower([]rune(words[1])[0])) ||
		unicode.IsLower(first)
}
