package rules_test

import (
	"testing"

	"parlor/backend/engine"
	"parlor/backend/games/quiz/rules"
)

func TestABuzzerTestIsARaceThatLeavesNoTrace(t *testing.T) {
	g := newLobby(t, classic(), "seed", "Ada", "Bo")
	g.host(rules.TestBuzzers{On: true}).buzz("Bo", "Ada").wantFloor("Bo")
	want(t, "the stage", g.Status().Stage, engine.Lobby)
	want(t, "how far behind Ada was", g.phone("Ada").Race.Margin, 10)
	want(t, "Bo's time on the host's screen", *g.hostView().Contestants[1].Pressed, 200)
	g.Refused(host, rules.Rule{Right: true}, "cannot be done")

	g.next().next().Wait(60_000).wantPhase(rules.Racing).buzz("Ada").Leave("Ada").wantPhase(rules.Reading)
	g.host(rules.TestBuzzers{}).wantPhase(rules.Lobby).wantScores(scores{"Bo": 0})
	want(t, "what there is to undo", g.Undoable(), nil)
	g.next().Refused(host, rules.TestBuzzers{On: true}, "cannot be done").skipTo(rules.Podium)
	want(t, "the fastest buzz of the night", g.tvView().Story.Fastest, nil)
}
