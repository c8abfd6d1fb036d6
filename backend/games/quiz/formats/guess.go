package formats

import (
	"slices"
	"strconv"
	"strings"
	"unicode/utf8"

	"parlor/backend/games/quiz/content"
	"parlor/backend/library/sheet"
)

// hasColumns wants most rows to have several cells, as a letter or a shopping list does not.
func hasColumns(table sheet.Table) bool {
	several := 0
	for _, row := range table.Head {
		if len(row.Words()) > 1 {
			several++
		}
	}
	return several*2 > len(table.Head)
}

// readUnnamedColumns reads a list that has no header, or one in words that Parlor does not know.
func readUnnamedColumns(d *draft, table sheet.Table) error {
	rows, err := allRows(table)
	if err != nil {
		return err
	}
	first := slices.IndexFunc(rows, func(row sheet.Row) bool { return len(row.Words()) > 1 })
	if first < 0 {
		return errNotABoard
	}
	l := listing{separator: table.Separator, header: usualShape(rows[first:]), rows: rows}
	usual := 0
	if looksLikeHeader(rows[first], listing{rows: rows[first+1:]}) {
		usual = 1
	}
	options := []Option{{"clue", "Is a clue"}, {"header", "Names the columns"}}
	chosen, err := d.pick(ChooseFirstRow, "First row", options, usual)
	if err != nil {
		return err
	}
	if chosen == 1 {
		l.titles, l.header, l.rows = rows[:first], rows[first], rows[first+1:]
		d.reading.Layout = "a list of clues"
		if d.choices[ChooseFirstRow] == "" {
			d.warn(content.Place{Line: l.header.Line}, "This row was taken for the names of the columns, not for a clue.")
		}
	}
	m, err := l.settle(d, l.guess(nil), nil)
	if err != nil {
		return err
	}
	return l.readList(d, m)
}

// usualShape stands in for a header: a row without names, as wide as most are.
func usualShape(rows []sheet.Row) (shape sheet.Row) {
	counts := map[int]int{}
	for _, row := range rows {
		if len(row.Words()) > 1 {
			counts[row.Width]++
			if counts[row.Width] > counts[shape.Width] {
				shape.Width = row.Width
			}
		}
	}
	shape.Filled = min(shape.Width, sheet.MaxCells)
	return shape
}

// looksLikeHeader is true of a row with a word above a column of numbers, unless that is a column of answers.
func looksLikeHeader(row sheet.Row, below listing) bool {
	for i, cell := range row.Cells {
		if slices.Contains(below.column(i), cell) { // A name would not come again.
			return false
		}
	}
	for i, cell := range row.Cells {
		numbers := below.column(i)
		if cell != "" && !isValue(cell) && !isRound(cell) && i < row.Filled-1 && mostly(numbers, isValue) {
			return true
		}
	}
	named := mapByName(row)
	return named.has("clueText") || named.has("correctResponse") || named.has("cat")
}

// guess completes a mapping by what the columns hold.
func (l listing) guess(known mapping) mapping {
	l.rows = slices.DeleteFunc(slices.Clone(l.rows), func(row sheet.Row) bool { return len(row.Words()) < 2 })
	m := slices.Concat(known, make(mapping, l.width()))[:l.width()]
	var texts, others []int
	for i, meaning := range m {
		switch cells := l.column(i); {
		case meaning != "" || len(cells) == 0 || isNumbering(cells):
		case mostly(cells, isValue), mostly(cells, isFlag), mostly(cells, isRound), mostly(cells, isDifficulty):
			others = append(others, i)
		default:
			texts = append(texts, i)
		}
	}
	give := func(meaning string, from *[]int, at int) {
		if at >= 0 && at < len(*from) && !m.has(meaning) {
			m[(*from)[at]] = meaning
			*from = slices.Delete(*from, at, at+1)
		}
	}
	if len(known) == 0 { // Under a header, a category would have been called one.
		repeating := slices.IndexFunc(texts, l.repeatsItself)
		if len(texts) > 2 || (len(texts) == 2 && repeating >= 0) {
			give("cat", &texts, max(repeating, 0))
		}
	}
	give("clueText", &texts, l.likeliestClue(texts))
	give("correctResponse", &texts, 0)
	// Answers may all be numbers, or all true or false.
	give("correctResponse", &others, slices.Index(others, slices.Index(m, "clueText")+1))
	if len(known) == 0 {
		holding := func(is func(string) bool) int {
			return slices.IndexFunc(others, func(i int) bool { return mostly(l.column(i), is) })
		}
		give("isDailyDouble", &others, holding(func(cell string) bool { return isFlag(cell) && !isValue(cell) }))
		give("round", &others, slices.IndexFunc(others, l.holdsRounds))
		give("value", &others, holding(isValue))
		give("difficulty", &others, holding(isDifficulty))
	}
	return m
}

// likeliestClue takes the first column, unless a later one is much longer or asks the questions.
func (l listing) likeliestClue(columns []int) (best int) {
	asks := func(i int) bool {
		return mostly(l.column(i), func(cell string) bool {
			return strings.HasSuffix(cell, "?") && !responseForm.MatchString(cell)
		})
	}
	for at, i := range columns {
		if !asks(columns[best]) && (asks(i) || meanLength(l.column(i)) > 2*meanLength(l.column(columns[best]))) {
			best = at
		}
	}
	return best
}

// repeatsItself is true of a column that has few different texts, or is mostly left empty.
func (l listing) repeatsItself(column int) bool {
	return len(slices.Compact(slices.Sorted(slices.Values(l.column(column)))))*3 <= len(l.rows)*2
}

// holdsRounds tells rounds from the values 1 to 5 by their never going back.
func (l listing) holdsRounds(column int) bool {
	const most = 20
	last := 0
	for _, cell := range l.column(column) {
		round, ok := parseRound(cell)
		if !ok || round > most || (round != theFinal && round < last) {
			return false
		}
		last = max(last, round)
	}
	return l.repeatsItself(column) || !mostly(l.column(column), isValue)
}

// isNumbering is true of 1, 2, 3 and so on, past where a category's values would start again.
func isNumbering(cells []string) bool {
	for i, cell := range cells {
		if strings.TrimSuffix(cell, ".") != strconv.Itoa(i+1) {
			return false
		}
	}
	return len(cells) > 5
}

func isValue(cell string) bool {
	_, ok := parseValue(cell)
	return ok
}

func isFlag(cell string) bool {
	_, ok := parseFlag(cell)
	return ok
}

func isRound(cell string) bool {
	_, ok := parseRound(cell)
	return ok
}

func isDifficulty(cell string) bool { return parseDifficulty(cell) > 0 }

// mostly judges by the first cells, of which it lets one in five be otherwise.
func mostly(cells []string, is func(string) bool) bool {
	cells = cells[:min(len(cells), 100)]
	count := 0
	for _, cell := range cells {
		if is(cell) {
			count++
		}
	}
	return count > 0 && count*5 >= len(cells)*4
}

func meanLength(cells []string) int {
	return utf8.RuneCountInString(strings.Join(cells, "")) / max(1, len(cells))
}
