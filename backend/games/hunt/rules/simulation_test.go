package rules

import (
	"flag"
	"fmt"
	"maps"
	"regexp"
	"slices"
	"strings"
	"testing"

	"parlor/backend/engine"
	"parlor/backend/games/hunt/content"
	"parlor/backend/simulation"
)

var nights = flag.Uint64("nights", 100, "how many random hunts to play")

func plan(check func(n *simulation.Night)) simulation.Plan {
	return simulation.Plan{
		Rules: Rules, Offered: pressAButton, Wild: sendAnything, Onward: onward, Check: check,
		Content: func(n *simulation.Night) any { return anyPark(n) },
	}
}

// anyPark is always playable, and has so little time that it runs out.
func anyPark(n *simulation.Night) *content.Hunt {
	h := park()
	_, _ = h.Tidy() // for the ids
	h.Settings.TimeLimit, h.Settings.LowTime, h.Settings.Freeze = 60+n.IntN(400), n.IntN(200), n.IntN(60)
	h.Settings.RequireArrival = n.IntN(4) > 0
	n.Shuffle(len(h.Stations), func(i, j int) { h.Stations[i], h.Stations[j] = h.Stations[j], h.Stations[i] })
	h.Stations[0].Disabled = n.IntN(4) == 0
	h.Stations, h.Quiz = h.Stations[:2+n.IntN(2)], h.Quiz[:n.IntN(3)]
	return h
}

func TestRandomNightsGiveNothingAwayEarly(t *testing.T) {
	t.Parallel()
	seen := map[string]bool{}
	plan(func(n *simulation.Night) {
		checkSecrets(n)
		for _, named := range n.Events() {
			seen[named.Name] = true
		}
	}).Play(t, *nights)
	for name := range Rules.Events {
		if *nights >= 100 && !seen[name] {
			t.Errorf("no night saw %q", name)
		}
	}
}

var secret = regexp.MustCompile(`(title|way|task|code|answer|hint|final|for|chat)-[a-z0-9-]+|"lat"|"a":`)

// checkSecrets works out from the organiser's view which of the park's words each phone may have been sent.
func checkSecrets(n *simulation.Night) {
	views := n.Views()
	wantOnly := func(viewer engine.Viewer, allowed ...string) {
		for _, word := range secret.FindAllString(string(n.Encode(views(viewer))), -1) {
			if !slices.Contains(allowed, word) {
				n.T.Fatalf("%v was sent %s, and may know only %v", viewer, word, allowed)
			}
		}
	}
	wantOnly(simulation.TV)
	for _, team := range views(host).(ConsoleView).TV.Teams {
		console := views(engine.Viewer{Role: engine.Host, Seat: team.ID}).(ConsoleView)
		for _, p := range team.Players {
			wantOnly(as(p.Seat), append(mayKnow(n, team.Phase, console.Stations), "chat-"+string(team.ID))...)
		}
	}
}

func mayKnow(n *simulation.Night, phase Phase, stations []StationRow) []string {
	if phase != OnTrail {
		return map[Phase][]string{AtFinal: {"final-hint"}, Finished: {"final-speech", "final-photo"}}[phase]
	}
	row := stations[slices.IndexFunc(stations, func(row StationRow) bool { return !row.Solved })]
	i := strings.TrimPrefix(row.Title, "title-")
	allowed := []string{"title-" + i, "way-" + i}
	if i == "0" {
		allowed = append(allowed, `"lat"`)
	}
	if row.Arrived || !requiresArrival(n) {
		allowed = append(allowed, "task-"+i)
	}
	for hint := range row.Taken {
		allowed = append(allowed, fmt.Sprint("hint-", i, "-", hint))
	}
	return allowed
}

func requiresArrival(n *simulation.Night) (requires bool) {
	for _, named := range n.Events() {
		if e, _ := Rules.Events.Decode(named); named.Name == "revised" && e.(revised).Settings != nil {
			requires = e.(revised).Settings[0].RequireArrival
		}
	}
	return requires
}

// offers chooses evenly among the moves that it is given.
type offers struct {
	*simulation.Night
	from  engine.Viewer
	count int
	move  simulation.Move
}

func (o *offers) add(can bool, command any) {
	if !can {
		return
	}
	if o.count++; o.IntN(o.count) == 0 {
		o.move = simulation.Move{From: o.from, Command: command}
	}
}

func pressAButton(n *simulation.Night) (simulation.Move, bool) {
	o := &offers{Night: n}
	if online := n.Online(); len(online) > 0 && n.IntN(4) > 0 {
		o.onPhone(simulation.OneOf(n, online...))
	} else {
		o.onConsole()
	}
	return o.move, o.count > 0
}

