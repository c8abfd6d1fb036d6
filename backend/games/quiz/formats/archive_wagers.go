package formats

import (
	"maps"
	"slices"

	"parlor/backend/games/quiz/content"
)

// findWagers puts a show's clues in their rows. For a wager clue an archive gives what the contestant staked, so a
// value that is off the ladder marks one, and its row is the gap among its neighbours.
func findWagers(entries []entry) (placed []entry) {
	byRound := map[int][]entry{}
	for _, e := range entries {
		byRound[e.round] = append(byRound[e.round], e)
	}
	rounds := slices.Sorted(maps.Keys(byRound))
	for _, round := range rounds {
		clues := byRound[round]
		// Where rounds are numbered, the Final is the third, unless the show had three ordinary ones.
		lone := len(clues) <= 2 && !slices.ContainsFunc(clues, func(e entry) bool { return e.value != 0 })
		if round >= content.MaxRounds && (lone || len(clues) == 1) {
			for i := range clues {
				clues[i].round = theFinal
			}
		}
		if clues[0].round == theFinal || round > content.MaxRounds {
			placed = append(placed, clues...)
			continue
		}
		rungs := showLadder(round, clues)
		for _, category := range categoriesOf(clues) {
			if len(category) <= content.Rows {
				category.markWagers(rungs)
			}
			placed = append(placed, category...)
		}
	}
	return placed
}

// showLadder is the round's usual one or, as in shows before 2002, half of that: whichever more values are on.
func showLadder(round int, clues []entry) ladder {
	usual, half, lead := usualLadder(round), usualLadder(round), 0
	for i := range half {
		half[i] /= 2
	}
	for _, e := range clues {
		lead += min(1, half.row(e.value)) - min(1, usual.row(e.value))
	}
	if lead > 0 {
		return half
	}
	return usual
}

// markWagers lets a value that comes twice keep its row for the clue that stands nearer to it.
func (s stack) markWagers(rungs ladder) {
	rows := make([]int, len(s))
	for i, e := range s {
		row := rungs.row(e.value)
		distance := func(at int) int { return max(at+1-row, row-at-1) }
		if rival := slices.Index(rows, row); row == 0 || rival < 0 {
			rows[i] = row
		} else if distance(i) < distance(rival) {
			rows[i], rows[rival] = row, 0
		}
	}
	for i := range s {
		s[i].clue.Wager = s[i].clue.Wager || (rows[i] == 0 && s[i].value != 0)
	}
	for i, row := range fillRows(rows) {
		s[i].row, s[i].value = row, rungs[row-1]
	}
}
