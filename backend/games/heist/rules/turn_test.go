package rules

import (
	"errors"
	"testing"

	"parlor/backend/engine"
	"parlor/backend/simulation"
)

func TestAMoveGoesNextDoorOrThroughAPassageOnceATurn(t *testing.T) {
	g := newGame(t)
	g.want("the exits", g.phone("Ada").Can.Move, cards("xai_bunker deepmind_lab y_combinator"))
	g.refused("Ada", move("anthropic_office"), "No door or passage leads there from OpenAI HQ")
	g.refused("Ada", move("openai_hq"), "No door").refused("Ada", move("altman"), "No door")
	g.refused("Bo", move("xai_bunker"), "It is Ada's turn")
	g.by("Ada", move("y_combinator")).refused("Ada", move("openai_hq"), "moved already")
	g.want("the move", g.last(Moved), Entry{What: Moved, Seat: "Ada", Room: gpu.Card("y_combinator"), Passage: true})

	g.by("Ada", EndTurn{})
	g.want("the exits", g.phone("Bo").Can.Move, cards("xai_bunker sequoia_capital data_center"))
}

func TestASuggestionNamesTheRoomAndEndsTheWalking(t *testing.T) {
	g := newGame(t).refused("Ada", suggest("huang crypto_ransom data_center"), "which is OpenAI HQ")
	g.refused("Ada", suggest("huang musk openai_hq"), "one suspect, one weapon")
	g.by("Ada", suggest("huang crypto_ransom openai_hq")).waitsFor("Ada", Acting)
	g.want("who had none", g.last(Suggested).Passed, []Seat{"Bo", "Cy"})
	g.refused("Ada", suggest("musk crypto_ransom openai_hq"), "made your suggestion")
	g.refused("Ada", move("xai_bunker"), "cannot move after")
}

func TestTheFirstWithAMatchMustShowOneAndOnlyTheAskerSeesIt(t *testing.T) {
	g := newGame(t).by("Ada", move("deepmind_lab"), suggest("amodei shell_injection deepmind_lab"))
	g.waitsFor("Bo", Answering).want("the matches", g.phone("Bo").Can.Show, cards("amodei deepmind_lab"))
	g.refused("Cy", show("shell_injection"), "Nobody is waiting").refused("Ada", EndTurn{}, "Wait for Bo")
	g.refused("Bo", show("hassabis"), "suggested cards").refused("Bo", show("shell_injection"), "that you hold")
	g.by("Bo", show("amodei")).waitsFor("Ada", Acting)
	for seat, want := range map[Seat]bool{"Ada": true, "Bo": true, "Cy": false} {
		phone := g.phone(seat)
		card, saw := phone.Saw(g.last(Shown).Answers)
		g.want("what "+string(seat)+" saw", saw && card == gpu.Card("amodei"), want)
	}

	g.by("Ada", EndTurn{}).by("Bo", suggest("altman crypto_ransom nvidia_hq")).waitsFor("Ada", Answering)
	g.want("who had none", g.last(Suggested).Passed, []Seat{"Cy"})
}

func TestTheTurnsClockStandsStillForAnAnswer(t *testing.T) {
	g := newGame(t).wait(80).by("Ada", suggest("musk crypto_ransom openai_hq"))
	g.wait(29).waitsFor("Cy", Answering).wait(1).waitsFor("Ada", Acting)
	g.want("the card", []any{g.phone("Ada").Shown[0].Card, g.last(Shown).ByLot}, []any{gpu.Card("musk"), true})
	g.wait(9).waitsFor("Ada", Acting).wait(1).waitsFor("Bo", Acting)
}

func TestThreeTimeOutsInARowPutAPlayerOut(t *testing.T) {
	g := newGame(t)
	round := func() { g.by("Ada", EndTurn{}).by("Bo", EndTurn{}) }
	for range 2 {
		round()
		g.wait(90)
	}
	round()
	g.by("Cy", EndTurn{}).want("the time-outs after a turn played", g.row("Cy").TimeOuts, 0)

	g.by("Ada", suggest("musk crypto_ransom openai_hq")).wait(30)
	for range 2 {
		g.want("why Cy is out", g.row("Cy").Out, "")
		round()
		g.wait(90)
	}
	g.want("why Cy is out", g.row("Cy").Out, Idle)
	g.by("Ada", suggest("huang shell_injection openai_hq")).waitsFor("Ada", Acting) // Nobody waits for Cy's card.
	g.want("the card", g.phone("Ada").Shown[1].Card, gpu.Card("shell_injection"))
}

