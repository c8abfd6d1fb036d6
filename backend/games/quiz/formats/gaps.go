package formats

import (
	"strings"

	"parlor/backend/games/quiz/content"
)

// warnOfGaps tells the host what would otherwise come as a surprise in front of the guests.
func (d *draft) warnOfGaps() {
	var unanswered []content.Place
	for at, clue := range d.Board.Clues() {
		switch {
		case at.Round == content.FinalRound:
		case clue.Question.Empty() && (clue.Wager || !clue.Answer.Empty()):
			d.warn(at, "The clue itself is empty, so it is skipped in play.")
		case !clue.Question.Empty() && !clue.Answered():
			unanswered = append(unanswered, at)
		}
	}
	if len(unanswered) > content.Rows { // So many have one cause, which they would bury.
		d.note("%d clues have no answer, so the host will have to know them.", len(unanswered))
		unanswered = nil
	}
	for _, at := range unanswered {
		d.warn(at, "This clue has no answer, so the host will have to know it.")
	}
	for round := range content.MaxRounds {
		d.warnOfUntitled(round)
	}
	if hasUnplayedRound(&d.Board) {
		d.warn(content.Place{Round: content.MaxRounds}, "This round is switched off, so it is kept but not played.")
	}
	for i, final := range d.Board.Finals {
		d.warnOfFinal(content.Place{Round: content.FinalRound, Column: i + 1}, final)
	}
}

func (d *draft) warnOfUntitled(round int) {
	warned := -1
	for _, slot := range d.Board.Slots(round) {
		if d.Board.Category(slot).Title == "" && slot.Column != warned {
			warned = slot.Column
			d.warn(content.Place{Round: round + 1, Column: slot.Column + 1}, "This category has no title.")
		}
	}
}

func (d *draft) warnOfFinal(at content.Place, final content.Final) {
	var lacks []string
	if final.Title == "" {
		lacks = append(lacks, "title")
	}
	if final.Clue.Question.Empty() {
		lacks = append(lacks, "clue")
	}
	if final.Clue.Answer.Empty() {
		lacks = append(lacks, "answer")
	}
	switch {
	case final == content.Final{} && !d.Board.SplitFinal:
	case final == content.Final{}:
		d.note("The Split Final has no Final %c, so at most its other half is played.", 'A'+at.Column-1)
	case at.Column > 1 && !d.Board.SplitFinal:
		d.warn(at, "The board has a Classic Final, so this second one is kept but not played.")
	case len(lacks) > 0:
		d.warn(at, "This Final has no %s, so it is not played.", strings.Join(lacks, " and no "))
	}
}

func hasUnplayedRound(b *content.Board) bool {
	return !b.ThirdRound && b.Rounds[content.MaxRounds-1] != content.Round{}
}

// warnOfLink says that a side is played without the file that its link names.
func (d *draft) warnOfLink(at content.Place, side content.Side) {
	noun := mediaKinds[side.Medium]
	switch {
	case !side.WantsFile():
	case side.OnTheWeb():
		d.warn(at, "Links in a board file are not downloaded, so this clue plays without its %s.", noun)
	case side.Link != "":
		d.warn(at, "The file %s is not part of the board, so this clue plays without its %s.", quote(side.Link), noun)
	default:
		d.warn(at, "No file is given, so this clue plays without its %s.", noun)
	}
}
