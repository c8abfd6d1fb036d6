package formats

import (
	"fmt"
	"strings"
	"unicode"

	"parlor/backend/games/quiz/content"
)

// tidy removes what nobody can see: space around a text, and control characters other than line ends and tabs.
func tidy(text string) string {
	text = strings.Map(func(r rune) rune {
		switch {
		case r == '\v': // a line break within a paragraph, in text pasted from a word processor
			return '\n'
		case r == '\uFEFF', unicode.IsControl(r) && r != '\n' && r != '\t':
			return -1
		}
		return r
	}, text)
	return strings.TrimFunc(text, func(r rune) bool { return unicode.IsSpace(r) || r == '\u200B' })
}

// cut keeps the first characters of a text.
func cut(text string, length int) string { return fmt.Sprintf("%.*s", length, text) }

// quote shows the start of some text from a file in a message, on one line.
func quote(text string) string {
	const length = 40
	shown := cut(text, length)
	if len(shown) < len(text) {
		shown += "…"
	}
	return "“" + strings.Join(strings.Fields(tidy(shown)), " ") + "”"
}

// list joins the first few items for a message, and counts the rest.
func list(items []string) string {
	const most = 8
	if len(items) > most {
		return fmt.Sprintf("%s and %d more", strings.Join(items[:most], ", "), len(items)-most)
	}
	return strings.Join(items, ", ")
}

// newSide files a side's words as its text or as its link, whichever its medium takes. Both formats name the
// media as the model does, in capitals; a name that is not one of them is left for the board's check to refuse.
func newSide(medium, words string) content.Side {
	if medium == "" || strings.EqualFold(medium, "text") {
		return content.Side{Text: words}
	}
	side := content.Side{Medium: content.Medium(strings.ToLower(medium)), Link: "https://" + words}
	if !side.OnYouTube() { // people leave the scheme out of YouTube's short addresses
		side.Link = words
	}
	return side
}

func mediumName(medium content.Medium) string {
	if medium == content.Text {
		return "TEXT"
	}
	return strings.ToUpper(string(medium))
}

// newBuzzerMode, like [newSide], leaves it to the board's check to refuse an unknown name.
func newBuzzerMode(name string) content.BuzzerMode {
	if strings.EqualFold(name, "none") {
		return content.Inherit
	}
	return content.BuzzerMode(strings.ToLower(name))
}

// joinParts is the answer of a two-part clue that has no other.
func joinParts(parts [2]content.Part) string {
	if parts[0].Text == "" || parts[1].Text == "" {
		return parts[0].Text + parts[1].Text
	}
	return parts[0].Text + " · " + parts[1].Text
}
