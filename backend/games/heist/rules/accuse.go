package rules

import (
	"parlor/backend/engine"
	"parlor/backend/games/heist/content"
)

// Reason is why a player is out.
type Reason string

// The reasons.
const (
	Wrong   Reason = "wrong" // they accused wrongly
	Idle    Reason = "idle"  // their time ran out too often
	HasLeft Reason = "left"
)

// Ending is how a game came to be over.
type Ending string

// The endings.
const (
	Solved    Ending = "solved"
	LastLeft  Ending = "lastLeft"
	CalledOff Ending = "calledOff" // by the host
	WentCold  Ending = "wentCold"  // it had all the turns that a game may have
)

// Accuse names the solution, from any room. A wrong accuser is out, but still shows cards.
type Accuse content.Theory

func (Accuse) bar(s *State, p *player) error { return s.barTurn(p) }

func (c Accuse) do(m step, p *player) error {
	switch theory := content.Theory(c); {
	case !theory.Valid():
		return errNoTheory
	case theory == m.solution:
		m.win(p, Solved)
	default:
		m.Emit(putOut{Seat: p.Seat, Why: Wrong, Theory: &theory})
	}
	return nil
}

type putOut struct {
	Seat   Seat            `json:"seat"`
	Why    Reason          `json:"why"`
	Theory *content.Theory `json:"theory,omitzero"`
}

func (e putOut) apply(s *State) {
	p := s.player(e.Seat)
	if p.out = e.Why; e.Why == Wrong {
		p.timeOuts = 0
	}
	s.note(Entry{What: PutOut, Seat: e.Seat, Why: e.Why, Theory: e.Theory})
}

func (m step) win(p *player, how Ending) {
	m.Emit(gameEnded{How: how, Winner: p.Seat, Score: score(len(m.table), p.turns, p.suggestions)})
}

// score pays for a larger table, and charges for each of the winner's turns and suggestions after the fifth.
func score(players, turns, suggestions int) int {
	return max(10, 100+15*(players-MinPlayers)-2*max(0, turns-5)-max(0, suggestions-5))
}

// EndGame stops the game with no winner, and shows the solution.
type EndGame struct{}

func (EndGame) anyTime() {}

func (EndGame) bar(s *State, p *player) error { return MoveOn{}.bar(s, p) }

func (EndGame) do(m step, _ *player) error {
	m.Emit(gameEnded{How: CalledOff})
	return nil
}

type gameEnded struct {
	How    Ending `json:"how"`
	Winner Seat   `json:"winner,omitzero"`
	Score  int    `json:"score,omitzero"`
}

// Result is how a game ended, with every secret told.
type Result struct {
	How      Ending         `json:"how"`
	Winner   *engine.Guest  `json:"winner,omitzero"`
	Score    int            `json:"score,omitzero"`
	Solution content.Theory `json:"solution"`
	// Players are in seat order.
	Players []Outcome `json:"players"`
}

// Outcome is one player's game.
type Outcome struct {
	engine.Guest
	Hand        []Card `json:"hand"`
	Turns       int    `json:"turns"`
	Suggestions int    `json:"suggestions"`
	Out         Reason `json:"out,omitzero"`
}

func (e gameEnded) apply(s *State) {
	s.result = &Result{How: e.How, Score: e.Score, Solution: s.solution}
	for _, p := range s.table {
		outcome := Outcome{Guest: p.Guest, Hand: p.hand.List(), Turns: p.turns, Suggestions: p.suggestions, Out: p.out}
		if s.result.Players = append(s.result.Players, outcome); p.Seat == e.Winner {
			s.result.Winner = &outcome.Guest
		}
	}
	s.enter(Over, Timer{})
}
