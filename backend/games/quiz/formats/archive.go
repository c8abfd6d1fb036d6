package formats

import (
	"cmp"
	"fmt"
	"html"
	"regexp"
	"slices"
	"strings"

	"parlor/backend/fault"
	"parlor/backend/games/quiz/content"
	"parlor/backend/library/sheet"
)

// maxShows is ten times as many as have ever been broadcast.
const maxShows = 100_000

// An archive is a dump of a TV show's clues. Its fields are columns, and -1 where it has none.
type archive struct {
	header       int
	number, date int
	columns      mapping
}

// findArchive knows one by its column of shows or dates.
func findArchive(table sheet.Table) (a archive, ok bool) {
	if a.header = findHeader(table); a.header < 0 {
		return a, false
	}
	header := table.Head[a.header]
	named := func(names string) int {
		return slices.IndexFunc(header.Cells, func(cell string) bool { return among(names, plain(cell)) })
	}
	a.number, a.date, a.columns = named("shownumber showno"), named("airdate"), mapByName(header)
	clue, answer := slices.Index(a.columns, "clueText"), slices.Index(a.columns, "correctResponse")
	if clue < 0 || answer < 0 || max(a.number, a.date) < 0 || !a.columns.has("round") || named("cluetext") >= 0 {
		return a, false
	}
	// The tab-separated one speaks as the show does: its answer is read out.
	if comments := named("comments"); named("cluevalue dailydoublevalue") >= 0 || (comments >= 0 && answer < clue) {
		a.columns[clue], a.columns[answer] = a.columns[answer], a.columns[clue]
		if comments >= 0 {
			a.columns[comments] = "catDescription"
		}
	}
	return a, true
}

func isArchive(table sheet.Table) bool {
	_, ok := findArchive(table)
	return ok
}

func readArchive(d *draft, table sheet.Table) error {
	if table.Cut {
		return fault.New(fault.TooLarge, "An archive of more than %d rows must be saved as CSV.", sheet.MaxRows)
	}
	a, _ := findArchive(table)
	l := listing{separator: table.Separator, titles: table.Head[:a.header], header: table.Head[a.header]}
	var err error
	if l.rows, err = a.pickShow(d, table); err != nil {
		return err
	}
	l.spent = []int{a.number, a.date}
	m, err := l.settle(d, a.columns, a.columns)
	if err != nil {
		return err
	}
	d.warnOfTitles(l.titles)
	// The JSON dump has every clue in single quotation marks.
	quoted := mostly(l.column(slices.Index(m, "clueText")), func(clue string) bool {
		return strings.HasPrefix(clue, "'") && strings.HasSuffix(clue, "'")
	})
	var entries []entry
	for _, row := range l.rows {
		if e, ok := d.archiveEntry(&csvRow{Row: row, columns: m}, quoted); ok {
			entries = append(entries, e)
		}
	}
	return d.deal(findWagers(entries))
}

// pickShow lists the shows, and returns the rows of one. It goes through the table once, and keeps no others.
func (a archive) pickShow(d *draft, table sheet.Table) (rows []sheet.Row, err error) {
	var shows []Option
	seen, wanted, category := map[string]bool{}, d.choices[ChooseShow], slices.Index(a.columns, "cat")
	header, skip := table.Head[a.header], a.header+1
	for row := range table.Rows {
		if skip--; skip >= 0 || slices.Equal(row.Cells, header.Cells) {
			continue
		}
		show := cmp.Or(row.Cell(a.number), row.Cell(a.date), "?")
		stray := show == "?" && !a.hasRound(row) // It goes with any show, to be named as skipped.
		if !seen[show] && !stray {
			seen[show], wanted = true, cmp.Or(wanted, show)
			label := slices.DeleteFunc([]string{row.Cell(a.number), row.Cell(a.date), stripMarkup(row.Cell(category))},
				func(part string) bool { return part == "" })
			shows = append(shows, Option{strings.Clone(show), cut(strings.Join(label, " · "), 2*quoteLength)})
		}
		if stray || strings.EqualFold(show, wanted) {
			rows = append(rows, row)
		}
		if len(rows) > sheet.MaxRows || len(shows) > maxShows || row.Filled > sheet.MaxCells {
			return nil, errTableTooLarge
		}
	}
	if len(shows) == 0 {
		return nil, nil
	}
	chosen, err := d.pick(ChooseShow, "Show", shows, 0)
	if err == nil && len(shows) > 1 {
		d.Board.Name = cut(fmt.Sprint(d.Board.Name, ", show ", shows[chosen].Value), content.MaxName)
		if d.choices[ChooseShow] == "" {
			d.note("The file holds %d shows, of which this is the first. You can choose another.", len(shows))
		}
	}
	return rows, err
}

func (a archive) hasRound(row sheet.Row) bool {
	_, ok := parseRound(row.Cell(slices.Index(a.columns, "round")))
	return ok
}

func (d *draft) archiveEntry(row *csvRow, quoted bool) (e entry, ok bool) {
	at, question := content.Place{Line: row.Line}, row.text("clueText")
	if e.round, ok = parseRound(row.text("round")); !ok {
		d.warn(at, "A board has no round %s, so this clue was skipped.", quote(row.text("round")))
		return e, false
	}
	if inner, ok := strings.CutPrefix(question, "'"); ok && quoted {
		question = strings.TrimSuffix(inner, "'")
	}
	if mediaLink.MatchString(question) {
		d.warn(at, "This clue linked to a picture or a recording, and has only its words.")
	}
	e.line, e.category, e.description = row.Line, stripMarkup(row.text("cat")), stripMarkup(row.text("catDescription"))
	if e.description == "-" {
		e.description = ""
	}
	e.clue.Question.Text, e.clue.Answer.Text = stripMarkup(question), stripMarkup(row.text("correctResponse"))
	if e.value, ok = parseValue(row.text("value")); !ok && !isNoValue(row.text("value")) {
		d.warn(at, "%s is no value, so the clue was placed by the order of the file.", quote(row.text("value")))
	}
	e.clue.Wager, _ = parseFlag(row.text("isDailyDouble"))
	e.clue.Wager = e.clue.Wager || isValue(row.text("isDailyDouble"))
	if e.clue.Question.Empty() {
		d.warn(at, "This row has no clue, and was skipped.")
	}
	return e, !e.clue.Question.Empty()
}

var (
	mediaLink = regexp.MustCompile(`(?i)<a\s+href=`)
	lineBreak = regexp.MustCompile(`(?i)\s*<br\s*/?>\s*`)
	// tag lists the names, so that the clue "x <y and y> z" keeps its middle.
	tag       = regexp.MustCompile(`(?i)</?(a|b|i|u|p|em|strong|span|font|del|s|sub|sup|small|big|img)(\s+\w+=[^<>]*)?/?>`)
	backslash = strings.NewReplacer(`\"`, `"`, `\'`, `'`)
)

func stripMarkup(text string) string {
	text = tag.ReplaceAllString(lineBreak.ReplaceAllString(backslash.Replace(text), "\n"), "")
	return sheet.Tidy(html.UnescapeString(text))
}
