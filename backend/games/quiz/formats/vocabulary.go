package formats

import (
	"regexp"
	"slices"
	"strings"
	"unicode"

	"golang.org/x/text/unicode/norm"
)

// csvColumns is the whole header of the CSV format, in the order in which it is written.
var csvColumns = []string{
	"round", "col", "cat", "catDescription", "row", "customValue", "clueText", "correctResponse", "isDailyDouble",
	"clueType", "topCaption", "bottomCaption", "answerType", "answerTopCaption", "answerBottomCaption",
	"buzzerActivationMode", "isAudioOnly", "isAnswerAudioOnly", "blurReveal", "revealSeconds",
	"partALabel", "partA", "partBLabel", "partB", "zoomReveal", "zoomFocus", "ballpark",
}

// A meaning is what a column can hold: one of the [csvColumns], or something that only other layouts have.
type meaning struct {
	id, label string
	// names are what people call such a column, as [plain] leaves them. Of two in one header, the earlier wins.
	names string
}

// The names are in English, German, French, Spanish and Czech, with the commonest of a few more languages.
var meanings = []meaning{
	{"round", "Round", "roundnumber roundname rnd runde manche tour ronda kolo ronde rodada runda"},
	{"cat", "Category", "category categories categoryname categorytitle topic topics theme subject kategorie thema " +
		"themengebiet rubrik categorie sujet rubrique categoria tema okruh kategoria onderwerp section genre heading"},
	{"value", "Value", "points cluevalue pointvalue point pts score amount dollars dollarvalue dollaramount cash price " +
		"money worth values val punkte wert punktwert punktzahl valeur puntos valor puntuacion puntaje " +
		"body hodnota bodu pocetbodu punten pontos punti punkty"},
	{"clueText", "Clue", "clue question clues questions questiontext prompt q frage fragen hinweis aufgabe indice " +
		"enonce pregunta preguntas pista otazka otazky zadani vraag pergunta domanda pytanie вопрос text front term"},
	{"correctResponse", "Answer", "correctanswer correctanswers rightanswer answer response answers answertext " +
		"solution correct correctoption ans a richtigeantwort antwort antworten losung loesung bonnereponse " +
		"reponsecorrecte reponse reponses respuestacorrecta respuesta respuestas solucion spravnaodpoved odpoved " +
		"odpovedi reseni antwoord resposta risposta odpowiedz ответ back definition"},
	{"isDailyDouble", "Wager clue", "dailydouble dd wager wagerclue isdd dailydoubles dailydoublevalue double risiko " +
		"einsatz pari mise apuesta doblediario sazka"},
	{"difficulty", "Difficulty", "level difficultylevel schwierigkeit schwierigkeitsgrad stufe difficulte niveau " +
		"dificultad nivel obtiznost uroven"},
	{"option", "Option", ""},
	{"wrong", "Wrong answer", ""},
	{"image", "Picture", "picture imageurl imagelink imagefile pictureurl photo img bild foto imagen obrazek"},
	{"audio", "Sound", "sound audiourl audiolink audiofile ton son sonido zvuk"},
	{"video", "Video", "videourl videolink youtube youtubelink"},
	{"col", "Column", "column spalte colonne columna sloupec"},
	{"row", "Row", "zeile ligne fila radek"},
	{"catDescription", "Category description", "categorydescription categorycomment"},
	{"customValue", "Value of the whole row", ""},
	{"clueType", "Type of the clue", ""},
	{"topCaption", "Caption above", ""},
	{"bottomCaption", "Caption below", ""},
	{"answerType", "Type of the answer", ""},
	{"answerTopCaption", "Answer's caption above", ""},
	{"answerBottomCaption", "Answer's caption below", ""},
	{"buzzerActivationMode", "Buzzer mode", "buzzermode"},
	{"isAudioOnly", "Sound only", ""},
	{"isAnswerAudioOnly", "Answer's sound only", ""},
	{"blurReveal", "Blur reveal", ""},
	{"zoomReveal", "Zoom reveal", ""},
	{"revealSeconds", "Reveal time", ""},
	{"zoomFocus", "Zoom focus", ""},
	{"ballpark", "Ballpark target", ""},
	{"partA", "Part A", ""},
	{"partALabel", "Label of part A", ""},
	{"partB", "Part B", ""},
	{"partBLabel", "Label of part B", ""},
}

