// Package rules is the quiz show. Each file holds one part of the game: its commands, its rule and its events.
//
// Events are stored as JSON under the names below, so neither a name nor a field ever changes its meaning.
package rules

import (
	"encoding/json"
	"errors"
	"fmt"

	"parlor/backend/engine"
	"parlor/backend/fault"
	"parlor/backend/games/quiz/content"
)

// Rules offer the quiz to the engine.
var Rules = engine.Rules{
	New: func() engine.State { return newState() },
	Commands: engine.Catalog{
		"next": Next{}, "configure": Configure{}, "addTime": AddTime{}, "endRound": EndRound{}, "endGame": EndGame{},
		"setPicker": SetPicker{}, "pick": Pick{}, "putBack": PutBack{}, "adjust": Adjust{},
		"openBuzzers": OpenBuzzers{}, "giveFloor": GiveFloor{}, "dismiss": Dismiss{}, "rule": Rule{}, "reveal": Reveal{},
		"wager": Wager{}, "answer": Answer{}, "judge": Judge{}, "hideAnswer": HideAnswer{}, "breakTie": BreakTie{},
		"testBuzzers": TestBuzzers{}, "judgeRest": JudgeRest{},
	},
	Events: engine.Catalog{
		"began": began{}, "configured": configured{}, "timerSet": timerSet{}, "scored": scored{},
		"seated": seated{}, "left": left{}, "pickerChosen": pickerChosen{},
		"roundOpened": roundOpened{}, "boardShown": boardShown{}, "roundEnded": roundEnded{}, "gameEnded": gameEnded{},
		"cluePicked": cluePicked{}, "answerShown": answerShown{}, "clueSettled": clueSettled{},
		"clueFinished": clueFinished{}, "cluePutBack": cluePutBack{},
		"buzzersOpened": buzzersOpened{}, "buzzersClosed": buzzersClosed{}, "buzzed": buzzed{},
		"floorGiven": floorGiven{}, "ruled": ruled{}, "wagerAsked": wagerAsked{}, "wagerPlaced": wagerPlaced{},
		"finalOpened": finalOpened{}, "finalWagered": finalWagered{}, "finalistsNamed": finalistsNamed{},
		"finalClueShown": finalClueShown{}, "finalAnswered": finalAnswered{}, "pensDown": pensDown{},
		"judged": judged{}, "answerHidden": answerHidden{}, "revealOrdered": revealOrdered{},
		"spotlit": spotlit{}, "finalSettled": finalSettled{}, "finalAnswerShown": finalAnswerShown{},
		"tiebreakOpened": tiebreakOpened{}, "tieBroken": tieBroken{}, "testBegan": testBegan{}, "testEnded": testEnded{},
	},
}

type (
	// Points is a value, a wager or a score.
	Points = content.Points
	// Seat names a contestant.
	Seat = engine.Seat
)

// move is one step of a quiz: the state, and the means to change it.
type move struct {
	*State
	*engine.Step
}

type (
	event interface{ apply(s *State) }
	// A hostCommand answers the turn at hand, and waits for a pause to end, unless it is also anyTime.
	hostCommand   interface{ byHost(m move) error }
	playerCommand interface {
		byPlayer(m move, c *contestant) error
	}
	anyTime interface{ anyTime() }
)

var errNotNow = engine.Refuse("That cannot be done at this point of the game.")

// Apply records an outcome.
func (s *State) Apply(e any) {
	e.(event).apply(s) //nolint:forcetypeassert // The engine applies only what the catalog names.
}

// Decide hands an input to its rule.
func (s *State) Decide(step *engine.Step, in engine.Input) error {
	m := move{s, step}
	if in.From.Role == engine.Room {
		return m.hear(in.Command)
	}
	var rule func() error
	if command, ok := in.Command.(hostCommand); ok && in.From.Role == engine.Host {
		rule = func() error { return command.byHost(m) }
	}
	if command, ok := in.Command.(playerCommand); ok && in.From.Role == engine.Player && s.bySeat[in.From.Seat] != nil {
		rule = func() error { return command.byPlayer(m, s.bySeat[in.From.Seat]) }
	}
	_, timeless := in.Command.(anyTime)
	switch {
	case rule == nil:
		return fault.New(fault.Forbidden, "That is not yours to do.")
	case !timeless && in.Turn != s.turn:
		return engine.ErrStale
	case !timeless && step.Live.Paused:
		return engine.Refuse("The game is paused.")
	}
	return rule()
}

// hear takes what the room has to tell.
func (m move) hear(news any) error {
	switch news := news.(type) {
	case engine.Begin:
		return m.begin(news.Content)
	case engine.Seated:
		m.seat(news.Guest)
	case engine.Left:
		m.unseat(news.Seat)
	case engine.Tick:
		m.timeUp()
	case engine.Buzzed:
		m.buzz(news.Order)
	}
	return nil
}

func (m move) begin(document json.RawMessage) error {
	var board content.Board
	if err := json.Unmarshal(document, &board); err != nil {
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
	m.Emit(began{Board: board})
	return nil
}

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
