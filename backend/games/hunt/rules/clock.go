package rules

import "parlor/backend/engine"

// maxAdded is the most that the organiser adds or takes at once.
const maxAdded = 24 * 60

// ClockState is whether a team's clock runs.
type ClockState string

// The states.
const (
	Ready   ClockState = "ready"
	Running ClockState = "running"
	Halted  ClockState = "paused"
	Stopped ClockState = "stopped" // the team has finished
)

// Clock is a team's. Pages are sent it as it is.
type Clock struct {
	State ClockState `json:"state"`
	// Used is the time that had passed on it at Since, from when it runs. A freeze puts that moment ahead.
	Used  engine.Millis `json:"used"`
	Since engine.Millis `json:"since,omitzero"`
	// Frozen is what is left of a freeze while the clock does not run.
	Frozen engine.Millis `json:"frozen,omitzero"`
	// Extra is what has been won or given, less what hints have cost.
	Extra engine.Millis `json:"extra"`
}

// in returns the clock in another state from now on, with nothing lost or gained.
func (c Clock) in(state ClockState, now engine.Millis) Clock {
	if c.State == Running {
		c.Used, c.Frozen, c.Since = c.Used+max(0, now-c.Since), max(0, c.Since-now), 0
	}
	if c.State = state; state == Running {
		c.Since, c.Frozen = now+c.Frozen, 0
	}
	return c
}

// timeLeft is below 0 in overtime.
func (s *State) timeLeft(c Clock, now engine.Millis) engine.Millis {
	return engine.Seconds(s.hunt.Settings.TimeLimit) + c.Extra - c.in(Halted, now).Used
}

// Start is the button under the briefing. Whoever presses it second has nothing to do.
type Start struct{}

func (Start) play(m move) error {
	if m.clock.State != Ready {
		return nil
	}
	if !m.sound {
		return engine.Refuse("This hunt is not ready yet: the organiser has problems to mend.")
	}
	m.Emit(clockSet{m.deed(), Started, m.clock.in(Running, m.Now), 0, m.lot("letters", 0).Uint64() >> 12})
	return nil
}

func (m move) setClock(what Happening, to Clock) {
	m.Emit(clockSet{deed: m.deed(), What: what, Clock: to})
}

// SteerClock has one of Started, Paused, Resumed, Ended and Reset happen. Resuming also takes an ending back, and a
// reset keeps the stations.
type SteerClock struct {
	Team Seat      `json:"team"`
	What Happening `json:"what"`
}

func (c SteerClock) control(m step) error {
	return m.steer(c.Team, func(m move) error {
		switch state := m.clock.State; {
		case c.What == Started:
			return Start{}.play(m)
		case c.What == Paused && state == Running:
			m.setClock(Paused, m.clock.in(Halted, m.Now))
		case c.What == Resumed && (state == Halted || state == Stopped):
			m.setClock(Resumed, m.clock.in(Running, m.Now))
		case c.What == Ended && (state == Running || state == Halted):
			m.setClock(Ended, m.clock.in(Stopped, m.Now))
		case c.What == Reset:
			m.setClock(Reset, Clock{State: Ready})
		default:
			return engine.Refuse("The clock is %s, and cannot be %.20s.", state, c.What)
		}
		return nil
	})
}

// AddTime takes time if the Minutes are below 0.
type AddTime struct {
	Team    Seat `json:"team"`
	Minutes int  `json:"minutes"`
}

func (c AddTime) control(m step) error {
	if c.Minutes == 0 || c.Minutes < -maxAdded || c.Minutes > maxAdded {
		return engine.Refuse("Add or take from 1 to %d minutes.", maxAdded)
	}
	return m.steer(c.Team, func(m move) error {
		m.Emit(clockSet{deed: m.deed(), What: TimeAdded, Clock: m.clock, Added: engine.Seconds(60 * c.Minutes)})
		return nil
	})
}

type clockSet struct {
	deed
	What  Happening     `json:"what"`
	Clock Clock         `json:"clock"`
	Added engine.Millis `json:"added,omitzero"`
	// Shuffle comes with the start.
	Shuffle uint64 `json:"shuffle,omitzero"`
}

func (e clockSet) apply(s *State) {
	s.teamOf(e.Team).clock = e.Clock
	switch t := e.note(s, Entry{What: e.What, Time: e.Added}); e.What {
	case Started:
		t.shuffle = e.Shuffle
	case Froze:
		t.spent[FreezeJoker] = true
	case Reset: // The hints that were paid for cannot be paid back again.
		clear(t.gloated)
		for id, v := range t.visits {
			v.paid = 0
			t.visits[id] = v
		}
	default:
	}
}
