package rules_test

import (
	"testing"

	"parlor/backend/games/quiz/content"
	"parlor/backend/games/quiz/rules"
)

func noPhones(b *content.Board) { b.Settings.NoPhones, b.Settings.BuzzerMode = true, content.Automatic }

func (g *table) award(name rules.Seat, right bool) *table {
	g.Helper()
	return g.host(rules.Award{Seat: name, Right: right})
}

func TestWithoutPhonesTheHostAwardsEachClue(t *testing.T) {
	g := newGame(t, classic(noPhones), "Ada", "Bo").pick(rivers400).wantPhase(rules.Reading)
	g.award("Ada", false).wantPhase(rules.Reading)
	g.Refused(host, rules.Award{Seat: "Ada", Right: true}, "cannot be done")
	g.award("Bo", true).wantPhase(rules.Settled).wantPicker("Bo").wantScores(scores{"Ada": -400, "Bo": 400})
}

func TestSeveralCanWinAClueOnceItsAnswerIsUp(t *testing.T) {
	g := newGame(t, classic(noPhones), "Ada", "Bo", "Cy").pick(rivers200).next().wantPhase(rules.Settled)
	g.award("Cy", true).award("Bo", true).wantPicker("Cy").wantScores(scores{"Ada": 0, "Bo": 200, "Cy": 200})
	g.undo().wantScores(scores{"Ada": 0, "Bo": 0, "Cy": 200})
}

func TestAGameCanGoOnByHandWhenTheWiFiDies(t *testing.T) {
	g := newGame(t, classic(), "Ada", "Bo").pick(rivers200).next()
	g.Refused(host, rules.Award{Seat: "Ada"}, "cannot be done")
	g.host(rules.Configure{Settings: classic(noPhones).Settings}).award("Bo", true).wantScores(scores{"Ada": 0, "Bo": 200})
}

func TestAFinalOnPaperWaitsForEachRuling(t *testing.T) {
	g := newGame(t, classic(noPhones), "Ada", "Bo").skipTo(rules.FinalWager)
	g.host(rules.Wager{Seat: "Ada", Amounts: []rules.Points{300}})
	g.host(rules.Wager{Seat: "Bo", Amounts: []rules.Points{100}})
	g.next().next().next()
	want(t, "the next step without a ruling", g.hostView().Can.Next, nil)
	g.right().next().wrong().wantScores(scores{"Ada": 300, "Bo": -100})
}
