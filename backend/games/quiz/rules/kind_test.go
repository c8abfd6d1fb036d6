package rules_test

import (
	"fmt"
	"slices"
	"testing"

	"parlor/backend/games/quiz/content"
	"parlor/backend/games/quiz/rules"
)

func ballpark(target float64) func(*content.Board) {
	return func(b *content.Board) { b.Clue(rivers400).Ballpark, b.Clue(rivers400).Answer = &target, content.Side{} }
}

func twoParts(b *content.Board) {
	b.Category(music1000).TwoPart = true
	b.Clue(music1000).CustomValue = 501
	b.Clue(music1000).Parts = [2]content.Part{{Label: "Who", Text: "Antonio"}, {Label: "Where", Text: "Venice"}}
}

func everyoneAnswers(b *content.Board) { b.Clue(rivers400).Everyone = true }

func TestInABallparkTheClosestWinsTiesAllWinAndNobodyLoses(t *testing.T) {
	g := newGame(t, classic(ballpark(0.2)), "Ada", "Bo", "Cy").pick(rivers400)
	want(t, "Ada's buzzer", g.phone("Ada").Buzzer, nil)
	g.next().answer("Ada", "0.1").answer("Bo", "0,3").answer("Cy", "-5").wantPhase(rules.Comparing).next()
	g.wantScores(scores{"Ada": 400, "Bo": 400, "Cy": 0}).wantPhase(rules.Settled)
}

func TestABallparkHasTwentySecondsAndCountsWhatWasTyped(t *testing.T) {
	g := newGame(t, classic(ballpark(1280)), "Ada", "Bo").pick(rivers400).next()
	want(t, "the time", g.timeLeft(), 20_000)
	g.typing("Ada", "lots").typing("Bo", "$3.5m").Refused(player("Ada"), rules.Answer{Text: "lots"}, "not a number")
	want(t, "the reading on Ada's phone", g.phone("Ada").Writing.Reading, "")
	want(t, "the reading on Bo's", g.phone("Bo").Writing.Reading, "3\u00a0500\u00a0000")
	g.Wait(20_350).next().wantScores(scores{"Ada": 0, "Bo": 400}).wantPicker("Bo")
}

func TestTheTVShowsTheGuessesAndOnlyThenTheTarget(t *testing.T) {
	g := newGame(t, classic(ballpark(777)), "Ada", "Bo").pick(rivers400).next().answer("Ada", "1,280")
	want(t, "a guess is out early", mentions([]any{g.tvView(), g.phone("Bo")}, "280"), false)
	typed := g.answer("Bo", "12").tvView().Clue.Typed
	want(t, "the line", []float64{typed.Guesses[0].Value, typed.Guesses[1].Value}, []float64{12, 1280})
	want(t, "the target is out early", mentions(g.tvView(), "777") || mentions(g.tvView(), "won"), false)
	shown := g.next().tvView().Clue
	want(t, "the target and the answer", []string{shown.Typed.Target.Text, shown.Answer.Text}, []string{"777", "777"})
	want(t, "Ada's guess won", shown.Typed.Guesses[1].Won, true)
}

func TestACrowdsNumberLineIsTheSameWhateverTheTarget(t *testing.T) {
	lineFor := func(target float64) ([]rules.Guess, []rules.Guess) {
		g := newGame(t, classic(ballpark(target)), crowd(50)...).pick(rivers400).next()
		for i, name := range crowd(50) {
			g.answer(name, fmt.Sprint(i))
		}
		return g.tvView().Clue.Typed.Guesses, g.next().tvView().Clue.Typed.Guesses
	}
	low, _ := lineFor(1)
	high, marked := lineFor(47)
	want(t, "the line", low, high)
	want(t, "the winner is on it in the end", slices.ContainsFunc(marked, func(g rules.Guess) bool { return g.Won }), true)
}

func TestEachPartIsWorthHalfAndIsShownWhenItIsWon(t *testing.T) {
	g := newGame(t, classic(twoParts), "Ada", "Bo").pick(music1000).buzz("Bo")
	want(t, "the choice", g.hostView().Can.Parts, []rules.PartStakes{
		{Stakes: rules.Stakes{Gain: 251, Loss: 251}}, {Stakes: rules.Stakes{Gain: 250, Loss: 250}, Part: 1},
	})
	g.host(rules.Rule{Right: true, Part: 1}).wantPhase(rules.Racing)
	want(t, "the open part is on the TV", mentions(g.tvView(), "Antonio"), false)
	want(t, "the part that was won is", mentions(g.tvView(), "Venice"), true)
	g.buzz("Ada").right().wantPhase(rules.Settled).wantScores(scores{"Ada": 251, "Bo": 250}).wantPicker("Ada")
}

