package rules

import "parlor/backend/engine"

// Joker is something that a team can use once.
type Joker string

// The jokers.
const (
	HintJoker   Joker = "hint"
	FreezeJoker Joker = "freeze"
)

var errJokerSpent = engine.Refuse("That joker has been used.")

// TakeHint buys a station's next hint. It names which that is, from 1, so that two players who reach for it buy one.
type TakeHint struct {
	Station string `json:"station"`
	Number  int    `json:"number"`
	// Free has the joker pay.
	Free bool `json:"free,omitzero"`
}

func (c TakeHint) play(m move) error {
	station, err := m.atTask(c.Station)
	taken := m.visits[c.Station].hints
	switch {
	case err != nil:
		return err
	case c.Number != taken+1 || c.Number > len(station.Hints):
		return engine.ErrStale
	case c.Free && m.spent[HintJoker]:
		return errJokerSpent
	case c.Free:
		m.Emit(hinted{deed: m.deed(), Station: c.Station, Free: true})
	default:
		m.Emit(hinted{deed: m.deed(), Station: c.Station, Cost: engine.Seconds(m.hunt.Settings.HintCost(taken))})
	}
	return nil
}

type hinted struct {
	deed
	Station string        `json:"station"`
	Cost    engine.Millis `json:"cost,omitzero"`
	Free    bool          `json:"free,omitzero"`
}

func (e hinted) apply(s *State) {
	entry := Entry{What: Hinted, Station: e.Station, Time: -e.Cost}
	if e.Free {
		entry.Text, s.teamOf(e.Team).spent[HintJoker] = string(HintJoker), true
	}
	t := e.note(s, entry)
	v := t.visits[e.Station]
	v.hints, v.paid, t.hints = v.hints+1, v.paid+e.Cost, t.hints+1
	t.visits[e.Station] = v
}

type hintsReturned struct {
	deed
	Station string        `json:"station"`
	Refund  engine.Millis `json:"refund"`
}

func (e hintsReturned) apply(s *State) {
	t := e.note(s, Entry{What: HintsReturned, Station: e.Station, Time: e.Refund})
	v := t.visits[e.Station]
	t.hints, v.hints, v.paid = t.hints-v.hints, 0, 0
	t.visits[e.Station] = v
}

// Freeze is the joker that stops the clock for a while.
type Freeze struct{}

func (s *State) barFreeze(t *team) error {
	switch {
	case t.spent[FreezeJoker] || s.hunt.Settings.Freeze == 0:
		return errJokerSpent
	case t.clock.State != Running:
		return engine.Refuse("The clock is not running.")
	}
	return nil
}

func (Freeze) play(m move) error {
	if err := m.barFreeze(m.team); err != nil {
		return err
	}
	clock := m.clock.in(Halted, m.Now)
	clock.Frozen += engine.Seconds(m.hunt.Settings.Freeze)
	m.setClock(Froze, clock.in(Running, m.Now))
	return nil
}

// SetJoker gives a team a joker back, or takes it.
type SetJoker struct {
	Team  Seat  `json:"team"`
	Joker Joker `json:"joker"`
	Held  bool  `json:"held"`
}

func (c SetJoker) control(m step) error {
	if c.Joker != HintJoker && c.Joker != FreezeJoker {
		return engine.Refuse("The jokers are %s and %s.", HintJoker, FreezeJoker)
	}
	return m.steer(c.Team, func(m move) error {
		if m.spent[c.Joker] == c.Held {
			m.Emit(jokerSet{m.deed(), c.Joker, c.Held})
		}
		return nil
	})
}

type jokerSet struct {
	deed
	Joker Joker `json:"joker"`
	Held  bool  `json:"held"`
}

func (e jokerSet) apply(s *State) {
	what := JokerTaken
	if e.Held {
		what = JokerGiven
	}
	e.note(s, Entry{What: what, Text: string(e.Joker)}).spent[e.Joker] = !e.Held
}
