package rules_test

import (
	"fmt"
	"slices"
	"testing"

	"parlor/backend/engine"
	"parlor/backend/games/quiz/content"
	"parlor/backend/games/quiz/rules"
	"parlor/backend/simulation"
)

// dealt finds a game in which the lots have fallen as a story needs. Its first round is being introduced.
func dealt(t *testing.T, board content.Board, needed func(g *table) bool, names ...rules.Seat) *table {
	t.Helper()
	for seed := range 2000 {
		if g := newLobby(t, board, fmt.Sprint(seed), names...).next().next(); needed(g) {
			return g
		}
	}
	t.Fatal("no seed deals that")
	return nil
}

// newCutthroat shows the board to players who all have Rivers 400 on their cheat sheets.
func newCutthroat(t *testing.T, board content.Board, names ...rules.Seat) *table {
	t.Helper()
	cutthroat(&board)
	return dealt(t, board, func(g *table) bool { return slices.Contains(g.sheet(names[0]), rivers400) }, names...).next()
}

func (g *table) drawer(name rules.Seat) rules.Drawer { return *g.phone(name).Drawer }

func (g *table) sheet(name rules.Seat) (slots []content.Slot) {
	for _, clue := range g.drawer(name).Sheet {
		slots = append(slots, clue.Slot)
	}
	return slots
}

func (g *table) by(name rules.Seat, command any) *table {
	g.Helper()
	return g.As(player(name), command)
}

func (g *table) peek(name rules.Seat) *table {
	g.Helper()
	return g.by(name, rules.Peek{Slot: *g.tvView().Clue.Slot})
}

func (g *table) sandbag(name rules.Seat) *table {
	g.Helper()
	return g.by(name, rules.Sandbag{Armed: true})
}

// callOut takes a call as far as its verdict.
func (g *table) callOut(caller, accused rules.Seat) *table {
	g.Helper()
	return g.by(caller, rules.CallOut{Seat: accused, Slot: g.drawer(caller).Last.Slot}).next()
}

// toBoard goes on from a settled clue or a call, once the time for calls is over.
func (g *table) toBoard() *table {
	g.Helper()
	for g.Wait(4000); g.tvView().Phase == rules.Settled || g.tvView().Extras.Callout != nil; g.Wait(4000) {
		g.next()
	}
	return g
}

func (g *table) endRound() *table { g.Helper(); return g.toBoard().host(rules.EndRound{}) }

func (g *table) wantReckoning(lines ...string) *table {
	g.Helper()
	var got []string
	for _, deed := range g.tvView().Extras.Reckoning.Deeds {
		got = append(got, fmt.Sprint(deed.Name, " ", deed.Did, ": ", deed.Amount))
	}
	want(g.T, "the reckoning", got, lines)
	return g
}

func TestTheRoomIsBriefedOnceAndAgainWhenTheExtrasChange(t *testing.T) {
	board := classic(cutthroat)
	g := newLobby(t, board, "seed", "Ada", "Bo").next()
	want(t, "the briefing on the TV and a phone", g.tvView().Extras.Briefing && g.phone("Bo").Extras.Briefing, true)
	g.next().wantPhase(rules.Intro).host(rules.EndRound{}).next().next().wantPhase(rules.Intro)
	want(t, "a second briefing", g.tvView().Extras.Briefing, false)

	board.Settings.Extras.Bait = false
	g.undo().host(rules.Configure{Settings: board.Settings})
	want(t, "Bait in the round that was under way", g.tvView().Extras.On.Bait, true)
	extras := g.next().tvView().Extras
	want(t, "Bait and a briefing in the next", []bool{extras.On.Bait, extras.Briefing}, []bool{false, true})
}

func TestEachExtraIsASettingOfItsOwn(t *testing.T) {
	g := newGame(t, classic(), "Ada", "Bo", "Cy").pick(rivers400)
	want(t, "the drawer of a classic game", g.phone("Ada").Drawer, nil)
	g.Refused(player("Ada"), rules.Peek{Slot: rivers400}, "not on your sheet")
	g.Refused(player("Ada"), rules.Sandbag{Armed: true}, "sandbag").buzz("Ada").right()
	g.Refused(player("Bo"), rules.CallOut{Seat: "Ada", Slot: rivers400}, "not part of this round")
	g.Refused(player("Bo"), rules.Bait{Slot: rivers200}, "no bait").next().pick(rivers200)

	settings := content.DefaultSettings()
	settings.Extras.Sandbag = true
	g.Refused(host, rules.Configure{Settings: settings}, "need Callouts")
}

func TestAGameWithoutPhonesHasNoExtras(t *testing.T) {
	board := classic(cutthroat)
	board.Settings.NoPhones = true
	want(t, "the extras", newGame(t, board, "Ada").tvView().Extras, nil)
}

func TestSecretsApplyToOrdinaryBuzzCluesOnly(t *testing.T) {
	g := newCutthroat(t, classic(), "Ada", "Bo").host(rules.SetPicker{Seat: "Ada"}).sandbag("Ada")
	g.pick(riversWager).wager("Ada", 500).wrong()
	want(t, "Ada's sandbag", g.drawer("Ada").Sandbag, rules.SandbagArmed)
	g.Refused(player("Bo"), rules.CallOut{Seat: "Ada", Slot: riversWager}, "too late, or too soon")
}

