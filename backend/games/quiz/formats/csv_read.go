package formats

import (
	"cmp"
	"slices"
	"strconv"

	"parlor/backend/games/quiz/content"
)

// A csvReader reads the CSV format: one clue on each row, under a header of [csvColumns].
type csvReader struct {
	*draft
	// decimalComma is set for a file with semicolons, which spreadsheets write where 1,5 is one and a half.
	decimalComma bool
	// values holds the custom values by round and row, since one holds for that row of every category.
	values map[content.Place]rowValue
}

type rowValue struct {
	points content.Points
	line   int
}

func isCSV(text string) bool {
	_, ok := findTable(text, isCSVHeader)
	return ok
}

func readCSV(d *draft, text string) error {
	table, _ := findTable(text, isCSVHeader)
	c := csvReader{draft: d, decimalComma: table.separator == ';', values: map[content.Place]rowValue{}}
	rows, err := c.clueRows(table)
	if err != nil {
		return err
	}
	for _, row := range rows {
		if err := c.readRow(row); err != nil {
			return err
		}
	}
	for at, clue := range d.Board.Clues() {
		clue.CustomValue = c.values[content.Place{Round: at.Round, Row: at.Row}].points
		if slot, ok := at.Slot(); ok && clue.HasParts() {
			d.Board.Category(slot).TwoPart = true
		}
		d.warnOfLink(at.In(content.QuestionFields.Text), clue.Question)
		d.warnOfLink(at.In(content.AnswerFields.Text), clue.Answer)
	}
	return nil
}

// clueRows returns the rows that have a round. Those that name their column come first, so that the others
// take the columns that are left.
func (c *csvReader) clueRows(t table) ([]*csvRow, error) {
	records, err := t.rows(c.draft)
	if err != nil {
		return nil, err
	}
	columns, err := matchColumns(c.draft, t.header, records)
	if err != nil {
		return nil, err
	}
	var placed, unplaced []*csvRow
	var skipped []string
	for _, record := range records {
		switch row := (&csvRow{cells: record.cells, columns: columns, at: content.Place{Line: record.line}}); {
		case row.text("round") == "":
			skipped = append(skipped, "line "+strconv.Itoa(record.line))
		case row.text("col") == "":
			unplaced = append(unplaced, row)
		default:
			placed = append(placed, row)
		}
	}
	if len(skipped) > 0 {
		c.warn(content.Place{}, "Rows without a round were skipped: %s.", list(skipped))
	}
	if _, ok := columns["row"]; !ok {
		c.warn(content.Place{}, "No column is named row, so each category's clues rise in the order of the file.")
	}
	return slices.Concat(placed, unplaced), nil
}

func (c *csvReader) readRow(row *csvRow) error {
	for _, step := range []func(*csvRow) error{c.findRound, c.findColumn, c.findRow} {
		if err := step(row); err != nil {
			return err
		}
	}
	clue, value := row.clue(), content.Points(row.count("customValue"))
	if row.err != nil {
		return row.err
	}
	if target := row.text("ballpark"); c.decimalComma && ambiguousNumber.MatchString(bareNumber(target)) {
		c.warn(row.at.In("ballpark"), "%s was read as %s. If that is wrong, write it without a thousands separator "+
			"or with a fourth decimal.", quote(target), formatNumber(*clue.Ballpark))
	}
	return cmp.Or(c.putClue(row.at, clue), c.putHeading(row), c.putValue(row.at, value))
}

// putHeading takes a category's title and description from the first of its rows that has them.
func (c *csvReader) putHeading(row *csvRow) error {
	at := content.Place{Round: row.at.Round, Column: row.at.Column}
	heading, title, description := c.Board.HeadingAt(at), row.text("cat"), row.text("catDescription")
	if heading.Title == "" {
		heading.Title, c.lines[at] = title, row.at.Line
	} else if title != "" && !sameTitle(title, heading.Title) {
		return row.at.In("cat").Refuse("This row calls the category %s, but line %d calls it %s. "+
			"Give them one title, or different columns.", quote(title), c.lines[at], quote(heading.Title))
	}
	if heading.Description == "" {
		heading.Description = description
	} else if description != "" && description != heading.Description {
		c.warn(row.at.In("catDescription"), "The category already has a description, so this one was left out.")
	}
	return nil
}

func (c *csvReader) putValue(at content.Place, points content.Points) error {
	key := content.Place{Round: at.Round, Row: at.Row}
	switch earlier, ok := c.values[key]; {
	case points == 0:
	case !ok:
		c.values[key] = rowValue{points, at.Line}
	case earlier.points != points:
		return at.In("customValue").Refuse("This says %d, but line %d says %d. A custom value holds for that row "+
			"in every category of the round, so make them agree.", points, earlier.line, earlier.points)
	}
	return nil
}
