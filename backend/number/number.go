// Package number reads numbers as people and spreadsheets write them, and writes them for people.
package number

import (
	"math"
	"regexp"
	"strconv"
	"strings"
	"unicode"

	"golang.org/x/text/width"
)

// Plain matches a number as a program writes it.
var Plain = regexp.MustCompile(`^[-+]?(\d+\.?\d*|\.\d+)([eE][-+]?\d+)?$`)

// The ways of writing a number, once currency signs are gone. The first that fits is taken, so that 1,234 is
// a thousand and more, and 1.234 little more than one.
var notations = []struct {
	pattern *regexp.Regexp
	plain   *strings.Replacer
}{
	{Plain, strings.NewReplacer()},
	{regexp.MustCompile(`^[-+]?[1-9]\d{0,2}(,\d{2,3})*,\d{3}(\.\d+)?$`), strings.NewReplacer(",", "")},
	{regexp.MustCompile(`^[-+]?[1-9]\d{0,2}(\.\d{3})+(,\d+)?$`), strings.NewReplacer(".", "", ",", ".")},
	{regexp.MustCompile(`^[-+]?\d{1,3}( \d{3})+([.,]\d+)?$`), strings.NewReplacer(" ", "", ",", ".")},
	{regexp.MustCompile(`^[-+]?\d+,\d+([eE][-+]?\d+)?$`), strings.NewReplacer(",", ".")},
}

var (
	ambiguous = regexp.MustCompile(`^[-+]?[1-9]\d{0,2}[.,]\d{3}$`)
	// guessed is a number, and the words or the unit after it.
	guessed = regexp.MustCompile(`^([-+]?) ?([\d., ]*\d(?:e[-+]?\d+)?)\.?( ?)(\pL*)[^\d]*$`)
	powers  = map[string]int{
		"k": 3, "thousand": 3, "m": 6, "mn": 6, "mil": 6, "mio": 6, "million": 6, "millions": 6,
		"b": 9, "bn": 9, "billion": 9, "billions": 9, "tn": 12, "trillion": 12, "trillions": 12,
	}
)

// bare drops currency signs, and evens out the many kinds of minus and of space between thousands.
func bare(text string) string {
	return strings.TrimSpace(strings.Map(func(r rune) rune {
		switch {
		case unicode.Is(unicode.Sc, r):
			return -1
		case unicode.IsSpace(r), r == '\'', r == '’':
			return ' '
		case r == '−', r == '–':
			return '-'
		}
		return r
	}, width.Fold.String(text)))
}

// Parse reads a number as a spreadsheet shows it: "$1,000 ", "1.280.000", "3,14" or "1.2E+09".
func Parse(text string) (float64, bool) {
	text = bare(text)
	for _, notation := range notations {
		if notation.pattern.MatchString(text) {
			number, err := strconv.ParseFloat(notation.plain.Replace(text), 64)
			return number, err == nil
		}
	}
	return 0, false
}

// Ambiguous reports whether the number means a thousand times more in some countries than in others.
func Ambiguous(text string) bool { return ambiguous.MatchString(bare(text)) }

// Guess reads a number as a player types it, which may also be "$3.5m", "2 billion" or "40 km".
func Guess(text string) (float64, bool) {
	parts := guessed.FindStringSubmatch(strings.Replace(strings.ToLower(bare(text)), "minus", "-", 1))
	if parts == nil {
		return 0, false
	}
	number, ok := Parse(parts[1] + parts[2])
	if !ok {
		return 0, false
	}
	power, money := powers[parts[4]], strings.ContainsFunc(text, func(r rune) bool { return unicode.Is(unicode.Sc, r) })
	if parts[4] == "m" && !money && (parts[3] != "" || math.Abs(number) >= 1000) { // "324 m" and "8849m" are metres.
		power = 0
	}
	// The point is moved in the text, since 4.35 × 1,000 is not quite 4,350 in binary.
	digits := strconv.FormatFloat(number, 'f', -1, 64)
	number, err := strconv.ParseFloat(digits+"e"+strconv.Itoa(power), 64)
	return number, err == nil && math.Abs(number) < 1e100
}

// Write sets a number out so that no country misreads it: with spaces between the thousands.
func Write(number float64) string {
	if number < 0 {
		return "−" + Write(-number)
	}
	if number >= 1e21 || (number > 0 && number < 1e-9) {
		return strconv.FormatFloat(number, 'g', -1, 64)
	}
	whole, fraction, hasFraction := strings.Cut(strconv.FormatFloat(math.Abs(number), 'f', -1, 64), ".")
	if len(whole) > 4 { // A year has no gap.
		for at := len(whole) - 3; at > 0; at -= 3 {
			whole = whole[:at] + "\u00a0" + whole[at:]
		}
	}
	if hasFraction {
		return whole + "." + fraction
	}
	return whole
}

// Counted writes "1 card" or "2 cards". A noun whose plural takes more than an s gives it.
func Counted(count int, noun string, plural ...string) string {
	switch {
	case count == 1:
	case len(plural) > 0:
		noun = plural[0]
	default:
		noun += "s"
	}
	return strconv.Itoa(count) + " " + noun
}
