package rules_test

import (
	"errors"
	"testing"

	"parlor/backend/engine"
	"parlor/backend/games/quiz/rules"
)

func TestUndoTakesARulingBackWithTheTimeThatWasLeft(t *testing.T) {
	g := newGame(t, classic(), "Ada", "Bo").pick(rivers400).buzz("Bo").Wait(3000).right().Wait(60_000)
	g.undo().wantFloor("Bo").wantPicker("Ada").wantScores(scores{"Ada": 0, "Bo": 0})
	want(t, "the time left", g.timeLeft(), 7000)
}

func TestUndoGoesAllTheWayBackToTheLobby(t *testing.T) {
	g := newGame(t, classic(), "Ada").pick(rivers200).buzz("Ada").right().skipTo(rules.Podium)
	for g.Undoable() != nil {
		g.undo()
	}
	g.wantPhase(rules.Lobby).wantScores(scores{"Ada": 0}).Refused(host, engine.Undo{}, "nothing to undo")
}

func TestJoinsRemovalsAndRenamesStandThroughUndo(t *testing.T) {
	g := newGame(t, classic(), "Ada", "Bo").pick(rivers200).buzz("Ada").right().Join("Cy").Leave("Bo")
	g.As(room, engine.Seated{Guest: engine.Guest{Seat: "Ada", Name: "Adele"}})
	g.undo().undo().Restart(0).wantScores(scores{"Ada": 0, "Cy": 0})
	want(t, "Ada's name", g.phone("Ada").Me.Name, "Adele")
}

func TestWagersAndAnswersStandThroughAnUndoOfSomethingElse(t *testing.T) {
	g := newFinal(t).adjust(scores{"Bo": 1}).wager("Ada", 1234).undo()
	want(t, "Ada's wager", g.phone("Ada").Wagered, []rules.Points{1234})
	g.next().adjust(scores{"Bo": 1}).answer("Ada", "K2").undo()
	want(t, "Ada's answer", g.phone("Ada").Writing.Text, "K2")
}

func TestAWagerGoesWithTheClueOrFinalThatItWasFor(t *testing.T) {
	g := newGame(t, classic(), "Ada").pick(riversWager).wager("Ada", 500).undo().wantPhase(rules.Picking)
	g.skipTo(rules.FinalWager).wager("Ada", 500).undo().wantPhase(rules.Standings).next()
	want(t, "Ada's wager", g.phone("Ada").Wagered, nil)
}

func TestTwoHostsRulingAtOnceActOnce(t *testing.T) {
	g := newGame(t, classic(), "Ada", "Bo").pick(rivers200).buzz("Ada")
	prompt := g.hostView().Prompt
	g.wrong().buzz("Bo")
	want(t, "the slower ruling is stale", errors.Is(g.Send(host, prompt, rules.Rule{}), engine.ErrStale), true)
	g.undo().wantFloor("Ada")
	want(t, "it stays stale after an undo", errors.Is(g.Send(host, prompt, rules.Rule{}), engine.ErrStale), true)
}

func TestAPauseStopsTheClockAndPlay(t *testing.T) {
	g := newFinal(t).next().Wait(10_000).host(engine.Pause{}).Wait(600_000).wantPhase(rules.FinalClue)
	g.Refused(player("Ada"), rules.Answer{Text: "K2"}, "paused").Refused(host, rules.Next{}, "paused")
	g.adjust(scores{"Ada": 1}).Join("Di").Restart(0).host(engine.Resume{})
	want(t, "the time left", g.timeLeft(), 20_000)
}

func TestEachRoleHasOnlyItsOwnCommands(t *testing.T) {
	forPlayers := map[string]bool{
		"pick": true, "wager": true, "answer": true, "foundTeam": true, "joinTeam": true, "takePen": true,
		"peek": true, "sandbag": true, "bait": true, "callOut": true, "back": true, "playCard": true, "takeDibs": true,
	}
	g := newGame(t, classic(), "Ada")
	for name, command := range rules.Rules.Commands {
		g.Refused(tv, command, "not yours").Refused(player("Stranger"), command, "not yours")
		if !forPlayers[name] {
			g.Refused(player("Ada"), command, "not yours")
		}
	}
}
