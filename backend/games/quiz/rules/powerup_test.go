package rules_test

import (
	"testing"

	"parlor/backend/games/quiz/content"
	"parlor/backend/games/quiz/rules"
)

type hands map[rules.Seat]rules.PowerUp

// holding shows the board to Ada, Bo and Cy, who hold these cards, with Cy to pick.
func holding(t *testing.T, wanted hands) *table {
	t.Helper()
	return dealt(t, classic(cutthroat), func(g *table) bool {
		for name, card := range wanted {
			if g.drawer(name).Hand[0] != card {
				return false
			}
		}
		return true
	}, "Ada", "Bo", "Cy").next().host(rules.SetPicker{Seat: "Cy"})
}

func (g *table) play(name rules.Seat, card rules.PowerUp) *table {
	g.Helper()
	return g.by(name, rules.PlayCard{Card: card})
}

func (g *table) wantHands(sizes map[rules.Seat]int) *table {
	g.Helper()
	for name, size := range sizes {
		want(g.T, "the cards of "+string(name), len(g.drawer(name).Hand), size)
	}
	return g
}

func TestACardARoundOneMoreForLastPlaceAndThreeAtMost(t *testing.T) {
	board := classic(cutthroat)
	board.ThirdRound = true
	*board.Clue(content.Slot{Round: 2}) = clue("Question", "Answer")
	g := newLobby(t, board, "seed", "Ada", "Bo").adjust(scores{"Ada": 1})
	g.next().wantHands(map[rules.Seat]int{"Ada": 1, "Bo": 1})
	g.host(rules.EndRound{}).skipTo(rules.Intro).wantHands(map[rules.Seat]int{"Ada": 2, "Bo": 3})
	g.host(rules.EndRound{}).skipTo(rules.Intro).Join("Cy").wantHands(map[rules.Seat]int{"Ada": 3, "Bo": 3, "Cy": 1})
}

func TestCardsArePlayedBetweenCluesOneEachAndAreAnnounced(t *testing.T) {
	g := holding(t, hands{"Ada": rules.Shield})
	g.Refused(player("Ada"), rules.PlayCard{Card: rules.Hijack}, "do not hold")
	g.pick(rivers200).Refused(player("Ada"), rules.PlayCard{Card: rules.Shield}, "between clues")
	g.host(rules.Reveal{}).endRound().skipTo(rules.Intro).play("Ada", rules.Shield)
	second := rules.PlayCard{Card: g.drawer("Ada").Hand[0], Target: "Bo"}
	g.Refused(player("Ada"), second, "one for each clue")
	played := g.tvView().Extras.Plays[0]
	want(t, "the announcement", []any{played.Name, played.Card}, []any{"Ada", rules.Shield})
}

func TestACardWaitsForTheNextOrdinaryClueAndLastsOnlyForIt(t *testing.T) {
	g := holding(t, hands{"Cy": rules.DoubleDown}).play("Cy", rules.DoubleDown)
	g.pick(riversWager).wager("Cy", 5).right().toBoard().pick(rivers200).buzz("Cy").right().toBoard()
	g.pick(rivers400).buzz("Cy").right().wantScores(scores{"Ada": 0, "Bo": 0, "Cy": 5 + 400 + 400})
}

func TestACardThatNeverHadItsClueComesBack(t *testing.T) {
	g := holding(t, hands{"Ada": rules.Shield}).play("Ada", rules.Shield).pick(rivers200)
	g.host(rules.PutBack{Slot: rivers200}).play("Ada", rules.Shield).endRound().skipTo(rules.Intro)
	g.wantHands(map[rules.Seat]int{"Ada": 2})
}

func TestDoubleDownCountsDoubleEitherWay(t *testing.T) {
	g := holding(t, hands{"Ada": rules.DoubleDown, "Bo": rules.DoubleDown})
	g.play("Ada", rules.DoubleDown).play("Bo", rules.DoubleDown).pick(rivers400)
	want(t, "the stakes on Ada's phone", *g.phone("Ada").Stakes, rules.Stakes{Gain: 800, Loss: 800})
	g.buzz("Ada").wrong().buzz("Bo").right().wantScores(scores{"Ada": -800, "Bo": 800, "Cy": 0})
}

