package formats

import (
	"cmp"
	"regexp"
	"strings"

	"golang.org/x/text/cases"
	"golang.org/x/text/language"

	"parlor/backend/games/quiz/content"
	"parlor/backend/library/sheet"
)

var boardExtension = regexp.MustCompile(`(?i)(\.(cluejack|json|csv|tsv|txt|xlsx|xlsm|zip|siq))+$`)

// boardName makes "House Quiz" of "house-quiz.csv", and leaves alone the spaces and capitals that a person chose.
func boardName(fileName string) string {
	name := fileName[strings.LastIndexAny(fileName, `/\`)+1:]
	name = strings.ReplaceAll(boardExtension.ReplaceAllString(sheet.Tidy(name), ""), "_", " ")
	if !strings.Contains(name, " ") {
		name = strings.ReplaceAll(name, "-", " ")
	}
	words := strings.Fields(name)
	if name == strings.ToLower(name) {
		for i, word := range words {
			if word[0] < '0' || word[0] > '9' { // "80s" is not "80S"
				words[i] = cases.Title(language.Und).String(word)
			}
		}
	}
	return cmp.Or(cut(strings.Join(words, " "), content.MaxName), "Untitled Board")
}
