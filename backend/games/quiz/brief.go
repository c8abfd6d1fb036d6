package quiz

import (
	"encoding/json"
	"fmt"
	"slices"

	"parlor/backend/games"
	"parlor/backend/games/quiz/content"
	"parlor/backend/library"
)

var brief = games.Brief{Noun: "board", Guide: `A board is a quiz show for a TV, with phones as buzzers.
- A round has up to 6 categories of up to 5 clues, the easiest first. Two rounds are played, if both are written, and
  then the first Final. A third round needs "thirdRound": true, and a second Final "splitFinal": true.
- A clue is {"question": {"text": "…"}, "answer": {"text": "…"}}. Its value follows from its row and round.
- Keep a question under 350 characters and an answer under 160, and give each question only one right answer.
- Mark one clue of the first round, and two of the second, with "wager": true.
- A Final is played only if it has a title, a question and an answer.
- Leave the settings out, unless you are asked to change them.
- Pictures and sounds cannot be sent. The only medium that needs no file is "video", with a YouTube "link".`}

// abridge drops the empty slots at the end of each list, so that adding to its end fills the next.
func abridge(body []byte) []byte {
	var board any
	if json.Unmarshal(body, &board) != nil {
		return body
	}
	board, _ = trim(board)
	abridged, _ := json.Marshal(board) // It was JSON a moment ago.
	return abridged
}

func trim(value any) (trimmed any, empty bool) {
	switch value := value.(type) {
	case map[string]any:
		empty = true
		for name, field := range value {
			field, blank := trim(field)
			value[name], empty = field, empty && blank
		}
		return value, empty
	case []any:
		used := 0
		for i, item := range value {
			if value[i], empty = trim(item); !empty {
				used = i + 1
			}
		}
		return slices.Clip(value[:used]), used == 0
	}
	return value, false
}

// propose gives a setting that was removed its default.
func propose(_, next []byte) []byte {
	board := content.Board{Settings: content.DefaultSettings()}
	if json.Unmarshal(next, &board) != nil {
		return next
	}
	proposed, _ := json.Marshal(board) // It is plain data.
	return proposed
}

// pointers lead from a clue or a heading to the fields that findings name.
var pointers = map[string]string{
	content.QuestionFields.Text: "/question", content.QuestionFields.Medium: "/question",
	content.AnswerFields.Text: "/answer", content.AnswerFields.Medium: "/answer",
	"cat": "/title", "catDescription": "/description",
}

// notes sorts the findings into problems and advice.
func notes(board *content.Board, findings []content.Finding) (problems, advice []library.Note) {
	if !board.ThirdRound && board.Rounds[content.MaxRounds-1] != (content.Round{}) {
		advice = append(advice, library.Note{Path: "/thirdRound", Message: "The third round is off, and is not played."})
	}
	if !board.SplitFinal && board.Finals[1] != (content.Final{}) {
		advice = append(advice, library.Note{Path: "/splitFinal", Message: "The second Final is off, and is not played."})
	}
	for _, f := range findings {
		note := library.Note{Path: pointerTo(f), Message: f.Where + ": " + f.Message}
		if f.Must {
			problems = append(problems, note)
		} else {
			advice = append(advice, note)
		}
	}
	return problems, advice
}

func pointerTo(f content.Finding) string {
	heading, clue := fmt.Sprintf("/rounds/%d/categories/%d", f.Round-1, f.Column-1), fmt.Sprint("/clues/", f.Row-1)
	if f.Round == content.FinalRound {
		heading, clue = fmt.Sprint("/finals/", f.Column-1), "/clue"
	}
	switch {
	case f.Round == 0 && f.Field == "":
		return "/settings"
	case f.Round == 0:
		return "/" + f.Field
	case f.Row == 0:
		return heading + pointers[f.Field]
	}
	return heading + clue + pointers[f.Field]
}
