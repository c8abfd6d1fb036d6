package hunt

import (
	"cmp"
	"fmt"
	"reflect"
	"slices"

	"parlor/backend/games/hunt/content"
)

// parts name what can differ between two hunts, the stations aside.
var parts = []struct {
	name string
	of   func(h *content.Hunt, s *content.Settings) any
}{
	{"Language", func(h *content.Hunt, _ *content.Settings) any { return h.Language }},
	{"Clock and rules", func(_ *content.Hunt, s *content.Settings) any {
		return []any{s.TimeLimit, s.HintPenalty, s.Freeze, s.LowTime, s.Dice, s.Quiz, s.RequireArrival}
	}},
	{"Story", func(_ *content.Hunt, s *content.Settings) any {
		return []any{s.Villain, s.Intro, s.Taunts, s.Cheers, s.LowTimeText, s.TimeUpText}
	}},
	{"Team's name", func(_ *content.Hunt, s *content.Settings) any { return s.TeamName }},
	{"Final", func(_ *content.Hunt, s *content.Settings) any { return s.Final }},
	{"Face", func(_ *content.Hunt, s *content.Settings) any { return s.Face }},
	{"Colours", func(_ *content.Hunt, s *content.Settings) any { return s.Colors }},
	{"Quiz", func(h *content.Hunt, _ *content.Settings) any { return h.Quiz }},
	{"Pictures", func(h *content.Hunt, _ *content.Settings) any { return h.Pictures }},
}

func changes(before, after []byte) (said []string) {
	old, err := decode(before)
	hunt, unread := decode(after)
	if cmp.Or(err, unread) != nil {
		return nil
	}
	if old.Name != hunt.Name {
		said = append(said, "Renamed from “"+old.Name+"”")
	}
	for _, part := range parts {
		if !reflect.DeepEqual(part.of(old, &old.Settings), part.of(hunt, &hunt.Settings)) {
			said = append(said, part.name+" changed")
		}
	}
	return append(said, stationChanges(old.Stations, hunt.Stations)...)
}

func stationChanges(old, stations []content.Station) (said []string) {
	say := func(s content.Station, what string) {
		said = append(said, fmt.Sprintf("Station “%s” %s", cmp.Or(s.Title, s.ID), what))
	}
	find := func(among []content.Station, id string) int {
		return slices.IndexFunc(among, func(s content.Station) bool { return s.ID == id })
	}
	var order []int
	for _, station := range stations {
		at := find(old, station.ID)
		if at < 0 {
			say(station, "added")
			continue
		}
		was := old[at]
		if order = append(order, at); reflect.DeepEqual(was, station) {
			continue
		}
		if was.Lat, was.Lng = station.Lat, station.Lng; reflect.DeepEqual(was, station) {
			say(station, "moved on the map")
		} else {
			say(station, "changed")
		}
	}
	for _, station := range old {
		if find(stations, station.ID) < 0 {
			say(station, "removed")
		}
	}
	if !slices.IsSorted(order) {
		said = append(said, "Stations put in another order")
	}
	return said
}
