package rules

import (
	"cmp"
	"slices"

	"parlor/backend/engine"
)

// Standing is a contestant's score and place. Equal scores share a place.
type Standing struct {
	engine.Guest
	Score Points `json:"score"`
	Place int    `json:"place"`
}

// standings lists everyone, leaders first.
func (s *State) standings() []Standing {
	ranked := slices.Clone(s.contestants)
	slices.SortStableFunc(ranked, s.ahead)
	standings := make([]Standing, len(ranked))
	for i, c := range ranked {
		standings[i] = Standing{Guest: c.Guest, Score: c.score, Place: i + 1}
		if i > 0 && s.ahead(ranked[i-1], c) == 0 {
			standings[i].Place = standings[i-1].Place
		}
	}
	return standings
}

// Scoreboard is the standings, with who plays for each.
func (s *State) Scoreboard(engine.Millis) (sides []engine.Side) {
	for _, standing := range s.standings() {
		side := engine.Alone(standing.Guest)
		side.Score, side.Place = int(standing.Score), standing.Place
		if team := s.team(standing.Seat); team != nil {
			side.Players = nil
			for _, player := range team.members {
				side.Players = append(side.Players, player.Guest)
			}
		}
		sides = append(sides, side)
	}
	return sides
}

// firstPlace lists the leader, or all who tie for the lead.
func (s *State) firstPlace() (first []*contestant) {
	for _, c := range s.contestants {
		if len(first) == 0 || s.ahead(c, first[0]) < 0 {
			first = append(first[:0], c)
		} else if s.ahead(c, first[0]) == 0 {
			first = append(first, c)
		}
	}
	return first
}

// ahead orders contestants by score, and then by a tiebreak won.
func (s *State) ahead(a, b *contestant) int {
	switch {
	case a.score != b.score:
		return cmp.Compare(b.score, a.score)
	case a.Seat == s.tieWinner:
		return -1
	case b.Seat == s.tieWinner:
		return 1
	}
	return 0
}
