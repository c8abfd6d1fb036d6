package rules

import (
	"encoding/json"
	"errors"
	"fmt"

	"parlor/backend/engine"
	"parlor/backend/games/quiz/content"
)

// begin keeps the teams of a quiz that has just ended, and for the same board again, its settings too. Words on the
// phones stay all evening: a guest may depend on them.
func (m move) begin(news engine.Begin) error {
	var board content.Board
	var before *State
	if quiz, ok := news.Before.(interface{ quiz() *State }); ok {
		before = quiz.quiz()
	}
	if before != nil && news.Content == nil {
		board = before.board
	} else if err := json.Unmarshal(news.Content, &board); err != nil {
		return fmt.Errorf("read the board: %w", err)
	}
	if _, ok := roundAfter(&board, -1); !ok && len(board.PlayedFinals()) == 0 {
		return engine.Refuse("This board has no clues to play.")
	}
	err := board.CheckPlayed() // The editor saves drafts that do not pass.
	if problem, ok := errors.AsType[*content.Problem](err); ok {
		return engine.Refuse("This board is not ready to play. %s: %s", board.Describe(problem.Place), problem.Reason)
	} else if err != nil {
		return err
	}
	if before != nil && before.settings().ClueOnPhones {
		board.Settings.ClueOnPhones = true
	}
	m.Emit(began{Board: board})
	if before != nil && !news.Returning {
		m.keepLineup(before)
	}
	return nil
}

// quiz tells a quiz from any other game that a room may have played.
func (s *State) quiz() *State { return s }

type began struct {
	Board content.Board `json:"board"`
}

func (e began) apply(s *State) {
	s.board = e.Board
	s.enter(Lobby)
}

// Configure changes the settings of this game. A clock that is running keeps its time.
type Configure struct {
	Settings content.Settings `json:"settings"`
}

func (Configure) anyTime() {}

func (c Configure) byHost(m move) error {
	if err := c.Settings.Check(); err != nil {
		return err
	}
	m.Stands()
	m.Emit(configured(c))
	return nil
}

type configured struct {
	Settings content.Settings `json:"settings"`
}

func (e configured) apply(s *State) { s.board.Settings = e.Settings }
