// Package rules is the treasure hunt. Each file holds one part of the game: its commands, its rule and its events.
//
// Events are stored as JSON under the names below, so neither a name nor a field ever changes its meaning, and none
// holds a position. Teams play side by side, so there are no turns: a command names the station or the try that it is
// for, and is stale once that has passed. Nothing is undone, since the organiser has a control for every mistake.
package rules

import (
	"parlor/backend/engine"
	"parlor/backend/fault"
)

// Rules offer the hunt to the engine.
var Rules = engine.Rules{
	New: func() engine.State { return &State{} }, WallTime: true,
	Commands: engine.Catalog{
		"start": Start{}, "enterCode": EnterCode{}, "answer": Answer{}, "takeHint": TakeHint{}, "freeze": Freeze{},
		"roll": Roll{}, "drawQuestion": DrawQuestion{}, "reply": Reply{}, "password": Password{},
		"say": Say{}, "askAdvice": AskAdvice{},

		"steerClock": SteerClock{}, "addTime": AddTime{}, "markStation": MarkStation{}, "setJoker": SetJoker{},
		"write": Write{}, "dismissCall": DismissCall{},
		"addTeam": AddTeam{}, "renameTeam": RenameTeam{}, "removeTeam": RemoveTeam{}, "movePlayer": MovePlayer{},
		"wipe": Wipe{},
	},
	Events: engine.Catalog{
		"revised": revised{}, "seated": seated{}, "left": left{},
		"teamNamed": teamNamed{}, "teamRemoved": teamRemoved{}, "wiped": wiped{},
		"clockSet": clockSet{}, "pressed": pressed{}, "jokerSet": jokerSet{},
		"arrived": arrived{}, "missed": missed{}, "solved": solved{}, "reopened": reopened{},
		"hinted": hinted{}, "hintsReturned": hintsReturned{},
		"rolled": rolled{}, "asked": asked{}, "replied": replied{},
		"said": said{}, "called": called{},
	},
}

// Seat names a player, or a team.
type Seat = engine.Seat

// step is one step of a game: the state, and the means to change it.
type step struct {
	*State
	*engine.Step
}

// move is a step that concerns one team.
type move struct {
	step
	*team
	// by is the player's name, and empty for the organiser.
	by string
}

type (
	event interface{ apply(s *State) }
	// A play is a player's command, and a control is the organiser's.
	play    interface{ play(m move) error }
	control interface{ control(m step) error }
)

var errNotYours = fault.New(fault.Forbidden, "That is not yours to do.")

// Apply records an outcome.
func (s *State) Apply(e any) {
	e.(event).apply(s) //nolint:forcetypeassert // The engine applies only what the catalog names.
}

// Decide hands an input to its rule, and then sees who has run short of time.
func (s *State) Decide(at *engine.Step, in engine.Input) error {
	m := step{s, at}
	if err := m.decide(in); err != nil {
		return err
	}
	for _, t := range m.teams {
		move{m, t, ""}.notePressure()
	}
	return nil
}

func (m step) decide(in engine.Input) error {
	if in.From.Role == engine.Room {
		return m.hear(in.Command)
	}
	if c, ok := in.Command.(control); ok && in.From.Role == engine.Host {
		return c.control(m)
	}
	if c, ok := in.Command.(play); ok && in.From.Role == engine.Player && m.player(in.From.Seat) != nil {
		return c.play(m.moveOf(m.player(in.From.Seat)))
	}
	return errNotYours
}

func (m step) moveOf(p *player) move { return move{m, m.teamOf(p.Team), p.Name} }

// steer has the organiser make a team's move.
func (m step) steer(id Seat, do func(m move) error) error {
	t := m.teamOf(id)
	if t == nil {
		return errNoTeam
	}
	return do(move{m, t, ""})
}

// hear takes what the room has to tell.
func (m step) hear(news any) error {
	switch news := news.(type) {
	case engine.Begin:
		return m.begin(news)
	case engine.Revised:
		return m.revise(news.Content)
	case engine.Seated:
		m.seat(news.Guest)
	case engine.Left:
		if m.player(news.Seat) != nil {
			m.Emit(left(news))
		}
	case engine.Located:
		if p := m.player(news.Seat); p != nil {
			m.moveOf(p).locate(m.Live.Fixes[news.Seat])
		}
	}
	return nil
}
