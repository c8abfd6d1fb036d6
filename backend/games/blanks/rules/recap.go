package rules

import (
	"slices"
	"strconv"

	"parlor/backend/engine"
)

// Win is a round's winning sentence.
type Win struct {
	Round    int          `json:"round"`
	Question Question     `json:"question"`
	Cards    []string     `json:"cards"`
	Winner   engine.Guest `json:"winner"`
	ByLot    bool         `json:"byLot,omitzero"`
	// Left is set if its author had left, and so took no trophy.
	Left bool `json:"left,omitzero"`
}

// Standing is a player's place.
type Standing struct {
	engine.Guest
	// Place counts from 1, and is shared in a tie.
	Place    int `json:"place"`
	Trophies int `json:"trophies"`
}

// Recap looks back on a game.
type Recap struct {
	// Standings have the best first. If nobody has a trophy, nobody has won.
	Standings []Standing `json:"standings"`
	Wins      []Win      `json:"wins"`
}

// ranked keeps whoever won a trophy before they left, so that a champion can go home.
func (s *State) ranked() []*player {
	players := those(s.players, func(p *player) bool { return !p.gone || p.trophies > 0 })
	if s.bot != nil {
		players = append(players, s.bot)
	}
	slices.SortStableFunc(players, func(a, b *player) int { return b.trophies - a.trophies })
	return players
}

func (s *State) leaders() []*player {
	players := s.ranked()
	return those(players, func(p *player) bool { return p.trophies > 0 && p.trophies == players[0].trophies })
}

func (s *State) recap() Recap {
	recap, players := Recap{Standings: []Standing{}, Wins: append([]Win{}, s.wins...)}, s.ranked()
	for _, p := range players {
		place := 1 + slices.IndexFunc(players, func(other *player) bool { return other.trophies == p.trophies })
		recap.Standings = append(recap.Standings, Standing{Guest: p.Guest, Place: place, Trophies: p.trophies})
	}
	return recap
}

// Recap returns a [Recap].
func (s *State) Recap() any { return s.recap() }

// Scoreboard counts trophies.
func (s *State) Scoreboard(engine.Millis) (sides []engine.Side) {
	for _, standing := range s.recap().Standings {
		side := engine.Alone(standing.Guest)
		side.Score, side.Place = standing.Trophies, standing.Place
		sides = append(sides, side)
	}
	return sides
}

// Results are the standings.
func (s *State) Results() [][]string {
	rows := [][]string{{"Place", "Player", "Trophies"}}
	for _, row := range s.recap().Standings {
		rows = append(rows, []string{strconv.Itoa(row.Place), row.Name, strconv.Itoa(row.Trophies)})
	}
	return rows
}

// Dwell leaves time to read whatever is new.
func (s *State) Dwell() engine.Millis {
	if (s.phase == Revealing && s.round.shown > 0) || s.phase == Judging || s.phase == Result {
		return 5000
	}
	return 2000
}
