package sheet

import (
	"regexp"
	"strings"

	"parlor/backend/number"
)

// innerFormula matches where a spreadsheet that expects another separator than the comma would begin a formula.
var innerFormula = regexp.MustCompile(`([;\t\n])([" ]*[=+\-@])`)

// WriteReport is [WriteCSV] for what guests have typed. It escapes more, since it is never imported again.
func WriteReport(rows [][]string) ([]byte, error) {
	escaped := make([][]string, len(rows))
	for i, row := range rows {
		for _, cell := range row {
			escaped[i] = append(escaped[i], innerFormula.ReplaceAllString(cell, "$1'$2"))
		}
	}
	return WriteCSV(escaped)
}

// escapeFormula puts an apostrophe before a cell that a spreadsheet would otherwise run as a formula.
func escapeFormula(cell string) string {
	if needsEscape(cell) {
		return "'" + cell
	}
	return cell
}

// unescapeFormula removes only what [escapeFormula] adds, so that '90s keeps its apostrophe.
func unescapeFormula(cell string) string {
	if rest, ok := strings.CutPrefix(cell, "'"); ok && needsEscape(rest) {
		return rest
	}
	return cell
}

// needsEscape looks past apostrophes: a text that merely looks escaped must be escaped too, or it would lose one.
func needsEscape(cell string) bool {
	cell = strings.TrimLeft(cell, "'")
	return cell != "" && strings.ContainsAny(cell[:1], "=+-@\t\r") && !number.Plain.MatchString(cell)
}
