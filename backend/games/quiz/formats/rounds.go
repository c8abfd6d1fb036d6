package formats

import (
	"regexp"
	"slices"
	"strconv"
	"strings"
	"unicode"
)

// theFinal is the round of an [entry] in the Final. Unlike a board, a file may well have a fourth round.
const theFinal = -1

// roundWords are the names of the first rounds, as [plain] leaves them.
var roundWords = []string{
	"j sj single one first 1st i eins erste un une premier premiere uno primera prvni",
	"dj d double two second 2nd ii zwei zweite doppel doppelt deux deuxieme seconde dos segunda doble druhe",
	"tj t triple three third 3rd iii drei dritte trois troisieme tres tercera treti",
	"four fourth 4th iv vier vierte quatre cuarta ctvrte",
	"five fifth 5th v funf funfte cinq quinta pate",
}

const (
	finalWords = "f fj final finals finale finalrunde finalround finaljeopardy finalni finalove endrunde"
	// roundNouns say that something is a round, but not which.
	roundNouns = "round r rd jeopardy runde manche tour ronda kolo ronde"
)

var (
	letterThenDigit = regexp.MustCompile(`^(\pL+)(\d)`)
	gluedNoun       = regexp.MustCompile(`(?i)(\pL)(jeopardy|round)\b`)
)

// parseRound reads a cell that is known to name a round: "2", "R2", "Double Jeopardy!", "DJ", "2. kolo", "final".
func parseRound(cell string) (round int, ok bool) {
	if n, ok := parseCount(cell); ok {
		return n, true
	}
	round, _, whole := scanRound(cell)
	return round, round != 0 && whole
}

// roundTitle reads a cell that may be any heading. "Round 2: Music" names a round; "Double" and "2" do not.
func roundTitle(cell string) (round int, ok bool) {
	round, named, whole := scanRound(remark.ReplaceAllString(cell, ""))
	return round, round != 0 && whole && (named || (round == theFinal && len(cell) > 1))
}

// scanRound also reports whether the cell calls itself a round, and whether it says nothing else.
func scanRound(cell string) (round int, named, whole bool) {
	const longestName = 60
	if len(cell) > longestName {
		return 0, false, false
	}
	cell = gluedNoun.ReplaceAllString(letterThenDigit.ReplaceAllString(cell, "$1 $2"), "$1 $2")
	words := strings.FieldsFunc(cell, func(r rune) bool { return !unicode.In(r, unicode.L, unicode.N, unicode.M) })
	jeopardy := false
	whole = true
	for _, word := range words {
		word = plain(word)
		number, _ := strconv.Atoi(word)
		if number <= 0 {
			number = 1 + slices.IndexFunc(roundWords, func(names string) bool { return among(names, word) })
		}
		switch {
		case among(finalWords, word):
			round = theFinal
		case among(roundNouns, word):
			named, jeopardy = true, jeopardy || word == "jeopardy"
		case number > 0 && round == 0:
			round = number
		case round == theFinal && among("a b 1 2", word), word == "the", round != 0 || named:
			whole = whole && (among("a b 1 2 the", word) || among("clueText correctResponse", meaningOf(word)))
		default:
			whole = false
		}
	}
	if round == 0 && jeopardy {
		round = 1
	}
	return round, named, whole
}

// topicOf is what follows the round in a title such as "Round 2: Music", if anything does.
func topicOf(title string) string {
	_, topic, _ := strings.Cut(strings.NewReplacer(" - ", ":", " – ", ":").Replace(title), ":")
	return strings.TrimSpace(topic)
}
