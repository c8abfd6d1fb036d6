package formats

import (
	"math"
	"regexp"
	"strconv"
	"strings"

	"parlor/backend/games/quiz/content"
	"parlor/backend/number"
)

var pointsUnit = regexp.MustCompile(`(?i)\s*(p|pts?|points?|pkt|punkte?|puntos?|b|bod[yů]?|kč|dollars?|euros?)\.?$`)

// parseCount reads a whole number from 1 up. Since it has no fraction, "1.000" can only be a thousand.
func parseCount(text string) (int, bool) {
	if number.Ambiguous(text) {
		text = strings.ReplaceAll(text, ".", ",")
	}
	count, ok := number.Parse(text)
	if !ok || count < 1 || count > math.MaxInt32 || count != math.Trunc(count) {
		return 0, false
	}
	return int(count), true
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

func formatNumber(n float64) string { return strconv.FormatFloat(n, 'f', -1, 64) }
