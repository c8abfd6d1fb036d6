package rules

import "cmp"

// ConsoleView has every team in brief, and one in full.
type ConsoleView struct {
	TV TVView `json:"tv"`
	// Unready is set while the hunt has problems.
	Unready bool `json:"unready,omitzero"`
	// Calling are the teams that need advice, and Messages counts the lines of each team's chat.
	Calling  []Seat       `json:"calling"`
	Messages map[Seat]int `json:"messages"`

	Team     Seat         `json:"team"`
	Stations []StationRow `json:"stations"`
	Jokers   []Joker      `json:"jokers"`
	Chat     []Message    `json:"chat"`
	Log      []Entry      `json:"log"`
}

// StationRow is a team's progress at a station, with what the organiser needs in order to advise.
type StationRow struct {
	ID      string   `json:"id"`
	Title   string   `json:"title"`
	Icon    string   `json:"icon"`
	Code    string   `json:"code"`
	Answers []string `json:"answers"`
	Current bool     `json:"current,omitzero"`
	Arrived bool     `json:"arrived,omitzero"`
	Solved  bool     `json:"solved,omitzero"`
	// Taken counts the hints, of which there are Hints.
	Taken int `json:"taken"`
	Hints int `json:"hints"`
}

// console falls back on the first team, since the one that was looked at may have been removed.
func (v viewing) console(id Seat) ConsoleView {
	t := cmp.Or(v.teamOf(id), v.teams[0])
	view := ConsoleView{
		TV: v.tv(), Unready: !v.sound, Calling: []Seat{}, Messages: map[Seat]int{},
		Team: t.id, Stations: []StationRow{}, Jokers: v.jokers(t),
		Chat: newest(t.chat, logShown), Log: newest(t.log, logShown),
	}
	for _, other := range v.teams {
		if view.Messages[other.id] = len(other.chat); other.calling {
			view.Calling = append(view.Calling, other.id)
		}
	}
	current := v.current(t)
	for i, station := range v.trail {
		at := t.visits[station.ID]
		view.Stations = append(view.Stations, StationRow{
			ID: station.ID, Title: station.Title, Icon: station.Icon, Code: station.Code, Answers: station.Answers,
			Current: &v.trail[i] == current, Arrived: at.arrived, Solved: at.solved, Taken: at.hints, Hints: len(station.Hints),
		})
	}
	return view
}

// jokers are those that a team still holds.
func (s *State) jokers(t *team) []Joker {
	held := []Joker{}
	if !t.spent[HintJoker] {
		held = append(held, HintJoker)
	}
	if !t.spent[FreezeJoker] && s.hunt.Settings.Freeze > 0 {
		held = append(held, FreezeJoker)
	}
	return held
}
