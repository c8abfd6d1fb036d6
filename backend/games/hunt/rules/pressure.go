package rules

import "parlor/backend/engine"

// Pressure is how short of time a team is.
type Pressure string

// The pressures.
const (
	Calm     Pressure = ""
	Low      Pressure = "low"
	Overtime Pressure = "overtime" // the game goes on
)

func (s *State) lowTime() engine.Millis { return engine.Seconds(s.hunt.Settings.LowTime) }

// notePressure has the villain gloat the first time that it comes to each.
func (m move) notePressure() {
	pressure, words := Calm, ""
	switch left := m.timeLeft(m.clock, m.Now); {
	case m.clock.State == Ready:
	case left <= 0:
		pressure, words = Overtime, m.hunt.Settings.TimeUpText
	case left <= m.lowTime():
		pressure, words = Low, m.hunt.Settings.LowTimeText
	}
	if pressure == m.pressure {
		return
	}
	worse := pressure == Overtime || m.pressure == Calm
	if m.Emit(pressed{m.id, pressure}); worse && !m.gloated[pressure] && m.clock.State != Stopped {
		m.Emit(said{deed: m.deed(), Text: words, Gloat: pressure})
	}
}

type pressed struct {
	Team     Seat     `json:"team"`
	Pressure Pressure `json:"pressure"`
}

func (e pressed) apply(s *State) { s.teamOf(e.Team).pressure = e.Pressure }

// Due is when the next team runs low, or out.
func (s *State) Due() (due engine.Millis, found bool) {
	for _, t := range s.teams {
		if t.clock.State != Running || t.pressure == Overtime {
			continue
		}
		at := t.clock.Since + s.timeLeft(t.clock, t.clock.Since)
		if t.pressure == Calm {
			at -= s.lowTime()
		}
		if !found || at < due {
			due, found = at, true
		}
	}
	return due, found
}