func TestAWrongAccuserIsOutButStillShowsCards(t *testing.T) {
	g := newGame(t).by("Ada", accuse("musk crypto_ransom data_center")).waitsFor("Bo", Acting)
	g.want("the result", g.tv().Result, nil)
	g.refused("Ada", accuse("huang crypto_ransom data_center"), "You are out")
	g.by("Bo", suggest("altman crypto_ransom nvidia_hq")).by("Ada", show("altman")).by("Bo", EndTurn{})
	g.by("Cy", EndTurn{}).waitsFor("Bo", Acting).by("Bo", accuse("huang crypto_ransom y_combinator"))
	g.want("the ending", []any{g.tv().Result.How, g.Status().Line}, []any{LastLeft, "Finished. Cy won with 100."})
}

func TestTheRightAccusationWinsFromAnyRoomAndSlownessCostsPoints(t *testing.T) {
	g := newGame(t)
	for range 7 {
		g.by("Ada", suggest("huang crypto_ransom openai_hq"), EndTurn{}).by("Bo", EndTurn{}).by("Cy", EndTurn{})
	}
	g.by("Ada", accuse("huang crypto_ransom data_center")).refused("Bo", EndTurn{}, "is over")
	recorded, _ := g.Recorded()
	g.want("the results", recorded.Results()[1:3], [][]string{{"Ada", "Won", "92", "8", "7"}, {"Bo", "", "0", "7", "0"}})
	g.want("other scores", []int{score(4, 5, 5), score(6, 6, 6), score(3, 60, 60)}, []int{115, 142, 10})
}

func TestNobodyWaitsForAPlayerWhoHasLeft(t *testing.T) {
	g := newGame(t).by("Ada", suggest("amodei crypto_ransom openai_hq")).leave("Bo").waitsFor("Ada", Acting)
	g.want("the card", g.phone("Ada").Shown[0].Card, gpu.Card("amodei"))
	g.by("Ada", EndTurn{}).waitsFor("Cy", Acting)

	newGame(t).by("Ada", suggest("musk crypto_ransom openai_hq")).leave("Ada").waitsFor("Bo", Acting)
}

func TestADoubleTapMovesOnOnce(t *testing.T) {
	g := newGame(t)
	tap := engine.Input{From: host, Turn: g.Turn(g.panel().Prompt), Command: MoveOn{}}
	g.want("the first tap", g.Do(0, tap, engine.Live{}), nil)
	g.want("the second is stale", errors.Is(g.Do(0, tap, engine.Live{}), engine.ErrStale), true)
	g.waitsFor("Bo", Acting).do(host, engine.Pause{}).refused("Bo", EndTurn{}, "paused")
}

func TestATrailGoesCold(t *testing.T) {
	g := newGame(t)
	for g.tv().Phase != Over {
		g.do(simulation.Player(g.tv().Active), EndTurn{})
	}
	g.want("the end", []any{g.tv().Turn, g.tv().Result.How, g.tv().Result.Winner}, []any{600, WentCold, nil})
}

func TestTheNotepadHasWhatWasSeenAndIfAskedWhatFollows(t *testing.T) {
	g := newGame(t).by("Ada", suggest("musk insider_trade openai_hq")).by("Cy", show("musk")).by("Ada", EndTurn{})
	g.by("Bo", suggest("altman shell_injection nvidia_hq")).by("Cy", show("shell_injection"))
	g.by("Ada", Jot{Card: gpu.Card("huang"), Column: 2, Mark: Maybe})
	g.by("Ada", Jot{Card: gpu.Card("shell_injection"), Column: 2, Mark: No})
	g.refused("Ada", Jot{Column: 4}, "no such box").refused("Ada", Jot{Mark: "<b>"}, "A mark is")
	cy := Column{Has: cards("musk"), Lacks: g.phone("Ada").Hand, Maybe: cards("huang"), No: cards("shell_injection")}
	g.want("Cy's column", g.phone("Ada").Notepad.Columns[2], cy)

	// Ada holds the other two that Bo named.
	cy.MustHave, cy.No = cards("shell_injection"), nil
	g.want("with help", g.by("Ada", Assist{On: true}).phone("Ada").Notepad.Columns[2], cy)
	g.want("the solution's", g.phone("Ada").Notepad.Columns[3].MustLack, cards("shell_injection"))
}
