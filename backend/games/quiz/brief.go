package quiz

import (
	"fmt"

	"parlor/backend/games"
	"parlor/backend/games/quiz/content"
	"parlor/backend/library"
)

var brief = games.Brief{Noun: "board", Guide: `A board is a quiz show for a TV, with phones as buzzers.
- A round has up to 6 categories of up to 5 clues, the easiest first. Two rounds are played, if both are written, and
  then the first Final.
- A clue is {"question": {"text": "…"}, "answer": {"text": "…"}}. Its value follows from its row and round.
- Keep a question under 350 characters and an answer under 160, and give each question only one right answer.
- Mark one clue of the first round, and two of the second, with "wager": true.
- A Final is played only if it has a title, a question and an answer.
- Leave the settings out, unless you are asked to change them.
- Pictures and sounds cannot be sent. The only medium that needs no file is "video", with a YouTube "link".`}

// pointers lead from a clue or a heading to the fields that findings name.
var pointers = map[string]string{
	content.QuestionFields.Text: "/question", content.QuestionFields.Medium: "/question",
	content.AnswerFields.Text: "/answer", content.AnswerFields.Medium: "/answer",
	"cat": "/title", "catDescription": "/description",
}

// notes sorts the findings into problems and advice.
func notes(findings []content.Finding) (problems, advice []library.Note) {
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
	case f.Round == 0:
		return ""
	case f.Row == 0:
		return heading + pointers[f.Field]
	}
	return heading + clue + pointers[f.Field]
}
