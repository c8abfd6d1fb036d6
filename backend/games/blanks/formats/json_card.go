package formats

import (
	"cmp"
	"encoding/json"
	"fmt"
	"html"
	"regexp"
	"strconv"
	"strings"

	"parlor/backend/games/blanks/content"
)

var (
	lineBreak = regexp.MustCompile(`(?i)<br\s*/?>|\\n`)
	styleTag  = regexp.MustCompile(`(?i)</?(i|b|u|em|strong|small)>`)
	entity    = regexp.MustCompile(`&#?\w+;`)
	// Markdown's marks stand around whole words, unlike those of a blank or of a starred-out oath.
	starred     = regexp.MustCompile(`(^|[\s"“(])\*{1,2}([\pL\pN][^*]*[^*\s]|[\pL\pN])\*{1,2}($|[\s.,:;!?"”)])`)
	underscored = regexp.MustCompile(`(^|[\s"“(])_([\pL\pN][^_]*[^_\s]|[\pL\pN])_($|[\s.,:;!?"”)])`)
)

func (d *draft) addAll(pile content.Pile, items []any) error {
	for i, item := range items {
		if err := d.addItem(pile, placeOf(pile, i), item); err != nil {
			return err
		}
	}
	return nil
}

func placeOf(pile content.Pile, index int) string {
	if pile == content.Questions {
		return fmt.Sprint("Question ", index+1)
	}
	return fmt.Sprint("Answer ", index+1)
}

// missingCard is a number in a pack that no card of the file has.
type missingCard float64

func (d *draft) addItem(pile content.Pile, place string, item any) error {
	c, ok := cardOf(item, pile)
	if !ok {
		written, _ := json.Marshal(item) // It is only quoted.
		if _, missing := item.(missingCard); missing {
			d.warn(place, string(written), "The file has no card with this number, so it was left out.")
		} else {
			d.warn(place, string(written), "This is not a card with a text, and was left out.")
		}
		if len(d.warnings) > content.MaxCards {
			return errTooMany
		}
		return nil
	}
	if c.place = place; d.layout == packsLayout {
		c.text = unmarked(c, pile)
	}
	if !d.own { // Other apps break lines to suit their own cards.
		c.text = oneLine(c.text)
	}
	return d.add(pile, c)
}

// cardOf reads a card of any dialect: a text, an object with one, or lines of parts.
func cardOf(item any, pile content.Pile) (c card, ok bool) {
	switch item := item.(type) {
	case string, float64:
		return card{text: textOf(item)}, true
	case []any:
		return cardOfLines(item)
	case object:
		c.takes = cmp.Or(numberOf(item["blanks"]), numberOf(item["pick"]))
		switch text := item["text"].(type) {
		case string, float64:
			c.text = textOf(text)
			return c, true
		case []any:
			return cardOfPieces(text, pile), true
		}
	}
	return c, false
}

// cardOfPieces reads CrCast's card, which is the words around the blanks.
func cardOfPieces(items []any, pile content.Pile) card {
	pieces := make([]string, len(items))
	for i, item := range items {
		if pieces[i] = textOf(item); pieces[i] == "" && i > 0 && i < len(items)-1 {
			pieces[i] = " " // Two blanks in a row would run into one.
		}
	}
	if pile == content.Answers {
		return card{text: strings.Join(pieces, " ")}
	}
	return card{text: strings.Join(pieces, blankMark), takes: max(len(pieces)-1, 0)}
}

// cardOfLines reads a question of Many Decks. A part without a text is a blank, and its index may repeat a card.
func cardOfLines(lines []any) (c card, ok bool) {
	var text strings.Builder
	slots, cards := 0, map[int]bool{}
	for _, line := range lines {
		parts, ok := line.([]any)
		if !ok {
			return c, false
		}
		for _, part := range parts {
			fields, styled := part.(object)
			switch {
			case !styled:
				text.WriteString(textOf(part))
			case fields["text"] != nil:
				text.WriteString(textOf(fields["text"]))
			default:
				if strings.HasSuffix(text.String(), "_") {
					text.WriteString(" ")
				}
				text.WriteString(blankMark)
				if fields["index"] != nil {
					cards[numberOf(fields["index"])] = true
				} else {
					cards[slots], slots = true, slots+1
				}
			}
		}
		text.WriteString("\n")
	}
	return card{text: text.String(), takes: len(cards)}, true
}

// unmarked takes out the Markdown and the HTML that editions of JSON Against Humanity style their cards with.
func unmarked(c card, pile content.Pile) string {
	text := c.text
	if strings.ContainsAny(text, `<\&*`) {
		text = styleTag.ReplaceAllString(lineBreak.ReplaceAllString(text, " "), "")
		text = starred.ReplaceAllString(entity.ReplaceAllStringFunc(text, html.UnescapeString), "$1$2$3")
	}
	if marks := strings.Count(text, "_"); marks > 1 && (pile == content.Answers || marks > c.takes) {
		text = underscored.ReplaceAllString(text, "$1$2$3")
	}
	return text
}

func isObject(value any) bool {
	_, ok := value.(object)
	return ok
}

// textOf is empty for what is neither a text nor a number.
func textOf(value any) string {
	if number, ok := value.(float64); ok {
		return strconv.FormatFloat(number, 'f', -1, 64)
	}
	text, _ := value.(string)
	return text
}

// numberOf is 0 for what is no count.
func numberOf(value any) int {
	number, _ := strconv.ParseUint(strings.TrimSpace(textOf(value)), 10, 20) // Past its range it gives the largest.
	return int(number)
}