func TestWhoWinsOnePartMayRaceForTheOtherAndAMissCostsThatHalf(t *testing.T) {
	g := newGame(t, classic(twoParts), "Ada", "Bo").pick(music1000).buzz("Bo").wrong().buzz("Bo", "Ada").right()
	g.buzz("Bo", "Ada").wantFloor("Ada").wrong().wantPhase(rules.Settled).wantScores(scores{"Ada": 1, "Bo": -251})
}

func TestAHostWhoSeesOnlyTheTVRevealsOnePartAndTheRaceGoesOnForTheOther(t *testing.T) {
	g := newGame(t, classic(twoParts), "Ada", "Bo").pick(music1000).buzz("Bo").host(rules.Reveal{Part: 1})
	want(t, "the other part is on the TV", mentions(g.tvView(), "Antonio"), false)
	g.wrong().wantPhase(rules.Racing).buzz("Ada").host(rules.Reveal{}).right().wantPhase(rules.Settled)
	g.wantScores(scores{"Ada": 251, "Bo": -250})
}

func TestARoundThatEveryoneAnswersKeepsOnlyTheBets(t *testing.T) {
	board := classic(cutthroat, func(b *content.Board) { b.Settings.EveryoneAnswers[0] = true })
	g := newLobby(t, board, "seed", "Ada", "Bo", "Cy").next()
	want(t, "the extras", g.tvView().Extras.On, content.Extras{Rivals: true})
}

func TestWhenEveryoneAnswersRightWinsAndWrongCostsNothing(t *testing.T) {
	g := newGame(t, classic(everyoneAnswers), "Ada", "Bo", "Cy").pick(rivers400).next().Join("Di")
	want(t, "the time", g.timeLeft(), 30_000)
	g.buzz("Ada").answer("Ada", "the seine").answer("Bo", "Seine!").typing("Cy", "Loire")
	g.Wait(30_350).wantPhase(rules.Judging)
	group := g.hostView().Answers[0]
	want(t, "the equal answers", []any{len(group.Guests), group.Likely}, []any{2, true})
	g.host(rules.Judge{Seat: "Bo", Right: true}).host(rules.HideAnswer{Seat: "Cy", Hidden: true}).next()
	g.wantScores(scores{"Ada": 400, "Bo": 400, "Cy": 0, "Di": 0})
	want(t, "the hidden answer is on the TV", mentions(g.tvView(), "Loire"), false)
}

func TestEveryoneCanAnswerARoundButNotItsWagerClue(t *testing.T) {
	board := classic(func(b *content.Board) { b.Settings.EveryoneAnswers[0] = true })
	g := newGame(t, board, "Ada").pick(rivers200).next().wantPhase(rules.Typing).playOutClue()
	g.pick(riversWager).wantPhase(rules.Wagering).playOutClue().host(rules.EndRound{}).next().next()
	g.pick(space400).next().wantPhase(rules.Racing)
}

func (g *table) playOutClue() *table {
	for g.tvView().Clue != nil {
		move, _ := onward(g.hostView())
		g.host(move.Command)
	}
	return g
}

func TestATeamTypesOneAnswer(t *testing.T) {
	g := redsAndBlues(t)
	settings := g.hostView().Settings
	settings.EveryoneAnswers[0] = true
	g.host(rules.Configure{Settings: settings}).pick(rivers400).next().typing("Ada", "Sei")
	want(t, "what Al sees", g.phone("Al").Pen.Draft, "Sei")
	g.Refused(player("Al"), rules.Answer{Text: "Loire"}, "pen").answer("Ada", "Seine").Leave("Bo").next().next()
	g.wantScores(scores{reds: 400, blues: 0})
}

func TestARebusIsPlayedAsAnOrdinaryClue(t *testing.T) {
	board := classic()
	board.Clue(rivers400).Question = picture
	board.Clue(rivers400).Question.Rebus = &content.Rebus{Tiles: []content.RebusTile{{Text: "🐝"}, {Text: "+"}}}
	newGame(t, board, "Ada").pick(rivers400).buzz("Ada").right().wantScores(scores{"Ada": 400})
}
