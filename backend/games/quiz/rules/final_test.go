package rules_test

import (
	"fmt"
	"strings"
	"testing"

	"parlor/backend/games/quiz/content"
	"parlor/backend/games/quiz/rules"
)

func newFinal(t *testing.T, changes ...func(*content.Board)) *table {
	g := newGame(t, classic(changes...), "Ada", "Bo", "Cy")
	return g.adjust(scores{"Ada": 2000, "Bo": 500, "Cy": -100}).skipTo(rules.FinalWager)
}

func (g *table) wantSpotlight(name rules.Seat, text string) *table {
	g.Helper()
	spot := g.tvView().Final.Spotlight
	want(g.T, "the spotlight", []any{spot.Seat, spot.Text, spot.Ruling == nil}, []any{name, text, true})
	return g
}

func TestTheFinalIsRevealedFromTheLowestScoreUp(t *testing.T) {
	g := newFinal(t).wager("Ada", 2000).wager("Bo", 1).wager("Bo", 800).wager("Cy", 300)
	want(t, "the question on the TV", g.tvView().Final.Question, nil)
	want(t, "the time to write", g.next().timeLeft(), 30_000)
	g.answer("Ada", "K2").answer("Bo", "Everest").answer("Cy", "everest!").wantPhase(rules.FinalJudge)
	g.host(rules.Judge{Seat: "Bo", Right: true}).next()

	g.wantSpotlight("Cy", "everest!").next().wantScores(scores{"Ada": 2000, "Bo": 500, "Cy": 200}).next()
	g.wantSpotlight("Bo", "Everest").next().next()
	g.wantSpotlight("Ada", "K2").Refused(host, rules.Next{}, "cannot be done").wrong()
	want(t, "the answer on the TV", g.tvView().Final.Answer, nil)
	want(t, "the answer on the TV", g.next().tvView().Final.Answer.Text, "Everest")
	g.next().wantPhase(rules.Podium).wantScores(scores{"Ada": 0, "Bo": 1300, "Cy": 200})
}

func TestEveryoneMayWagerUpToTheGreaterOfTheirScoreAndTheLastTopValue(t *testing.T) {
	g := newFinal(t).Refused(player("Ada"), stake(-1), "between $0 and $2,000")
	g.Refused(player("Cy"), stake(801), "between $0 and $800").wager("Cy", 0)
}

func TestTVRulesCapTheWagerAtTheScoreAndLeaveOutThoseWithNothing(t *testing.T) {
	g := newFinal(t, tvRules).Refused(player("Bo"), stake(501), "between $0 and $500")
	g.Refused(player("Cy"), stake(0), "no wager").next().Refused(player("Cy"), rules.Answer{}, "nothing to answer")
	want(t, "Cy is out", g.phone("Cy").Out, true)

	newGame(t, classic(tvRules, func(b *content.Board) { b.Rounds[1] = content.Round{} }), "Ada").
		host(rules.EndRound{}).next().wantPhase(rules.Podium)
}

func TestABoardCanBeNothingButAFinal(t *testing.T) {
	board := classic(func(b *content.Board) { b.Rounds = [content.MaxRounds]content.Round{} })
	g := newLobby(t, board, "seed", "Ada").next().wager("Ada", 1000).next().answer("Ada", "Everest")
	g.next().right().wantScores(scores{"Ada": 1000})
}

func (g *table) groups() (list []string) {
	for _, group := range g.hostView().Answers {
		list = append(list, fmt.Sprintf("%s ×%d %s likely=%t", group.Text, len(group.Guests), group.Verdict, group.Likely))
	}
	return list
}

func TestWhatIsTypedWhenTimeEndsCounts(t *testing.T) {
	g := newFinal(t).typing("Cy", "for another turn").next().typing("Ada", "Evere").typing("Bo", "K2")
	g.answer("Bo", "Denali").Refused(player("Bo"), rules.Answer{Text: "Everest"}, "already locked")
	g.Wait(30_350).Refused(player("Cy"), rules.Answer{Text: "Everest"}, "nothing to answer")
	want(t, "the answers", g.groups(), []string{
		"Evere ×1 unjudged likely=false", "Denali ×1 unjudged likely=false", " ×1 wrong likely=false",
	})
}

func TestEqualAnswersAreRuledTogetherWithLikelyMatchesMarked(t *testing.T) {
	g := newFinal(t).next().answer("Ada", "K2").answer("Bo", "Everist").answer("Cy", "What is everist?")
	g.host(rules.Judge{Seat: "Cy", Right: true})
	want(t, "the answers", g.groups(), []string{"Everist ×2 right likely=true", "K2 ×1 unjudged likely=false"})
}

