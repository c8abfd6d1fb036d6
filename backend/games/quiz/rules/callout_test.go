package rules_test

import (
	"testing"

	"parlor/backend/games/quiz/rules"
)

func TestACaughtCheatHandsOverTheWinningsAndLosesTheValue(t *testing.T) {
	g := newCutthroat(t, classic(), "Ada", "Bo").pick(rivers400).peek("Ada").buzz("Ada").right()
	g.by("Bo", rules.CallOut{Seat: "Ada", Slot: rivers400}).wantScores(scores{"Ada": 400, "Bo": 0})
	want(t, "the verdict before its reveal", g.tvView().Extras.Callout.Verdict, nil)
	g.next().wantScores(scores{"Ada": -400, "Bo": 400})
	verdict := *g.tvView().Extras.Callout.Verdict
	want(t, "the verdict", verdict, rules.CallVerdict{Kind: rules.CaughtCheat, Caller: 400, Accused: -800})
	want(t, "Bo's calls", g.drawer("Bo").Calls, 2)
	ada := g.endRound().wantReckoning().recap().Tallies[1]
	want(t, "Ada's right and wrong answers", []int{ada.Right, ada.Wrong}, []int{0, 1})
}

func TestACaughtSandbagPaysNothingAndTheCallerGainsTheValue(t *testing.T) {
	g := newCutthroat(t, classic(), "Ada", "Bo").sandbag("Ada").pick(rivers400).buzz("Ada").wrong().host(rules.Reveal{})
	g.callOut("Bo", "Ada").endRound().wantReckoning().wantScores(scores{"Ada": -400, "Bo": 400})
}

func TestAFalseCallPaysTheAccusedAndTwoAreAllThereAre(t *testing.T) {
	g := newCutthroat(t, classic(), "Ada", "Bo").pick(rivers400).buzz("Ada").right().callOut("Bo", "Ada")
	g.wantScores(scores{"Ada": 800, "Bo": -400}).toBoard().pick(rivers200).buzz("Ada").right().callOut("Bo", "Ada")
	g.toBoard().pick(music1000).buzz("Ada").right()
	g.Refused(player("Bo"), rules.CallOut{Seat: "Ada", Slot: music1000}, "no calls left")
	want(t, "the wait for calls that nobody can make", g.tvView().Extras.Hold, nil)
}

func TestTheHostCanRuleThatSomeoneCheatedAnotherWay(t *testing.T) {
	g := newCutthroat(t, classic(), "Ada", "Bo").pick(rivers200).buzz("Ada").right()
	g.by("Bo", rules.CallOut{Seat: "Ada", Slot: rivers200}).host(rules.Convict{})
	g.wantScores(scores{"Ada": -200, "Bo": 200})
	g.undo().next().Refused(host, rules.Convict{}, "cannot be done").wantScores(scores{"Ada": 400, "Bo": -200})
}

func TestCallsAreOpenFromTheEndOfAClueToTheNextPick(t *testing.T) {
	call := rules.CallOut{Seat: "Ada", Slot: rivers400}
	g := newCutthroat(t, classic(), "Ada", "Bo", "Cy").pick(rivers400).buzz("Ada").wrong()
	g.Refused(player("Bo"), call, "too soon").host(rules.Reveal{}).toBoard().pick(rivers200)
	g.Refused(player("Bo"), call, "too late").undo().by("Bo", call)
	g.Refused(host, rules.Pick{Slot: rivers200}, "Wait a moment")
}

func TestTheNextPickAndTheRoundsEndWaitFourSecondsForCalls(t *testing.T) {
	g := newCutthroat(t, classic(), "Ada", "Bo").pick(rivers400).buzz("Ada").right().next().Wait(3999)
	g.Refused(host, rules.Pick{Slot: rivers200}, "Wait a moment").Refused(host, rules.EndRound{}, "cannot be done")
	g.Wait(1).host(rules.EndRound{}).skipTo(rules.Intro).next().pick(space400).host(rules.Reveal{}).next()
	g.pick(space800).buzz("Bo").right().Refused(host, rules.Next{}, "cannot be done")
	g.Wait(4000).next().wantPhase(rules.Standings)
}

func TestOnlySomeoneElseWhoWasRuledOnCanBeCalledAndOnlyOnce(t *testing.T) {
	on := func(name rules.Seat) rules.CallOut { return rules.CallOut{Seat: name, Slot: rivers400} }
	g := newCutthroat(t, classic(), "Ada", "Bo", "Cy").pick(rivers400).buzz("Bo").wrong().buzz("Ada").right()
	g.Refused(player("Ada"), on("Ada"), "did not answer").Refused(player("Ada"), on("Cy"), "did not answer")
	g.by("Cy", on("Ada")).Refused(player("Bo"), on("Ada"), "already").by("Ada", on("Bo"))
	want(t, "the first call", g.tvView().Extras.Callout.Caller.Name, "Cy")
	want(t, "the second", g.next().next().tvView().Extras.Callout.Caller.Name, "Ada")
	g.next().wantScores(scores{"Ada": 400, "Bo": 0, "Cy": -400})
}

func TestACallLapsesIfEitherPartyLeaves(t *testing.T) {
	g := newCutthroat(t, classic(), "Ada", "Bo").pick(rivers400).buzz("Ada").right()
	g.by("Bo", rules.CallOut{Seat: "Ada", Slot: rivers400}).Leave("Bo").next().pick(rivers200)
	g.wantScores(scores{"Ada": 400})
}

func TestPuttingAClueBackUndoesItsCallsAndSandbags(t *testing.T) {
	g := newCutthroat(t, classic(), "Ada", "Bo").sandbag("Bo").pick(rivers400).buzz("Bo").wrong().buzz("Ada").right()
	g.callOut("Bo", "Ada").toBoard().host(rules.PutBack{Slot: rivers400}).wantScores(scores{"Ada": 0, "Bo": 0})
	drawer := g.drawer("Bo")
	want(t, "Bo's calls and sandbag", []any{drawer.Calls, drawer.Sandbag}, []any{2, rules.SandbagReady})
}

func TestAFalseCallOnBaitPaysDouble(t *testing.T) {
	g := newCutthroat(t, classic(), "Ada", "Bo").by("Ada", rules.Bait{Slot: rivers400})
	g.pick(rivers400).buzz("Ada").right().callOut("Bo", "Ada").wantScores(scores{"Ada": 1200, "Bo": -800})
}

func TestBaitIsNoHelpToACheatOrToAnyoneElse(t *testing.T) {
	g := newCutthroat(t, classic(), "Ada", "Bo", "Cy").by("Ada", rules.Bait{Slot: rivers400})
	g.pick(rivers400).peek("Ada").buzz("Bo").wrong().buzz("Ada").right().callOut("Cy", "Bo").next().callOut("Cy", "Ada")
	g.wantScores(scores{"Ada": -400, "Bo": 0, "Cy": 0})
}

func TestBaitGoesOnAnyOneTileThatIsNotYetPicked(t *testing.T) {
	g := newCutthroat(t, classic(), "Ada", "Bo").by("Ada", rules.Bait{Slot: riversWager})
	g.by("Ada", rules.Bait{Slot: rivers400}).pick(rivers400)
	g.Refused(player("Ada"), rules.Bait{Slot: rivers200}, "no bait")
	g.Refused(player("Bo"), rules.Bait{Slot: rivers400}, "has been picked")
}
