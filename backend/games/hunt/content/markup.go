package content

import (
	"regexp"
	"slices"
	"strings"

	"parlor/backend/engine"
)

// Tags are those that a text may have. Whatever shows a text takes only these for markup, so that its safety does not
// rest on what is stripped here.
var Tags = []string{"b", "i", "u", "em", "strong", "br", "small"}

var (
	// Words in angle brackets that set no attribute, as in "3<x and x>1", are no tag.
	tag    = regexp.MustCompile(`(?i)<(/?)([a-z][a-z0-9-]*)(?:\s[^<>]*=[^<>]*|\s*)/?>`)
	unseen = regexp.MustCompile(`(?is)<script\b.*?</script\s*>|<style\b.*?</style\s*>|<!--.*?-->`)
)

// stripTags keeps the allowed tags without their attributes, and the words inside any other.
func stripTags(text string, allowed []string) string {
	return tag.ReplaceAllStringFunc(unseen.ReplaceAllString(text, ""), func(found string) string {
		parts := tag.FindStringSubmatch(strings.ToLower(found))
		if slices.Contains(allowed, parts[2]) {
			return "<" + parts[1] + parts[2] + ">"
		}
		return ""
	})
}

// cleanLines is [engine.CleanText] for a text that keeps its line ends.
func cleanLines(text string) string {
	lines := strings.Split(text, "\n")
	for i, line := range lines {
		lines[i] = engine.CleanText(line)
	}
	return strings.Trim(strings.Join(lines, "\n"), "\n")
}
