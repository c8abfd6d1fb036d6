package formats

import (
	"cmp"
	"regexp"
	"slices"
	"strings"

	"parlor/backend/fault"
	"parlor/backend/games/quiz/content"
	"parlor/backend/library/sheet"
)

// A mapping says what each column of a listing means. One that is not imported means "".
type mapping []string

func (m mapping) has(meaning string) bool { return slices.Contains(m, meaning) }

// findHeader returns the index of the first row that names the columns of a list, or -1. A sheet that starts with a
// grid has none, though its Final may have such a row.
func findHeader(table sheet.Table) int {
	header := slices.IndexFunc(table.Head, isHeader)
	if header > 0 && slices.ContainsFunc(findBlocks(table.Head[:header]), func(b block) bool {
		first, _ := parseValue(table.Head[b.rows[0]].Cell(b.side))
		return first != 1 // Instructions are numbered.
	}) {
		return -1
	}
	return header
}

func hasHeader(table sheet.Table) bool { return findHeader(table) >= 0 }

// isHeader wants a column of clues, or of answers and categories, and at least two names that it knows.
func isHeader(row sheet.Row) bool {
	named, known := mapByName(row), 0
	for _, meaning := range named {
		if meaning != "" && !among("image audio video", meaning) { // These could be a grid's categories.
			known++
		}
	}
	if known < 2 || (!named.has("clueText") && (!named.has("correctResponse") || !named.has("cat"))) {
		return false
	}
	// A grid with its answers beside it repeats either its categories or the word Answer.
	words := row.Words()
	repetitive := len(slices.Compact(slices.Sorted(slices.Values(words)))) < len(words)
	return !repetitive || named.has("round") || named.has("option") || named.has("wrong") ||
		(named.has("cat") && named.has("clueText"))
}

// mapByName gives each meaning to the column whose name is surest of it.
func mapByName(header sheet.Row) mapping {
	named := make([]naming, len(header.Cells))
	for i, cell := range header.Cells {
		named[i] = namingOf(cell)
	}
	for i := range len(named) - 1 {
		if plain(header.Cells[i]) == "a" && plain(header.Cells[i+1]) == "b" { // By itself, A is the answer to Q.
			named[i] = naming{meaning: "option"}
		}
	}
	m := make(mapping, len(named))
	for i, name := range named {
		rival := slices.Index(m, name.meaning)
		switch {
		case name.meaning == "":
		case rival < 0 || repeats(name.meaning):
			m[i] = name.meaning
		case name.rank < named[rival].rank:
			m[i], m[rival] = name.meaning, ""
		}
	}
	return m
}

var responseForm = regexp.MustCompile(`(?i)^(what|who|where|when)( is| are| was| were|['’]s) `)

// turnJeopardyStyle follows the show's own usage, in which the answer is read out and the question is the response.
func (l listing) turnJeopardyStyle(m mapping) {
	clue, answer := slices.Index(m, "clueText"), slices.Index(m, "correctResponse")
	question := slices.IndexFunc(l.header.Cells, func(cell string) bool { return plain(cell) == "question" })
	switch {
	case question < 0:
	case answer < 0 && m[question] == "":
		m[question] = "correctResponse"
	case question == clue && answer >= 0 && answer < clue && isJeopardyStyle(l.column(clue), l.column(answer)):
		m[clue], m[answer] = m[answer], m[clue]
	}
}

// isJeopardyStyle is true of questions that are shorter than their answers, and either much shorter or of the form
// "What is…".
func isJeopardyStyle(questions, answers []string) bool {
	asks := func(cell string) bool { return strings.HasSuffix(cell, "?") }
	asked, answered := meanLength(questions), meanLength(answers)
	return (answered > asked && mostly(questions, responseForm.MatchString)) ||
		(answered > 2*asked && !mostly(questions, asks))
}

// settle lets the host overrule a mapping, and tells them what came of it. Named is what the names alone had said.
func (l listing) settle(d *draft, m, named mapping) (mapping, error) {
	chosen, overruled := d.choices[ChooseColumns]
	if overruled {
		m = strings.Split(chosen, ",")
	}
	m = slices.Concat(m, make(mapping, l.width()))[:l.width()]
	var skipped, guessed []string
	d.fieldNames = map[string]string{}
	for i, meaning := range m {
		column, cells := FileColumn{Name: cut(l.header.Cell(i), quoteLength), Becomes: meaning}, l.column(i)
		called := quote(column.Name)
		if column.Name == "" {
			column.Name = "Column " + sheet.ColumnName(i)
			called = "column " + sheet.ColumnName(i)
		}
		if len(cells) > 0 {
			column.Sample = cut(cells[0], 2*quoteLength)
		}
		column.Guessed = !overruled && meaning != "" && (i >= len(named) || named[i] != meaning)
		switch {
		case column.Guessed:
			guessed = append(guessed, called+" as "+strings.ToLower(labelOf(meaning)))
		case meaning == "" && !overruled && len(cells) > 0 && !slices.Contains(l.spent, i):
			skipped = append(skipped, called)
		}
		if meaning != "" && csvColumn(column.Name) != meaning {
			d.fieldNames[meaning] = column.Name
		}
		d.reading.Columns = append(d.reading.Columns, column)
	}
	for _, meaning := range meanings {
		d.reading.Meanings = append(d.reading.Meanings, Option{meaning.id, meaning.label})
	}
	at := content.Place{Line: l.header.Line}
	if len(guessed) > 0 {
		d.warn(at, "Parlor guessed what these columns hold, and read %s.", list(guessed))
	}
	if len(skipped) > 0 {
		d.warn(at, "Columns that Parlor does not know were skipped: %s.", list(skipped))
	}
	return m, cmp.Or(m.check(), l.checkShapes(d))
}

func (m mapping) check() error {
	for i, meaning := range m {
		switch {
		case meaning == "":
		case labelOf(meaning) == "":
			return fault.New(fault.Invalid, "A column cannot become %s.", quote(meaning))
		case !repeats(meaning) && slices.Index(m, meaning) < i:
			return fault.New(fault.Invalid, "Two columns are read as %s. Change one of them.", quote(labelOf(meaning)))
		}
	}
	if !m.has("clueText") && !m.has("image") && !m.has("audio") && !m.has("video") {
		return fault.New(fault.Invalid, "No column holds the clues. Say which does, or name it Question.")
	}
	return nil
}

func labelOf(id string) string {
	if at := slices.IndexFunc(meanings, func(m meaning) bool { return m.id == id }); at >= 0 {
		return meanings[at].label
	}
	return ""
}