func TestLikelyMatches(t *testing.T) {
	for _, c := range []struct {
		correct, typed string
		likely         bool
	}{
		{"The Nile", "what's the NILE?", true},
		{"Dvořák", "dvorak", true},
		{"Tchaikovsky", "Tchaikovski", true},
		{"Everest (Sagarmatha)", "sagarmatha", true},
		{"Everest/Sagarmatha", "Everest", true},
		{"1,000", "1000", true},
		{"Catch-22", "catch 22", true},
		{"“1984”", "1984", true},
		{"東京", "東京", true},
		{"Iran", "Iraq", false},
		{"Apollo 11", "Apollo 12", false},
		{"-40", "40", false},
		{"3.5", "35", false},
		{"1/2", "2", false},
		{"C#", "C", false},
		{"Everest", "?", false},
	} {
		g := newFinal(t, func(b *content.Board) { b.Finals[0].Clue.Answer.Text = c.correct })
		g.Leave("Bo").Leave("Cy").next().answer("Ada", c.typed)
		if got := g.hostView().Answers[0].Likely; got != c.likely {
			t.Errorf("%q for %q: likely is %t", c.typed, c.correct, got)
		}
	}
}

func TestALongAnswerIsCutToOneShortLine(t *testing.T) {
	g := newFinal(t).next().answer("Ada", " é\n"+strings.Repeat("é", 500))
	want(t, "the answer", g.phone("Ada").Writing.Text, "é "+strings.Repeat("é", 118))
}

func TestTheFinalGoesOnWithoutAPhoneOrTheHostStandsInForIt(t *testing.T) {
	g := newFinal(t).host(rules.Wager{Seat: "Cy", Amounts: []rules.Points{400}})
	want(t, "the warning", g.hostView().Can.Next.Warning, "2 players have not wagered yet, and would play for nothing.")
	g.next().next().host(rules.Answer{Seat: "Cy", Text: "Everest"}).host(rules.Judge{Seat: "Cy", Right: true})
	g.skipTo(rules.Podium).wantScores(scores{"Ada": 2000, "Bo": 500, "Cy": 300})
}

func TestTheHostCanHideATypedAnswerFromTheTV(t *testing.T) {
	g := newFinal(t).next().answer("Cy", "something rude").next()
	g.adjust(scores{"Ada": 1}).host(rules.HideAnswer{Seat: "Cy", Hidden: true}).undo()
	g.next().wantSpotlight("Cy", "").host(rules.HideAnswer{Seat: "Cy"}).wantSpotlight("Cy", "something rude")
}

func TestASplitFinalSharesOneWagerBetweenTwoClues(t *testing.T) {
	g := newFinal(t, split).Leave("Bo").Leave("Cy")
	want(t, "the topics", g.phone("Ada").Final.Topics, []rules.Topic{{Title: "Peaks"}, {Title: "Painters"}})
	g.Refused(player("Ada"), stake(100), "takes 2").Refused(player("Ada"), stake(1500, 501), "between")
	g.Refused(player("Ada"), stake(2500, -500), "between").wager("Ada", 1500, 500)

	g.next().typing("Ada", "Everest").next().next().right().wantScores(scores{"Ada": 3500}).next().next()
	want(t, "the second question", g.tvView().Final.Question.Text, "He lived in Delft")
	want(t, "the second answer", g.tvView().Final.Answer, nil)
	want(t, "Ada's pad", g.phone("Ada").Writing.Text, "")
	g.answer("Ada", "Hals").next().wrong().next().next().wantPhase(rules.Podium).wantScores(scores{"Ada": 3000})
}

func TestPastEightContestantsOnlyTheLeadersAreRevealedOneByOne(t *testing.T) {
	names := crowd(10)
	g := newGame(t, classic(), names...)
	for i, name := range names {
		g.adjust(scores{name: rules.Points(1000 + i)})
	}
	g.skipTo(rules.FinalWager).wager("P000", 100).wager("P001", 100).next()
	g.answer("P000", "Everest").answer("P001", "K2").next()
	want(t, "a warning", strings.HasPrefix(g.hostView().Can.Next.Warning, "2 players have no ruling"), true)
	g.next()
	want(t, "the crowd's scores", []rules.Points{g.scores()["P000"], g.scores()["P001"]}, []rules.Points{1100, 901})
	for _, leader := range names[2:] {
		g.wantSpotlight(leader, "").next().next()
	}
	g.next().wantPhase(rules.Podium)
}
