package rules

import (
	"slices"
	"strings"
	"testing"

	"parlor/backend/engine"
	"parlor/backend/games/hunt/content"
	"parlor/backend/simulation"
)

var ada, bo = as("Ada"), as("Bo")

func TestATeamSharesOneTrailFromTheBriefingToTheFinale(t *testing.T) {
	o := newOuting(t, park(), "Ada", "Bo")
	o.walk("Ada", 5, 0).As(ada, Start{}).As(bo, Start{})
	o.wantText("the line", o.Status().Line, "1 team is on the trail.")
	o.Refused(bo, Answer{"s1", "answer-0"}, "Get to the station first").Refused(bo, EnterCode{"s1", "code-1"}, "not this")
	o.walk("Ada", 5, 41).walk("Ada", 500, 0)
	o.wantText("an arrival from outside, or by a vague fix", o.phone("Bo").Team.Arrived, false)
	o.walk("Ada", 20, -100, 39, 100)
	o.wantText("the task, after passing by", o.phone("Bo").Station.Task.Text, "task-0")

	o.As(bo, Answer{"s1", "no"})
	first := o.phone("Ada").Remark
	o.As(bo, Answer{"s1", "no"})
	o.wantText("the same taunt twice", o.phone("Ada").Remark.Text == first.Text, false)
	o.As(bo, Answer{"s1", " ANSWÉR-0 "}).Refused(ada, Answer{"s1", "answer-0"}, "moved on")
	o.wantText("the cheer", o.phone("Ada").Remark, Remark{Number: 3, Right: true, Text: "Grr.", By: "Bo", Letter: "H"})

	o.Refused(ada, Password{"hut"}, "moved on").solve("Ada", 1).As(ada, EnterCode{"s3", "code-2"})
	o.wantText("the signal", o.phone("Bo").Station.Task.Signal, "... --- ...")
	o.solve("Bo", 2)
	letters := o.phone("Ada").Final.Letters
	o.wantText("the letters", slices.Sorted(slices.Values(letters)), []string{"H", "T", "U"})
	o.wantText("the password, spelt out", strings.Join(letters, "") == "HUT", false)
	o.Wait(minute).As(ada, Password{"thu"}, Password{"hut"}).Wait(minute).wantLeft("Bo", 59*minute)
	o.wantText("the treasure", o.phone("Bo").Finale.Photo, "/media/final-photo")
	o.wantText("the end", []any{o.Status().Stage, o.phone("Bo").Team.Misses}, []any{engine.Over, 3})
	o.wantText("a position in the log", strings.Contains(string(simulation.Encoded(o.Unsaved())), "14.12301"), false)
}

func TestARiddleGivesWarmthAndWordsGiveTheDistance(t *testing.T) {
	o := newOuting(t, park(), "Ada").As(ada, Start{}).solve("Ada", 0)
	for _, c := range []struct {
		accuracy float64
		north    []float64
		want     Nearness
	}{
		{5, []float64{0}, Nearness{Warmth: 1}},
		{5, []float64{700, 712, 714}, Nearness{Warmth: 2, Trend: Warmer}},
		{5, []float64{800, 940, 925}, Nearness{Warmth: 5, Trend: Colder}},
		{50, []float64{800, 815}, Nearness{Warmth: 3}},
	} {
		o.wantText("the riddle", *o.walk("Ada", c.accuracy, c.north...).phone("Ada").Station.Near, c.want)
	}
	o.wantText("the words", *o.solve("Ada", 1).walk("Ada", 5, 1877).phone("Ada").Station.Near, Nearness{Distance: 125})
}

func TestHintsCostTimeOnceAndCanBeGivenBack(t *testing.T) {
	h := park()
	h.Settings.RequireArrival = false
	o := newOuting(t, h, "Ada", "Bo").As(ada, Start{}, TakeHint{Station: "s1", Number: 1})
	o.Refused(bo, TakeHint{Station: "s1", Number: 1}, "moved on").wantLeft("Bo", 58*minute)
	o.As(bo, TakeHint{"s1", 2, true}).Refused(ada, TakeHint{"s1", 3, true}, "has been used")
	o.As(ada, TakeHint{"s1", 3, false}).Refused(ada, TakeHint{"s1", 4, false}, "moved on").wantLeft("Bo", 55*minute)
	o.As(host, MarkStation{"t1", "s1", HintsReturned}, SetJoker{"t1", HintJoker, true}).wantLeft("Bo", 60*minute)
	view := o.phone("Ada")
	o.wantText("the hints", []any{view.Station.Task.Hints, view.Station.Task.Costs, view.Jokers},
		"[[] [120000 180000 180000] [hint freeze]]")
}

func TestTheClockRunsThroughARestartButNotAFreezeOrAPause(t *testing.T) {
	o := newOuting(t, park(), "Ada").Wait(minute).As(ada, Start{}).As(host, engine.Pause{})
	o.Restart(10*minute).wantLeft("Ada", 50*minute).As(ada, Freeze{}).Refused(ada, Freeze{}, "has been used")
	o.Wait(2*minute).As(host, SteerClock{"t1", Paused}).Restart(30*minute).As(host, SteerClock{"t1", Resumed})
	o.Wait(3*minute).wantLeft("Ada", 50*minute).Wait(minute).wantLeft("Ada", 49*minute)
	o.As(host, AddTime{"t1", -9}, SteerClock{"t1", Ended}).Wait(minute).wantLeft("Ada", 40*minute)
	o.Refused(host, SteerClock{"t1", Paused}, "is stopped").As(host, SteerClock{"t1", Reset}).wantLeft("Ada", 60*minute)
	o.wantText("the phase", o.phone("Ada").Team.Phase, Briefing)
}

