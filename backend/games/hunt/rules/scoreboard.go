package rules

import (
	"cmp"
	"slices"

	"parlor/backend/engine"
)

// Scoreboard counts the stations that are solved. The teams play against the clock, so none has a place.
func (s *State) Scoreboard(now engine.Millis) (sides []engine.Side) {
	for _, t := range s.teams {
		at := viewing{State: s}.standing(t)
		sides = append(sides, engine.Side{
			ID: t.id, Name: at.Name, Players: s.members(t), Score: at.Solved,
			Course: &engine.Course{
				Phase: string(at.Phase), Clock: string(t.clock.State), SecondsLeft: int(s.timeLeft(t.clock, now) / 1000),
				Station: at.Station, Arrived: at.Arrived, Stations: len(s.trail), Hints: at.Hints, Misses: at.Misses,
			},
		})
	}
	slices.SortStableFunc(sides, func(a, b engine.Side) int { return cmp.Compare(b.Score, a.Score) })
	return sides
}
