package rules

import (
	"slices"
	"strconv"

	"parlor/backend/engine"
	"parlor/backend/games/heist/content"
)

// Recap looks back on a game. One that is not over has no Result, since it may yet be resumed.
type Recap struct {
	Question string         `json:"question"`
	Cards    []content.Face `json:"cards"`
	Turns    int            `json:"turns"`
	Result   *Result        `json:"result,omitzero"`
}

// Recap returns a [Recap].
func (s *State) Recap() any {
	return Recap{Question: s.box.Theme.Question, Cards: s.box.Theme.Faces(), Turns: s.turns, Result: s.result}
}

var outcomes = map[Reason]string{Wrong: "Accused wrongly", Idle: "Ran out of time", HasLeft: "Left"}

// Results have the players in seat order.
func (s *State) Results() [][]string {
	rows := [][]string{{"Player", "Outcome", "Score", "Turns", "Suggestions"}}
	for _, p := range s.table {
		outcome, score := outcomes[p.out], 0
		if s.result != nil && s.result.Winner != nil && s.result.Winner.Seat == p.Seat {
			outcome, score = "Won", s.result.Score
		}
		rows = append(rows, []string{
			p.Name, outcome, strconv.Itoa(score), strconv.Itoa(p.turns), strconv.Itoa(p.suggestions),
		})
	}
	return rows
}

// Dwell leaves time to read a suggestion.
func (s *State) Dwell() engine.Millis {
	if s.done.question != nil {
		return 3000
	}
	return 1500
}

// Scoreboard ranks only the winner, once there is one.
func (s *State) Scoreboard(engine.Millis) (sides []engine.Side) {
	for _, row := range s.tvView().Players {
		side := engine.Alone(row.Guest)
		side.Out = row.Out != ""
		if win := s.Status().Win; win != nil && win.Seat == row.Seat {
			side.Score, side.Place = win.Score, 1
			sides = slices.Insert(sides, 0, side)
		} else {
			sides = append(sides, side)
		}
	}
	return sides
}
