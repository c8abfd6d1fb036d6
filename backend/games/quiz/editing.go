package quiz

import (
	"cmp"
	"encoding/json"
	"slices"
	"strings"

	"parlor/backend/fault"
	"parlor/backend/games/quiz/content"
	"parlor/backend/games/quiz/formats"
	"parlor/backend/library"
)

const untitled = "Untitled board"

// Review is what the editor is told of a board.
type Review struct {
	Findings []content.Finding `json:"findings"`
	// Ladders are the usual values, by round and row.
	Ladders [content.MaxRounds][content.Rows]content.Points `json:"ladders"`
}

func blank() (name string, body []byte) {
	body, _ = json.Marshal(content.Board{Name: untitled, Settings: content.DefaultSettings()}) // It is plain data.
	return untitled, body
}

func rename(body []byte, name string) ([]byte, error) {
	board, err := decode(body)
	if err != nil {
		return nil, err
	}
	return named(*board)(name)
}

func inspect(body []byte, held func(mediaID string) bool) (library.Inspected, error) {
	board, err := decode(body)
	if err != nil {
		return library.Inspected{}, fault.New(fault.Invalid, "That is not a board (%v).", err)
	}
	board.Tidy()
	board.Name = cmp.Or(board.Name, untitled)
	review := Review{Findings: board.Review(held)}
	usual := content.Board{ThirdRound: board.ThirdRound, Celebrity: board.Celebrity}
	for round := range review.Ladders {
		for row := range content.Rows {
			review.Ladders[round][row] = usual.Value(content.Slot{Round: round, Row: row})
		}
	}
	inspected := library.Inspected{
		Name: board.Name, Review: review,
		Media: slices.DeleteFunc(formats.MediaIDs(board), func(id string) bool { return !held(id) }),
	}
	inspected.Problems, inspected.Advice = notes(board, review.Findings)
	inspected.Body, err = json.Marshal(board)
	return inspected, err
}

// lines has one for each title and for each side of a clue, so that finding a clue does not show its answer.
func lines(body []byte) (lines []string) {
	board, err := decode(body)
	if err != nil {
		return nil
	}
	add := func(words ...string) {
		if line := strings.TrimSpace(strings.Join(words, " ")); line != "" {
			lines = append(lines, line)
		}
	}
	for _, heading := range board.Headings() {
		add(heading.Title)
		add(heading.Description)
	}
	for _, clue := range board.Clues() {
		for _, side := range []content.Side{clue.Question, clue.Answer} {
			add(side.Text, side.TopCaption, side.BottomCaption)
		}
		add(clue.Parts[0].Text, clue.Parts[1].Text)
	}
	return lines
}
