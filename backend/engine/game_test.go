package engine_test

import (
	"encoding/json"
	"testing"

	"parlor/backend/engine"
	"parlor/backend/fault"
)

func TestACommandSentTwiceActsOnceEvenAfterAnUndoOrARestart(t *testing.T) {
	g := newToy(t, "seed")
	g.do(host, "a", add{1})
	g.do(host, "a", add{1})
	g.do(ada, "a", add{10}) // Nobody can use up another's ids.
	want(t, "the total", g.view().Total, 11)
	g.undo()
	g.restart()
	g.do(host, "a", add{1})
	g.do(ada, "a", add{10})
	want(t, "the total", g.view().Total, 10)
}

func TestARefusalIsNotLoggedAndLeavesItsIDFree(t *testing.T) {
	g := newToy(t, "seed")
	g.Unsaved()
	want(t, "refused", fault.Is(g.try(engine.Input{From: host, ID: "a", Command: add{-1}}), fault.Invalid), true)
	want(t, "new records", len(g.Unsaved()), 0)
	g.do(host, "a", add{2})
	want(t, "the total", g.view().Total, 2)
}

func TestARefusalAfterAnOutcomePanics(t *testing.T) {
	defer func() { want(t, "panicked", recover() != nil, true) }()
	_ = newToy(t, "seed").try(engine.Input{From: host, Command: blunder{}})
}

func TestPeopleCanSendOnlyWellFormedCommandsOfTheGame(t *testing.T) {
	g := newToy(t, "seed")
	for _, sent := range []engine.Named{
		{Name: "added"}, {Name: "room.seated"}, {Name: ""}, {Name: "add", Data: json.RawMessage(`{"N":"one"}`)},
	} {
		_, err := g.Parse(sent)
		want(t, sent.Name+" is refused", fault.Is(err, fault.Invalid), true)
	}
	command, _ := g.Parse(engine.Named{Name: "add", Data: json.RawMessage(`{"N":3}`)})
	want(t, "the command", command, any(add{3}))
}

func TestOnlyAHostHasTheControls(t *testing.T) {
	g := newToy(t, "seed")
	for name, control := range engine.Controls {
		for _, from := range []engine.Viewer{ada, {Role: engine.TV}} {
			want(t, name+" is forbidden", fault.Is(g.try(engine.Input{From: from, Command: control}), fault.Forbidden), true)
		}
	}
}

func TestTimeLeftSurvivesAPauseAndARestart(t *testing.T) {
	g := newToy(t, "seed")
	g.do(host, "", add{1})
	g.now = 4000
	g.do(host, "", engine.Pause{})
	_, due := g.Due()
	want(t, "a deadline while paused", due, false)
	g.restart()
	g.now = 50_000
	g.do(host, "", engine.Resume{})
	at, _ := g.Due()
	want(t, "the deadline", at, 56_000)
}

func TestAGameThatWasCutOffComesBackPaused(t *testing.T) {
	g := newToy(t, "seed")
	g.now = 700
	g.do(ada, "", add{1})
	before := g.view()
	g.restart()
	want(t, "the view", g.view(), before)
	want(t, "the clock", g.Clock(), engine.Clock{Paused: true, At: 700})
}

func TestUndoDecidesAgainWhatStandsAndDropsWhatNoLongerCan(t *testing.T) {
	g := newToy(t, "seed")
	g.do(host, "", add{1})
	g.do(host, "", add{100})
	g.do(ada, "", add{10})
	g.do(ada, "", add{-50})
	g.undo()
	want(t, "the total", g.view().Total, 11)
	g.restart()
	g.undo()
	want(t, "the total", g.view().Total, 10)
	want(t, "what is left to undo", g.Undoable(), nil)
}

func TestTwoHostsWhoBothReachForUndoUndoOneThing(t *testing.T) {
	g := newToy(t, "seed")
	g.do(host, "", add{1})
	g.do(host, "", add{2})
	prompt := g.Undoable().Prompt
	g.do(ada, "", add{10})
	want(t, "the prompt after a player's move", g.Undoable().Prompt, prompt)
	want(t, "the first undo", g.undoAt(prompt), nil)
	g.do(host, "", add{4})
	want(t, "the second undo", g.undoAt(prompt), engine.ErrStale)
}

func TestAPromptNamesNoTurnOfAnotherGame(t *testing.T) {
	g := newToy(t, "seed")
	want(t, "its own turn", g.Turn(g.view().Prompt), 1)
	want(t, "another game's", g.Turn(newToy(t, "other").view().Prompt), 0)
}

func TestADrawDependsOnlyOnTheSeedAndThePurpose(t *testing.T) {
	drawFor := func(g *toy, purpose string) uint64 {
		g.do(host, "", draw{purpose})
		return g.view().Draw
	}
	g := newToy(t, "seed")
	first := drawFor(g, "deal")
	want(t, "another purpose draws the same", drawFor(g, "picker") == first, false)
	want(t, "another seed draws the same", drawFor(newToy(t, "other"), "deal") == first, false)
	want(t, "the draw, made again", drawFor(g, "deal"), first)
}

func TestALogThatCannotBeReplayedIsRefused(t *testing.T) {
	_, err := engine.Load(tallyRules, nil, []engine.Record{{Events: []engine.Named{{Name: "fromTheFuture"}}}}, 0)
	want(t, "the refusal", fault.Of(err).Message, "This game was saved by a newer Parlor. Update Parlor to open it.")
	_, err = engine.Load(tallyRules, nil, []engine.Record{{Keep: 3}}, 0)
	want(t, "a rewind to nowhere fails", err != nil, true)
}
