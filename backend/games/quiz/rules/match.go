package rules

import (
	"cmp"
	"regexp"
	"slices"
	"strings"
	"unicode"

	"golang.org/x/text/unicode/norm"
)

var (
	questionWords = []string{"what", "who", "where", "when", "which"}
	verbs         = []string{"is", "are", "was", "were", "s"}
	articles      = []string{"the", "a", "an"}
	fraction      = regexp.MustCompile(`\d/\d`)
)

// answerKey is the same for answers that differ only in case, accents, punctuation, an article or a "What is".
// A minus sign, a decimal point and the like are part of what was meant, and stay.
func answerKey(text string) string {
	letters := []rune(norm.NFKD.String(strings.ToLower(text)))
	var plain strings.Builder
	for i, r := range letters {
		beforeDigit := i+1 < len(letters) && unicode.IsDigit(letters[i+1])
		inNumber := beforeDigit && strings.ContainsRune("-./:", r) && (i == 0 || !unicode.IsLetter(letters[i-1]))
		switch {
		case r >= 0x300 && r <= 0x36f: // Accents, but not the marks that are vowels in other scripts.
		case r == ',' && beforeDigit:
		case unicode.IsPunct(r) && r != '#' && !inNumber:
			plain.WriteRune(' ')
		default:
			plain.WriteRune(r)
		}
	}
	words := strings.Fields(plain.String())
	if len(words) > 2 && slices.Contains(questionWords, words[0]) && slices.Contains(verbs, words[1]) {
		words = words[2:]
	}
	if len(words) > 1 && slices.Contains(articles, words[0]) {
		words = words[1:]
	}
	return cmp.Or(strings.Join(words, " "), text)
}

// likelyMatch reports whether a typed answer looks like the right one. It is a hint for the host, who rules.
func likelyMatch(typed, correct string) bool {
	key := answerKey(typed)
	if key == "" {
		return false
	}
	// "Everest (Sagarmatha)" and "Everest / Sagarmatha" offer two answers, but "1/2" does not.
	dividers := "()/"
	if fraction.MatchString(correct) {
		dividers = "()"
	}
	offered := strings.FieldsFunc(correct, func(r rune) bool { return strings.ContainsRune(dividers, r) })
	return slices.ContainsFunc(append(offered, correct), func(answer string) bool {
		want := answerKey(answer)
		if strings.ContainsFunc(want, unicode.IsDigit) { // One slip makes another number.
			return key == want
		}
		return withinSlips([]rune(key), []rune(want), len([]rune(want))/5)
	})
}

// withinSlips reports whether that many added, dropped or changed letters turn a into b.
func withinSlips(a, b []rune, slips int) bool {
	if max(len(a)-len(b), len(b)-len(a)) > slips {
		return false
	}
	row := make([]int, len(b)+1)
	for j := range row {
		row[j] = j
	}
	for i := range a {
		diagonal := row[0]
		row[0] = i + 1
		for j := range b {
			if a[i] != b[j] {
				diagonal++
			}
			diagonal, row[j+1] = row[j+1], min(diagonal, row[j]+1, row[j+1]+1)
		}
	}
	return row[len(b)] <= slips
}
