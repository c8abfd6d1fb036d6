package rules

import (
	"fmt"
	"strings"
)

// Next takes the game one step along its usual course. The host's view says what that step is.
type Next struct{}

// NextStep describes what [Next] would do.
type NextStep struct {
	Label string `json:"label"`
	// Warning is set when the step goes on without someone, and is worth a second thought.
	Warning string `json:"warning,omitzero"`

	take func(m move)
}

func (Next) byHost(m move) error {
	step := m.nextStep()
	if step == nil {
		return errNotNow
	}
	if !m.testing() {
		m.Undoable("“" + step.Label + "”")
	}
	step.take(m)
	return nil
}

// nextStep is the course of the game. It returns nil where the game waits for a choice: a pick, a buzz, a ruling.
func (s *State) nextStep() *NextStep {
	if s.testing() {
		return s.nextInTest()
	}
	if step, busy := s.interlude(); busy {
		return step
	}
	switch s.phase {
	case Lobby:
		return &NextStep{Label: "Start the game", Warning: s.teamsMissing(), take: move.start}
	case Intro:
		return &NextStep{Label: "Show the board", take: emit(boardShown{})}
	case Wagering:
		return s.withoutWager()
	case Reading:
		return s.afterReading()
	case Offering:
		return &NextStep{Label: "Open buzzers", take: move.openBuzzers}
	case Typing, Judging, Comparing:
		return s.nextTyped()
	case Answering:
		return s.wagerClock()
	case TimeUp:
		return &NextStep{Label: "Reveal the answer", take: emit(clueSettled{})}
	case Settled:
		return &NextStep{Label: s.afterClue(), take: move.finishClue}
	case Standings:
		return &NextStep{Label: s.afterRound(), take: move.openNextRound}
	case FinalWager:
		return &NextStep{Label: "Show the clue", Warning: s.wagersMissing(), take: move.closeWagers}
	case FinalClue:
		return &NextStep{Label: "Stop the writing", Warning: s.answersMissing(), take: move.closeAnswers}
	case FinalJudge:
		return &NextStep{Label: "Start the reveal", Warning: s.crowdUnjudged(), take: move.startReveal}
	case FinalReveal:
		return s.nextReveal()
	default:
		return nil
	}
}

func (s *State) afterReading() *NextStep {
	switch {
	case s.clue.typed():
		return &NextStep{Label: "Start the typing", take: move.openBuzzers}
	case s.byHand():
		return &NextStep{Label: "Reveal the answer", take: emit(clueSettled{})}
	}
	return &NextStep{Label: "Open buzzers", take: move.openBuzzers}
}

func emit(e event) func(move) {
	return func(m move) { m.Emit(e) }
}

// several counts contestants: "1 player has" or "3 teams have".
func (s *State) several(n int) string {
	if s.lineup.Teams != "" {
		return strings.Replace(players(n), "player", "team", 1)
	}
	return players(n)
}

// players writes "1 player has" or "3 players have".
func players(n int) string {
	if n == 1 {
		return "1 player has"
	}
	return fmt.Sprintf("%d players have", n)
}
