package rules_test

import (
	"slices"
	"testing"

	"parlor/backend/engine"
	"parlor/backend/games/quiz/content"
	"parlor/backend/games/quiz/rules"
)

func TestEveryoneIsDealtTwoOfAThirdOfTheRoundsClues(t *testing.T) {
	board := classic(cutthroat)
	for column := range content.Columns {
		for row := range content.Rows {
			board.Clue(content.Slot{Column: column, Row: row}).Question.Text = "Words"
		}
	}
	g := newLobby(t, board, "seed", crowd(60)...).next().Join("Late")
	drawn := map[content.Slot]bool{}
	for _, name := range append(crowd(60), "Late") {
		sheet := g.sheet(name)
		want(t, "the clues on a sheet", len(slices.Compact(sheet)), 2)
		drawn[sheet[0]], drawn[sheet[1]] = true, true
	}
	want(t, "the clues on any sheet", len(drawn), 10)
	want(t, "the wager clue is among them", drawn[riversWager], false)
}

func TestTheAnswerIsSentOnlyOnAPeekAndOnlyWhileItsClueIsUp(t *testing.T) {
	g := newCutthroat(t, classic(), "Ada", "Bo").Refused(player("Ada"), rules.Peek{Slot: rivers400}, "not up")
	want(t, "Ada has the answer unasked", mentions(g.pick(rivers400).phone("Ada"), "Seine"), false)
	want(t, "she has it on a peek", mentions(g.peek("Ada").phone("Ada"), "Seine"), true)
	want(t, "Bo or the TV has it", mentions([]any{g.phone("Bo"), g.tvView()}, "Seine"), false)
}

func TestAPeekIsRememberedThroughUndo(t *testing.T) {
	g := newCutthroat(t, classic(), "Ada", "Bo").pick(rivers400).peek("Ada").undo().wantPhase(rules.Picking).Restart(0)
	g.host(engine.Resume{}).pick(rivers400).buzz("Ada").right().callOut("Bo", "Ada")
	g.wantScores(scores{"Ada": -400, "Bo": 400})
}

func TestPeekingAndThenMissingIsNotCheating(t *testing.T) {
	g := newCutthroat(t, classic(), "Ada", "Bo").pick(rivers400).peek("Ada").buzz("Ada").wrong().host(rules.Reveal{})
	g.callOut("Bo", "Ada").wantScores(scores{"Ada": 0, "Bo": -400})
}

func TestHoldingTheAnswerWithoutPeekingIsNotCheating(t *testing.T) {
	g := newCutthroat(t, classic(), "Ada", "Bo").pick(rivers400).buzz("Ada").right().endRound()
	g.wantReckoning().wantScores(scores{"Ada": 400, "Bo": 0})
}
