package formats

import (
	"regexp"
	"slices"
	"strings"

	"parlor/backend/games/quiz/content"
	"parlor/backend/library/sheet"
)

// answerInCell matches a clue that ends in "Answer: …".
var answerInCell = regexp.MustCompile(`(?s)^(.*\S)\s+(\pL+):\s*(\S.*)$`)

// A gridCell is the index of a row, and a column.
type gridCell struct{ row, column int }

// A gridReader reads a sheet that looks like the board itself. It keeps track of the cells that it has made sense of,
// so that it can name the rest.
type gridReader struct {
	*draft
	rows    []sheet.Row
	used    map[gridCell]bool
	entries []entry
	// homes holds the cells of each entry: its clue's, and its answer's.
	homes map[gridCell]int
}

func readGrid(d *draft, table sheet.Table) error {
	rows, err := allRows(table)
	if err != nil {
		return err
	}
	rows = plainGrid(rows)
	g := gridReader{draft: d, rows: rows, used: map[gridCell]bool{}, homes: map[gridCell]int{}}
	blocks, round := findBlocks(rows), 0
	for _, b := range blocks {
		if err := g.checkShapes(b, table.Separator); err != nil {
			return err
		}
	}
	for len(blocks) > 0 {
		clues := blocks[0]
		blocks = blocks[1:]
		var answers *block
		if at := slices.IndexFunc(blocks, func(b block) bool { return g.answers(b, clues) }); at >= 0 {
			answers, blocks = new(blocks[at]), slices.Delete(blocks, at, at+1)
		}
		if answers != nil && saysAnswers(clues.label) && !saysAnswers(answers.label) {
			clues, answers = g.sortOut(*answers, clues)
		}
		if named, ok := roundTitle(strings.TrimSuffix(clues.label, " -")); ok {
			round = named
		} else {
			round = max(round, 0) + 1
		}
		if g.readBlock(round, clues, answers); len(g.entries) > sheet.MaxRows {
			return errTableTooLarge
		}
	}
	for i := range rows {
		g.readRemarks(i)
	}
	g.warnOfUnused()
	return d.deal(g.entries)
}

// take returns a cell, and notes that it was understood.
func (g *gridReader) take(row, column int) string {
	g.used[gridCell{row, column}] = true
	return g.rows[row].Cell(column)
}

func (g *gridReader) checkShapes(b block, separator byte) error {
	l := listing{separator: separator, header: g.rows[b.top]}
	for _, i := range b.rows {
		l.rows = append(l.rows, g.rows[i])
	}
	if l.header.Filled <= b.side+1 { // It is only a label.
		l.header = usualShape(l.rows)
	}
	l.header.Filled = l.header.Width // Beside a grid there may be notes.
	return l.checkShapes(g.draft)
}

// answers reports whether a block holds the answers to another: it says so, or has the same titles and values.
func (g *gridReader) answers(b, to block) bool {
	first := func(b block) (title, value string) {
		return g.rows[b.top].Cell(b.side + 1), g.rows[b.rows[0]].Cell(b.side)
	}
	title, value := first(b)
	ownTitle, ownValue := first(to)
	return (saysAnswers(b.label) && !saysAnswers(to.label)) || (sameTitle(title, ownTitle) && value == ownValue)
}

// sortOut is for answers that stand above their questions. They are the clues only if the show's own usage is plain.
func (g *gridReader) sortOut(questions, answers block) (block, *block) {
	column := func(b block) (cells []string) {
		for _, i := range b.rows {
			cells = append(cells, g.rows[i].Cell(b.side+1))
		}
		return cells
	}
	if !isJeopardyStyle(column(questions), column(answers)) {
		return questions, &answers
	}
	g.warn(content.Place{Line: g.rows[answers.top].Line}, "These answers were taken for the clues, as on the show.")
	return answers, &questions
}

