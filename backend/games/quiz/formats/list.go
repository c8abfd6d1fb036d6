package formats

import (
	"cmp"
	"slices"
	"strconv"
	"strings"

	"parlor/backend/games/quiz/content"
	"parlor/backend/library/sheet"
)

// readNamedColumns reads one clue from each row under a header: the CSV format by its own strict rules, and any other
// list by what it seems to mean.
func readNamedColumns(d *draft, table sheet.Table) error {
	l, err := newListing(table, findHeader(table))
	if err != nil {
		return err
	}
	named := mapByName(l.header)
	m, format := csvMapping(l.header, named)
	if !format {
		m = slices.Clone(named)
		l.turnJeopardyStyle(m)
		m = l.guess(m)
	}
	if m, err = l.settle(d, m, named); err != nil {
		return err
	}
	if format && isCSVMapping(m) {
		return l.readCSV(d, m)
	}
	return l.readList(d, m)
}

// A listReader goes down a list, in which what one row says of its round and category holds for those below it.
type listReader struct {
	*draft
	columns mapping
	// byNumber is set where the answer to a question with options is always the number of one.
	byNumber bool

	round                   int
	category                string
	lastOrdinary            string // the last category outside the Final, which a Final does not inherit
	namedRounds             []string
	inherited, idle, titles []string
}

func (l listing) readList(d *draft, m mapping) error {
	return (&listReader{draft: d, columns: m}).read(l)
}

func (r *listReader) read(l listing) error {
	titles := slices.DeleteFunc(slices.Clone(l.titles), r.readRoundTitle)
	last := len(titles) - 1
	if last >= 0 && r.isCategoryTitle(titles[last]) && slices.ContainsFunc(l.rows, r.isCategoryTitle) {
		titles, l.rows = titles[:last], slices.Concat(titles[last:], l.rows)
	}
	r.warnOfTitles(titles)
	r.byNumber = r.byNumber || r.answersByNumber(l.rows)
	round := slices.Index(r.columns, "round")
	if !r.columns.has("cat") && round >= 0 && !mostly(l.column(round), isRound) {
		r.columns = slices.Clone(r.columns)
		r.columns[round] = "cat"
		r.note("The rounds have names and the clues have no categories, so each round became a category.")
	}
	var entries []entry
	for _, row := range l.rows {
		if r.readHeading(row) {
			continue
		}
		e, err := r.readEntry(&csvRow{Row: row, columns: r.columns, at: content.Place{Line: row.Line}})
		if err != nil {
			return err
		}
		if !e.clue.Question.Empty() {
			entries = append(entries, e)
		}
	}
	if len(r.idle) > 0 {
		r.note("Rows without a clue were skipped: %s.", list(r.idle))
	}
	if len(r.titles) > 0 {
		r.note("What stands by itself on a row was taken for the title of a category: %s.", list(r.titles))
	}
	r.warnOfInherited(r.inherited)
	return r.deal(r.findFinal(r.numberRounds(entries)))
}

func (d *draft) warnOfInherited(lines []string) {
	if len(lines) > 0 {
		d.note("Rows without a category were put in the one above them: %s.", list(lines))
	}
}

func lineName(row sheet.Row) string { return "line " + strconv.Itoa(row.Line) }

func (r *listReader) readRoundTitle(row sheet.Row) bool {
	words := row.Words()
	round, ok := roundTitle(words[0])
	if !ok || len(words) > 1 {
		return false
	}
	r.round, r.category = round, topicOf(words[0])
	return true
}

// readHeading takes a row that says something about those below it: a round's title, a category's, or a new header.
func (r *listReader) readHeading(row sheet.Row) bool {
	words := row.Words()
	switch {
	case r.readRoundTitle(row):
	case len(words) > 1 && !slices.ContainsFunc(words, func(w string) bool { return meaningOf(w) == "" }) && isHeader(row):
		r.columns = mapByName(row)
	case r.isCategoryTitle(row):
		r.category, r.titles = words[0], append(r.titles, quote(words[0]))
	default:
		return false
	}
	return true
}

func (r *listReader) isCategoryTitle(row sheet.Row) bool {
	_, isRound := roundTitle(row.Cell(0))
	return row.Filled == 1 && !r.columns.has("cat") && r.columns.has("correctResponse") &&
		!isRound && !isValue(row.Cell(0)) && !strings.HasSuffix(row.Cell(0), "?")
}

func (r *listReader) readEntry(row *csvRow) (entry, error) {
	if cell := row.text("round"); cell != "" {
		r.round = r.roundOf(cell)
	}
	r.category = cmp.Or(row.text("cat"), r.category)
	e := entry{
		line: row.Line, round: r.round, category: r.category, description: row.text("catDescription"),
		rank: parseDifficulty(row.text("difficulty")), clue: row.clue(),
	}
	e.column, _ = parseCount(row.text("col"))
	r.addOptions(&e.clue, row)
	for _, medium := range []content.Medium{content.Image, content.Audio, content.Video} {
		if link := row.text(string(medium)); link != "" {
			var reason string
			if e.clue.Question, reason = withMedia(e.clue.Question, medium, link); reason != "" {
				r.warn(row.at, "This clue plays without %s. %s", quoteLink(link), reason)
			}
		}
	}
	if e.clue.Question.Empty() {
		if !e.clue.Answer.Empty() || len(row.Words()) == 1 && row.text("cat")+row.text("round") == "" &&
			!isValue(row.Words()[0]) {
			r.idle = append(r.idle, lineName(row.Row))
		}
		return e, nil
	}
	r.readWorth(&e, row)
	if r.columns.has("cat") && row.text("cat") == "" && r.category != "" {
		if e.round == theFinal && r.category == r.lastOrdinary {
			e.category = ""
		} else {
			r.inherited = append(r.inherited, lineName(row.Row))
		}
	}
	if e.round != theFinal {
		r.lastOrdinary = r.category
	}
	return e, row.err
}

// readWorth reads a clue's value and row, in whose place people also write "DD" and "Final".
func (r *listReader) readWorth(e *entry, row *csvRow) {
	for _, column := range []string{"row", "customValue", "value"} {
		cell := row.text(column)
		wager := wagerMark.MatchString(cell)
		cell = strings.TrimSpace(wagerMark.ReplaceAllString(cell, ""))
		e.clue.Wager = e.clue.Wager || (wager && e.round != theFinal)
		switch value, ok := parseValue(cell); {
		case ok && column == "row" && value <= content.Rows:
			e.row = int(value)
		case ok:
			e.value = value
		case e.round == theFinal, isNoValue(cell):
		case among(finalWords, plain(cell)):
			e.round = theFinal
		case isDifficulty(cell):
			e.rank = parseDifficulty(cell)
		default:
			row.refuse(column, "Write a whole number from 1 up, or leave it empty.")
		}
	}
}
