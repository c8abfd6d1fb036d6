package rules_test

import (
	"testing"

	"parlor/backend/engine"
	"parlor/backend/games/quiz/content"
	"parlor/backend/games/quiz/rules"
)

func (g *table) recap() rules.Recap {
	recorded, _ := g.Recorded()
	return recorded.Recap().(rules.Recap)
}

// race opens the buzzers on a clue. The winner presses after 200 ms, and the other too late for the roll call.
func (g *table) race(at content.Slot, winner, late rules.Seat, after engine.Millis) *table {
	g.Helper()
	return g.pick(at).buzz(winner).As(room, engine.BuzzedLate{Presses: []engine.Press{{Seat: late, After: after}}})
}

func TestTheRecapCountsWhatStillCounts(t *testing.T) {
	g := newGame(t, classic(noFinal), "Ada", "Bo", "Cy")
	g.race(rivers200, "Ada", "Bo", 260).right().next()
	g.race(music1000, "Cy", "Bo", 201).right().next().host(rules.PutBack{Slot: music1000})
	g.race(rivers400, "Ada", "Bo", 212).right().next()
	g.race(music1000, "Bo", "Ada", 900).wrong().buzz("Ada").right().next()
	g.pick(riversWager).wager("Ada", 500).right().next().host(rules.EndGame{})

	const awards = "Sharpshooter; Quickest draw; Hot streak; High roller; Fastest buzz"
	recorded, _ := g.Recorded()
	want(t, "the results", recorded.Results()[1:], [][]string{
		{"1", "Ada", "2100", "4", "0", "100", "4", "3", "200", "200", "4", awards, ""},
		{"2", "Cy", "0", "0", "0", "", "0", "0", "", "", "0", "", ""},
		{"3", "Bo", "-1000", "0", "1", "0", "3", "1", "200", "212", "0", "So close", ""},
	})
	closest := g.tvView().Story.Races[0]
	want(t, "the closest race", []any{closest.Clue, closest.RunnerUp.Name, closest.Margin},
		[]any{"Rivers $400", "Bo", engine.Millis(12)})
	card := g.phone("Bo").Card
	want(t, "Bo's card", []any{card.Wrong, card.Honours[0].For}, []any{1, "2 races lost by a whisker"})
}

func TestAReplayRunsAtItsSpeedCutsBreaksShortAndLeavesOutWhatWasUndone(t *testing.T) {
	g := newGame(t, classic(), "Ada").Wait(600_000).pick(rivers400).undo().pick(rivers200).Wait(lead + 3000).next()
	replay, err := engine.NewReplay(g.Restart(0).Game, 0)
	want(t, "the error", err, nil)
	do := func(now engine.Millis, from engine.Viewer, command any) {
		t.Helper()
		want(t, "the error", replay.Do(now, engine.Input{From: from, Command: command}, g.Live), nil)
	}
	wantDue := func(at engine.Millis) {
		t.Helper()
		due, _ := replay.Due()
		want(t, "when the next step is due", due, at)
	}
	do(0, host, engine.Seek{Step: 2})
	wantDue(4000)
	do(4000, room, engine.Tick{})
	want(t, "the clue", *replay.Views(g.Live)(host).(rules.TVView).Clue.Slot, rivers200)
	do(5000, host, engine.SetSpeed{Speed: 4})
	wantDue(5500)
	do(5250, host, engine.Pause{})
	do(9000, host, engine.Resume{})
	wantDue(9250)
}
