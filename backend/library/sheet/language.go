package sheet

import (
	"math"
	"strings"
	"unicode"
	"unicode/utf8"
)

// A language is just enough of one to tell whether a text was decoded right. The detectors that are published count
// on pages of prose, and a quiz may have three accented letters in all.
type language struct {
	// accents and words are for a language in Latin letters: those beyond ASCII, and some words that every quiz has.
	accents, words string
	// common are the commonest letters of any other. A wide letter takes two bytes.
	common string
	wide   bool
}

const (
	kana   = "のはをにがでとたしいてなるかすれらっうんまもこ何ーンスルトイラクリアッ、。？"
	hanzi  = "的一是不了在人有我他中大上年地最名什哪首都家世界第多少答案分，。？"
	hangul = "이다는의에을를가은한하고서지기로사나무엇인대수도국어리문제정답"
)

var (
	western = []language{
		{words: "the of is this what which who in it was and question answer"}, // Its accents are all borrowed.
		{accents: "äöüß", words: "der die das ist und wie wer welche welcher von frage antwort"},
		{accents: "àâçéèêëîïôùûœ", words: "le la les est quel quelle qui de du dans question"},
		{accents: "áéíóúñü", words: "el la los es de en que del pregunta respuesta"},
		{accents: "áàâãçéêíóôõú", words: "qual quem da do que em uma pergunta resposta"},
		{accents: "àèéìòù", words: "il di che chi quale della la domanda risposta"},
		{accents: "æøåäöé", words: "er og och hva hvad hvem vad vem hvilken vilken svar"},
		{accents: "áðéíóúýþæö", words: "er og hver hvar svar"},
	}
	central = []language{
		{accents: "áčďéěíňóřšťúůýžäĺľôŕ", words: "je se sa na kdo kto jak co kde kolik ve body kolo"},
		{accents: "ąćęłńóśźż", words: "jest jak kto ile na pytanie kategoria punkty"},
		{accents: "áéíóöőúüű", words: "az mi ki melyik hol egy pont"},
		{accents: "čćđšž", words: "je se na koji koja tko kdo pitanje odgovor"},
		{accents: "ăâîşţ", words: "este care ce cine din"},
	}
	baltic = []language{
		{accents: "ąčęėįšųūž", words: "yra kas koks kokia kuris klausimas atsakymas"},
		{accents: "āčēģīķļņšūž", words: "ir kas kur atbilde"},
	}
	turkish = language{accents: "çğıİöşüâ", words: "bir ve nedir hangi hangisi kimdir soru cevap puan"}
)

// fit is higher the more a text looks like one of the languages. It comes to about a point for each byte beyond ASCII.
func fit(text string, languages []language) float64 {
	letters := []rune(" " + text + " ")
	words := map[string]bool{}
	for word := range strings.FieldsFuncSeq(strings.ToLower(text), func(r rune) bool { return !unicode.IsLetter(r) }) {
		words[word] = true
	}
	best := math.Inf(-1)
	for _, l := range languages {
		sum, count := 0.0, 0.0
		for i, r := range letters {
			if r >= utf8.RuneSelf {
				sum, count = sum+l.rate(letters[i-1], r, letters[i+1]), count+1
			}
		}
		for word := range strings.FieldsSeq(l.words) {
			if words[word] && sum > 0 { // They weigh in a long text as in a short one.
				sum += max(0.5, count/8)
			}
		}
		best = max(best, sum)
	}
	return best
}

// rate judges one character beyond ASCII, between its neighbours.
func (l language) rate(before, r, after rune) float64 {
	const likely, possible, absurd = 1, 0.3, -2
	among := func(letters string) bool {
		return strings.ContainsRune(letters, r) || strings.ContainsRune(letters, unicode.ToLower(r))
	}
	inWord := unicode.IsLetter(before) && unicode.IsLetter(after)
	switch {
	case r == utf8.RuneError, unicode.IsControl(r), unicode.IsUpper(r) && unicode.IsLower(before):
		return absurd
	case l.wide && among(l.common):
		return 3 * likely
	case strings.ContainsRune("’–—…´\u00A0", r), !inWord && strings.ContainsRune("‘“”„«»€£°¿¡×½²", r):
		return likely
	case !unicode.IsLetter(r) && !unicode.IsMark(r):
		if unicode.IsLetter(before) || unicode.IsLetter(after) {
			return absurd
		}
		return 0
	case l.common != "" && (isASCIILetter(before) || isASCIILetter(after)):
		return absurd
	case l.common == "" && isAccented(before) && isAccented(after) && !among(l.accents):
		return absurd
	case l.common == "" && isAccented(before) && isAccented(after):
		return possible
	case among(l.accents), among(l.common) && (unicode.IsLetter(before) || unicode.IsLetter(after)):
		return likely
	}
	return possible
}

func isASCIILetter(r rune) bool { return r < utf8.RuneSelf && unicode.IsLetter(r) }

func isAccented(r rune) bool { return r >= utf8.RuneSelf && unicode.IsLetter(r) }
