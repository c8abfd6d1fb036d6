package rules_test

import (
	"testing"

	"parlor/backend/games/quiz/rules"
)

func beforeTheRound(t *testing.T, names ...rules.Seat) *table {
	t.Helper()
	return newLobby(t, classic(cutthroat), "seed", names...).next().next()
}

func (g *table) back(backer, rival rules.Seat, stake rules.Points) *table {
	g.Helper()
	return g.by(backer, rules.Back{Seat: rival, Amount: stake})
}

func TestABetWinsTwiceItsStakeOrLosesItAtTheReckoning(t *testing.T) {
	g := beforeTheRound(t, "Ada", "Bo", "Cy").back("Bo", "Ada", 300).back("Cy", "Bo", 1000).next()
	g.pick(rivers200).buzz("Ada").right().wantScores(scores{"Ada": 200, "Bo": 0, "Cy": 0})
	g.endRound().wantScores(scores{"Ada": 200, "Bo": 600, "Cy": -1000})
}

func TestTheTopThirdIsRoundedUpAndTiesCount(t *testing.T) {
	g := beforeTheRound(t, "Ada", "Bo", "Cy", "Di").back("Ada", "Bo", 10).back("Bo", "Cy", 10).back("Cy", "Di", 10).next()
	g.adjust(scores{"Ada": 300, "Bo": 200, "Cy": 200, "Di": 199}).endRound()
	g.wantReckoning("Ada backed Bo, and won: 20", "Bo backed Cy, and won: 20", "Cy backed Di, and lost: -10")
}

func TestOnlyTheRoundsOwnGainCountsAndNotItsPayouts(t *testing.T) {
	g := beforeTheRound(t, "Ada", "Bo", "Cy").adjust(scores{"Bo": 5000}).host(rules.EndRound{}).skipTo(rules.Intro)
	g.back("Cy", "Bo", 100).next().sandbag("Bo").pick(space800).buzz("Bo").wrong().host(rules.Reveal{}).endRound()
	g.wantReckoning("Bo missed Space $800 on purpose: 1600", "Cy backed Bo, and lost: -100")
}

func TestABetOnSomeoneWhoLeftIsVoid(t *testing.T) {
	g := beforeTheRound(t, "Ada", "Bo", "Cy").back("Bo", "Ada", 300).next().Leave("Ada").endRound()
	g.wantReckoning("Bo backed someone who has left, so the bet is off: 0").wantScores(scores{"Bo": 0, "Cy": 0})
}

func TestBetsAreOnOneOtherBeforeTheRoundUpToItsTopValueAndFromThree(t *testing.T) {
	bet := rules.Back{Seat: "Ada", Amount: 100}
	beforeTheRound(t, "Ada", "Bo").Refused(player("Bo"), bet, "three or more")
	g := beforeTheRound(t, "Ada", "Bo", "Cy")
	g.Refused(player("Ada"), bet, "one of the others")
	g.Refused(player("Bo"), rules.Back{Seat: "Ada", Amount: 1001}, "up to $1,000")
	g.back("Bo", "Ada", 1000).back("Bo", "Cy", 5)
	want(t, "Bo's bet", *g.drawer("Bo").Bet, rules.Bet{Rival: "Cy", Amount: 5})
	g.back("Bo", "", 0).next().Refused(player("Bo"), bet, "before a round").endRound().wantReckoning()
}
