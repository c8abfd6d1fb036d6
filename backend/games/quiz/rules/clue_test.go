package rules_test

import (
	"testing"

	"parlor/backend/games/quiz/content"
	"parlor/backend/games/quiz/rules"
)

func TestBuzzersOpenByTheCluesModeElseTheCategorysElseTheBoards(t *testing.T) {
	picture := content.Side{Medium: content.Image, Media: "abc"}
	for name, c := range map[string]struct {
		board, category, clue content.BuzzerMode
		question              content.Side
		want                  rules.Phase
	}{
		"words wait for the host": {board: content.ByMedium, want: rules.Reading},
		"a picture does not":      {board: content.ByMedium, question: picture, want: rules.Racing},
		"the board":               {board: content.Automatic, want: rules.Racing},
		"the category":            {board: content.Automatic, category: content.Manual, want: rules.Reading},
		"the clue": {
			board: content.Manual, category: content.Manual, clue: content.Automatic, want: rules.Racing,
		},
	} {
		t.Run(name, func(t *testing.T) {
			board := classic()
			board.Settings.BuzzerMode, board.Category(rivers200).BuzzerMode = c.board, c.category
			board.Clue(rivers200).BuzzerMode = c.clue
			if !c.question.Empty() {
				board.Clue(rivers200).Question = c.question
			}
			newGame(t, board, "Ada").pick(rivers200).wantPhase(c.want)
		})
	}
}

func TestBuzzersOpenAtAMomentAheadAndStayOpenTenSeconds(t *testing.T) {
	g := newGame(t, classic(), "Ada").pick(rivers200).host(rules.OpenBuzzers{})
	gate, _ := g.Gate()
	want(t, "the opening and closing", []any{gate.Opens, gate.Closes}, []any{g.Now + lead, g.Now + lead + 10_000})

	g.Wait(lead + 10_000).wantPhase(rules.Racing) // A press made in time may still be on its way.
	g.Wait(350).wantPhase(rules.TimeUp).buzz("Ada").wantPhase(rules.TimeUp)
	want(t, "the answer on the TV", g.tvView().Clue.Answer, nil)
	g.host(rules.OpenBuzzers{}).buzz("Ada").wantFloor("Ada")
}

func TestTheAnswerClockOnlySignals(t *testing.T) {
	g := newGame(t, classic(), "Ada").pick(rivers200).buzz("Ada")
	want(t, "the time to answer", g.timeLeft(), 10_000)
	g.Wait(60_000).wantFloor("Ada").right().wantScores(scores{"Ada": 200})
}

func TestTheHostCanAddTime(t *testing.T) {
	g := newGame(t, classic(), "Ada").pick(rivers200).Refused(host, rules.AddTime{}, "No clock")
	g.next().Wait(lead + 9000).host(rules.AddTime{}).Wait(5000).wantPhase(rules.Racing)
	want(t, "the time left", g.timeLeft(), 1000)
}

func TestEveryClockCanBeSwitchedOff(t *testing.T) {
	const hour = 3_600_000
	g := newGame(t, classic(noClocks), "Ada").pick(rivers200).next().Wait(hour).wantPhase(rules.Racing).buzz("Ada")
	want(t, "the answer clock", g.tvView().Timer, nil)
	g.right().skipTo(rules.FinalClue).Wait(hour).wantPhase(rules.FinalClue)
}

func TestAWrongAnswerCostsTheValueAndBuzzersOpenForTheRest(t *testing.T) {
	g := newGame(t, classic(), "Ada", "Bo").pick(rivers400).buzz("Ada", "Bo").wrong().wantPhase(rules.Racing)
	want(t, "who has a buzzer", []bool{g.phone("Ada").Buzzer != nil, g.phone("Bo").Buzzer != nil}, []bool{false, true})
	g.buzz("Ada", "Bo").wantFloor("Bo").right().wantScores(scores{"Ada": -400, "Bo": 400})
	want(t, "the answer on the TV", g.tvView().Clue.Answer.Text, "The Seine")
	want(t, "the tile's winner", g.next().tvView().Grid[0].Tiles[1].Winner.Seat, "Bo")
}

