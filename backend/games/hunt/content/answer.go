package content

import (
	"slices"
	"strings"

	"golang.org/x/text/unicode/norm"

	"parlor/backend/engine"
)

// plainLetters has the letters whose mark Unicode does not take off, and what a phone's keyboard puts for a plain sign.
var plainLetters = strings.NewReplacer("ł", "l", "ø", "o", "đ", "d", "ħ", "h", "ı", "i", "æ", "ae", "œ", "oe",
	"’", "'", "‘", "'", "–", "-", "−", "-")

// Key is the same for texts that differ only in case, diacritics, spaces or the sign that ends a sentence.
func Key(text string) string {
	bare := strings.Map(func(r rune) rune {
		if r >= 0x300 && r <= 0x36f { // Accents, but not the marks that are vowels in other scripts.
			return -1
		}
		return r
	}, norm.NFD.String(engine.NameKey(engine.CleanText(text))))
	bare = plainLetters.Replace(bare)
	if trimmed := strings.TrimRight(bare, ".!?"); trimmed != "" {
		return trimmed
	}
	return bare
}

// Accepts reports whether what was typed is one of the answers.
func Accepts(answers []string, typed string) bool {
	key := Key(typed)
	return key != "" && slices.ContainsFunc(answers, func(answer string) bool { return Key(answer) == key })
}
