package rules

import (
	"fmt"

	"parlor/backend/engine"
	"parlor/backend/games/heist/content"
	"parlor/backend/number"
)

// Phase is what the game is waiting for.
type Phase string

// The phases.
const (
	Lobby     Phase = "lobby"
	Acting    Phase = "acting"    // it is someone's turn
	Answering Phase = "answering" // another must show them a card
	Over      Phase = "over"
)

// State is a game of Heist. Only events change it.
type State struct {
	box   Box
	plan  content.Plan
	games int // that the room has played of it before, in a row

	phase Phase
	turn  engine.Turn
	timer Timer
	// wake is when the bot whose move it is will make it, or 0.
	wake engine.Millis

	players []*player // in the order they came, with the bots and those who have left
	table   []*player // those who were dealt in, in seat order

	solution content.Theory
	active   *player
	done     turnSoFar
	turns    int
	log      []Entry
	result   *Result
}

// enter waits for something new, which makes every command for the last thing stale.
func (s *State) enter(phase Phase, timer Timer) {
	s.phase, s.timer = phase, timer
	s.turn++
}

func (s *State) playing() bool { return s.phase == Acting || s.phase == Answering }

// barOutsidePlay refuses in the lobby and after the end.
func (s *State) barOutsidePlay() error {
	switch s.phase {
	case Lobby:
		return errNotBegun
	case Over:
		return errOver
	}
	return nil
}

// Status sums the game up.
func (s *State) Status() engine.Status {
	status := engine.Status{Stage: engine.Over, Look: s.box.Theme.Look, Line: "Finished."}
	switch {
	case s.phase == Lobby:
		status.Stage, status.Line = engine.Lobby, "In the lobby."
	case s.phase != Over:
		status.Stage, status.Line = engine.Playing, fmt.Sprintf("Turn %d, %s's.", s.turns, s.active.Name)
	case s.result.Winner != nil:
		status.AddLeaders(1, func(int) string { return s.result.Winner.Name }, number.Counted(s.result.Score, "point"))
		status.Win = &engine.Win{Guest: *s.result.Winner, Score: s.result.Score}
	default:
		status.Line += " The case stays unsolved."
	}
	return status
}
