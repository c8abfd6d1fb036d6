package quiz

import (
	"bytes"
	_ "embed"
	"fmt"
	htmltemplate "html/template"
	"slices"
	"strconv"

	"parlor/backend/games/quiz/content"
)

//go:embed answersheet.html
var answerSheetHTML string

var answerSheetPage = htmltemplate.Must(htmltemplate.New("").Parse(answerSheetHTML))

type (
	sheetRound struct {
		Name       string
		Categories []sheetCategory
	}
	sheetCategory struct {
		content.Heading
		Clues []sheetClue
	}
	sheetClue struct {
		content.Clue
		Value string
		// Sides are the question and the answer.
		Sides [2]sheetSide
	}
	sheetSide struct {
		content.Side
		Picture string
	}
)

// answerSheet is a page to print, with a round on each sheet of paper.
func answerSheet(body []byte, mediaURL func(id string) string, nonce string) ([]byte, error) {
	board, err := decode(body)
	if err != nil {
		return nil, err
	}
	rounds := []sheetRound{{Name: "Round One"}, {Name: "Round Two"}, {Name: "Round Three"}, {Name: "The Final"}}
	for at, heading := range board.Headings() {
		category := sheetCategory{Heading: *heading}
		_, rows := content.RoundSize(at.Round)
		for at.Row = 1; at.Row <= rows && board.Plays(at); at.Row++ {
			if clue := board.ClueAt(at); !clue.Question.Empty() {
				category.Clues = append(category.Clues, sheetClueAt(board, at, mediaURL))
			}
		}
		if round := &rounds[at.Round-1]; len(category.Clues) > 0 {
			round.Categories = append(round.Categories, category)
		}
	}
	var page bytes.Buffer
	err = answerSheetPage.Execute(&page, map[string]any{
		"Name": board.Name, "Nonce": nonce,
		"Rounds": slices.DeleteFunc(rounds, func(round sheetRound) bool { return len(round.Categories) == 0 }),
	})
	return page.Bytes(), err
}

func sheetClueAt(board *content.Board, at content.Place, mediaURL func(id string) string) sheetClue {
	clue := sheetClue{Clue: *board.ClueAt(at)}
	if slot, ok := at.Slot(); ok {
		clue.Value = fmt.Sprint(board.Settings.Currency, board.Value(slot))
	}
	for i, side := range []content.Side{clue.Question, clue.Answer} {
		if clue.Sides[i].Side = side; side.Medium == content.Image && side.Media != "" {
			clue.Sides[i].Picture = mediaURL(side.Media)
		}
	}
	return clue
}

// Target is a Ballpark clue's number, without an exponent.
func (c sheetClue) Target() string { return strconv.FormatFloat(*c.Ballpark, 'f', -1, 64) }
