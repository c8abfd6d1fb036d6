package formats

import (
	"fmt"
	"slices"
	"strings"
	"unicode"

	"parlor/backend/games/quiz/content"
)

// csvColumns is the whole header, in the order in which it is written.
var csvColumns = []string{
	"round", "col", "cat", "catDescription", "row", "customValue", "clueText", "correctResponse", "isDailyDouble",
	"clueType", "topCaption", "bottomCaption", "answerType", "answerTopCaption", "answerBottomCaption",
	"buzzerActivationMode", "isAudioOnly", "isAnswerAudioOnly", "blurReveal", "revealSeconds",
	"partALabel", "partA", "partBLabel", "partB", "zoomReveal", "zoomFocus", "ballpark",
}

// csvColumn returns the column that a cell of the header names, or "". Case, spaces and punctuation do not count.
func csvColumn(cell string) string {
	letters := strings.Map(func(r rune) rune {
		if unicode.IsLetter(r) || unicode.IsDigit(r) {
			return r
		}
		return -1
	}, cell)
	for _, column := range csvColumns {
		if strings.EqualFold(column, letters) {
			return column
		}
	}
	return ""
}

func isCSVHeader(cells []string) bool {
	return slices.ContainsFunc(cells, func(cell string) bool { return csvColumn(cell) == "clueText" })
}

// matchColumns says which cell of a row holds each column.
func matchColumns(d *draft, header record, rows []record) (map[string]int, error) {
	at := content.Place{Line: header.line}
	columns := map[string]int{}
	var unknown []string
	for i, cell := range header.cells {
		column := csvColumn(cell)
		_, repeated := columns[column]
		switch {
		case repeated:
			return nil, at.Refuse("Two columns are named %s. Remove or rename one of them.", column)
		case column != "":
			columns[column] = i
		case cell != "":
			unknown = append(unknown, quote(cell))
		case slices.ContainsFunc(rows, func(row record) bool { return i < len(row.cells) && row.cells[i] != "" }):
			unknown = append(unknown, fmt.Sprintf("column %d, which has no name", i+1))
		}
	}
	if _, ok := columns["round"]; !ok {
		return nil, at.Refuse("No column is named round. Add one that says 1, 2, 3 or final for each clue.")
	}
	if len(unknown) > 0 {
		d.warn(at, "Columns that Parlor does not know were skipped: %s.", list(unknown))
	}
	return columns, nil
}
