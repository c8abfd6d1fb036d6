package rules

import (
	"slices"
	"strings"
	"testing"

	"parlor/backend/engine"
	"parlor/backend/games/hunt/content"
)

var ada, bo = as("Ada"), as("Bo")

func TestATeamSharesOneTrailFromTheBriefingToTheFinale(t *testing.T) {
	o := newOuting(t, park(), "Ada", "Bo")
	o.walk("Ada", 5, 0).do(ada, Start{}).do(bo, Start{})
	o.refuse(bo, Answer{"s1", "answer-0"}, "Get to the station first").refuse(bo, EnterCode{"s1", "code-1"}, "not this")
	o.walk("Ada", 5, 41).walk("Ada", 500, 0)
	o.want("an arrival from outside, or by a vague fix", o.phone("Bo").Team.Arrived, false)
	o.walk("Ada", 20, -100, 39, 100)
	o.want("the task, after passing by", o.phone("Bo").Station.Task.Text, "task-0")

	o.do(bo, Answer{"s1", "no"})
	first := o.phone("Ada").Remark
	o.do(bo, Answer{"s1", "no"})
	o.want("the same taunt twice", o.phone("Ada").Remark.Text == first.Text, false)
	o.do(bo, Answer{"s1", " ANSWÉR-0 "}).refuse(ada, Answer{"s1", "answer-0"}, "moved on")
	o.want("the cheer", o.phone("Ada").Remark, Remark{Number: 3, Right: true, Text: "Grr.", By: "Bo", Letter: "H"})

	o.refuse(ada, Password{"hut"}, "moved on").solve("Ada", 1).do(ada, EnterCode{"s3", "code-2"})
	o.want("the signal", o.phone("Bo").Station.Task.Signal, "... --- ...")
	o.solve("Bo", 2)
	letters := o.phone("Ada").Final.Letters
	o.want("the letters", slices.Sorted(slices.Values(letters)), []string{"H", "T", "U"})
	o.want("the password, spelt out", strings.Join(letters, "") == "HUT", false)
	o.wait(minute).do(ada, Password{"thu"}, Password{"hut"}).wait(minute).wantLeft("Bo", 59*minute)
	o.want("the treasure", o.phone("Bo").Finale.Photo, "/media/final-photo")
	o.want("the end", []any{o.Status().Stage, o.phone("Bo").Team.Misses}, []any{engine.Over, 3})
	o.want("a position in the log", strings.Contains(string(o.encode(o.Unsaved())), "14.12301"), false)
}

func TestARiddleGivesWarmthAndWordsGiveTheDistance(t *testing.T) {
	o := newOuting(t, park(), "Ada").do(ada, Start{}).solve("Ada", 0)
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
		o.want("the riddle", *o.walk("Ada", c.accuracy, c.north...).phone("Ada").Station.Near, c.want)
	}
	o.want("the words", *o.solve("Ada", 1).walk("Ada", 5, 1877).phone("Ada").Station.Near, Nearness{Distance: 125})
}

func TestHintsCostTimeOnceAndCanBeGivenBack(t *testing.T) {
	h := park()
	h.Settings.RequireArrival = false
	o := newOuting(t, h, "Ada", "Bo").do(ada, Start{}, TakeHint{Station: "s1", Number: 1})
	o.refuse(bo, TakeHint{Station: "s1", Number: 1}, "moved on").wantLeft("Bo", 58*minute)
	o.do(bo, TakeHint{"s1", 2, true}).refuse(ada, TakeHint{"s1", 3, true}, "has been used")
	o.do(ada, TakeHint{"s1", 3, false}).refuse(ada, TakeHint{"s1", 4, false}, "moved on").wantLeft("Bo", 55*minute)
	o.do(host, MarkStation{"t1", "s1", HintsReturned}, SetJoker{"t1", HintJoker, true}).wantLeft("Bo", 60*minute)
	view := o.phone("Ada")
	o.want("the hints", []any{view.Station.Task.Hints, view.Station.Task.Costs, view.Jokers},
		"[[] [120000 180000 180000] [hint freeze]]")
}

func TestTheClockRunsThroughARestartButNotAFreezeOrAPause(t *testing.T) {
	o := newOuting(t, park(), "Ada").wait(minute).do(ada, Start{}).do(host, engine.Pause{})
	o.restart(10*minute).wantLeft("Ada", 50*minute).do(ada, Freeze{}).refuse(ada, Freeze{}, "has been used")
	o.wait(2*minute).do(host, SteerClock{"t1", Paused}).restart(30*minute).do(host, SteerClock{"t1", Resumed})
	o.wait(3*minute).wantLeft("Ada", 50*minute).wait(minute).wantLeft("Ada", 49*minute)
	o.do(host, AddTime{"t1", -9}, SteerClock{"t1", Ended}).wait(minute).wantLeft("Ada", 40*minute)
	o.refuse(host, SteerClock{"t1", Paused}, "is stopped").do(host, SteerClock{"t1", Reset}).wantLeft("Ada", 60*minute)
	o.want("the phase", o.phone("Ada").Team.Phase, Briefing)
}

