package rules_test

import (
	"testing"

	"parlor/backend/games/quiz/rules"
	"parlor/backend/simulation"
)

func TestPeopleCanJoinAtAnyTimeAtZero(t *testing.T) {
	g := newGame(t, classic(), "Ada").pick(rivers200).next().Join("Bo").buzz("Bo").right()
	g.skipTo(rules.FinalWager).Join("Cy").wager("Cy", 800).next().Join("Di")
	want(t, "who is out of the Final", []bool{g.phone("Cy").Out, g.phone("Di").Out}, []bool{false, true})
	g.skipTo(rules.Podium).wantScores(scores{"Ada": 0, "Bo": 200, "Cy": -800, "Di": 0})
}

func TestTheFirstToJoinAnEmptyGamePicks(t *testing.T) {
	newLobby(t, classic(), "seed").next().Join("Ada", "Bo").wantPicker("Ada")
}

func TestRemovingAPlayerLeavesNothingWaitingForThem(t *testing.T) {
	writing := func(g *table) *table { return g.skipTo(rules.FinalClue).answer("Bo", "K2") }
	for name, c := range map[string]struct {
		before func(*table) *table
		after  rules.Phase
	}{
		"picking":        {func(g *table) *table { return g }, rules.Picking},
		"reading":        {func(g *table) *table { return g.pick(rivers200) }, rules.Reading},
		"racing":         {func(g *table) *table { return g.pick(rivers200).next() }, rules.Racing},
		"answering":      {func(g *table) *table { return g.pick(rivers200).buzz("Ada", "Bo") }, rules.Racing},
		"second in line": {func(g *table) *table { return g.pick(rivers200).buzz("Bo", "Ada") }, rules.Answering},
		"having won":     {func(g *table) *table { return g.pick(rivers200).buzz("Ada").right() }, rules.Settled},
		"wagering":       {func(g *table) *table { return g.pick(riversWager) }, rules.Wagering},
		"having wagered": {func(g *table) *table { return g.pick(riversWager).wager("Ada", 5) }, rules.Settled},
		"final wager":    {func(g *table) *table { return g.skipTo(rules.FinalWager).wager("Ada", 5) }, rules.FinalWager},
		"last to write":  {writing, rules.FinalJudge},
		"being judged":   {func(g *table) *table { return writing(g).answer("Ada", "K2") }, rules.FinalJudge},
		"spotlit":        {func(g *table) *table { return writing(g).answer("Ada", "K2").next() }, rules.FinalReveal},
		"on the podium":  {func(g *table) *table { return g.skipTo(rules.Podium) }, rules.Podium},
		"in a tiebreak": {
			func(g *table) *table { return g.skipTo(rules.Podium).host(rules.BreakTie{}).buzz("Ada") }, rules.Racing,
		},
	} {
		t.Run(name, func(t *testing.T) {
			g := c.before(newGame(t, classic(), "Ada", "Bo")).Leave("Ada").wantPhase(c.after)
			want(t, "Ada is on the screens", mentions(g.hostView(), "Ada") || mentions(g.phone("Bo"), "Ada"), false)
			g.playOut()
		})
	}
}

func TestTheWagerPassesOnWhenThePickerIsRemoved(t *testing.T) {
	g := newGame(t, classic(), "Ada", "Bo").pick(riversWager).Leave("Ada").wantPicker("Bo").wantFloor("Bo")
	g.Leave("Bo").wantPhase(rules.Settled).playOut()
}

func TestAPlayersViewIsTheSameSizeAmongFiveHundred(t *testing.T) {
	sizes := func(players int) (sizes []int) {
		names := crowd(players)
		g := newGame(t, classic(), names...)
		for _, step := range []func(){
			func() { g.pick(rivers200).buzz(names...) },
			func() { g.right() },
			func() { g.skipTo(rules.FinalWager) },
			func() { g.skipTo(rules.FinalReveal) },
			func() { g.skipTo(rules.Podium) },
		} {
			step()
			sizes = append(sizes, len(simulation.Encoded(g.phone("P001"))))
		}
		return sizes
	}
	want(t, "the sizes among 500 and among 100", sizes(500), sizes(100))
}

func TestInACrowdTheTVShowsTheLeadersAndWhoeverAnswers(t *testing.T) {
	seats := newGame(t, classic(), crowd(30)...).pick(rivers200).buzz("P029").tvView().Seats
	want(t, "the seats and the last of them", []any{len(seats), seats[7].Name}, []any{8, "P029"})
}
