package rules

import (
	"fmt"

	"parlor/backend/engine"
	"parlor/backend/games/blanks/content"
	"parlor/backend/number"
)

// Phase is what the game is waiting for.
type Phase string

// The phases, in the order of a game.
const (
	Lobby      Phase = "lobby"
	Waiting    Phase = "waiting"    // between rounds, until there are enough players
	Choosing   Phase = "choosing"   // the boss has two questions
	Submitting Phase = "submitting" // the question is up
	Revealing  Phase = "revealing"  // the boss turns the entries over, one by one
	Judging    Phase = "judging"    // the boss picks, or everyone votes
	Result     Phase = "result"     // the round's winner is up
	Over       Phase = "over"
)

// State is a game of Blanks. Only events change it.
type State struct {
	box      content.Box
	settings Settings
	// questions and answers are those of every deck in the box. A [Card] is a place in one of them.
	questions []content.Question
	answers   []string
	selected  *selection // see [State.selection]
	piles     map[content.Pile]*pile
	chairs    int // how many players there are cards for

	phase   Phase
	turn    engine.Turn
	timer   *Timer
	holds   holds
	applied int // events

	players []*player // in the order they joined, with those who have left
	bot     *player

	rounds int
	round  *round // nil between rounds
	last   ending // of the round before
	wins   []Win
}

// enter starts a new turn, which makes every command for the last one stale, and stops the clocks.
func (s *State) enter(phase Phase) {
	s.phase, s.timer, s.holds = phase, nil, holds{}
	s.turn++
}

// Status sums the game up.
func (s *State) Status() engine.Status {
	status := engine.Status{Stage: engine.Playing, Look: s.box.Variant.Theme}
	switch s.phase {
	case Lobby:
		status.Stage, status.Line = engine.Lobby, "In the lobby."
	case Over:
		status.Stage, status.Line = engine.Over, "Finished."
	default:
		status.Line = fmt.Sprintf("Round %d.", s.rounds)
	}
	if first := s.leaders(); len(first) > 0 {
		name := func(i int) string { return first[i].Name }
		status.AddLeaders(len(first), name, number.Counted(first[0].trophies, "trophy", "trophies"))
	}
	return status
}
