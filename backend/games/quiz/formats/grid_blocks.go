package formats

import (
	"slices"
	"strings"

	"parlor/backend/games/quiz/content"
	"parlor/backend/library/sheet"
)

// maxGridRows tells a grid from a numbered list.
const maxGridRows = 2 * content.Rows

// A block is one grid on a sheet: categories across the top, and values down the side. Its cells are clues or answers.
type block struct {
	// label is what stands in its corner and, by itself, above it.
	label string
	// top is the header's index among the sheet's rows.
	top int
	// side is the column of values, and -1 if there is none. The categories lie after it, and before end.
	side, end int
	// rows are indexes too. Under holds, for each, that of a row of answers directly below it, or else 0.
	rows, under []int
}

func isGrid(table sheet.Table) bool { return len(findBlocks(plainGrid(table.Head))) > 0 }

func findBlocks(rows []sheet.Row) (blocks []block) {
	for top := 0; top < len(rows); top++ {
		b, ok := blockAt(rows, top)
		if !ok {
			b, ok = valuelessBlockAt(rows, top)
		}
		if !ok {
			continue
		}
		if top > 0 && len(rows[top-1].Words()) == 1 && !isValue(rows[top-1].Words()[0]) {
			b.label = strings.TrimSpace(rows[top-1].Words()[0] + " - " + b.label)
		}
		blocks = append(blocks, b.withTwin(rows)...)
		top = max(slices.Max(b.rows), slices.Max(b.under))
	}
	return blocks
}

// blockAt wants titles above rising values. Values from 1 up could as well number a list, so those are few.
func blockAt(rows []sheet.Row, top int) (b block, ok bool) {
	if top+1 >= len(rows) {
		return b, false
	}
	header := rows[top]
	side := slices.IndexFunc(rows[top+1].Cells, func(cell string) bool { return cell != "" })
	b = block{label: header.Cell(side), top: top, side: side, end: sheet.MaxCells}
	if isValue(header.Cell(side)) || (header.Filled <= side+1 && !saysAnswers(b.label)) {
		return b, false
	}
	var last content.Points
	for i := top + 1; i < len(rows); i++ {
		value, ok := parseValue(rows[i].Cell(side))
		if !ok {
			break
		}
		if value <= last {
			return b, false
		}
		last, b.rows, b.under = value, append(b.rows, i), append(b.under, 0)
		if i+1 < len(rows) && isAnswerRow(rows[i+1], header, side) && !startsAgain(rows[i+2:], side, value) {
			i++
			b.under[len(b.under)-1] = i
		}
	}
	return b, len(b.rows) > 0 && len(b.rows) <= maxGridRows
}

func isAnswerRow(row, header sheet.Row, side int) bool {
	label := row.Cell(side)
	return (label == "" || meaningOf(label) == "correctResponse") && row.Filled > side+1 &&
		row.Cell(side+1) != header.Cell(side+1) && !slices.ContainsFunc(row.Cells, wagerLabel.MatchString)
}

// startsAgain reports whether the next row has a value that begins another block.
func startsAgain(rest []sheet.Row, side int, last content.Points) bool {
	if len(rest) == 0 {
		return false
	}
	value, ok := parseValue(rest[0].Cell(side))
	return ok && value <= last
}

// valuelessBlockAt finds a grid that has only its titles, by their standing above both the clues and the answers.
func valuelessBlockAt(rows []sheet.Row, top int) (b block, ok bool) {
	twin := func(i int) bool {
		for other := max(0, i-maxGridRows-2); other < min(len(rows), i+maxGridRows+3); other++ {
			if other != i && slices.Equal(rows[other].Cells, rows[i].Cells) {
				return len(rows[i].Words()) > 1 && !isValue(rows[i].Words()[0])
			}
		}
		return false
	}
	if !twin(top) {
		return b, false
	}
	b = block{top: top, side: -1, end: sheet.MaxCells}
	for i := top + 1; i < len(rows) && !twin(i) && !isGridTitle(rows[i]); i++ {
		b.rows, b.under = append(b.rows, i), append(b.under, 0)
	}
	return b, len(b.rows) > 0 && len(b.rows) <= maxGridRows
}

func isGridTitle(row sheet.Row) bool {
	first := row.Words()[0]
	round, isRound := roundTitle(first)
	return (isRound && round == theFinal) || (len(row.Words()) == 1 && (isRound || saysAnswers(first)))
}

// withTwin splits off a second grid that stands to the right, with the same values down its side.
func (b block) withTwin(rows []sheet.Row) []block {
	for side := b.side + 2; b.side >= 0 && side < rows[b.top].Filled-1; side++ {
		corner := rows[b.top].Cell(side)
		differs := func(i int) bool { return rows[i].Cell(side) != rows[i].Cell(b.side) }
		if (corner == "" || saysAnswers(corner) || corner == rows[b.top].Cell(b.side)) &&
			!slices.ContainsFunc(b.rows, differs) {
			twin := b
			b.end, twin.side, twin.label = side, side, corner
			return []block{b, twin}
		}
	}
	return []block{b}
}

func saysAnswers(label string) bool {
	const longest = 10
	words := strings.Fields(label)
	return len(words) < longest && slices.ContainsFunc(words, func(word string) bool {
		return len(word) > 1 && meaningOf(word) == "correctResponse" && !among("back definition", plain(word))
	})
}
