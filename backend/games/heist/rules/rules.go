// Package rules is Heist. Each file holds one part of the game: its commands, its rule and its events.
//
// Events are stored as JSON under the names below, so neither a name nor a field ever changes its meaning. Nothing can
// be undone, since nobody can forget a card that they have seen.
package rules

import (
	"parlor/backend/engine"
	"parlor/backend/fault"
	"parlor/backend/games/heist/content"
)

// Rules offer Heist to the engine.
var Rules = engine.Rules{
	New: func() engine.State { return &State{} },
	Commands: engine.Catalog{
		"addBot": AddBot{}, "removeBot": RemoveBot{}, "start": Start{}, "moveOn": MoveOn{}, "endGame": EndGame{},
		"move": Move{}, "suggest": Suggest{}, "show": Show{}, "accuse": Accuse{}, "endTurn": EndTurn{},
		"jot": Jot{}, "assist": Assist{},
	},
	Events: engine.Catalog{
		"began": began{}, "dealt": dealt{}, "gameEnded": gameEnded{},
		"seated": seated{}, "left": left{}, "presenceChanged": presenceChanged{},
		"botAdded": botAdded{}, "botThinks": botThinks{},
		"turnBegan": turnBegan{}, "moved": moved{}, "timedOut": timedOut{}, "putOut": putOut{},
		"suggested": suggested{}, "shown": shown{},
		"jotted": jotted{}, "assisted": assisted{},
	},
}

type (
	// Seat names a player.
	Seat = engine.Seat
	// Card is a place in [TVView.Cards].
	Card = content.Card
)

// step is one step of a game: the state, and the means to change it.
type step struct {
	*State
	*engine.Step
}

type (
	event interface{ apply(s *State) }
	// A command's bar is why its sender cannot give it now, whatever its arguments. The views offer those that have
	// none. The player is nil for a host.
	command interface {
		bar(s *State, p *player) error
		do(m step, p *player) error
	}
	// An anyTime command names no turn, and does not wait for a pause to end.
	anyTime interface{ anyTime() }
)

var (
	errNotYours = fault.New(fault.Forbidden, "That is not yours to do.")
	errNotBegun = engine.Refuse("The game has not started.")
	errOver     = engine.Refuse("The game is over.")
)

// Apply records an outcome.
func (s *State) Apply(e any) {
	e.(event).apply(s) //nolint:forcetypeassert // The engine applies only what the catalog names.
}

// Decide hands an input to its rule. The game then goes as far as it can by itself.
func (s *State) Decide(at *engine.Step, in engine.Input) error {
	m := step{s, at}
	if err := m.decide(in); err != nil {
		return err
	}
	m.proceed()
	return nil
}

func (m step) decide(in engine.Input) error {
	if in.From.Role == engine.Room {
		return m.hear(in.Command)
	}
	c, known := in.Command.(command)
	p := m.player(in.From.Seat)
	if !known || (in.From.Role != engine.Host && (p == nil || p.gone)) {
		return errNotYours
	}
	if _, timeless := c.(anyTime); !timeless {
		if err := m.Answers(in, m.turn); err != nil {
			return err
		}
	}
	return m.obey(c, p)
}

func (m step) obey(c command, p *player) error {
	if err := c.bar(m.State, p); err != nil {
		return err
	}
	return c.do(m, p)
}

// hear takes what the room has to tell.
func (m step) hear(news any) error {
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
		return m.tick()
	}
	return nil
}
