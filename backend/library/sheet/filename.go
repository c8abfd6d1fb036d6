package sheet

import (
	"cmp"
	"regexp"
	"strings"

	"golang.org/x/text/cases"
	languages "golang.org/x/text/language"
)

var notInFileNames = regexp.MustCompile(`[\pC\s<>:"/\\|?*]+`)

// FileName makes a title the start of a file's name on any system, or if nothing is left of it, returns the other.
func FileName(title, otherwise string) string {
	const longest = 60 // Most systems allow 255 bytes.
	letters := []rune(notInFileNames.ReplaceAllString(title, " "))
	return cmp.Or(strings.Trim(string(letters[:min(len(letters), longest)]), " ."), otherwise)
}

// Title makes "House Quiz" of "house-quiz", and leaves alone the spaces and capitals that a person chose.
func Title(name string) string {
	name = strings.ReplaceAll(name, "_", " ")
	if !strings.Contains(name, " ") {
		name = strings.ReplaceAll(name, "-", " ")
	}
	words := strings.Fields(name)
	if name == strings.ToLower(name) {
		for i, word := range words {
			if word[0] < '0' || word[0] > '9' { // "80s" is not "80S"
				words[i] = cases.Title(languages.Und).String(word)
			}
		}
	}
	return strings.Join(words, " ")
}