func (o *offers) onPhone(seat Seat) {
	o.from = as(seat)
	view := o.Views()(o.from).(PhoneView)
	extra, asked := view.Extra, view.Extra.Question != nil && view.Extra.Question.Verdict == nil
	o.add(view.Team.Phase == Briefing, Start{})
	o.add(o.IntN(4) == 0, simulation.OneOf[any](o.Night, Say{"chat-" + string(view.Team.ID)}, AskAdvice{}))
	o.add(view.Freeze > 0, Freeze{})
	o.add(extra.Open && extra.Dice.Left > 0, Roll{extra.Dice.Used + 1})
	o.add(extra.Open && extra.Quiz.Left > 0 && !asked, DrawQuestion{extra.Quiz.Used + 1})
	o.add(asked && view.Finale == nil, Reply{extra.Quiz.Used, o.IntN(2)})
	o.add(view.Final != nil, Password{simulation.OneOf(o.Night, "hut", "tuh")})
	if view.Station == nil {
		return
	}
	id, i := view.Station.ID, strings.TrimPrefix(view.Station.Title, "title-")
	o.add(!view.Team.Arrived, EnterCode{id, "code-" + i})
	if task := view.Station.Task; task != nil {
		o.add(true, Answer{id, simulation.OneOf(o.Night, "answer-"+i, "no")})
		o.add(len(task.Costs) > 0, TakeHint{id, len(task.Hints) + 1, slices.Contains(view.Jokers, HintJoker) && o.Flip()})
	}
	o.from = room
	o.Fixes = map[Seat][]engine.Fix{seat: {{Lat: 50 + float64(o.IntN(6))*500*aMetre, Lng: 14.123, Accuracy: 10}}}
	o.add(true, engine.Located{Seat: seat})
}

func (o *offers) onConsole() {
	o.from = host
	teams := o.Views()(host).(ConsoleView).TV.Teams
	team := simulation.OneOf(o.Night, teams...)
	id, state := team.ID, team.Clock.State
	row := simulation.OneOf(o.Night, o.Views()(engine.Viewer{Role: engine.Host, Seat: id}).(ConsoleView).Stations...)
	rarely := func() bool { return o.IntN(6) == 0 }
	o.add(state == Ready, SteerClock{id, Started})
	o.add(state == Running && rarely(), SteerClock{id, simulation.OneOf(o.Night, Paused, Ended, Reset)})
	o.add(state == Halted || state == Stopped, SteerClock{id, Resumed})
	o.add(true, simulation.OneOf[any](o.Night, AddTime{id, simulation.OneOf(o.Night, -1, 1)}, DismissCall{id},
		SetJoker{id, simulation.OneOf(o.Night, HintJoker, FreezeJoker), o.Flip()}, Write{id, "chat-" + string(id)}))
	o.add(!row.Solved && rarely(), MarkStation{id, row.ID, Solved})
	o.add(row.Arrived && rarely(), MarkStation{id, row.ID, Reopened})
	o.add(row.Taken > 0, MarkStation{id, row.ID, HintsReturned})
	o.add(len(teams) < 3, AddTeam{fmt.Sprint("Team ", o.Uint32())})
	o.add(len(teams) > 1 && rarely(), simulation.OneOf[any](o.Night, RemoveTeam{id}, Wipe{id}))
	for _, seat := range o.Seats() {
		o.add(rarely(), MovePlayer{seat, id})
	}
	o.from = room
	o.add(rarely(), engine.Revised{Content: o.Encode(anyPark(o.Night))})
}

func sendAnything(n *simulation.Night) simulation.Move {
	name := simulation.OneOf(n, slices.Sorted(maps.Keys(Rules.Commands))...)
	return simulation.Move{
		From: simulation.OneOf(n, host, simulation.TV, as(n.Anyone()), as(n.Anyone())),
		Command: n.Parse(name, map[string]any{
			"team": simulation.OneOf(n, "", "t1", "t2", "t9"), "station": simulation.OneOf(n, "", "s1", "s2"),
			"seat": n.Anyone(), "text": simulation.OneOf(n, "", "x"), "name": simulation.OneOf(n, "", "x"),
			"number": n.IntN(4) - 1, "try": n.IntN(4) - 1, "option": n.IntN(5) - 1, "minutes": n.IntN(3) - 1,
			"what": simulation.OneOf(n, "", Paused, Arrived, Reopened), "joker": simulation.OneOf(n, "", HintJoker),
		}),
	}
}

// onward has the organiser bring each team home.
func onward(n *simulation.Night) (simulation.Move, bool) {
	teams := n.Views()(host).(ConsoleView).TV.Teams
	team := teams[slices.IndexFunc(teams, func(team TeamRow) bool { return team.Phase != Finished })]
	if team.Phase == Briefing {
		return simulation.Move{From: host, Command: SteerClock{team.ID, Started}}, true
	}
	return simulation.Move{From: host, Command: SteerClock{team.ID, Ended}}, true
}
