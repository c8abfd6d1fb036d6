package formats

import (
	"regexp"
	"slices"
	"strings"

	"parlor/backend/engine"
	"parlor/backend/games/blanks/content"
	"parlor/backend/library"
	"parlor/backend/library/sheet"
)

// The most lists and values that are decoded: a few megabytes of "[],[]" would otherwise take gigabytes.
const (
	maxBrackets = 6 * content.MaxCards
	maxCommas   = 20 * content.MaxCards
)

var (
	// jsonStart wants more than a bracket, with which a card might also begin.
	jsonStart = regexp.MustCompile(`^(\s|//.*\n|/\*(?s:.*?)\*/)*(\{\s*(["'}/]|\w+\s*:|$)|\[\s*([\[\]{"'/]|$))`)
	// deckField tells a deck in a file that cannot be decoded.
	deckField = regexp.MustCompile(
		`\b((calls|responses|(white|black)(s|Cards)?|variants)["']?\s*:\s*\[|(blanks|pick)["']?\s*:\s*\d)`)
)

// A dialect is what one app calls the two piles.
type dialect struct{ questions, answers, layout string }

const ownLayout = "question and answer files"

var dialects = []dialect{
	{"questions", "answers", ownLayout},
	{"calls", "responses", "a Many Decks file"},
	{"black", "white", packsLayout},
	{"blackCards", "whiteCards", packsLayout},
	{"blacks", "whites", crCastLayout},
}

const crCastLayout = "a CrCast deck"

type object = map[string]any

func isJSON(text string) bool { return jsonStart.MatchString(text[:min(len(text), sniffed)]) }

func (d *draft) readJSON(text string) error {
	start := text[:min(len(text), sniffed)]
	if strings.Contains(start, `"cluejack-board"`) {
		return errNotADeck
	}
	value, err := decodeJSON(text)
	if err != nil {
		name := strings.ToLower(d.file.name)
		if deckField.MatchString(start) || strings.HasSuffix(name, "answers.json") || strings.Contains(name, ".deck.") {
			d.claim = library.Certain
		}
		return err
	}
	if packs := fullPacks(value); packs != nil {
		return d.readFullPacks(packs)
	}
	if list, ok := value.([]any); ok {
		return d.readBareList(list)
	}
	top, _ := value.(object)
	if inner, ok := top["deck"].(object); ok {
		top = inner
	}
	for _, dialect := range dialects {
		if dialect.fits(top) {
			return d.readObject(top, dialect)
		}
	}
	return errNotADeck
}

func decodeJSON(text string) (any, error) {
	if strings.Count(text, "[")+strings.Count(text, "{") > maxBrackets || strings.Count(text, ",") > maxCommas {
		return nil, errTooMany
	}
	return sheet.ParseJSON(text)
}

func (l dialect) fits(top object) bool {
	questions, hasQuestions := top[l.questions].([]any)
	answers, hasAnswers := top[l.answers].([]any)
	return (hasQuestions || hasAnswers) && (l.layout != ownLayout || len(answers) > 0 || !isQuiz(questions))
}

// isQuiz is true of a list of questions that each bring their own answer.
func isQuiz(list []any) bool {
	for _, item := range list[:min(len(list), 10)] {
		fields, isObject := item.(object)
		if !isObject || fields["blanks"] != nil || fields["pick"] != nil {
			continue
		}
		for name := range fields {
			if !slices.Contains([]string{"text", "id", "pack", "deck"}, name) {
				return true
			}
		}
	}
	return false
}

// readBareList reads one pile without a header.
func (d *draft) readBareList(list []any) error {
	_, pile := d.file.half()
	var texts []string
	counted := false
	for _, item := range list {
		if c, ok := cardOf(item, content.Questions); ok {
			texts, counted = append(texts, c.text), counted || c.takes > 0
		}
	}
	if len(texts)*2 < len(list) || isQuiz(list) || (len(list) == 0 && pile == "") {
		return errNotADeck
	}
	d.claim, d.layout, d.own, d.half = library.Certain, ownLayout, true, pile
	if pile != "" {
		return d.addAll(pile, list)
	}
	if d.own = false; counted || most(texts, asks) {
		return d.addAll(content.Questions, list)
	}
	d.claim = library.Possible // Any program might keep a list of words.
	return d.addAll(content.Answers, list)
}

func (d *draft) readObject(top object, l dialect) error {
	questions, hasQuestions := top[l.questions].([]any)
	answers, hasAnswers := top[l.answers].([]any)
	d.claim, d.layout, d.own = library.Certain, l.layout, l.layout == ownLayout
	d.Name, d.Description = textOf(top["name"]), textOf(top["description"])
	switch {
	case !hasAnswers:
		d.half = content.Questions
	case !hasQuestions:
		d.half = content.Answers
	case d.own:
		d.layout = "a deck file"
	}
	if d.own {
		d.readHeader(top)
	}
	if l.questions == "calls" && slices.ContainsFunc(slices.Concat(questions, answers), isObject) {
		d.layout = crCastLayout
	}
	if packs := packsIn(top); len(packs) > 0 {
		return d.readCompactPacks(packs, questions, answers)
	}
	if err := d.addAll(content.Questions, questions); err != nil {
		return err
	}
	return d.addAll(content.Answers, answers)
}

func (d *draft) readHeader(top object) {
	d.Key, d.Name = oneLine(textOf(top["name"])), textOf(top["title"])
	d.Theme = engine.Look(strings.ToLower(textOf(top["theme"])))
	variants, listed := top["variants"].([]any)
	if !listed && top["variants"] != nil {
		variants = []any{top["variants"]}
	}
	for _, variant := range variants {
		if key := oneLine(textOf(variant)); key != "" {
			d.Extends = append(d.Extends, key)
		}
	}
	if listed && !d.IsExtension() {
		d.Extends = []string{content.Base}
	}
}