func TestTheHostSeesSecretsOnlyByAsking(t *testing.T) {
	g := newCutthroat(t, classic(), "Ada", "Bo")
	before := []any{g.tvView(), g.phone("Bo"), g.hostView(), g.Undoable(), g.Status()}
	g.sandbag("Ada").by("Ada", rules.Bait{Slot: rivers200})
	want(t, "the others", []any{g.tvView(), g.phone("Bo"), g.hostView(), g.Undoable(), g.Status()}, before)
	asked := g.host(rules.ShowSecrets{On: true}).hostView().Secrets[0]
	want(t, "Ada's secrets", []any{asked.Sandbag, asked.Bait.Name}, []any{rules.SandbagArmed, "Rivers $200"})
	want(t, "the secrets afterwards", g.host(rules.ShowSecrets{}).hostView().Secrets, nil)
}

func TestTheOthersAreSentTheSameViewsWhateverAdaIsUpTo(t *testing.T) {
	sent := func(scheming bool) (views []string) {
		needed := func(g *table) bool { return slices.Contains(g.sheet("Ada"), rivers400) }
		g := dealt(t, classic(cutthroat), needed, "Ada", "Bo", "Cy")
		for _, step := range []struct {
			secret any
			public func()
		}{
			{rules.Back{Seat: "Bo", Amount: 500}, func() { g.next() }},
			{rules.Bait{Slot: rivers400}, func() { g.pick(rivers200) }},
			{rules.Sandbag{Armed: true}, func() { g.buzz("Ada") }},
			{nil, func() { g.wrong() }},
			{nil, func() { g.host(rules.Reveal{}).toBoard().pick(rivers400) }},
			{rules.Peek{Slot: rivers400}, func() { g.undo() }},
			{nil, func() { g.pick(rivers400).buzz("Ada").right() }},
			{nil, func() { g.by("Bo", rules.CallOut{Seat: "Ada", Slot: rivers400}) }},
		} {
			if scheming && step.secret != nil {
				g.by("Ada", step.secret)
			}
			step.public()
			views = append(views, string(simulation.Encoded([]any{g.tvView(), g.hostView(), g.phone("Bo"), g.phone("Cy")})))
		}
		return views
	}
	want(t, "the views", sent(true), sent(false))
}

func TestATeamSharesItsSecrets(t *testing.T) {
	g := newLobby(t, classic(cutthroat), "seed", "Ada", "Al", "Bo")
	g.host(rules.SetLineup{Lineup: rules.Lineup{Teams: rules.Chosen}})
	g.by("Ada", rules.FoundTeam{Name: "Reds"}).by("Bo", rules.FoundTeam{Name: "Blues"})
	g.by("Al", rules.JoinTeam{Team: reds})
	at := g.skipTo(rules.Intro).next().next().sheet("Ada")[0]
	g.pick(at).peek("Ada")
	want(t, "Al's drawer", g.drawer("Al"), g.drawer("Ada"))
	value := g.tvView().Clue.Value
	g.buzz("Al").right().callOut("Bo", reds).wantScores(scores{reds: -value, blues: value})
}

func TestTheReckoningTellsAllAndTheRecapKeepsIt(t *testing.T) {
	board := classic(cutthroat)
	g := dealt(t, board, func(g *table) bool { return slices.Contains(g.sheet("Ada"), rivers400) }, "Ada", "Bo", "Cy")
	g.by("Cy", rules.Back{Seat: "Ada", Amount: 100}).next().sandbag("Bo")
	g.pick(rivers400).peek("Ada").buzz("Bo").wrong().buzz("Ada").right().endRound().wantReckoning(
		"Ada cheated on Rivers $400, and got away with it: 400",
		"Bo missed Rivers $400 on purpose: 800",
		"Cy backed Ada, and won: 200",
	).wantScores(scores{"Ada": 400, "Bo": 400, "Cy": 200})
	want(t, "the deeds on Bo's phone", len(g.phone("Bo").Extras.Reckoning.Deeds), 1)
	ledger := g.hostView().Ledger
	want(t, "the reasons", []any{ledger[0].Reason, ledger[1].Reason}, []any{rules.ForBet, rules.ForSandbag})
	g.Refused(host, rules.PutBack{Slot: rivers400}, "cannot be done").next().wantPhase(rules.Standings)
	want(t, "the deeds in the recap", len(g.recap().Deeds), 3)
	want(t, "the award", g.recap().Story.Honours[0].Title, "Poker face")
}

func TestTheReckoningOfAHallShowsTheWeightiestBets(t *testing.T) {
	g := beforeTheRound(t, crowd(30)...)
	for i, name := range crowd(30)[1:] {
		g.back(name, "P000", rules.Points(i+1))
	}
	shown := g.next().endRound().tvView().Extras.Reckoning
	want(t, "the first deed, and how many are left out", []any{shown.Deeds[0].Name, shown.More}, []any{"P020", 19})
}

func TestAPhonesViewStaysSmallInAHallOfSchemers(t *testing.T) {
	sizeAmong := func(count int) int {
		g := newLobby(t, classic(cutthroat), "seed", crowd(count)...).next().next()
		return len(simulation.Encoded(g.phone("P000")))
	}
	if few, many := sizeAmong(20), sizeAmong(500); many > few+20 {
		t.Errorf("a view takes %d bytes among 500, and %d among 20", many, few)
	}
}

func TestInACrowdARivalIsFoundByName(t *testing.T) {
	g := newLobby(t, classic(cutthroat), "seed", crowd(40)...).next().typing("P000", "p039")
	want(t, "the rivals", g.drawer("P000").Rivals, []engine.Guest{{Seat: "P039", Name: "P039", Portrait: "owl"}})
}
