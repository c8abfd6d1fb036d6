package rules

import (
	"parlor/backend/engine"
	"parlor/backend/games/hunt/content"
)

// A view has only the newest lines, since phones ask for it again and again.
const chatShown, logShown = 50, 200

// Views returns the builder of one round of views.
func (s *State) Views(live engine.Live) func(engine.Viewer) any {
	v := viewing{s, live}
	return func(viewer engine.Viewer) any {
		if viewer.Role == engine.Host {
			return v.console(viewer.Seat)
		}
		if viewer.Role == engine.Stranger {
			return v.cover()
		}
		if p := s.player(viewer.Seat); p != nil && viewer.Role == engine.Player {
			return v.phone(p)
		}
		return v.tv()
	}
}

type viewing struct {
	*State
	live engine.Live
}

// picture returns the address of the one with that name, if there is one.
func (v viewing) picture(name string) string {
	if id := v.hunt.Media(name); name != "" && id != "" {
		return v.live.MediaURL(id)
	}
	return ""
}

// Cover is what anyone with the link may know of a hunt.
type Cover struct {
	Name     string           `json:"name"`
	Language content.Language `json:"language"`
	Colors   content.Colors   `json:"colors"`
	Villain  string           `json:"villain"`
	// Face has an address for its Photo.
	Face content.Face `json:"face"`
	// Limit is the time that a team starts with.
	Limit    engine.Millis `json:"limit"`
	Stations int           `json:"stations"`
}

func (v viewing) cover() Cover {
	settings := &v.hunt.Settings
	face := settings.Face
	face.Photo = v.picture(face.Photo)
	return Cover{
		Name: v.hunt.Name, Language: v.hunt.Language, Colors: settings.Colors, Villain: settings.Villain, Face: face,
		Limit: engine.Seconds(settings.TimeLimit), Stations: len(v.trail),
	}
}

// Standing is how a team is getting on. It gives no station away.
type Standing struct {
	ID       Seat     `json:"id"`
	Name     string   `json:"name"`
	Phase    Phase    `json:"phase"`
	Clock    Clock    `json:"clock"`
	Pressure Pressure `json:"pressure,omitzero"`
	Solved   int      `json:"solved"`
	Hints    int      `json:"hints"`
	Misses   int      `json:"misses"`
	// Station is the number of the one that it must solve next, and Arrived is set once it is there.
	Station int  `json:"station,omitzero"`
	Arrived bool `json:"arrived,omitzero"`
}

func (v viewing) standing(t *team) Standing {
	standing := Standing{
		ID: t.id, Name: v.nameOf(t), Phase: v.phase(t), Clock: t.clock, Pressure: t.pressure,
		Hints: t.hints, Misses: t.misses,
	}
	for i, station := range v.trail {
		if at := t.visits[station.ID]; at.solved {
			standing.Solved++
		} else if standing.Phase == OnTrail && standing.Station == 0 {
			standing.Station, standing.Arrived = i+1, at.arrived
		}
	}
	return standing
}

// TVView is the teams' progress, for those who stay at home.
type TVView struct {
	Cover
	Teams []TeamRow `json:"teams"`
}

// TeamRow is a team and who is in it.
type TeamRow struct {
	Standing
	Players []engine.Guest `json:"players"`
}

func (v viewing) tv() TVView {
	view := TVView{Cover: v.cover(), Teams: []TeamRow{}}
	for _, t := range v.teams {
		view.Teams = append(view.Teams, TeamRow{v.standing(t), v.members(t)})
	}
	return view
}

func newest[T any](lines []T, most int) []T { return append([]T{}, lines[max(0, len(lines)-most):]...) }
