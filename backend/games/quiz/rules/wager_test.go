package rules_test

import (
	"testing"

	"parlor/backend/games/quiz/rules"
)

func stake(amounts ...rules.Points) rules.Wager { return rules.Wager{Amounts: amounts} }

func TestThePickerWagersBeforeSeeingTheClueAndAnswersAlone(t *testing.T) {
	g := newGame(t, classic(), "Ada", "Bo").pick(riversWager).wantPhase(rules.Wagering)
	want(t, "the question on the TV", g.tvView().Clue.Question, nil)
	g.Refused(player("Bo"), stake(100), "no wager to make").wager("Ada", 700)
	want(t, "the question on the TV", g.tvView().Clue.Question.Text, "It flows through Rome")
	want(t, "Bo's buzzer", g.phone("Bo").Buzzer, nil)
	g.wrong().wantPhase(rules.Settled).wantScores(scores{"Ada": -700, "Bo": 0})
}

func TestAWagerRunsFromFiveToTheGreaterOfTheScoreAndTheTopValue(t *testing.T) {
	g := newGame(t, classic(), "Ada").adjust(scores{"Ada": -200}).pick(riversWager)
	g.Refused(player("Ada"), stake(4), "between $5 and $1,000").Refused(player("Ada"), stake(1001), "between")
	g.Refused(player("Ada"), stake(), "takes 1").Refused(player("Ada"), stake(5, 5), "takes 1")
	g.adjust(scores{"Ada": 3000}).wager("Ada", 2800).right().wantScores(scores{"Ada": 5600})
}

func TestTheHostCanNameAnotherToWagerAndEnterItForThem(t *testing.T) {
	g := newGame(t, classic(), "Ada", "Bo").pick(riversWager).host(rules.GiveFloor{Seat: "Bo"})
	g.host(rules.Wager{Seat: "Bo", Amounts: []rules.Points{250}}).right().wantScores(scores{"Ada": 0, "Bo": 250})
}

func TestGoingOnWithoutAWagerStakesTheLeast(t *testing.T) {
	g := newGame(t, classic(), "Ada").pick(riversWager)
	want(t, "the warning", g.hostView().Can.Next.Warning, "Ada has not wagered yet, and would play for $5.")
	g.next().right().wantScores(scores{"Ada": 5})
}

func TestAWagerCluesClockWaitsUntilItHasBeenReadOut(t *testing.T) {
	g := newGame(t, classic(), "Ada").pick(riversWager).wager("Ada", 5)
	want(t, "the clock", g.tvView().Timer, nil)
	want(t, "the time to answer", g.next().timeLeft(), 10_000)
}

func TestAPlayerCannotWagerForAnother(t *testing.T) {
	g := newGame(t, classic(), "Ada", "Bo").skipTo(rules.FinalWager)
	g.As(player("Bo"), rules.Wager{Seat: "Ada", Amounts: []rules.Points{800}})
	want(t, "Ada's wager", g.phone("Ada").Wagered, nil)
}
