package rules

import (
	"slices"
	"testing"
)

func TestADroppedPhoneStopsTheClockOnceARound(t *testing.T) {
	g := newGame(t, Settings{}, "Di").play("Cy").wait(100_000).dropOut("Bo")
	g.want("the hold", g.tv().Hold.Timer, Timer{Starts: 100_000, Ends: 130_000})
	g.wait(20_000).play("Di").comeBack("Bo").want("the turn's end", g.tv().Timer.Ends, 200_000)
	g.dropOut("Bo").at(1, Revealing, "Ada")

	g.comeBack("Bo").win("Cy").next().at(2, Submitting, "Bo").play("Ada", "Cy", "Di")
	g.dropOut("Bo").want("whom the next round waits for", g.tv().Hold.For[0].Name, "Bo")
}

func TestAfterThirtySecondsTheGameGoesOnAndThePlayerCanStillComeBack(t *testing.T) {
	g := newGame(t, Settings{}, "Di").win("Cy").next()
	hand := g.hand("Cy")
	g.play("Ada", "Di").dropOut("Cy").wait(29_999).at(2, Submitting, "Bo").wait(1).at(2, Revealing, "Bo")
	g.win("Di").next().at(3, Submitting, "Di").want("another hold", g.tv().Hold, nil)
	g.comeBack("Cy").want("the hand", g.hand("Cy"), hand)
	g.play("Cy").want("trophies", g.row("Cy").Trophies, 1)
}

func TestAPhoneThatNobodyWaitsForStopsNothing(t *testing.T) {
	g := newGame(t, Settings{}).play("Bo").dropOut("Bo").dropOut("Ada")
	g.want("the hold", g.tv().Hold, nil)
	g.play("Cy").want("whom the reveal waits for", g.tv().Hold.For[0].Name, "Ada")
	g.comeBack("Ada").revealAll().by("Ada", Pick{Entry: g.entryOf("Bo")}).want("trophies", g.row("Bo").Trophies, 1)
}

func TestTheHostCanStopWaiting(t *testing.T) {
	newGame(t, Settings{}).play("Bo").dropOut("Cy").do(host, StopWaiting{}).at(1, Revealing, "Ada")
}

func TestWithoutItsBossARoundGivesTheCardsBack(t *testing.T) {
	for name, lose := range map[string]func(g *table){
		"leaves during the entries": func(g *table) { g.leave("Ada") },
		"leaves during the reveal":  func(g *table) { g.play("Di").by("Ada", Reveal{}).leave("Ada") },
		"leaves before the pick":    func(g *table) { g.play("Di").revealAll().leave("Ada") },
		"never comes back":          func(g *table) { g.play("Di").dropOut("Ada").wait(holdLength) },
	} {
		t.Run(name, func(t *testing.T) {
			g := newGame(t, Settings{}, "Di")
			hand := g.hand("Cy")
			lose(g.play("Bo", "Cy"))
			g.at(2, Submitting, "Bo").want("the hand", g.hand("Cy"), hand)
			g.want("why", g.tv().Mishap, BossLeft)
		})
	}
}

func TestAResultOutlastsItsBossBriefly(t *testing.T) {
	g := newGame(t, Settings{}, "Di").win("Cy").leave("Ada").wait(applause - 1)
	g.want("the phase", g.tv().Phase, Result)
	g.wait(1).at(2, Submitting, "Bo").want("trophies", g.row("Cy").Trophies, 1)
}

func TestTheLastPlayerToThinkLeaves(t *testing.T) {
	g := newGame(t, Settings{}, "Di", "Ed").play("Bo", "Cy", "Di").leave("Di").leave("Ed").at(1, Revealing, "Ada")
	g.want("entries", g.tv().EntryCount, 2)
}

func TestAnEntryStaysWhenItsAuthorLeavesButTakesNoTrophy(t *testing.T) {
	g := newGame(t, Settings{}, "Di").play("Bo", "Cy", "Di").revealAll()
	entries, theirs := g.tv().Entries, g.entryOf("Di")
	g.want("entries", g.leave("Di").tv().Entries, entries)
	g.want("left", g.by("Ada", Pick{Entry: theirs}).tv().Win.Left, true)
	g.want("trophies", g.join("Di").row("Di").Trophies, 0)
}

func TestUnderThreePlayersTheGameWaits(t *testing.T) {
	g := newGame(t, Settings{}).play("Bo").leave("Cy").win("Bo").next().at(1, Waiting, "")
	g.wait(10*turnLength).join("Di").at(2, Submitting, "Bo")
	g.win("Di").dropOut("Ada").next().at(2, Waiting, "").comeBack("Ada").at(3, Submitting, "Di")
}

func TestLateJoinersAreDealtInNextRound(t *testing.T) {
	g := newGame(t, Settings{}).join("Di")
	g.refusedTo("Di", Submit{}, "next round")
	g.want("the hand", g.hand("Di"), nil)
	g.win("Bo").next().want("the hand", len(g.hand("Di")), 8)
}

func TestAWatcherWhoPlaysAgainHasTheirTrophies(t *testing.T) {
	g := newGame(t, Settings{}, "Di").win("Di").leave("Di").next()
	g.want("their phone", []any{g.phone("Di").Hand, g.phone("Di").Can}, []any{[]HandCard{}, PlayerMoves{}})
	g.want("listed", slices.ContainsFunc(g.tv().Players, func(row PlayerRow) bool { return row.Seat == "Di" }), false)
	g.join("Di").want("trophies", g.row("Di").Trophies, 1)
}
