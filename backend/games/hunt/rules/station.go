package rules

import (
	"unicode/utf8"

	"parlor/backend/engine"
	"parlor/backend/games/hunt/content"
)

// visit is a team's progress at one station.
type visit struct {
	arrived, solved bool
	hints           int
	paid            engine.Millis // for those
}

// current is the first station that a team has not solved, if there is one.
func (s *State) current(t *team) *content.Station {
	for i := range s.trail {
		if !t.visits[s.trail[i].ID].solved {
			return &s.trail[i]
		}
	}
	return nil
}

func (s *State) seesTask(t *team, station *content.Station) bool {
	return t.visits[station.ID].arrived || !s.hunt.Settings.RequireArrival
}

// at returns the station that a command names, if the team is still on it.
func (m move) at(id string) (*content.Station, error) {
	if m.phase(m.team) != OnTrail || m.current(m.team).ID != id {
		return nil, engine.ErrStale
	}
	return m.current(m.team), nil
}

// atTask is [move.at] for what needs the task.
func (m move) atTask(id string) (*content.Station, error) {
	station, err := m.at(id)
	if err == nil && !m.seesTask(m.team, station) {
		return nil, engine.Refuse("Get to the station first.")
	}
	return station, err
}

// Remark is the villain's word on a team's last answer.
type Remark struct {
	// Number grows with each.
	Number int  `json:"number"`
	Right  bool `json:"right"`
	// Text is the organiser's. Without it, the page picks one of its own by the Number.
	Text string `json:"text,omitzero"`
	// By gave the answer, and Typed is a wrong one. Letter is what a right one has earned.
	By     string `json:"by,omitzero"`
	Typed  string `json:"typed,omitzero"`
	Letter string `json:"letter,omitzero"`
}

// pick draws a line, and never the one just heard if there is another.
func (m move) pick(lines []string) string {
	if len(lines) == 0 {
		return ""
	}
	at := m.lot("remark", m.remark.Number).IntN(len(lines))
	if lines[at] == m.remark.Text {
		at = (at + 1) % len(lines)
	}
	return lines[at]
}

// Answer is given to a station's task. A wrong one costs nothing but a taunt.
type Answer struct {
	Station string `json:"station"`
	Text    string `json:"text"`
}

func (c Answer) play(m move) error {
	station, err := m.atTask(c.Station)
	if err != nil {
		return err
	}
	right, err := m.judge(station.ID, station.Answers, c.Text)
	if right {
		m.solve(station)
	}
	return err
}

func (m move) judge(station string, answers []string, typed string) (right bool, err error) {
	switch typed = engine.CleanText(typed); {
	case utf8.RuneCountInString(typed) > 2*content.Bounds.Name:
		return false, engine.Refuse("No answer is that long.")
	case content.Key(typed) == "":
		return false, engine.Refuse("Type an answer.")
	case content.Accepts(answers, typed):
		return true, nil
	}
	m.Emit(missed{m.deed(), station, typed, m.pick(m.hunt.Settings.Taunts)})
	return false, nil
}

// missed has no station if it was the password.
type missed struct {
	deed
	Station string `json:"station,omitzero"`
	Typed   string `json:"typed"`
	Line    string `json:"line,omitzero"`
}

func (e missed) apply(s *State) {
	t := e.note(s, Entry{What: Missed, Station: e.Station, Text: e.Typed})
	t.misses++
	t.remark = Remark{Number: t.remark.Number + 1, Text: e.Line, By: e.By, Typed: e.Typed}
}

func (m move) solve(station *content.Station) {
	line := station.Success
	if line == "" {
		line = m.pick(m.hunt.Settings.Cheers)
	}
	m.Emit(solved{m.deed(), station.ID, line, station.Letter})
}

type solved struct {
	deed
	Station string `json:"station"`
	Line    string `json:"line,omitzero"`
	Letter  string `json:"letter,omitzero"`
}

func (e solved) apply(s *State) {
	t := e.note(s, Entry{What: Solved, Station: e.Station})
	v := t.visits[e.Station]
	v.arrived, v.solved = true, true
	t.visits[e.Station] = v
	t.remark = Remark{Number: t.remark.Number + 1, Right: true, Text: e.Line, By: e.By, Letter: e.Letter}
}

// MarkStation has one of Arrived, Solved, Reopened and HintsReturned happen, at any station that is played.
type MarkStation struct {
	Team    Seat      `json:"team"`
	Station string    `json:"station"`
	What    Happening `json:"what"`
}

func (c MarkStation) control(m step) error {
	return m.steer(c.Team, func(m move) error {
		switch station, v := find(m.trail, c.Station), m.visits[c.Station]; {
		case station == nil:
			return engine.Refuse("That station is not on the trail.")
		case c.What == Arrived && !v.arrived:
			m.Emit(arrived{deed: m.deed(), Station: c.Station})
		case c.What == Solved && !v.solved:
			m.solve(station)
		case c.What == Reopened && v.arrived:
			m.Emit(reopened{m.deed(), c.Station})
		case c.What == HintsReturned && v.hints > 0:
			m.Emit(hintsReturned{m.deed(), c.Station, v.paid})
		default:
			return engine.ErrStale
		}
		return nil
	})
}

// reopened takes back the solution, or if there is none, the arrival.
type reopened struct {
	deed
	Station string `json:"station"`
}

func (e reopened) apply(s *State) {
	t := e.note(s, Entry{What: Reopened, Station: e.Station})
	v := t.visits[e.Station]
	if v.solved { // No phone is to go on cheering.
		t.remark = Remark{Number: t.remark.Number}
	}
	v.arrived, v.solved = v.solved, false
	t.visits[e.Station] = v
}
