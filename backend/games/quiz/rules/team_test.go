package rules_test

import (
	"testing"

	"parlor/backend/engine"
	"parlor/backend/games/quiz/rules"
	"parlor/backend/simulation"
)

const reds, blues rules.Seat = "t1", "t2"

func inTeams(t *testing.T, teams rules.Teams, size int, names ...rules.Seat) *table {
	t.Helper()
	return newLobby(t, classic(), "seed", names...).host(rules.SetLineup{Lineup: rules.Lineup{Teams: teams, Size: size}})
}

// redsAndBlues shows the board to Ada and Al, who are the Reds and pick, and Bo, who is the Blues.
func redsAndBlues(t *testing.T) *table {
	t.Helper()
	g := inTeams(t, rules.Chosen, 2, "Ada", "Al", "Bo")
	g.As(player("Ada"), rules.FoundTeam{Name: "Reds"}).As(player("Bo"), rules.FoundTeam{Name: "Blues"})
	return g.As(player("Al"), rules.JoinTeam{Team: reds}).next().next().host(rules.SetPicker{Seat: reds})
}

func (g *table) rosters() map[string][]string {
	rosters := map[string][]string{}
	for _, tally := range g.recap().Tallies {
		rosters[tally.Name] = tally.Members
	}
	return rosters
}

func TestATeamSharesItsScoreAndItsMiss(t *testing.T) {
	g := redsAndBlues(t).pick(rivers400).buzz("Al", "Ada", "Bo").wantFloor(reds)
	order := g.tvView().Clue.Order
	want(t, "the order", []any{len(order), order[0].By, order[1].Name}, []any{2, "Al", "Blues"})
	g.wrong().buzz("Ada").wantPhase(rules.Racing)
	want(t, "Ada's buzzer", g.phone("Ada").Buzzer, nil)
	g.buzz("Bo").right().wantScores(scores{reds: -400, blues: 400})
	want(t, "the score on Ada's phone", g.phone("Ada").Me.Score, -400)
}

func TestOneMemberHoldsThePenAndTheRestSeeWhatIsTyped(t *testing.T) {
	g := redsAndBlues(t).skipTo(rules.FinalWager)
	g.Refused(player("Al"), rules.Wager{Amounts: []rules.Points{9}}, "has the pen").wager("Ada", 777)
	want(t, "the wager that Al sees", g.phone("Al").Wagered, []rules.Points{777})

	g.next().typing("Ada", "Evere").typing("Al", "K2")
	want(t, "what Al sees", *g.phone("Al").Pen, rules.Pen{Holder: "Ada", Draft: "Evere"})
	want(t, "the Blues see it", mentions(g.phone("Bo"), "Evere") || mentions(g.phone("Bo"), "777"), false)
	g.As(player("Al"), rules.TakePen{})
	want(t, "what Al goes on from", *g.phone("Al").Writing, rules.Writing{Text: "Evere", Open: true, MaxLength: 120})
	g.typing("Al", "Everest").Leave("Al")
	want(t, "Ada has the pen again", g.phone("Ada").Pen.Mine, true)
	want(t, "what counts", g.Wait(31_000).phone("Ada").Writing.Text, "Everest")
}

func TestATeamHasANameOfItsOwnAndASizeCap(t *testing.T) {
	g := inTeams(t, rules.Chosen, 1, "Ada", "Bo").As(player("Ada"), rules.FoundTeam{Name: " The  Reds "})
	g.Refused(player("Bo"), rules.FoundTeam{Name: "the reds"}, "already a team called The Reds")
	g.Refused(player("Bo"), rules.JoinTeam{Team: reds}, "The Reds is full")
	g.As(player("Ada"), rules.FoundTeam{Name: "Second thoughts"}).host(rules.RenameTeam{Team: "t2", Name: "Blues"})
	want(t, "the teams", g.rosters(), map[string][]string{"Blues": {"Ada"}})
}

func TestAfterTheStartJoiningATeamNeedsApproval(t *testing.T) {
	g := redsAndBlues(t).Join("Cy").As(player("Cy"), rules.JoinTeam{Team: blues}).pick(rivers200)
	g.Refused(player("Al"), rules.JoinTeam{Team: blues}, "Only the host")
	g.buzz("Cy").wantPhase(rules.Racing)
	want(t, "the team that Cy waits for", g.phone("Cy").Team.Asked.Name, "Blues")
	g.host(rules.JoinTeam{Seat: "Cy", Team: blues}).undo().undo().pick(rivers200).buzz("Cy").wantFloor(blues)
}

func TestTheHostDealsEvenTeamsAndANewcomerFillsTheSmallest(t *testing.T) {
	g := inTeams(t, rules.Dealt, 3, crowd(8)...).Refused(host, rules.DealTeams{Count: 2}, "cannot hold 8")
	g.host(rules.DealTeams{Count: 3}).Refused(player("P001"), rules.JoinTeam{Team: reds}, "Only the host")
	first := g.Join("Late").rosters()
	for name, members := range first {
		want(t, "the size of "+name, len(members), 3)
	}
	again := g.host(rules.DealTeams{Count: 3}).rosters()
	want(t, "a second deal is the same", simulation.Encoded(again), simulation.Encoded(g.Restart(0).rosters()))
	want(t, "it differs from the first", string(simulation.Encoded(again)) != string(simulation.Encoded(first)), true)
}

func TestTheStartDealsInWhoeverHasNoTeam(t *testing.T) {
	g := inTeams(t, rules.Chosen, 2, crowd(5)...)
	want(t, "the warning", g.hostView().Can.Next.Warning, "5 players have no team yet, and would be dealt into one.")
	want(t, "the teams", len(g.next().rosters()), 3)
	g.Refused(host, rules.SetLineup{}, "in the lobby")
}

func TestADisbandedTeamHoldsNothingUp(t *testing.T) {
	g := redsAndBlues(t).pick(rivers200).buzz("Ada").host(rules.Disband{Team: reds})
	g.wantPhase(rules.Racing).wantPicker(blues).wantScores(scores{blues: 0})
	want(t, "Ada may choose again", g.phone("Ada").Team.MayChoose, true)
}

func TestPlayingAgainKeepsTheTeamsAndTheSettings(t *testing.T) {
	g := redsAndBlues(t).adjust(scores{reds: 100})
	settings := g.hostView().Settings
	settings.Look = engine.Circus
	before := g.host(rules.Configure{Settings: settings}).host(rules.EndGame{}).rosters()
	var err error
	g.Game, err = engine.Follow(g.Game, rules.Rules, []byte("another"), nil, g.Now)
	want(t, "the error", err, nil)
	g.wantPhase(rules.Lobby).wantScores(scores{reds: 0, blues: 0})
	want(t, "the teams and the look", []any{g.rosters(), g.Status().Look}, []any{before, engine.Circus})
}
