package formats

import (
	"slices"
	"strings"

	"parlor/backend/library/sheet"
)

// isKahoot knows the template by its time limit, which stands between four answers and the numbers of the right ones.
func isKahoot(table sheet.Table) bool {
	header := findHeader(table)
	return header >= 0 && mapByName(table.Head[header]).has("option") &&
		slices.ContainsFunc(table.Head[header].Cells, isTimeLimit)
}

func isTimeLimit(name string) bool { return strings.HasPrefix(plain(name), "timelimitsec") }

func readKahoot(d *draft, table sheet.Table) error {
	l, err := newListing(table, findHeader(table))
	if err != nil {
		return err
	}
	l.spent = []int{0, slices.IndexFunc(l.header.Cells, isTimeLimit)} // The first column numbers the questions.
	l.titles = nil                                                    // They are the template's own instructions.
	named := mapByName(l.header)
	m, err := l.settle(d, named, named)
	if err != nil {
		return err
	}
	return (&listReader{draft: d, columns: m, byNumber: true}).read(l)
}