func TestAShieldMakesAMissFree(t *testing.T) {
	g := holding(t, hands{"Ada": rules.Shield}).play("Ada", rules.Shield).pick(rivers400).buzz("Ada").wrong()
	g.buzz("Ada", "Bo").wantFloor("Bo").wrong().wantScores(scores{"Ada": 0, "Bo": -400, "Cy": 0})
}

func TestSecondChanceAllowsOneMoreBuzz(t *testing.T) {
	g := holding(t, hands{"Ada": rules.SecondChance}).play("Ada", rules.SecondChance).pick(rivers400)
	g.buzz("Ada").wrong().buzz("Ada").wrong().buzz("Ada").wantPhase(rules.Racing)
	g.wantScores(scores{"Ada": -800, "Bo": 0, "Cy": 0})
}

func TestFirstDibsAnswersWithoutARace(t *testing.T) {
	g := holding(t, hands{"Ada": rules.FirstDibs}).play("Ada", rules.FirstDibs).pick(rivers400).buzz("Bo")
	g.wantPhase(rules.Offering).Refused(player("Bo"), rules.TakeDibs{Take: true}, "do not have")
	g.by("Ada", rules.TakeDibs{Take: true}).wantFloor("Ada").wrong().wantPhase(rules.Racing)
}

func TestFirstDibsCanBeDeclinedAndNeverHoldsTheGameUp(t *testing.T) {
	for _, pass := range []func(g *table){
		func(g *table) { g.by("Ada", rules.TakeDibs{}).buzz("Ada").wantFloor("Ada").host(rules.Dismiss{}) },
		func(g *table) { g.Wait(10_350) },
		func(g *table) { g.next() },
		func(g *table) { g.Leave("Ada") },
	} {
		g := holding(t, hands{"Ada": rules.FirstDibs}).play("Ada", rules.FirstDibs).pick(rivers400).next()
		pass(g)
		g.wantPhase(rules.Racing)
	}
}

func TestAFrozenRivalCannotBuzzUntilSomeoneHasMissed(t *testing.T) {
	g := holding(t, hands{"Ada": rules.Freeze}).Refused(player("Ada"), rules.PlayCard{Card: rules.Freeze}, "rival")
	g.by("Ada", rules.PlayCard{Card: rules.Freeze, Target: "Bo"}).pick(rivers400)
	want(t, "Bo's phone", []bool{g.drawer("Bo").Frozen, g.phone("Bo").Buzzer == nil}, []bool{true, true})
	g.buzz("Bo", "Cy").wantFloor("Cy").wrong().buzz("Bo").wantFloor("Bo")
}

func TestHijackTakesThePick(t *testing.T) {
	holding(t, hands{"Ada": rules.Hijack}).play("Ada", rules.Hijack).wantPicker("Ada")
}

func TestOfTwoCardsThatClashTheFirstHoldsAndTheOtherIsKept(t *testing.T) {
	freeze := func(name rules.Seat) rules.PlayCard { return rules.PlayCard{Card: rules.Freeze, Target: name} }
	dibs, hijack := rules.PlayCard{Card: rules.FirstDibs}, rules.PlayCard{Card: rules.Hijack}
	for _, pair := range [][2]rules.PlayCard{
		{hijack, hijack}, {dibs, dibs}, {freeze("Cy"), freeze("Cy")}, {dibs, freeze("Ada")}, {freeze("Bo"), dibs},
	} {
		g := holding(t, hands{"Ada": pair[0].Card, "Bo": pair[1].Card}).by("Ada", pair[0])
		g.Refused(player("Bo"), pair[1], "You keep yours").wantHands(map[rules.Seat]int{"Ada": 0, "Bo": 1})
	}
}