func TestTheAnswerIsShownOnceEveryoneHasMissed(t *testing.T) {
	g := newGame(t, classic(), "Ada", "Bo").pick(rivers200)
	g.buzz("Ada").wrong().buzz("Bo").wrong().wantPhase(rules.Settled)
}

func TestWithoutPenaltiesOnlyAWagerIsLost(t *testing.T) {
	g := newGame(t, classic(noPenalties), "Ada").pick(rivers200).buzz("Ada").wrong().wantScores(scores{"Ada": 0})
	g.next().pick(riversWager).wager("Ada", 300).wrong().wantScores(scores{"Ada": -300})
}

func TestADismissedBuzzCostsNothing(t *testing.T) {
	g := newGame(t, classic(), "Ada").pick(rivers200).buzz("Ada").host(rules.Dismiss{}).wantScores(scores{"Ada": 0})
	g.buzz("Ada").wantFloor("Ada")
}

func TestTheHostCanHandTheAnswerToAnyoneWhoIsStillIn(t *testing.T) {
	g := newGame(t, classic(), "Ada", "Bo").pick(rivers200).buzz("Ada").host(rules.GiveFloor{Seat: "Bo"}).wrong()
	g.Refused(host, rules.GiveFloor{Seat: "Bo"}, "cannot be given").wantScores(scores{"Ada": 0, "Bo": -200})
}

func TestAHostWhoSeesOnlyTheTVRevealsAndThenRules(t *testing.T) {
	g := newGame(t, classic(), "Ada", "Bo").pick(rivers200).buzz("Ada").host(rules.Reveal{}).wantFloor("Ada")
	want(t, "the answer on the TV", g.tvView().Clue.Answer.Text, "The Nile")
	g.wrong().wantPhase(rules.Settled).wantScores(scores{"Ada": -200, "Bo": 0})
}

func TestEachPhoneLearnsHowItDidInTheRace(t *testing.T) {
	g := newGame(t, classic(), "Ada", "Bo", "Cy").pick(rivers200).buzz("Bo", "Cy", "Ada")
	ada, bo := g.phone("Ada").Race, g.phone("Bo").Race
	want(t, "Ada's race", []any{ada.Place, ada.Rival.Name, int(ada.Margin)}, []any{3, "Bo", 20})
	want(t, "Bo's race", []any{bo.Place, bo.Rival.Name, int(bo.Margin)}, []any{1, "Cy", 10})
}

func TestPuttingAClueBackReturnsWhatItWonAndCost(t *testing.T) {
	g := newGame(t, classic(), "Ada", "Bo").pick(rivers200).buzz("Ada").right().next()
	for range 2 {
		g.pick(rivers400).buzz("Ada").wrong().buzz("Bo").right().next()
		g.host(rules.PutBack{Slot: rivers400}).wantScores(scores{"Ada": 200, "Bo": 0})
	}
	g.pick(rivers400).host(rules.PutBack{Slot: rivers400}).wantPhase(rules.Picking)
	g.Refused(host, rules.PutBack{Slot: rivers400}, "cannot be done")
}

func TestAnAdjustmentIsALineOfTheLedger(t *testing.T) {
	g := newGame(t, classic(), "Ada").adjust(scores{"Ada": -1200})
	line := rules.LedgerView{Name: "Ada", Amount: -1200, Reason: rules.ForAdjustment}
	want(t, "the ledger", g.hostView().Ledger, []rules.LedgerView{line})
	want(t, "the undo", g.Undoable().Label, "Ada −$1,200")
	g.Refused(host, rules.Adjust{Seat: "Ada", Amount: 1_000_001}, "at most $1,000,000")
	g.Refused(host, rules.Adjust{Seat: "Nobody", Amount: 1}, "not in the game")
}
