package formats

import (
	"fmt"
	"strings"
	"unicode/utf8"

	"parlor/backend/games/quiz/content"
	"parlor/backend/library/sheet"
)

const quoteLength = 40

// cut keeps the first characters of a text.
func cut(text string, length int) string { return fmt.Sprintf("%.*s", length, text) }

// quote shows the start of some text from a file in a message, on one line.
func quote(text string) string {
	shown := cut(text, quoteLength)
	if len(shown) < len(text) {
		shown += "…"
	}
	return "“" + strings.Join(strings.Fields(sheet.Tidy(shown)), " ") + "”"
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

// withMedia turns a side's words into the caption of a file. If it cannot, it says why, and the side is as it was.
func withMedia(side content.Side, medium content.Medium, link string) (shown content.Side, reason string) {
	shown = newSide(string(medium), link)
	shown.BottomCaption = side.Text
	switch {
	case side.Medium != content.Text:
		return side, "A clue has one picture, sound or video on each side."
	case medium == content.Video && shown.OnTheWeb() && !shown.OnYouTube():
		return side, "The link of a video must lead to YouTube."
	case utf8.RuneCountInString(side.Text) > content.MaxCaption:
		return side, "Its words are too long for a caption."
	}
	return shown, ""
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
