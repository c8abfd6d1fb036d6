package rules

import (
	"fmt"

	"parlor/backend/engine"
	"parlor/backend/games/quiz/content"
)

// Phase is what the game is waiting for.
type Phase string

// The phases, in the order of a night.
const (
	Lobby       Phase = "lobby"
	Intro       Phase = "intro"       // a round presents its categories
	Picking     Phase = "picking"     // the board is up
	Wagering    Phase = "wagering"    // a wager clue waits for its wager
	Reading     Phase = "reading"     // the clue is up and the buzzers are closed
	Offering    Phase = "offering"    // whoever has First Dibs may answer without a race
	Racing      Phase = "racing"      // the buzzers are open, or about to be
	Answering   Phase = "answering"   // someone has the floor
	TimeUp      Phase = "timeUp"      // nobody buzzed
	Typing      Phase = "typing"      // everyone types an answer or a number
	Judging     Phase = "judging"     // the host rules on what was typed
	Comparing   Phase = "comparing"   // the numbers are up, and the target is not
	Settled     Phase = "settled"     // the answer is up
	Standings   Phase = "standings"   // a round is over
	FinalWager  Phase = "finalWager"  // the Final's categories are up
	FinalClue   Phase = "finalClue"   // everyone types
	FinalJudge  Phase = "finalJudge"  // the host rules
	FinalReveal Phase = "finalReveal" // one by one
	Podium      Phase = "podium"
)

// State is a quiz. Only events change it.
type State struct {
	board content.Board
	phase Phase
	turn  engine.Turn
	timer *Timer
	round int // -1 before the first

	lineup  Lineup
	members []*member // the players, in the order they joined
	players map[Seat]*member
	founded int // teams, ever

	contestants []*contestant // the players or their teams, in the order they joined
	bySeat      map[Seat]*contestant
	picker      Seat
	ledger      []Line

	played map[content.Slot]Seat // who won each clue, if anyone
	clue   *clueInPlay
	final  *finalInPlay

	extras extras

	playback *Playback
	takes    int // playings of media, ever
	cues     []Cue

	races        int
	past         []*clueInPlay // the clues that count, for the recap
	finalRulings []ruled
	tieWinner    Seat
}

func newState() *State {
	return &State{
		round: -1, players: map[Seat]*member{}, bySeat: map[Seat]*contestant{}, played: map[content.Slot]Seat{},
		extras: newExtras(),
	}
}

// enter starts a new turn, which makes every command for the last one stale, and stops the clock.
func (s *State) enter(phase Phase) {
	s.phase, s.timer = phase, nil
	s.turn++
}

func (s *State) settings() content.Settings { return s.board.Settings }

// Status sums the game up.
func (s *State) Status() engine.Status {
	status := s.progress()
	status.Look, status.Tables = s.settings().Look, s.lineup.Teams == Tables
	return status
}

func (s *State) progress() engine.Status {
	var status engine.Status
	switch {
	case s.phase == Lobby || s.testing():
		return engine.Status{Stage: engine.Lobby, Line: "In the lobby."}
	case s.phase == Podium:
		status = engine.Status{Stage: engine.Over, Line: "Finished."}
	case s.inRound():
		all := len(s.board.Slots(s.round))
		line := fmt.Sprintf("%s, %d of %d clues played.", s.roundName(), all-s.cluesLeft(), all)
		status = engine.Status{Stage: engine.Playing, Line: line}
	default:
		status = engine.Status{Stage: engine.Playing, Line: s.roundName() + "."}
	}
	if first := s.firstPlace(); len(s.ledger) > 0 && len(first) > 0 {
		status.AddLeaders(len(first), func(i int) string { return first[i].Name }, s.money(first[0].score))
	}
	return status
}
