package formats

import (
	"strings"

	"golang.org/x/text/unicode/norm"

	"parlor/backend/games/quiz/content"
)

// findRound reads the row's round. A third round is played as soon as any row is in it.
func (c *csvReader) findRound(row *csvRow) error {
	round, ok := parseRound(row.text("round"))
	switch {
	case ok && round == theFinal:
		round = content.FinalRound
	case !ok || round > content.MaxRounds:
		row.refuse("round", "Write 1, 2, 3 or final.")
		return row.err
	case round == content.MaxRounds:
		c.Board.ThirdRound = true
	}
	row.at.Round = round
	return nil
}

// findColumn reads the row's column, or else finds it by the category's title.
func (c *csvReader) findColumn(row *csvRow) error {
	column, ok := parseCount(row.text("col"))
	columns, _ := content.RoundSize(row.at.Round)
	final := row.at.Round == content.FinalRound
	switch {
	case ok && column <= columns:
		row.at.Column = column
		c.Board.SplitFinal = c.Board.SplitFinal || (final && column > 1)
	case row.text("col") == "" && final:
		row.at.Column = 1
	case row.text("col") == "":
		return c.findColumnByTitle(row)
	case final:
		row.refuse("col", "Leave it empty, or write 1 and 2 for the two halves of a Split Final.")
	default:
		row.refuse("col", "Write a column from 1 to 6.")
	}
	return row.err
}

func (c *csvReader) findColumnByTitle(row *csvRow) error {
	title := row.text("cat")
	if title == "" {
		return row.at.In("cat").Refuse("This row has no category. Write the category's title on its first row.")
	}
	free := 0
	for at := (content.Place{Round: row.at.Round, Column: content.Columns}); at.Column > 0; at.Column-- {
		if _, used := c.lines[at]; !used {
			free = at.Column
		} else if sameTitle(c.Board.HeadingAt(at).Title, title) {
			row.at.Column = at.Column
		}
	}
	if row.at.Column == 0 {
		row.at.Column = free
	}
	if row.at.Column == 0 {
		return row.at.In("cat").Refuse("%s would be the round's seventh category, and there is room for six. "+
			"Check its spelling, or move it to another round.", quote(title))
	}
	return nil
}

func sameTitle(a, b string) bool { return titleKey(a) == titleKey(b) }

// titleKey overlooks case, spacing, and the several ways in which Unicode can write a letter.
func titleKey(title string) string {
	return strings.ToLower(strings.Join(strings.Fields(norm.NFKC.String(title)), " "))
}

// findRow reads the clue's row from its number or its value. Without that column, the file's order decides.
func (c *csvReader) findRow(row *csvRow) error {
	cell := row.text("row")
	n, ok := parseCount(cell)
	// The format counts the third round's rows by the second's values, although its clues are worth more.
	step := 200 * min(row.at.Round, 2)
	switch {
	case row.at.Round == content.FinalRound:
		row.at.Row = 1
		if cell != "" && n != 1 {
			c.warn(row.at.In("row"), "The Final has no rows, so %s was left out.", quote(cell))
		}
	case !row.columns.has("row"):
		return c.findFreeRow(row)
	case cell == "":
		return row.at.In("row").Refuse("This clue has no row. Write a row from 1 to 5.")
	case ok && n <= content.Rows:
		row.at.Row = n
	case ok && n%step == 0 && n/step <= content.Rows:
		row.at.Row = n / step
	default:
		return row.at.In("row").Refuse("%s cannot be used here. Write a row from 1 to 5, or %d, %d, %d, %d or %d. "+
			"Other values go in a customValue column.", quote(cell), step, 2*step, 3*step, 4*step, 5*step)
	}
	return nil
}

func (c *csvReader) findFreeRow(row *csvRow) error {
	at := row.at
	for at.Row = 1; at.Row <= content.Rows; at.Row++ {
		if *c.Board.ClueAt(at) == (content.Clue{}) {
			row.at = at
			return nil
		}
	}
	return row.at.Refuse("This would be the category's sixth clue, and there is room for five.")
}
