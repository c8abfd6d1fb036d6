package sheet

import (
	"cmp"
	"regexp"
	"strings"
)

var notInFileNames = regexp.MustCompile(`[\pC\s<>:"/\\|?*]+`)

// FileName makes a title the start of a file's name on any system, or if nothing is left of it, returns the other.
func FileName(title, otherwise string) string {
	const longest = 60 // Most systems allow 255 bytes.
	letters := []rune(notInFileNames.ReplaceAllString(title, " "))
	return cmp.Or(strings.Trim(string(letters[:min(len(letters), longest)]), " ."), otherwise)
}
