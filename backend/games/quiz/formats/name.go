package formats

import (
	"cmp"
	"regexp"
	"strings"

	"parlor/backend/games/quiz/content"
	"parlor/backend/library/sheet"
)

var boardExtension = regexp.MustCompile(`(?i)(\.(cluejack|json|csv|tsv|txt|xlsx|xlsm|zip|siq))+$`)

// boardName makes "House Quiz" of "house-quiz.csv".
func boardName(fileName string) string {
	name := fileName[strings.LastIndexAny(fileName, `/\`)+1:]
	name = sheet.Title(boardExtension.ReplaceAllString(sheet.Tidy(name), ""))
	return cmp.Or(cut(name, content.MaxName), "Untitled Board")
}