func TestTimeIsWonBackOnceItIsShortAndOvertimeGoesOn(t *testing.T) {
	o := newOuting(t, park(), "Ada", "Bo").do(ada, Start{}).wait(50*minute - 1)
	o.refuse(ada, Roll{1}, "only once it is short").wait(1)
	o.do(ada, DrawQuestion{1}).refuse(bo, DrawQuestion{2}, "moved on")
	o.do(bo, Reply{1, 0}).wantLeft("Ada", 12*minute).refuse(ada, Roll{1}, "only once it is short")
	o.wait(2*minute).wait(30*minute).do(ada, DrawQuestion{2}, Reply{2, 1}).refuse(ada, DrawQuestion{3}, "No try")
	o.want("the verdict", *o.phone("Bo").Extra.Question.Verdict, Verdict{Chosen: 1})
	left := -20 * minute
	for try := 1; try <= 3; try++ {
		o.do(ada, Roll{try}).refuse(bo, Roll{try}, "moved on")
		if throw := o.phone("Bo").Extra.Throw; throw.Ours > throw.Villain {
			left += 2 * minute
		}
	}
	o.refuse(ada, Roll{4}, "No try").wantLeft("Ada", left).solve("Ada", 0)
	chat := o.phone("Ada").Chat
	o.want("the gloating", []any{len(chat), chat[0].Gloat, chat[1].Gloat}, []any{2, Low, Overtime})
}

func TestProgressFollowsIDsThroughAnEdit(t *testing.T) {
	h := park()
	h.Settings.Final.Answers = nil
	_, _ = h.Tidy() // for the ids
	o := newOuting(t, h, "Ada").refuse(ada, Start{}, "not ready").refuse(host, SteerClock{"t1", Started}, "not ready")
	revise := func(edit func(h *content.Hunt)) PhoneView {
		edit(h)
		return o.do(room, engine.Revised{Content: o.encode(h)}).restart(0).phone("Ada")
	}
	revise(func(h *content.Hunt) { h.Settings.Final.Answers = []string{"hut"} })
	o.do(ada, Start{}).solve("Ada", 0, 1)
	o.want("after a new order", revise(func(h *content.Hunt) { slices.Reverse(h.Stations) }).Letters, "[U H]")
	o.want("one disabled", revise(func(h *content.Hunt) { h.Stations[1].Disabled = true }).Letters, "[H]")
	o.want("and back", revise(func(h *content.Hunt) { h.Stations[1].Disabled = false }).Letters, "[U H]")
	o.want("one renamed", revise(func(h *content.Hunt) { h.Stations[1].ID = "gate" }).Letters, "[H]")
	last := string(o.encode(o.log[len(o.log)-1]))
	o.want("what an edit logs", []bool{strings.Contains(last, "task-1"), strings.Contains(last, "task-0")}, "[true false]")
	steps := len(o.log)
	revise(func(*content.Hunt) {})
	o.want("the steps after no change", len(o.log), steps)
	o.want("with no quiz", revise(func(h *content.Hunt) { h.Quiz, h.Pictures = nil, nil }).Extra.Quiz.Left, 0)
}

func TestTheOrganiserSortsTeamsAndAnswersCalls(t *testing.T) {
	o := newOuting(t, park(), "Ada", "Bo").refuse(ada, AddTeam{"Owls"}, "not yours").refuse(host, Start{}, "not yours")
	o.do(host, AddTeam{"Owls"}, MovePlayer{"Bo", "t2"}).refuse(host, RenameTeam{"t1", "OWLS"}, "Another team")
	o.do(bo, Start{}, Say{"Help"}, AskAdvice{}).do(host, Write{Text: "Hurry!"})
	o.want("who calls", o.console("t1").Calling, "[t2]")
	o.do(host, Write{"t2", "Look up."}, MarkStation{"t2", "s1", Solved}, MarkStation{"t2", "s2", Arrived})
	o.want("the chats", []any{o.console("t2").Calling, len(o.phone("Ada").Chat), len(o.phone("Bo").Chat)}, "[[] 1 3]")
	o.want("the tasks", []any{o.phone("Ada").Team.Phase, o.phone("Bo").Station.Task.Text}, "[briefing task-1]")
	o.do(host, MarkStation{"t2", "s1", Reopened})
	o.want("a reopened task", o.phone("Bo").Station.Task.Text, "task-0")
	o.do(host, RemoveTeam{"t1"}).refuse(host, RemoveTeam{"t2"}, "needs one team")
	o.want("Ada's new team", o.phone("Ada").Team.Name, "Owls")
	o.do(host, Wipe{})
	view := o.console("t1")
	o.want("after a wipe", []any{view.Team, view.Chat, view.Log, len(view.TV.Teams[0].Players)}, "[t2 [] [] 2]")
	o.want("the stage", o.Status().Stage, engine.Lobby)
}
