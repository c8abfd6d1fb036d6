package formats

import (
	"regexp"
	"slices"
	"strconv"

	"parlor/backend/library/sheet"
)

var (
	// numberedClue and numberedAnswer stand in for values: "Question 2", "Answer 2".
	numberedClue   = regexp.MustCompile(`^(?:question|clue|q|frage|pregunta|otazka)([1-5])$`)
	numberedAnswer = regexp.MustCompile(`^(?:answer|response|a|antwort|reponse|respuesta|odpoved)[1-5]$`)
	// markedValue says which side of the clues its row holds: "200 Q", "200 A".
	markedValue = regexp.MustCompile(`^(.*\d)\s+(\pL+)$`)
)

// plainGrid rewrites the less common ways of laying out a grid as the usual one.
func plainGrid(rows []sheet.Row) []sheet.Row {
	var out []sheet.Row
	for _, row := range rows {
		row.Cells = slices.Clone(row.Cells)
		if marked := markedValue.FindStringSubmatch(row.Cell(0)); marked != nil && isValue(marked[1]) {
			switch meaningOf(marked[2]) {
			case "clueText":
				row.Cells[0] = marked[1]
			case "correctResponse":
				row.Cells[0] = "Answer"
			}
		}
		if numberedClue.MatchString(plain(row.Cell(1))) {
			numberByValue(row.Cells)
		}
		if len(out) > 0 && mergeTitles(row.Cells, out[len(out)-1]) {
			out = out[:len(out)-1]
		}
		out = append(out, row)
	}
	if across, ok := turned(out); ok {
		return across
	}
	return out
}

func numberByValue(header []string) {
	for i, cell := range header {
		if clue := numberedClue.FindStringSubmatch(plain(cell)); clue != nil {
			row, _ := strconv.Atoi(clue[1])
			header[i] = strconv.Itoa(int(usualLadder(1)[row-1]))
		} else if numberedAnswer.MatchString(plain(cell)) {
			header[i] = "Answer"
		}
	}
}

// mergeTitles puts the categories from the row above in place of a header's repeated word Question.
func mergeTitles(header []string, above sheet.Row) bool {
	var columns []int
	for i, cell := range header {
		if above.Cell(i) != "" && meaningOf(cell) == "clueText" && meaningOf(above.Cell(i)) == "" {
			columns = append(columns, i)
		}
	}
	if len(columns) < 2 {
		return false
	}
	for _, i := range columns {
		header[i] = above.Cell(i)
	}
	return true
}

// turned swaps the rows and columns of a grid that has its values across the top and its categories down the side.
func turned(rows []sheet.Row) ([]sheet.Row, bool) {
	top := slices.IndexFunc(rows, func(row sheet.Row) bool { return len(row.Words()) > 1 })
	if top < 0 || rows[top].Filled < 3 || len(rows)-top > sheet.MaxCells || isValue(rows[top].Cell(0)) {
		return nil, false
	}
	const leastValue, greatestValue = 10, 1000 // Years would be categories.
	if first, _ := parseValue(rows[top].Cell(1)); first < leastValue || first > greatestValue {
		return nil, false
	}
	var across []sheet.Row
	for column := range min(rows[top].Filled, sheet.MaxCells) {
		var cells []string
		for _, row := range rows[top:] {
			cells = append(cells, row.Cell(column))
		}
		if row := sheet.NewRow(0, cells...); row.Filled > 0 {
			across = append(across, row)
		}
		if cell := rows[top].Cell(column); column > 0 && !isValue(cell) && meaningOf(cell) != "correctResponse" {
			return nil, false
		}
	}
	return across, true
}
