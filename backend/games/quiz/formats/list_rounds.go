package formats

import (
	"cmp"
	"slices"
	"strconv"

	"parlor/backend/games/quiz/content"
)

// namedRound is the number of the first round that has a name of its own, until [listReader.numberRounds].
const namedRound = 1 << 30

func (r *listReader) roundOf(cell string) int {
	if round, ok := parseRound(cell); ok && round < namedRound {
		return round
	}
	if round, ok := roundTitle(cell); ok && round < namedRound {
		return round
	}
	at := slices.IndexFunc(r.namedRounds, func(name string) bool { return sameTitle(name, cell) })
	if at < 0 {
		at, r.namedRounds = len(r.namedRounds), append(r.namedRounds, cell)
	}
	return namedRound + at
}

// numberRounds gives the rounds that have names the numbers that are left, in the order of the file.
func (r *listReader) numberRounds(entries []entry) []entry {
	taken := map[int]bool{}
	for _, e := range entries {
		taken[e.round] = true
	}
	numbers, told := make([]int, len(r.namedRounds)), make([]string, len(r.namedRounds))
	next := 1
	for i, name := range r.namedRounds {
		for taken[next] {
			next++
		}
		numbers[i], told[i], taken[next] = next, quote(name)+" became round "+strconv.Itoa(next), true
	}
	for i, e := range entries {
		if e.round >= namedRound {
			entries[i].round = numbers[e.round-namedRound]
		}
	}
	if len(told) > 0 {
		r.note("%s.", list(told))
	}
	return entries
}

// findFinal recognises a Final that is not in a round called one: by its category, or as a lone clue at the end.
func (r *listReader) findFinal(entries []entry) []entry {
	if len(entries) < 2 || slices.ContainsFunc(entries, func(e entry) bool { return e.round == theFinal }) {
		return entries
	}
	last, before := &entries[len(entries)-1], entries[len(entries)-2]
	title, _ := roundTitle(last.category)
	alone := last.round > before.round && last.value == 0 &&
		(last.round > content.MaxRounds || (last.round == content.MaxRounds && before.value != 0))
	if alone || (title == theFinal && last.category != before.category) {
		if last.round = theFinal; title == theFinal {
			last.category = cmp.Or(topicOf(last.category), last.category)
		}
		r.warn(content.Place{Line: last.line}, "This last clue was taken for the Final.")
	}
	return entries
}
