package formats

import (
	"cmp"
	"fmt"
	"slices"

	"parlor/backend/games/quiz/content"
)

// arrange cuts one round of a file into columns of five, and those into rounds of six.
func arrange(entries []entry) (rounds [][]stack) {
	categories := categoriesOf(entries)
	// A category that would run past the last round is a bank of questions, and may as well fill the first.
	bank := slices.ContainsFunc(categories, func(category stack) bool {
		return len(category) > content.MaxRounds*content.Rows || category[0].category == ""
	})
	var layers [][]stack // the first column of every category, then the second of those that have one, and so on
	for _, category := range categories {
		for i, column := range cutUp(category) {
			if i == len(layers) {
				layers = append(layers, nil)
			}
			layers[i] = append(layers[i], column)
		}
	}
	columns := slices.Concat(layers...)
	if first := min(len(categories), content.Columns); !bank {
		rounds, columns = append(rounds, columns[:first]), columns[first:]
	}
	rounds = slices.AppendSeq(rounds, slices.Chunk(columns, content.Columns))
	entitle(rounds)
	return rounds
}

func categoriesOf(entries []entry) (categories []stack) {
	type identity struct {
		title  string
		column int
	}
	index := map[identity]int{}
	for _, e := range entries {
		same := identity{titleKey(e.category), e.column}
		if _, seen := index[same]; !seen {
			index[same], categories = len(categories), append(categories, nil)
		}
		categories[index[same]] = append(categories[index[same]], e)
	}
	slices.SortStableFunc(categories, func(a, b stack) int { return cmp.Compare(a[0].column, b[0].column) })
	return categories
}

// cutUp sorts a category, and deals it into as few columns as it takes. Clues of one value go to different ones.
func cutUp(category stack) []stack {
	for _, key := range []func(entry) int{
		func(e entry) int { return e.rank }, func(e entry) int { return int(e.value) }, func(e entry) int { return e.row },
	} {
		if !slices.ContainsFunc(category, func(e entry) bool { return key(e) == 0 }) {
			slices.SortStableFunc(category, func(a, b entry) int { return cmp.Compare(key(a), key(b)) })
		}
	}
	columns := make([]stack, (len(category)+content.Rows-1)/content.Rows)
	valued := slices.ContainsFunc(category, func(e entry) bool { return e.value != category[0].value || e.row != 0 })
	for _, e := range category {
		hasRoom := func(column stack) bool { return len(column) < content.Rows }
		at := slices.IndexFunc(columns, func(column stack) bool {
			twin := slices.ContainsFunc(column, func(other entry) bool {
				return other.value == e.value && other.row == e.row
			})
			return hasRoom(column) && (!valued || !twin)
		})
		if at < 0 {
			at = slices.IndexFunc(columns, hasRoom)
		}
		columns[at] = append(columns[at], e)
	}
	return columns
}

// entitle names the columns that have no category, and numbers those of one category that share a round.
func entitle(rounds [][]stack) {
	untitled := 0
	for _, columns := range rounds {
		seen := map[string]int{}
		for _, column := range columns {
			title := column[0].category
			if seen[title]++; title == "" {
				untitled++
				column[0].category = fmt.Sprint("Category ", untitled)
			} else if seen[title] > 1 {
				column[0].category = fmt.Sprintf("%s (%d)", title, seen[title])
			}
		}
	}
}
