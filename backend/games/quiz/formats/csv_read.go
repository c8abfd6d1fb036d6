package formats

import (
	"cmp"
	"slices"

	"parlor/backend/games/quiz/content"
	"parlor/backend/library/sheet"
	"parlor/backend/number"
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

// buzzingaStorage is where Buzzinga keeps the uploads that its files name. Its header is the first of [csvColumns].
const buzzingaStorage, buzzingaColumns = "https://buzzinga.s3.us-east-2.amazonaws.com/", 18

// csvMapping reports whether a header is that of the CSV format. The format ignores the columns that it does not
// know, so other names count only for a category or an answer that it would otherwise lack.
func csvMapping(header sheet.Row, named mapping) (m mapping, ok bool) {
	for i, meaning := range named {
		if csvColumn(header.Cell(i)) != meaning && meaning != "cat" && meaning != "correctResponse" {
			meaning = ""
		}
		m = append(m, meaning)
	}
	return m, m.has("clueText") && isCSVMapping(m) && (m.has("row") || !named.has("value"))
}

func isCSVMapping(m mapping) bool {
	foreign := func(meaning string) bool { return meaning != "" && !slices.Contains(csvColumns, meaning) }
	return m.has("round") && (m.has("cat") || m.has("col")) && !slices.ContainsFunc(m, foreign)
}

func (l listing) readCSV(d *draft, m mapping) error {
	var names []string
	for _, cell := range l.header.Words() {
		if name := csvColumn(cell); name != "" && slices.Contains(names, name) && d.choices[ChooseColumns] == "" {
			return content.Place{Line: l.header.Line}.Refuse("Two columns are named %s. Remove or rename one of them.", name)
		}
		names = append(names, csvColumn(cell))
	}
	if slices.Equal(names, csvColumns[:buzzingaColumns]) {
		d.reading.Layout, d.storage = "a Buzzinga export", buzzingaStorage
	}
	d.warnOfTitles(l.titles)
	c := csvReader{draft: d, decimalComma: l.separator == ';', values: map[content.Place]rowValue{}}
	for _, row := range c.clueRows(l.rows, m) {
		if err := c.readRow(row); err != nil {
			return err
		}
	}
	for at, clue := range d.Board.Clues() {
		clue.CustomValue = c.values[content.Place{Round: at.Round, Row: at.Row}].points
	}
	d.markTwoPart()
	return nil
}

// clueRows returns the rows that have a round. Those that name their column come first, so that the others
// take the columns that are left.
func (c *csvReader) clueRows(rows []sheet.Row, m mapping) []*csvRow {
	var placed, unplaced []*csvRow
	var skipped, inherited []string
	above := &csvRow{}
	for _, cells := range rows {
		row := &csvRow{Row: cells, columns: m, at: content.Place{Line: cells.Line}}
		if row.text("round") == "" {
			skipped = append(skipped, lineName(cells))
			continue
		}
		if row.inheritCategory(above) {
			inherited = append(inherited, lineName(cells))
		}
		if above = row; row.text("col") == "" {
			unplaced = append(unplaced, row)
		} else {
			placed = append(placed, row)
		}
	}
	if len(skipped) > 0 {
		c.note("Rows without a round were skipped: %s.", list(skipped))
	}
	c.warnOfInherited(inherited)
	if !m.has("row") {
		c.note("No column is named row, so each category's clues rise in the order of the file.")
	}
	return slices.Concat(placed, unplaced)
}

// inheritCategory gives a row that names no category that of the row above it, if they are in the same round.
func (r *csvRow) inheritCategory(above *csvRow) bool {
	round, _ := parseRound(r.text("round"))
	if r.text("cat")+r.text("col") != "" || round == theFinal || r.text("round") != above.text("round") {
		return false
	}
	r.Cells = slices.Concat(r.Cells, make([]string, len(r.columns)))
	for _, column := range []string{"cat", "col"} {
		if at := slices.Index(r.columns, column); at >= 0 {
			r.Cells[at] = above.text(column)
		}
	}
	return true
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
	if target := row.text("ballpark"); c.decimalComma && number.Ambiguous(target) {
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
