package rules

import (
	"errors"
	"testing"

	"parlor/backend/engine"
	"parlor/backend/simulation"
)

func TestAMoveGoesNextDoorOrThroughAPassageOnceATurn(t *testing.T) {
	g := newGame(t)
	g.Want("the exits", g.phone("Ada").Can.Move, cards("xai_bunker deepmind_lab y_combinator"))
	g.RefusedTo("Ada", move("anthropic_office"), "No door or passage leads there from OpenAI HQ")
	g.RefusedTo("Ada", move("openai_hq"), "No door").RefusedTo("Ada", move("altman"), "No door")
	g.RefusedTo("Bo", move("xai_bunker"), "It is Ada's turn")
	g.By("Ada", move("y_combinator")).RefusedTo("Ada", move("openai_hq"), "moved already")
	g.Want("the move", g.last(Moved), Entry{What: Moved, Seat: "Ada", Room: gpu.Card("y_combinator"), Passage: true})

	g.By("Ada", EndTurn{})
	g.Want("the exits", g.phone("Bo").Can.Move, cards("xai_bunker sequoia_capital data_center"))
}

func TestASuggestionNamesTheRoomAndEndsTheWalking(t *testing.T) {
	g := newGame(t).RefusedTo("Ada", suggest("huang crypto_ransom data_center"), "which is OpenAI HQ")
	g.RefusedTo("Ada", suggest("huang musk openai_hq"), "one suspect, one weapon")
	g.By("Ada", suggest("huang crypto_ransom openai_hq")).waitsFor("Ada", Acting)
	g.Want("who had none", g.last(Suggested).Passed, []Seat{"Bo", "Cy"})
	g.RefusedTo("Ada", suggest("musk crypto_ransom openai_hq"), "made your suggestion")
	g.RefusedTo("Ada", move("xai_bunker"), "cannot move after")
}

func TestTheFirstWithAMatchMustShowOneAndOnlyTheAskerSeesIt(t *testing.T) {
	g := newGame(t).By("Ada", move("deepmind_lab"), suggest("amodei shell_injection deepmind_lab"))
	g.waitsFor("Bo", Answering).Want("the matches", g.phone("Bo").Can.Show, cards("amodei deepmind_lab"))
	g.RefusedTo("Cy", show("shell_injection"), "Nobody is waiting").RefusedTo("Ada", EndTurn{}, "Wait for Bo")
	g.RefusedTo("Bo", show("hassabis"), "suggested cards").RefusedTo("Bo", show("shell_injection"), "that you hold")
	g.By("Bo", show("amodei")).waitsFor("Ada", Acting)
	for seat, want := range map[Seat]bool{"Ada": true, "Bo": true, "Cy": false} {
		phone := g.phone(seat)
		card, saw := phone.Saw(g.last(Shown).Answers)
		g.Want("what "+string(seat)+" saw", saw && card == gpu.Card("amodei"), want)
	}

	g.By("Ada", EndTurn{}).By("Bo", suggest("altman crypto_ransom nvidia_hq")).waitsFor("Ada", Answering)
	g.Want("who had none", g.last(Suggested).Passed, []Seat{"Cy"})
}

func TestTheTurnsClockStandsStillForAnAnswer(t *testing.T) {
	g := newGame(t).Wait(80_000).By("Ada", suggest("musk crypto_ransom openai_hq"))
	g.Wait(29_000).waitsFor("Cy", Answering).Wait(1_000).waitsFor("Ada", Acting)
	g.Want("the card", []any{g.phone("Ada").Shown[0].Card, g.last(Shown).ByLot}, []any{gpu.Card("musk"), true})
	g.Wait(9_000).waitsFor("Ada", Acting).Wait(1_000).waitsFor("Bo", Acting)
}

func TestThreeTimeOutsInARowPutAPlayerOut(t *testing.T) {
	g := newGame(t)
	round := func() { g.By("Ada", EndTurn{}).By("Bo", EndTurn{}) }
	for range 2 {
		round()
		g.Wait(90_000)
	}
	round()
	g.By("Cy", EndTurn{}).Want("the time-outs after a turn played", g.row("Cy").TimeOuts, 0)

	g.By("Ada", suggest("musk crypto_ransom openai_hq")).Wait(30_000)
	for range 2 {
		g.Want("why Cy is out", g.row("Cy").Out, "")
		round()
		g.Wait(90_000)
	}
	g.Want("why Cy is out", g.row("Cy").Out, Idle)
	g.By("Ada", suggest("huang shell_injection openai_hq")).waitsFor("Ada", Acting) // Nobody waits for Cy's card.
	g.Want("the card", g.phone("Ada").Shown[1].Card, gpu.Card("shell_injection"))
}