// hasAnswersBeside reports whether each of a block's titles spans two columns, of which the second is not empty.
func (g *gridReader) hasAnswersBeside(b block) bool {
	header := g.rows[b.top]
	for column := b.side + 2; column <= header.Filled; column += 2 {
		if header.Cell(column) != "" {
			return false
		}
	}
	return !slices.ContainsFunc(b.rows, func(i int) bool {
		return g.rows[i].Cell(b.side+1) != "" && g.rows[i].Cell(b.side+2) == ""
	})
}

func (g *gridReader) readBlock(round int, clues block, answers *block) {
	header, beside := g.rows[clues.top], g.hasAnswersBeside(clues)
	for _, b := range []*block{&clues, answers} {
		if b != nil {
			g.takeFrame(*b)
		}
	}
	for column := clues.side + 1; column < min(clues.end, header.Filled); column++ {
		title := header.Cell(column)
		if wagerLabel.MatchString(title) {
			return
		}
		answerColumn := -1
		if answers != nil {
			answerColumn = g.answerColumn(*answers, title, column-clues.side)
		}
		if title == "" || meaningOf(title) == "correctResponse" || (answers != nil && answerColumn < 0) {
			continue
		}
		g.take(clues.top, column)
		for n, i := range clues.rows {
			e := entry{line: g.rows[i].Line, round: round, category: title, column: column}
			e.value, _ = parseValue(g.rows[i].Cell(clues.side))
			answer := gridCell{row: -1}
			switch {
			case answers != nil:
				answer = gridCell{g.answerRow(*answers, e.value, n), answerColumn}
			case clues.under[n] > 0:
				answer = gridCell{clues.under[n], column}
			case beside || meaningOf(header.Cell(column+1)) == "correctResponse":
				g.take(clues.top, column+1)
				answer = gridCell{i, column + 1}
			}
			g.addEntry(e, gridCell{i, column}, answer)
		}
	}
}

// takeFrame takes a block's label and values.
func (g *gridReader) takeFrame(b block) {
	for _, i := range slices.Concat([]int{b.top}, b.rows, b.under) {
		if i > 0 || b.top == 0 {
			g.take(i, b.side)
		}
	}
	if b.top > 0 && isGridTitle(g.rows[b.top-1]) && len(g.rows[b.top-1].Words()) == 1 {
		g.take(b.top-1, g.rows[b.top-1].Filled-1)
	}
}

// answerColumn goes by title, and then by position. It is -1 for a column that is not among the answers: notes, say.
func (g *gridReader) answerColumn(answers block, title string, position int) int {
	header, column := g.rows[answers.top], answers.side+position
	if !sameTitle(header.Cell(column), title) {
		for other := answers.side + 1; other < min(answers.end, header.Filled); other++ {
			if sameTitle(header.Cell(other), title) {
				column = other
			}
		}
	}
	filled := func(i int) bool { return g.rows[i].Cell(column) != "" }
	if title == "" || (!sameTitle(header.Cell(column), title) && !slices.ContainsFunc(answers.rows, filled)) {
		return -1
	}
	g.take(answers.top, column)
	return column
}

// answerRow goes by value, or where there are none, by position. It is -1 if there is no such row.
func (g *gridReader) answerRow(answers block, value content.Points, position int) int {
	for n, i := range answers.rows {
		if own, _ := parseValue(g.rows[i].Cell(answers.side)); own == value && (value != 0 || n == position) {
			return i
		}
	}
	return -1
}

func (g *gridReader) addEntry(e entry, clue, answer gridCell) {
	text := g.take(clue.row, clue.column)
	e.clue.Question.Text = strings.TrimSpace(wagerMark.ReplaceAllString(text, " "))
	if e.clue.Question.Empty() {
		return
	}
	e.clue.Wager = wagerMark.MatchString(text)
	if answer.row >= 0 {
		e.clue.Answer.Text = g.take(answer.row, answer.column)
	} else if both := answerInCell.FindStringSubmatch(e.clue.Question.Text); both != nil && saysAnswers(both[2]) {
		e.clue.Question.Text, e.clue.Answer.Text = both[1], both[3]
	}
	g.homes[clue], g.homes[answer] = len(g.entries), len(g.entries)
	g.entries = append(g.entries, e)
}
