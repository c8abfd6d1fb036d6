package formats

import (
	"cmp"
	"slices"

	"parlor/backend/games/quiz/content"
)

// A ladder is the values of a round's rows, from the top.
type ladder []content.Points

func usualLadder(round int) (values ladder) {
	var usual content.Board
	for row := range content.Rows {
		values = append(values, usual.Value(content.Slot{Round: round - 1, Row: row}))
	}
	return values
}

// row is 0 for a value that is not on the ladder.
func (l ladder) row(value content.Points) int { return slices.Index(l, value) + 1 }

// ladderOf is the round's usual one if the values are on it, and otherwise the values in their order. With too many
// for that, it is nil, unless nearly all are usual.
func ladderOf(round int, values []content.Points) (l ladder, usual bool) {
	l = usualLadder(round)
	odd := len(slices.DeleteFunc(slices.Clone(values), func(value content.Points) bool { return l.row(value) > 0 }))
	switch distinct := slices.Compact(slices.Sorted(slices.Values(values))); {
	case odd > 0 && len(distinct) <= content.Rows:
		return distinct, false
	case odd*5 <= len(values):
		return l, true
	}
	return nil, false
}

// putColumns finds each clue its row. It stays worth what the file says.
func (d *draft) putColumns(round int, columns []stack) error {
	var values []content.Points
	for _, e := range slices.Concat(columns...) {
		if e.value != 0 {
			values = append(values, e.value)
		}
	}
	rungs, usual := ladderOf(round, values)
	tooDear := len(values) > 0 && slices.Max(values) > content.MaxValue
	if tooDear {
		d.warn(content.Place{Round: round}, "A clue is worth at most %d, so the file's values only put these in order.",
			content.MaxValue)
	}
	for i, column := range columns {
		at := content.Place{Round: round, Column: i + 1}
		rows, crowded := column.rows(rungs)
		if crowded && slices.Min(values) < slices.Max(values) {
			d.warn(at, "Two clues have the same value, so the category's clues were placed one below the other.")
		}
		for j, e := range column {
			at.Row, at.Line = rows[j], e.line
			if e.value == 0 && at.Row <= len(rungs) {
				e.value = rungs[at.Row-1]
			}
			if !tooDear && (!usual || e.value != rungs[at.Row-1]) {
				e.clue.CustomValue = e.value
			}
			if err := d.putClue(at, e.clue); err != nil {
				return err
			}
		}
	}
	return nil
}

// rows goes by the column's order if two of its values ask for one row. Two clues that name one row both get it, and
// are refused for that.
func (s stack) rows(rungs ladder) (rows []int, crowded bool) {
	for _, e := range s {
		row := cmp.Or(e.row, rungs.row(e.value))
		crowded = crowded || (e.row == 0 && row != 0 && slices.Contains(rows, row))
		rows = append(rows, row)
	}
	offLadder := slices.ContainsFunc(s, func(e entry) bool { return e.value != 0 && e.row+rungs.row(e.value) == 0 })
	if crowded || (offLadder && !slices.IsSorted(fillRows(slices.Clone(rows)))) {
		clear(rows)
	}
	return fillRows(rows), crowded
}

// fillRows gives each of up to five clues that has no row the first free one below the clue before it, or else any.
func fillRows(rows []int) []int {
	above := 0
	for i := range rows {
		for step := 0; rows[i] == 0 && step < content.Rows; step++ {
			if row := (above+step)%content.Rows + 1; !slices.Contains(rows, row) {
				rows[i] = row
			}
		}
		above = rows[i]
	}
	return rows
}