func TestTimeIsWonBackOnceItIsShortAndOvertimeGoesOn(t *testing.T) {
	o := newOuting(t, park(), "Ada", "Bo").As(ada, Start{}).Wait(50*minute - 1)
	o.Refused(ada, Roll{1}, "only once it is short").Wait(1)
	o.As(ada, DrawQuestion{1}).Refused(bo, DrawQuestion{2}, "moved on")
	o.As(bo, Reply{1, 0}).wantLeft("Ada", 12*minute).Refused(ada, Roll{1}, "only once it is short")
	o.Wait(2*minute).Wait(30*minute).As(ada, DrawQuestion{2}, Reply{2, 1}).Refused(ada, DrawQuestion{3}, "No try")
	o.wantText("the verdict", *o.phone("Bo").Extra.Question.Verdict, Verdict{Chosen: 1})
	left := -20 * minute
	for try := 1; try <= 3; try++ {
		o.As(ada, Roll{try}).Refused(bo, Roll{try}, "moved on")
		if throw := o.phone("Bo").Extra.Throw; throw.Ours > throw.Villain {
			left += 2 * minute
		}
	}
	o.Refused(ada, Roll{4}, "No try").wantLeft("Ada", left).solve("Ada", 0)
	chat := o.phone("Ada").Chat
	o.wantText("the gloating", []any{len(chat), chat[0].Gloat, chat[1].Gloat}, []any{2, Low, Overtime})
}

func TestProgressFollowsIDsThroughAnEdit(t *testing.T) {
	h := park()
	h.Settings.Final.Answers = nil
	_, _ = h.Tidy() // for the ids
	o := newOuting(t, h, "Ada").Refused(ada, Start{}, "not ready").Refused(host, SteerClock{"t1", Started}, "not ready")
	revise := func(edit func(h *content.Hunt)) PhoneView {
		edit(h)
		return o.As(room, engine.Revised{Content: simulation.Encoded(h)}).Restart(0).phone("Ada")
	}
	revise(func(h *content.Hunt) { h.Settings.Final.Answers = []string{"hut"} })
	o.As(ada, Start{}).solve("Ada", 0, 1)
	o.wantText("after a new order", revise(func(h *content.Hunt) { slices.Reverse(h.Stations) }).Letters, "[U H]")
	o.wantText("one disabled", revise(func(h *content.Hunt) { h.Stations[1].Disabled = true }).Letters, "[H]")
	o.wantText("and back", revise(func(h *content.Hunt) { h.Stations[1].Disabled = false }).Letters, "[U H]")
	o.wantText("one renamed", revise(func(h *content.Hunt) { h.Stations[1].ID = "gate" }).Letters, "[H]")
	last := string(simulation.Encoded(o.Log[len(o.Log)-1]))
	o.wantText("what an edit logs", []bool{strings.Contains(last, "task-1"), strings.Contains(last, "task-0")},
		"[true false]")
	steps := len(o.Log)
	revise(func(*content.Hunt) {})
	o.wantText("the steps after no change", len(o.Log), steps)
	o.wantText("with no quiz", revise(func(h *content.Hunt) { h.Quiz, h.Pictures = nil, nil }).Extra.Quiz.Left, 0)
}

func TestTheOrganiserSortsTeamsAndAnswersCalls(t *testing.T) {
	o := newOuting(t, park(), "Ada", "Bo").Refused(ada, AddTeam{"Owls"}, "not yours").Refused(host, Start{}, "not yours")
	o.As(host, AddTeam{"Owls"}, MovePlayer{"Bo", "t2"}).Refused(host, RenameTeam{"t1", "OWLS"}, "Another team")
	o.As(bo, Start{}, Say{"Help"}, AskAdvice{}).As(host, Write{Text: "Hurry!"})
	o.wantText("who calls", o.console("t1").Calling, "[t2]")
	o.As(host, Write{"t2", "Look up."}, MarkStation{"t2", "s1", Solved}, MarkStation{"t2", "s2", Arrived})
	o.wantText("the chats", []any{o.console("t2").Calling, len(o.phone("Ada").Chat), len(o.phone("Bo").Chat)}, "[[] 1 3]")
	o.wantText("the tasks", []any{o.phone("Ada").Team.Phase, o.phone("Bo").Station.Task.Text}, "[briefing task-1]")
	o.As(host, MarkStation{"t2", "s1", Reopened})
	o.wantText("a reopened task", o.phone("Bo").Station.Task.Text, "task-0")
	o.As(host, RemoveTeam{"t1"}).Refused(host, RemoveTeam{"t2"}, "needs one team")
	o.wantText("Ada's new team", o.phone("Ada").Team.Name, "Owls")
	o.As(host, Wipe{})
	view := o.console("t1")
	o.wantText("after a wipe", []any{view.Team, view.Chat, view.Log, len(view.TV.Teams[0].Players)}, "[t2 [] [] 2]")
	o.wantText("the stage", o.Status().Stage, engine.Lobby)
}
