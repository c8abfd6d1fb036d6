package engine

import (
	"strings"
	"unicode"

	"golang.org/x/text/cases"
	"golang.org/x/text/unicode/norm"
)

// MaxName is the most characters in the name of a player or a team.
const MaxName = 20

// CleanText drops what could garble a screen or a terminal: control characters, and marks that turn text around.
func CleanText(typed string) string {
	kept := strings.Map(func(r rune) rune {
		if unicode.IsSpace(r) {
			return ' '
		}
		if unicode.In(r, unicode.Cc, unicode.Bidi_Control) {
			return -1
		}
		return r
	}, norm.NFC.String(typed))
	return strings.Join(strings.Fields(kept), " ")
}

// CleanName is [CleanText] for a name, which must be neither empty nor long.
func CleanName(typed string) (string, error) {
	name := CleanText(typed)
	switch {
	case NameKey(name) == "":
		return "", Refuse("Type a name.")
	case len([]rune(name)) > MaxName:
		return "", Refuse("A name has at most %d characters.", MaxName)
	}
	return name, nil
}

// NameKey is the same for names that differ only in case, spacing or what cannot be seen.
func NameKey(name string) string {
	return strings.Map(func(r rune) rune {
		if unicode.In(r, unicode.Cf, unicode.Z, unicode.Variation_Selector, unicode.Other_Default_Ignorable_Code_Point) {
			return -1
		}
		return r
	}, cases.Fold().String(norm.NFKC.String(name)))
}
