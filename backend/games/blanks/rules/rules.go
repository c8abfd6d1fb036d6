// Package rules is Blanks. Each file holds one part of the game: its commands, its rule and its events.
//
// Events are stored as JSON under the names below, so neither a name nor a field ever changes its meaning.
package rules

import (
	"cmp"

	"parlor/backend/engine"
	"parlor/backend/fault"
)

// Rules offer Blanks to the engine.
var Rules = engine.Rules{
	New: func() engine.State { return &State{} },
	Commands: engine.Catalog{
		"configure": Configure{}, "start": Start{}, "moveOn": MoveOn{}, "stopWaiting": StopWaiting{}, "endGame": EndGame{},
		"choose": Choose{}, "submit": Submit{}, "swap": Swap{}, "reveal": Reveal{}, "pick": Pick{}, "vote": Vote{},
		"next": Next{},
	},
	Events: engine.Catalog{
		"began": began{}, "configured": configured{}, "started": started{}, "gameEnded": gameEnded{},
		"seated": seated{}, "left": left{}, "presenceChanged": presenceChanged{},
		"timerSet": timerSet{}, "holdBegan": holdBegan{}, "holdEnded": holdEnded{},
		"dealt": dealt{}, "reshuffled": reshuffled{},
		"roundOpened": roundOpened{}, "asked": asked{}, "roundClosed": roundClosed{},
		"submitted": submitted{}, "swapped": swapped{},
		"entriesMixed": entriesMixed{}, "entryShown": entryShown{},
		"judgingOpened": judgingOpened{}, "voted": voted{}, "picked": picked{},
	},
}

// Seat names a player.
type Seat = engine.Seat

// move is one step of a game: the state, and the means to change it.
type move struct {
	*State
	*engine.Step
}

type (
	event interface{ apply(s *State) }
	// A command's bar is why it cannot be given now, whatever its arguments. The views offer those that have none.
	hostCommand interface {
		barHost(s *State) error
		byHost(m move) error
	}
	playerCommand interface {
		barPlayer(s *State, p *player) error
		byPlayer(m move, p *player) error
	}
	// An anyTime command names no turn, and does not wait for a pause to end.
	anyTime interface{ anyTime() }
)

var errNotNow = engine.Refuse("That cannot be done at this point of the game.")

// Apply records an outcome.
func (s *State) Apply(e any) {
	s.applied++
	e.(event).apply(s) //nolint:forcetypeassert // The engine applies only what the catalog names.
}

// Decide hands an input to its rule. If anything came of it, the game then goes as far as it can by itself.
func (s *State) Decide(step *engine.Step, in engine.Input) error {
	m, before := move{s, step}, s.applied
	err := m.decide(in)
	if s.applied != before {
		m.proceed()
	}
	return err
}

func (m move) decide(in engine.Input) error {
	if in.From.Role == engine.Room {
		return m.hear(in.Command)
	}
	rule, bar := m.ruleFor(in)
	if rule == nil {
		return fault.New(fault.Forbidden, "That is not yours to do.")
	}
	if _, timeless := in.Command.(anyTime); !timeless {
		bar = cmp.Or(m.Answers(in, m.turn), bar)
	}
	if bar != nil {
		return bar
	}
	return rule()
}

// ruleFor returns no rule if the command is not for its sender to give.
func (m move) ruleFor(in engine.Input) (rule func() error, bar error) {
	if command, ok := in.Command.(hostCommand); ok && in.From.Role == engine.Host {
		return func() error { return command.byHost(m) }, command.barHost(m.State)
	}
	command, ok := in.Command.(playerCommand)
	if p := m.player(in.From.Seat); ok && in.From.Role == engine.Player && p != nil && !p.gone {
		return func() error { return command.byPlayer(m, p) }, command.barPlayer(m.State, p)
	}
	return nil, nil
}

// hear takes what the room has to tell.
func (m move) hear(news any) error {
	switch news := news.(type) {
	case engine.Begin:
		return m.begin(news)
	case engine.Seated:
		m.seat(news.Guest)
	case engine.Left:
		m.unseat(news.Seat)
	case engine.Presence:
		m.notePresence(news)
	case engine.Tick:
		m.tick()
	}
	return nil
}
