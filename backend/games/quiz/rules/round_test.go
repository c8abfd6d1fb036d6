package rules_test

import (
	"fmt"
	"testing"

	"parlor/backend/engine"
	"parlor/backend/fault"
	"parlor/backend/games/quiz/content"
	"parlor/backend/games/quiz/rules"
	"parlor/backend/simulation"
)

func TestARoundOpensByPresentingTheCategoriesThatHaveClues(t *testing.T) {
	g := newLobby(t, classic(), "seed", "Ada").next().wantPhase(rules.Intro)
	var columns []string
	for _, column := range g.tvView().Grid {
		columns = append(columns, fmt.Sprint(column.Title, " ", len(column.Tiles)))
	}
	want(t, "the columns", columns, []string{"Rivers 3", "Music 1"})
	g.Refused(host, rules.Pick{Slot: rivers200}, "cannot be done").next().wantPhase(rules.Picking)
}

func TestEmptyRoundsAreSkipped(t *testing.T) {
	g := newGame(t, classic(func(b *content.Board) {
		b.Rounds[2], b.Rounds[1], b.ThirdRound = b.Rounds[1], content.Round{}, true
	}), "Ada")
	g.host(rules.EndRound{}).wantPhase(rules.Standings).next()
	want(t, "the round", g.tvView().Round, "Round Three")
}

func TestABoardWithNothingToPlayIsRefused(t *testing.T) {
	_, err := engine.Start(rules.Rules, nil, simulation.Encoded(content.Board{}), 1)
	want(t, "the refusal", fault.Of(err).Message, "This board has no clues to play.")
}

func TestADraftThatBreaksARuleIsRefusedUnlessThatPartIsSwitchedOff(t *testing.T) {
	draft := classic(func(b *content.Board) {
		b.Rounds[2] = b.Rounds[1]
		b.Rounds[2].Categories[0].TwoPart = true
	})
	_, err := engine.Start(rules.Rules, nil, simulation.Encoded(draft), 1)
	want(t, "the error without the third round", err, nil)
	draft.ThirdRound = true
	_, err = engine.Start(rules.Rules, nil, simulation.Encoded(draft), 1)
	want(t, "the refusal", fault.Of(err).Message, "This board is not ready to play. Space, $600: "+
		"This is a two-part category, so each of its clues needs both parts.")
}

func TestARoundEndsWithItsLastClue(t *testing.T) {
	g := newGame(t, classic(noFinal), "Ada").host(rules.EndRound{}).next().next()
	g.pick(space400).buzz("Ada").right().next().wantPhase(rules.Picking)
	g.pick(space800).host(rules.Reveal{}).next().wantPhase(rules.Standings)
	g.next().wantPhase(rules.Podium)
	want(t, "the status", g.Status(), engine.Status{Stage: engine.Over, Line: "Finished. Ada won with $400."})
}

func TestOnlyAClueOnTheBoardCanBePicked(t *testing.T) {
	g := newGame(t, classic(), "Ada").pick(rivers200).host(rules.Reveal{}).next()
	for _, at := range []content.Slot{rivers200, space400, {Row: 4}, {Column: 99}, {Row: -1}} {
		g.Refused(host, rules.Pick{Slot: at}, "not on the board")
	}
}

func TestTheFirstPickerIsDrawnByLotAndUndoDoesNotDrawAgain(t *testing.T) {
	drawn := map[rules.Seat]bool{}
	for seed := range 30 {
		g := newLobby(t, classic(), fmt.Sprint(seed), "Ada", "Bo", "Cy").next()
		picker := g.tvView().Picker.Seat
		drawn[picker] = true
		g.undo().next().wantPicker(picker)
	}
	want(t, "players who were ever drawn", len(drawn), 3)
}

func TestTheLastRightAnswerPicksAndTheLowestScoreOpensALaterRound(t *testing.T) {
	g := newGame(t, classic(), "Ada", "Bo", "Cy")
	g.pick(rivers200).buzz("Bo").right().next().wantPicker("Bo")
	g.pick(rivers400).buzz("Cy").wrong().host(rules.Reveal{}).next().wantPicker("Bo")
	g.host(rules.EndRound{}).next().wantPicker("Cy")
}