var (
	optionName = regexp.MustCompile(
		`^((answer|option|choice|antwort|reponse|choix|respuesta|opcion|odpoved|moznost)(option)?([1-8]|[a-h])|[b-f])$`)
	wrongName = regexp.MustCompile(`^(wrong|incorrect|distractor|falsch|mauvaise|spatna|respuestaincorrecta)`)
	// remark is what follows a column's name: "Points (100 to 500)", "Question - max 120 characters".
	remark = regexp.MustCompile(`(?s)(\s*[(\[\n/:]|\s[-–]\s).*`)
)

// A naming is what a name means. The lower its rank, the surer that is.
type naming struct {
	meaning string
	rank    int
}

var namings = func() map[string]naming {
	all := map[string]naming{}
	for _, m := range meanings {
		for rank, name := range slices.Concat([]string{plain(m.id)}, strings.Fields(m.names)) {
			all[name] = naming{m.id, rank}
		}
	}
	return all
}()

// plain keeps the letters and digits of a name, in lower case and without their accents.
func plain(name string) string {
	return strings.Map(func(r rune) rune {
		if unicode.IsLetter(r) || unicode.IsDigit(r) {
			return unicode.ToLower(r)
		}
		return -1
	}, norm.NFKD.String(name))
}

func namingOf(cell string) naming {
	const longestName = 100
	if len(cell) > longestName {
		return naming{}
	}
	for _, name := range []string{plain(cell), plain(remark.ReplaceAllString(cell, ""))} {
		switch known, ok := namings[name]; {
		case ok:
			return known
		case optionName.MatchString(name):
			return naming{meaning: "option"}
		case wrongName.MatchString(name):
			return naming{meaning: "wrong"}
		}
	}
	return naming{}
}

// meaningOf is empty for a name that says nothing.
func meaningOf(cell string) string { return namingOf(cell).meaning }

// repeats reports whether several columns can have the meaning.
func repeats(meaning string) bool { return meaning == "option" || meaning == "wrong" }

// csvColumn returns the one of [csvColumns] that a cell names, or "". Case, spaces and punctuation do not count.
func csvColumn(cell string) string {
	if known := namings[plain(cell)]; known.rank == 0 && slices.Contains(csvColumns, known.meaning) {
		return known.meaning
	}
	return ""
}

func among(words, word string) bool {
	return word != "" && slices.Contains(strings.Fields(words), word)
}

// parseFlag reads a yes or a no. A spreadsheet saves TRUE and FALSE in its own language.
func parseFlag(cell string) (on, ok bool) {
	word := plain(cell)
	switch {
	case among("true yes y 1 dd x dailydouble wahr ja vrai oui verdadero si verdadeiro vero waar pravda ano", word),
		cell == "✓", cell == "✔":
		return !strings.ContainsAny(cell, "-."), !strings.ContainsAny(cell, "-.")
	case cell == "", cell == "-", among("false no n 0 none falsch nein faux non falso onwaar nepravda ne", word):
		return false, true
	}
	return false, false
}

// parseDifficulty is 0 for a word that it does not know.
func parseDifficulty(cell string) int {
	if n, ok := parseCount(cell); ok {
		return n
	}
	levels := []string{
		"veryeasy sehrleicht tresfacile muyfacil",
		"easy e simple low beginner leicht einfach facile facil lehka lehke snadna",
		"medium m normal moderate intermediate average mittel moyen moyenne medio media stredni",
		"hard h difficult high advanced schwer schwierig difficile dificil tezka tezke obtizna",
		"veryhard expert sehrschwer tresdifficile muydificil",
	}
	return 1 + slices.IndexFunc(levels, func(words string) bool { return among(words, plain(cell)) })
}
