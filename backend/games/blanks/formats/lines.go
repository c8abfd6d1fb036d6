package formats

import (
	"fmt"
	"regexp"
	"slices"
	"strings"

	"parlor/backend/games/blanks/content"
	"parlor/backend/library"
	"parlor/backend/library/sheet"
)

var (
	markedHeading = regexp.MustCompile(`^(#+ *\pL[\pL ]*|\[[\pL ]+\]|\pL[\pL ]*:)$`)
	pluralEnd     = regexp.MustCompile(`(?i)(s|en)$`)
	// gap matches a blank, but not the underscore in a file's name.
	gap    = regexp.MustCompile(`__|(^|[^\pL\pN])_|_($|[^\pL\pN])`)
	bullet = regexp.MustCompile(`^([-*•–]|\d{1,5}[.)])\s+`)
)

// readLines reads a text with a card on each line. The table is the same text, split into cells.
func (d *draft) readLines(text string, table sheet.Table) error {
	d.layout = "a card on each line"
	lines, err := linesOf(text, table, d.file.isSheet())
	texts := textsOf(lines)
	_, pile := d.file.half()
	// "Snow White.txt" need not hold white cards.
	if (pile == content.Questions && most(texts, asks)) || (pile == content.Answers && count(texts, hasGap) == 0) {
		d.half = pile
	}
	d.claim = claimOnLines(texts, table)
	if err != nil {
		return err
	}
	if len(lines) > 1 && strings.HasPrefix(texts[0], "# ") && !namesPile(texts[0]) && !hasBlank(texts[0]) {
		d.Name, lines = texts[0][2:], lines[1:]
	}
	return d.addLines(lines, d.half)
}

func linesOf(text string, table sheet.Table, isSheet bool) (lines []card, err error) {
	const most = content.MaxCards + 3 // with a title and two headings
	add := func(number int, text string) bool {
		if text != "" {
			lines = append(lines, card{place: fmt.Sprint("Line ", number), text: text})
		}
		return len(lines) <= most
	}
	if isSheet && !slices.ContainsFunc(table.Head, func(row sheet.Row) bool { return row.Filled > 1 }) {
		for row := range table.Rows { // A spreadsheet has put quotation marks around its one column.
			if !add(row.Line, strings.Join(row.Words(), string(table.Separator)+" ")) {
				return lines, errTooMany
			}
		}
		return lines, nil
	}
	number := 0
	for line := range strings.Lines(text) {
		if number++; !add(number, sheet.Tidy(line)) {
			return lines, errTooMany
		}
	}
	return lines, nil
}

func claimOnLines(texts []string, table sheet.Table) library.Claim {
	split, even := 0, true
	for _, row := range table.Head {
		if even = even && row.Width == table.Head[0].Width; len(row.Words()) > 1 {
			split++
		}
	}
	switch columned := split*2 > len(table.Head); {
	case slices.ContainsFunc(texts, isHeading) && !columned:
		return library.Likely
	case count(texts, hasGap)*8 >= len(texts) && slices.ContainsFunc(texts, hasGap) && (!columned || !even):
		return library.Likely
	case len(texts) < 2 && !slices.ContainsFunc(texts, hasBlank):
		return library.Foreign
	case columned:
		return library.Unlikely
	}
	return library.Possible
}

func hasGap(text string) bool { return hasBlank(text) && gap.MatchString(text) }

// addLines puts each line on the pile that a heading has named, or else on the one that it looks like.
func (d *draft) addLines(lines []card, pile content.Pile) error {
	headings := headingsOf(lines)
	bulleted := len(lines)-len(headings) > 1 && count(textsOf(lines), bullet.MatchString) == len(lines)-len(headings)
	for i, line := range lines {
		if named, ok := headings[i]; ok {
			pile = named
			continue
		}
		if bulleted {
			line.text = bullet.ReplaceAllString(line.text, "")
		}
		to := pile
		if to == "" {
			to = pileOf(line.text)
		}
		if err := d.add(to, line); err != nil {
			return err
		}
	}
	return nil
}

// headingsOf finds them by their index. A bare word may as well be a card, so it counts only in the plural, only once,
// and only where no heading is marked.
func headingsOf(lines []card) map[int]content.Pile {
	marked, bare, seen := map[int]content.Pile{}, map[int]content.Pile{}, map[content.Pile]bool{}
	for i, line := range lines {
		switch pile := pileNamed(line.text); {
		case pile == "":
		case isHeading(line.text):
			marked[i] = pile
		case !seen[pile] && pluralEnd.MatchString(line.text):
			bare[i], seen[pile] = pile, true
		}
	}
	if len(marked) > 0 {
		return marked
	}
	return bare
}

func isHeading(line string) bool { return namesPile(line) && markedHeading.MatchString(line) }

func pileOf(text string) content.Pile {
	if asks(text) {
		return content.Questions
	}
	return content.Answers
}

func textsOf(cards []card) []string {
	texts := make([]string, len(cards))
	for i, c := range cards {
		texts[i] = c.text
	}
	return texts
}
