package content

import (
	"cmp"
	"errors"
	"fmt"
	"strings"
	"unicode/utf8"
)

// The longest texts that a room can still read on a TV, in characters.
const readableClue, readableAnswer, readableCaption = 350, 160, 160

// Finding is something that would surprise the host in front of the guests.
type Finding struct {
	// Round, Column and Row are those of a [Place], and Field is named as in one.
	Round  int    `json:"round"`
	Column int    `json:"column"`
	Row    int    `json:"row"`
	Field  string `json:"field"`
	// Where names the place for the host.
	Where string `json:"where"`
	// Must is set if something cannot be played as it is meant. Without it the finding is only worth a look.
	Must bool `json:"must,omitzero"`
	// Tag is two or three words for a tile.
	Tag     string `json:"tag"`
	Message string `json:"message"`
}

type review struct {
	*Board
	held     func(mediaID string) bool
	findings []Finding
}

// Review lists, in the order of the board, all that stands between it and a good game.
func (b *Board) Review(held func(mediaID string) bool) []Finding {
	r := review{Board: b, held: held, findings: []Finding{}}
	r.refused(Place{}, cmp.Or(checkLength(Place{Field: "name"}, b.Name, MaxName), b.Settings.Check()))
	for at, heading := range b.Headings() {
		if !b.Plays(at) {
			continue
		}
		r.refused(at, heading.check(at))
		r.reviewHeading(at, heading)
		_, rows := RoundSize(at.Round)
		for at.Row = 1; at.Row <= rows; at.Row++ {
			r.refused(at, cmp.Or(b.ClueAt(at).check(at), b.checkConflicts(at), b.checkParts(at)))
			r.reviewClue(at, b.ClueAt(at))
		}
	}
	if len(b.Slots(0))+len(b.Slots(1))+len(b.Slots(2))+len(b.PlayedFinals()) == 0 && len(r.findings) == 0 {
		first := Finding{Round: 1, Column: 1, Row: 1, Field: QuestionFields.Text, Must: true}
		first.Where, first.Message = b.Describe(Place{}), "It has no clues yet."
		return []Finding{first}
	}
	return r.findings
}

// Plays reports whether a place is in a round or a Final that is switched on.
func (b *Board) Plays(at Place) bool {
	return (at.Round != MaxRounds || b.ThirdRound) && (at.Round != FinalRound || at.Column == 1 || b.SplitFinal)
}

// CheckPlayed is [Board.Check], but overlooks what is switched off.
func (b *Board) CheckPlayed() error {
	played := *b
	if !b.ThirdRound {
		played.Rounds[MaxRounds-1] = Round{}
	}
	if !b.SplitFinal {
		played.Finals[1] = Final{}
	}
	return played.Check()
}

// Describe names a place as the host sees it: "Birds, $400".
func (b *Board) Describe(at Place) string {
	if at.Round == 0 {
		return "The board"
	}
	title := strings.TrimSpace(b.HeadingAt(at).Title)
	if at.Round == FinalRound {
		if b.SplitFinal || at.Column > 1 {
			return fmt.Sprintf("Final %c", 'A'+at.Column-1)
		}
		return "The Final"
	}
	title = cmp.Or(title, Place{Round: at.Round, Column: at.Column}.String())
	if slot, ok := at.Slot(); ok {
		return fmt.Sprintf("%s, %s%d", title, b.Settings.Currency, b.Value(slot))
	}
	return title
}

func (r *review) add(at Place, must bool, tag, message string) {
	r.findings = append(r.findings, Finding{at.Round, at.Column, at.Row, at.Field, r.Describe(at), must, tag, message})
}

func (r *review) must(at Place, tag, message string) { r.add(at, true, tag, message) }
func (r *review) look(at Place, tag, message string) { r.add(at, false, tag, message) }

func (r *review) refused(at Place, err error) {
	if problem, ok := errors.AsType[*Problem](err); ok {
		r.must(problem.Place, "Unfinished", problem.Reason)
	} else if err != nil {
		r.must(at, "Unfinished", err.Error())
	}
}

func (r *review) reviewHeading(at Place, heading *Heading) {
	written := false
	_, rows := RoundSize(at.Round)
	for row := range rows {
		clue := r.ClueAt(Place{Round: at.Round, Column: at.Column, Row: row + 1})
		written = written || !clue.Question.Empty() || !clue.Answer.Empty()
	}
	switch final, titled := at.Round == FinalRound, heading.Title != ""; {
	case final && written && !titled:
		r.must(at.In("cat"), "No title", "This Final has no category, so it will not be played.")
	case final && !written && (titled || r.SplitFinal):
		at.Row = 1
		r.must(at.In(QuestionFields.Text), "No clue", "This Final has no clue, so it will not be played.")
	case written && !titled:
		r.look(at.In("cat"), "No title", "This category has no title.")
	}
}

func (r *review) reviewClue(at Place, clue *Clue) {
	switch asked, answered := !clue.Question.Empty(), clue.Answered(); {
	case !asked && answered:
		r.must(at.In(QuestionFields.Text), "No clue", "There is an answer but no clue, so this will not be played.")
	case asked && !answered && at.Round == FinalRound:
		r.must(at.In(AnswerFields.Text), "No answer", "This Final has no answer, so it will not be played.")
	case asked && !answered && !r.TwoPartAt(at):
		r.must(at.In(AnswerFields.Text), "No answer", "This clue has no answer, so the host has nothing to judge by.")
	}
	r.reviewSide(at, clue.Question, QuestionFields, "clue", readableClue)
	r.reviewSide(at, clue.Answer, AnswerFields, "answer", readableAnswer)
	if clue.Ballpark != nil && *clue.Ballpark == 0 && !strings.Contains(clue.Answer.Text+clue.Answer.BottomCaption, "0") {
		r.look(at.In("ballpark"), "No target", "This Ballpark's target is 0.")
	}
}

func (r *review) reviewSide(at Place, side Side, fields SideFields, noun string, readable int) {
	switch {
	case side.OnYouTube():
		r.look(at.In(fields.Medium), "Needs internet",
			"This clip needs the internet, and YouTube shows its title, which may give the answer away.")
	case side.WantsFile() && (side.Media == "" || !r.held(side.Media)):
		tag, message := "File missing", cmp.Or(side.Link, "The file")+" is missing, so this plays without it."
		if side.Link+side.Media == "" {
			tag, message = "No file", "The "+noun+" has no file yet, so only its caption is shown."
		}
		r.look(at.In(fields.Medium), tag, message)
	}
	for _, text := range []struct {
		field, words string
		readable     int
	}{
		{fields.Text, side.Text, readable},
		{fields.TopCaption, side.TopCaption, readableCaption},
		{fields.BottomCaption, side.BottomCaption, readableCaption},
	} {
		if length := utf8.RuneCountInString(text.words); length > text.readable {
			r.look(at.In(text.field), "Too long", fmt.Sprintf(
				"At %d characters the %s is too small to read on a TV. Up to %d read well.", length, noun, text.readable))
		}
	}
}
