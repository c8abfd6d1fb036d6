package formats

import (
	"strings"
	"unicode"

	"parlor/backend/games/blanks/content"
)

// A pileWord is what people call a pile. The words that a quiz shares say little about whether a file is a deck.
type pileWord struct {
	pile   content.Pile
	shared bool
}

var pileWords = func() map[string]pileWord {
	all := map[string]pileWord{}
	for word, names := range map[pileWord]string{
		{content.Questions, true}: "question questions prompt prompts q frage fragen pregunta preguntas otázka otázky",
		{content.Answers, true}: "answer answers response responses a antwort antworten respuesta respuestas " +
			"réponse réponses odpověď odpovědi",
		{content.Questions, false}: "black blacks call calls schwarz fragekarten",
		{content.Answers, false}:   "white whites weiß weiss antwortkarten",
	} {
		for name := range strings.FieldsSeq(names) {
			all[name] = word
			all[name+"card"], all[name+"cards"] = pileWord{pile: word.pile}, pileWord{pile: word.pile}
		}
	}
	return all
}()

// plain keeps the letters of a name, in lower case. It is empty for what is too long to be one.
func plain(name string) string {
	const longest = 40
	if len(name) > longest {
		return ""
	}
	return strings.Map(func(r rune) rune {
		if unicode.IsLetter(r) || unicode.IsDigit(r) {
			return unicode.ToLower(r)
		}
		return -1
	}, name)
}

func pileNamed(name string) content.Pile { return pileWords[plain(name)].pile }

func hasBlank(text string) bool { return strings.Contains(text, "_") }

// asks reports whether a card of no stated pile is a question.
func asks(text string) bool {
	text = strings.TrimRight(text, `"'”’» `)
	return hasBlank(text) || strings.HasSuffix(text, "?") || strings.HasSuffix(text, "？")
}

func count(texts []string, is func(string) bool) (n int) {
	for _, text := range texts {
		if is(text) {
			n++
		}
	}
	return n
}

func most(texts []string, is func(string) bool) bool { return count(texts, is)*2 > len(texts) }
