package formats

import (
	"math"
	"regexp"
	"strconv"
	"strings"
	"unicode"

	"golang.org/x/text/width"

	"parlor/backend/games/quiz/content"
	"parlor/backend/library/sheet"
)

// The ways of writing a number, once currency signs are gone. The first that fits is taken, so that 1,234 is
// a thousand and more, and 1.234 little more than one.
var notations = []struct {
	pattern *regexp.Regexp
	plain   *strings.Replacer
}{
	{sheet.PlainNumber, strings.NewReplacer()},
	{regexp.MustCompile(`^[-+]?[1-9]\d{0,2}(,\d{2,3})*,\d{3}(\.\d+)?$`), strings.NewReplacer(",", "")},
	{regexp.MustCompile(`^[-+]?[1-9]\d{0,2}(\.\d{3})+(,\d+)?$`), strings.NewReplacer(".", "", ",", ".")},
	{regexp.MustCompile(`^[-+]?\d{1,3}( \d{3})+([.,]\d+)?$`), strings.NewReplacer(" ", "", ",", ".")},
	{regexp.MustCompile(`^[-+]?\d+,\d+([eE][-+]?\d+)?$`), strings.NewReplacer(",", ".")},
}

var (
	pointsUnit = regexp.MustCompile(`(?i)\s*(p|pts?|points?|pkt|punkte?|puntos?|b|bod[yů]?|kč|dollars?|euros?)\.?$`)
	// ambiguousNumber means a thousand times more in some countries than in others.
	ambiguousNumber = regexp.MustCompile(`^[-+]?[1-9]\d{0,2}[.,]\d{3}$`)
)

// bareNumber drops currency signs, and evens out the many kinds of minus and of space between thousands.
func bareNumber(text string) string {
	return strings.TrimSpace(strings.Map(func(r rune) rune {
		switch {
		case unicode.Is(unicode.Sc, r):
			return -1
		case unicode.IsSpace(r), r == '\'', r == '’':
			return ' '
		case r == '−':
			return '-'
		}
		return r
	}, width.Fold.String(text)))
}

// parseNumber reads a number as a spreadsheet shows it: "$1,000 ", "1.280.000", "3,14" or "1.2E+09".
func parseNumber(text string) (float64, bool) {
	text = bareNumber(text)
	for _, notation := range notations {
		if notation.pattern.MatchString(text) {
			number, err := strconv.ParseFloat(notation.plain.Replace(text), 64)
			return number, err == nil
		}
	}
	return 0, false
}

// parseCount reads a whole number from 1 up. Since it has no fraction, "1.000" can only be a thousand.
func parseCount(text string) (int, bool) {
	if ambiguousNumber.MatchString(bareNumber(text)) {
		text = strings.ReplaceAll(text, ".", ",")
	}
	number, ok := parseNumber(text)
	if !ok || number < 1 || number > math.MaxInt32 || number != math.Trunc(number) {
		return 0, false
	}
	return int(number), true
}

// parseValue reads what a clue is worth: "200", "$1,000" or "300 points".
func parseValue(text string) (content.Points, bool) {
	const longest = 30
	if len(text) > longest {
		return 0, false
	}
	value, ok := parseCount(pointsUnit.ReplaceAllString(text, ""))
	return content.Points(value), ok
}

// isNoValue is true of the ways to say that a clue has none: "", "-", "$0", "None".
func isNoValue(text string) bool {
	return plain(text) == "" || among("0 00 000 none na null", plain(text))
}

func formatNumber(number float64) string { return strconv.FormatFloat(number, 'f', -1, 64) }
