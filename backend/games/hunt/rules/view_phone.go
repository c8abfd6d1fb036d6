package rules

import (
	"parlor/backend/engine"
	"parlor/backend/games/hunt/content"
)

// PhoneView is a player's. Of Station, Final and Finale it has the one that its team's phase calls for.
type PhoneView struct {
	Cover
	Team Standing `json:"team"`
	// Unready is set while the hunt has problems, so that it cannot be started.
	Unready bool          `json:"unready,omitzero"`
	Intro   content.Intro `json:"intro"`

	Station *StationView `json:"station,omitzero"`
	Final   *FinalView   `json:"final,omitzero"`
	Finale  *Finale      `json:"finale,omitzero"`

	Letters []string `json:"letters"`
	Remark  Remark   `json:"remark,omitzero"`
	Jokers  []Joker  `json:"jokers"`
	// Freeze is for how long the clock can be stopped now.
	Freeze  engine.Millis `json:"freeze,omitzero"`
	Extra   ExtraView     `json:"extra"`
	Chat    []Message     `json:"chat"`
	Calling bool          `json:"calling,omitzero"`
}

// StationView is the way to the station that a team must solve next.
type StationView struct {
	ID string `json:"id"`
	// Number counts along the trail, from 1.
	Number int         `json:"number"`
	Title  string      `json:"title"`
	Icon   string      `json:"icon"`
	Nav    content.Nav `json:"nav"`
	Text   string      `json:"text"`
	Photo  string      `json:"photo,omitzero"`
	// Pin is only for a station that is found on the map. For the others there is Near, once the phone has a fix.
	Pin    *content.Position `json:"pin,omitzero"`
	Near   *Nearness         `json:"near,omitzero"`
	Radius int               `json:"radius"`
	// Vague is the accuracy, in metres, past which a fix does not count.
	Vague int       `json:"vague"`
	Task  *TaskView `json:"task,omitzero"`
}

// TaskView is what is to be done at a station.
type TaskView struct {
	Text    string       `json:"text"`
	Picture string       `json:"picture,omitzero"`
	Tool    content.Tool `json:"tool,omitzero"`
	// Signal is for the Morse receiver.
	Signal string `json:"signal,omitzero"`
	// Hints are those that have been taken. Costs are those of the rest.
	Hints []string        `json:"hints"`
	Costs []engine.Millis `json:"costs"`
}

// FinalView is the last puzzle.
type FinalView struct {
	Letters []string `json:"letters"`
	Hint    string   `json:"hint"`
}

// Finale is the show after the password. Photo and Laugh are addresses.
type Finale struct {
	Loading    []string      `json:"loading"`
	Banner     string        `json:"banner"`
	Speech     string        `json:"speech"`
	Reveal     string        `json:"reveal"`
	Postscript string        `json:"postscript"`
	Photo      string        `json:"photo,omitzero"`
	Spot       *content.Spot `json:"spot,omitzero"`
	Laugh      string        `json:"laugh,omitzero"`
}

// ExtraView is the ways to win time back. They are Open while it is short.
type ExtraView struct {
	Open bool       `json:"open,omitzero"`
	Dice ChanceView `json:"dice"`
	Quiz ChanceView `json:"quiz"`
	// Throw and Question are the latest.
	Throw    *Throw        `json:"throw,omitzero"`
	Question *QuestionView `json:"question,omitzero"`
}

// ChanceView counts tries.
type ChanceView struct {
	Used  int           `json:"used"`
	Left  int           `json:"left"`
	Bonus engine.Millis `json:"bonus"`
}

// QuestionView has a Verdict once it has been answered.
type QuestionView struct {
	Text    string   `json:"text"`
	Options []string `json:"options"`
	Verdict *Verdict `json:"verdict,omitzero"`
}

// Verdict is the option that was chosen, and the one that was right.
type Verdict struct {
	Chosen int           `json:"chosen"`
	Right  int           `json:"right"`
	Won    engine.Millis `json:"won,omitzero"`
}

func (v viewing) phone(p *player) PhoneView {
	t, final := v.teamOf(p.Team), &v.hunt.Settings.Final
	view := PhoneView{
		Cover: v.cover(), Team: v.standing(t), Intro: v.hunt.Settings.Intro, Letters: v.letters(t), Remark: t.remark,
		Jokers: v.jokers(t), Extra: v.extra(t), Chat: newest(t.chat, chatShown), Calling: t.calling,
	}
	if v.barFreeze(t) == nil {
		view.Freeze = engine.Seconds(v.hunt.Settings.Freeze)
	}
	switch view.Team.Phase {
	case Briefing:
		view.Unready = !v.sound
	case OnTrail:
		view.Station = v.way(t, v.live.Fixes[p.Seat])
	case AtFinal:
		view.Final = &FinalView{Letters: v.shuffled(t), Hint: final.Hint}
		view.Letters = view.Final.Letters
	case Finished:
		view.Finale = &Finale{
			Loading: final.Loading, Banner: final.Banner, Speech: final.Speech, Reveal: final.Reveal,
			Postscript: final.Postscript, Photo: v.picture(final.Photo), Spot: final.Spot, Laugh: v.picture(final.Laugh),
		}
	}
	return view
}

func (v viewing) way(t *team, fixes []engine.Fix) *StationView {
	station := v.current(t)
	view := &StationView{
		ID: station.ID, Title: station.Title, Icon: station.Icon, Nav: station.Nav, Text: station.NavText,
		Photo: v.picture(station.NavPhoto), Near: nearness(station, fixes), Radius: station.Radius,
		Vague: max(vagueBeyond, station.Radius),
	}
	for view.Number = 1; &v.trail[view.Number-1] != station; {
		view.Number++
	}
	if pin, pinned := station.Pin(); pinned && station.Nav == content.ByMap {
		view.Pin = &pin
	}
	if !v.seesTask(t, station) {
		return view
	}
	taken := min(t.visits[station.ID].hints, len(station.Hints))
	view.Task = &TaskView{
		Text: station.Task, Picture: v.picture(station.Picture), Tool: station.Tool, Signal: content.Signal(station.Morse),
		Hints: station.Hints[:taken], Costs: []engine.Millis{},
	}
	for hint := taken; hint < len(station.Hints); hint++ {
		view.Task.Costs = append(view.Task.Costs, engine.Seconds(v.hunt.Settings.HintCost(hint)))
	}
	return view
}

func (v viewing) extra(t *team) ExtraView {
	settings := &v.hunt.Settings
	view := ExtraView{
		Open: v.mayWinTime(t),
		Dice: ChanceView{len(t.rolls), v.rollsLeft(t), engine.Seconds(settings.Dice.Bonus)},
		Quiz: ChanceView{len(t.questions), v.questionsLeft(t), engine.Seconds(settings.Quiz.Bonus)},
	}
	if len(t.rolls) > 0 {
		view.Throw = &t.rolls[len(t.rolls)-1]
	}
	if len(t.questions) > 0 {
		last := t.questions[len(t.questions)-1]
		if view.Question = (&QuestionView{Text: last.Text, Options: last.Options}); last.reply != nil {
			view.Question.Verdict = &Verdict{Chosen: last.reply.Option, Right: last.Answer, Won: last.reply.Won}
		}
	}
	return view
}
