package rules

import (
	"slices"
	"testing"
)

func TestADroppedPhoneStopsTheClockOnceARound(t *testing.T) {
	g := newGame(t, Settings{}, "Di").play("Cy").Wait(100_000).dropOut("Bo")
	g.Want("the hold", g.tv().Hold.Timer, Timer{Starts: 100_000, Ends: 130_000})
	g.Wait(20_000).play("Di").comeBack("Bo").Want("the turn's end", g.tv().Timer.Ends, 200_000)
	g.dropOut("Bo").at(1, Revealing, "Ada")

	g.comeBack("Bo").win("Cy").next().at(2, Submitting, "Bo").play("Ada", "Cy", "Di")
	g.dropOut("Bo").Want("whom the next round waits for", g.tv().Hold.For[0].Name, "Bo")
}

func TestAfterThirtySecondsTheGameGoesOnAndThePlayerCanStillComeBack(t *testing.T) {
	g := newGame(t, Settings{}, "Di").win("Cy").next()
	hand := g.hand("Cy")
	g.play("Ada", "Di").dropOut("Cy").Wait(29_999).at(2, Submitting, "Bo").Wait(1).at(2, Revealing, "Bo")
	g.win("Di").next().at(3, Submitting, "Di").Want("another hold", g.tv().Hold, nil)
	g.comeBack("Cy").Want("the hand", g.hand("Cy"), hand)
	g.play("Cy").Want("trophies", g.row("Cy").Trophies, 1)
}

func TestAPhoneThatNobodyWaitsForStopsNothing(t *testing.T) {
	g := newGame(t, Settings{}).play("Bo").dropOut("Bo").dropOut("Ada")
	g.Want("the hold", g.tv().Hold, nil)
	g.play("Cy").Want("whom the reveal waits for", g.tv().Hold.For[0].Name, "Ada")
	g.comeBack("Ada").revealAll().By("Ada", Pick{Entry: g.entryOf("Bo")}).Want("trophies", g.row("Bo").Trophies, 1)
}

func TestTheHostCanStopWaiting(t *testing.T) {
	newGame(t, Settings{}).play("Bo").dropOut("Cy").As(host, StopWaiting{}).at(1, Revealing, "Ada")
}

func TestWithoutItsBossARoundGivesTheCardsBack(t *testing.T) {
	for name, lose := range map[string]func(g *table){
		"leaves during the entries": func(g *table) { g.Leave("Ada") },
		"leaves during the reveal":  func(g *table) { g.play("Di").By("Ada", Reveal{}).Leave("Ada") },
		"leaves before the pick":    func(g *table) { g.play("Di").revealAll().Leave("Ada") },
		"never comes back":          func(g *table) { g.play("Di").dropOut("Ada").Wait(holdLength) },
	} {
		t.Run(name, func(t *testing.T) {
			g := newGame(t, Settings{}, "Di")
			hand := g.hand("Cy")
			lose(g.play("Bo", "Cy"))
			g.at(2, Submitting, "Bo").Want("the hand", g.hand("Cy"), hand)
			g.Want("why", g.tv().Mishap, BossLeft)
		})
	}
}

func TestAResultOutlastsItsBossBriefly(t *testing.T) {
	g := newGame(t, Settings{}, "Di").win("Cy").Leave("Ada").Wait(applause - 1)
	g.Want("the phase", g.tv().Phase, Result)
	g.Wait(1).at(2, Submitting, "Bo").Want("trophies", g.row("Cy").Trophies, 1)
}

func TestTheLastPlayerToThinkLeaves(t *testing.T) {
	g := newGame(t, Settings{}, "Di", "Ed").play("Bo", "Cy", "Di").Leave("Di").Leave("Ed").at(1, Revealing, "Ada")
	g.Want("entries", g.tv().EntryCount, 2)
}

func TestAnEntryStaysWhenItsAuthorLeavesButTakesNoTrophy(t *testing.T) {
	g := newGame(t, Settings{}, "Di").play("Bo", "Cy", "Di").revealAll()
	entries, theirs := g.tv().Entries, g.entryOf("Di")
	g.Want("entries", g.Leave("Di").tv().Entries, entries)
	g.Want("left", g.By("Ada", Pick{Entry: theirs}).tv().Win.Left, true)
	g.Want("trophies", g.Join("Di").row("Di").Trophies, 0)
}

func TestUnderThreePlayersTheGameWaits(t *testing.T) {
	g := newGame(t, Settings{}).play("Bo").Leave("Cy").win("Bo").next().at(1, Waiting, "")
	g.Wait(10*turnLength).Join("Di").at(2, Submitting, "Bo")
	g.win("Di").dropOut("Ada").next().at(2, Waiting, "").comeBack("Ada").at(3, Submitting, "Di")
}

func TestLateJoinersAreDealtInNextRound(t *testing.T) {
	g := newGame(t, Settings{}).Join("Di")
	g.RefusedTo("Di", Submit{}, "next round")
	g.Want("the hand", g.hand("Di"), nil)
	g.win("Bo").next().Want("the hand", len(g.hand("Di")), 8)
}

func TestAWatcherWhoPlaysAgainHasTheirTrophies(t *testing.T) {
	g := newGame(t, Settings{}, "Di").win("Di").Leave("Di").next()
	g.Want("their phone", []any{g.phone("Di").Hand, g.phone("Di").Can}, []any{[]HandCard{}, PlayerMoves{}})
	g.Want("listed", slices.ContainsFunc(g.tv().Players, func(row PlayerRow) bool { return row.Seat == "Di" }), false)
	g.Join("Di").Want("trophies", g.row("Di").Trophies, 1)
}