func TestAWrongAccuserIsOutButStillShowsCards(t *testing.T) {
	g := newGame(t).By("Ada", accuse("musk crypto_ransom data_center")).waitsFor("Bo", Acting)
	g.Want("the result", g.tv().Result, nil)
	g.RefusedTo("Ada", accuse("huang crypto_ransom data_center"), "You are out")
	g.By("Bo", suggest("altman crypto_ransom nvidia_hq")).By("Ada", show("altman")).By("Bo", EndTurn{})
	g.By("Cy", EndTurn{}).waitsFor("Bo", Acting).By("Bo", accuse("huang crypto_ransom y_combinator"))
	g.Want("the ending", []any{g.tv().Result.How, g.Status().Line}, []any{LastLeft, "Finished. Cy won with 100 points."})
}

func TestTheRightAccusationWinsFromAnyRoomAndSlownessCostsPoints(t *testing.T) {
	g := newGame(t)
	for range 7 {
		g.By("Ada", suggest("huang crypto_ransom openai_hq"), EndTurn{}).By("Bo", EndTurn{}).By("Cy", EndTurn{})
	}
	g.By("Ada", accuse("huang crypto_ransom data_center")).RefusedTo("Bo", EndTurn{}, "is over")
	recorded, _ := g.Recorded()
	g.Want("the results", recorded.Results()[1:3], [][]string{{"Ada", "Won", "92", "8", "7"}, {"Bo", "", "0", "7", "0"}})
	g.Want("other scores", []int{score(4, 5, 5), score(6, 6, 6), score(3, 60, 60)}, []int{115, 142, 10})
}

func TestNobodyWaitsForAPlayerWhoHasLeft(t *testing.T) {
	g := newGame(t).By("Ada", suggest("amodei crypto_ransom openai_hq")).Leave("Bo").waitsFor("Ada", Acting)
	g.Want("the card", g.phone("Ada").Shown[0].Card, gpu.Card("amodei"))
	g.By("Ada", EndTurn{}).waitsFor("Cy", Acting)

	newGame(t).By("Ada", suggest("musk crypto_ransom openai_hq")).Leave("Ada").waitsFor("Bo", Acting)
}

func TestADoubleTapMovesOnOnce(t *testing.T) {
	g := newGame(t)
	tap := engine.Input{From: host, Turn: g.Turn(g.panel().Prompt), Command: MoveOn{}}
	g.Want("the first tap", g.Do(0, tap, engine.Live{}), nil)
	g.Want("the second is stale", errors.Is(g.Do(0, tap, engine.Live{}), engine.ErrStale), true)
	g.waitsFor("Bo", Acting).As(host, engine.Pause{}).RefusedTo("Bo", EndTurn{}, "paused")
}

func TestATrailGoesCold(t *testing.T) {
	g := newGame(t)
	for g.tv().Phase != Over {
		g.As(simulation.Player(g.tv().Active), EndTurn{})
	}
	g.Want("the end", []any{g.tv().Turn, g.tv().Result.How, g.tv().Result.Winner}, []any{600, WentCold, nil})
}

func TestTheNotepadHasWhatWasSeenAndIfAskedWhatFollows(t *testing.T) {
	g := newGame(t).By("Ada", suggest("musk insider_trade openai_hq")).By("Cy", show("musk")).By("Ada", EndTurn{})
	g.By("Bo", suggest("altman shell_injection nvidia_hq")).By("Cy", show("shell_injection"))
	g.By("Ada", Jot{Card: gpu.Card("huang"), Column: 2, Mark: Maybe})
	g.By("Ada", Jot{Card: gpu.Card("shell_injection"), Column: 2, Mark: No})
	g.RefusedTo("Ada", Jot{Column: 4}, "no such box").RefusedTo("Ada", Jot{Mark: "<b>"}, "A mark is")
	cy := Column{Has: cards("musk"), Lacks: g.phone("Ada").Hand, Maybe: cards("huang"), No: cards("shell_injection")}
	g.Want("Cy's column", g.phone("Ada").Notepad.Columns[2], cy)

	// Ada holds the other two that Bo named.
	cy.MustHave, cy.No = cards("shell_injection"), nil
	g.Want("with help", g.By("Ada", Assist{On: true}).phone("Ada").Notepad.Columns[2], cy)
	g.Want("the solution's", g.phone("Ada").Notepad.Columns[3].MustLack, cards("shell_injection"))
}