func TestASettingLetsThePickerPickFromTheirPhone(t *testing.T) {
	g := newGame(t, classic(), "Ada", "Bo")
	g.Refused(player("Ada"), rules.Pick{Slot: rivers200}, "not your pick")

	g.host(rules.Configure{Settings: classic(playersPick).Settings})
	want(t, "columns for Ada and Bo", []int{len(g.phone("Ada").Grid), len(g.phone("Bo").Grid)}, []int{2, 0})
	g.Refused(player("Bo"), rules.Pick{Slot: rivers200}, "not your pick")
	g.As(player("Ada"), rules.Pick{Slot: rivers200}).wantPhase(rules.Reading)
}

func TestSettingsOutOfBoundsAreRefused(t *testing.T) {
	settings := content.DefaultSettings()
	settings.BuzzSeconds = -1
	newGame(t, classic(), "Ada").Refused(host, rules.Configure{Settings: settings}, "A clock runs")
}

func TestEqualScoresShareAPlace(t *testing.T) {
	g := newGame(t, classic(), "Ada", "Bo", "Cy", "Di").adjust(scores{"Bo": 300, "Cy": 300, "Di": 100})
	want(t, "the places", g.places(), "1 Bo, 1 Cy, 3 Di, 4 Ada, ")
}

func (g *table) places() (list string) {
	for _, leader := range g.tvView().Leaders {
		list += fmt.Sprintf("%d %s, ", leader.Place, leader.Name)
	}
	return list
}

func newTie(t *testing.T) *table {
	return newGame(t, classic(), "Ada", "Bo", "Cy").adjust(scores{"Ada": 500, "Bo": 500}).host(rules.EndGame{})
}

func TestATieForFirstIsBrokenByOneMoreBuzzThatChangesNoScore(t *testing.T) {
	for _, slot := range []*content.Slot{&space800, nil} {
		g := newTie(t).host(rules.BreakTie{Slot: slot})
		want(t, "a clue on the TV", g.tvView().Clue.Question != nil, slot != nil)
		want(t, "Cy's buzzer", g.phone("Cy").Buzzer, nil)
		g.buzz("Cy", "Ada").wantFloor("Ada").wrong().buzz("Bo").right().next().wantPhase(rules.Podium)
		g.wantScores(scores{"Ada": 500, "Bo": 500, "Cy": 0})
		want(t, "the places", g.places(), "1 Bo, 2 Ada, 3 Cy, ")
		g.Refused(host, rules.BreakTie{}, "no tie")
	}
}

func TestATiebreakThatNobodyWinsUsesItsClueUp(t *testing.T) {
	g := newTie(t).host(rules.BreakTie{Slot: &space800}).host(rules.Reveal{}).next()
	g.Refused(host, rules.BreakTie{Slot: &space800}, "has been played").host(rules.BreakTie{Slot: &space400})
}

func TestTheClueThatTheGameEndedOnCannotBreakATie(t *testing.T) {
	g := newGame(t, classic(), "Ada", "Bo").pick(rivers200).host(rules.Reveal{}).host(rules.EndGame{})
	g.Refused(host, rules.BreakTie{Slot: &rivers200}, "has been played")
}

func TestThePodiumTellsTheStoryOfTheNight(t *testing.T) {
	g := newGame(t, classic(), "Ada").pick(rivers200).buzz("Ada").right().next()
	g.skipTo(rules.FinalWager).wager("Ada", 50).next().answer("Ada", "").skipTo(rules.Podium)
	story := g.tvView().Story
	want(t, "the chapters", story.Chapters, []rules.Chapter{{Name: "Round One", Ends: 1}, {Name: "The Final", Ends: 2}})
	want(t, "Ada's trail", story.Trails[0].Scores, []rules.Points{0, 200, 150})
	want(t, "the fastest buzz", story.Fastest.After, 200)
}
