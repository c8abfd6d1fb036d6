package rules

import (
	"encoding/json"
	"maps"
	"reflect"
	"slices"

	"parlor/backend/engine"
	"parlor/backend/games/hunt/content"
)

func (m step) begin(begin engine.Begin) error {
	definition := begin.Content
	if before, same := begin.Before.(*State); same && definition == nil {
		definition, _ = json.Marshal(before.hunt) // It is plain data.
	}
	if err := m.revise(definition); err != nil {
		return err
	}
	m.Emit(teamNamed{Team: m.nextTeam()})
	return nil
}

// revise logs only the parts that differ, since an editor saves every few seconds.
func (m step) revise(definition json.RawMessage) error {
	next := content.New()
	if err := json.Unmarshal(definition, next); err != nil {
		return engine.Refuse("That is not a hunt.")
	}
	if _, err := next.Tidy(); err != nil {
		return err
	}
	e := revised{
		Name: next.Name, Language: next.Language, Order: []string{}, Settings: ifChanged(m.hunt.Settings, next.Settings),
		Quiz: ifChanged(m.hunt.Quiz, next.Quiz), Pictures: ifChanged(m.hunt.Pictures, next.Pictures),
	}
	for _, station := range next.Stations {
		if old := m.station(station.ID); old == nil || !reflect.DeepEqual(*old, station) {
			e.Stations = append(e.Stations, station)
		}
		e.Order = append(e.Order, station.ID)
	}
	if !reflect.DeepEqual(m.hunt, *next) {
		m.Emit(e)
	}
	return nil
}

func ifChanged[T any](old, next T) *[1]T {
	if reflect.DeepEqual(old, next) {
		return nil
	}
	return &[1]T{next}
}

// revised leaves out the parts and the stations that stay as they were.
type revised struct {
	Name     string           `json:"name"`
	Language content.Language `json:"language"`
	// Each part is in a list of one, so that an emptied part differs from one that is left out.
	Settings *[1]content.Settings   `json:"settings,omitzero"`
	Quiz     *[1][]content.Question `json:"quiz,omitzero"`
	Pictures *[1][]content.Picture  `json:"pictures,omitzero"`
	// Order has the ids of all the stations.
	Order    []string          `json:"order"`
	Stations []content.Station `json:"stations,omitzero"`
}

func (e revised) apply(s *State) {
	known := slices.Concat(e.Stations, s.hunt.Stations)
	s.hunt.Name, s.hunt.Language, s.hunt.Stations = e.Name, e.Language, []content.Station{}
	for _, id := range e.Order {
		s.hunt.Stations = append(s.hunt.Stations, *find(known, id))
	}
	if e.Settings != nil {
		s.hunt.Settings = e.Settings[0]
	}
	if e.Quiz != nil {
		s.hunt.Quiz = e.Quiz[0]
	}
	if e.Pictures != nil {
		s.hunt.Pictures = e.Pictures[0]
	}
	written := map[string]bool{}
	for i, station := range s.hunt.Stations {
		written[station.ID] = s.written[station.ID] || s.hunt.Whole(i)
	}
	s.trail = slices.DeleteFunc(s.hunt.Trail(), func(station content.Station) bool { return !written[station.ID] })
	s.written, s.sound = written, len(s.hunt.Problems()) == 0
	for _, t := range s.teams {
		maps.DeleteFunc(t.visits, func(id string, _ visit) bool { return s.station(id) == nil })
	}
}

func (s *State) station(id string) *content.Station { return find(s.hunt.Stations, id) }

func find(stations []content.Station, id string) *content.Station {
	if at := slices.IndexFunc(stations, func(s content.Station) bool { return s.ID == id }); at >= 0 {
		return &stations[at]
	}
	return nil
}
