package rules_test

import (
	"testing"

	"parlor/backend/games/quiz/rules"
)

func TestASandbagDropsTheScoreLikeAnyMissAndComesBackWithTheValueOnTop(t *testing.T) {
	g := newCutthroat(t, classic(), "Ada", "Bo").sandbag("Ada").pick(rivers400).buzz("Ada").wrong().host(rules.Reveal{})
	g.wantScores(scores{"Ada": -400, "Bo": 0}).endRound().wantScores(scores{"Ada": 400, "Bo": 0})
}

func TestWithoutPenaltiesASandbagPaysOnlyTheValue(t *testing.T) {
	g := newCutthroat(t, classic(noPenalties), "Ada", "Bo").sandbag("Ada").pick(rivers400).buzz("Ada").wrong()
	g.host(rules.Reveal{}).endRound().wantScores(scores{"Ada": 400, "Bo": 0})
}

func TestASandbagIsArmedBeforeTheBuzzAndOnceARound(t *testing.T) {
	arm := rules.Sandbag{Armed: true}
	g := newCutthroat(t, classic(), "Ada", "Bo").pick(rivers400).buzz("Ada", "Bo")
	g.Refused(player("Ada"), arm, "before you buzz").Refused(player("Bo"), arm, "before you buzz")
	g.wrong().sandbag("Bo").buzz("Bo").right().toBoard().Refused(player("Bo"), arm, "once a round")
	g.endRound().skipTo(rules.Intro).sandbag("Bo")
}

func TestASandbagStaysArmedUntilItsOwnerIsRuledOn(t *testing.T) {
	g := newCutthroat(t, classic(), "Ada", "Bo").sandbag("Ada").pick(rivers200).buzz("Ada").host(rules.Dismiss{})
	g.buzz("Bo").right().toBoard().pick(rivers400).buzz("Ada").wrong()
	want(t, "what it will pay", g.drawer("Ada").Payout, 800)
}

func TestASandbagIsSpentForNothingOnASecondMissOrARightAnswer(t *testing.T) {
	g := newCutthroat(t, classic(), "Ada", "Bo", "Cy").sandbag("Ada").sandbag("Cy").pick(rivers200)
	g.buzz("Bo").wrong().buzz("Ada").wrong().buzz("Cy").right().endRound()
	g.wantReckoning().wantScores(scores{"Ada": -200, "Bo": -200, "Cy": 200})
}

func TestASandbagIsSpentForNothingIfACardChangedTheRuling(t *testing.T) {
	misses := map[rules.PowerUp]rules.Points{rules.Shield: 0, rules.DoubleDown: -800, rules.SecondChance: -400}
	for card, score := range misses {
		g := holding(t, hands{"Ada": card}).play("Ada", card).sandbag("Ada").pick(rivers400).buzz("Ada").wrong()
		g.host(rules.Reveal{}).endRound().wantReckoning().wantScores(scores{"Ada": score, "Bo": 0, "Cy": 0})
	}
}
