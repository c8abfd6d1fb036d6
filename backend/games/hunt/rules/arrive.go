package rules

import (
	"math"
	"slices"

	"parlor/backend/engine"
	"parlor/backend/games/hunt/content"
)

// Metres.
const (
	// A fix that may be further out than vagueBeyond, and than the station is wide, is no arrival. It may well be that
	// of a mast, and lie in the circle by chance.
	vagueBeyond = 60
	// leastStride is how far a player must have gone to be told that it is warmer or colder.
	leastStride = 8
)

// The ways of arriving, as the log has them.
const (
	byGPS  = "gps"
	byCode = "code"
)

func positionOf(fix engine.Fix) content.Position { return content.Position{Lat: fix.Lat, Lng: fix.Lng} }

func vague(fix engine.Fix, station *content.Station) bool {
	return fix.Accuracy > float64(max(vagueBeyond, station.Radius))
}

// locate takes any of the fixes, so that a team which passed by without a signal has been there.
func (m move) locate(fixes []engine.Fix) {
	if m.phase(m.team) != OnTrail {
		return
	}
	station := m.current(m.team)
	pin, pinned := station.Pin()
	if pinned && !m.visits[station.ID].arrived && slices.ContainsFunc(fixes, func(fix engine.Fix) bool {
		return !vague(fix, station) && pin.Distance(positionOf(fix)) <= float64(station.Radius)
	}) {
		m.Emit(arrived{m.deed(), station.ID, byGPS})
	}
}

// EnterCode arrives by what is on the station's card, typed or scanned.
type EnterCode struct {
	Station string `json:"station"`
	Code    string `json:"code"`
}

func (c EnterCode) play(m move) error {
	switch station, err := m.at(c.Station); {
	case err != nil:
		return err
	case !station.Opens(c.Code):
		return engine.Refuse("That is not this station's code.")
	case !m.visits[c.Station].arrived:
		m.Emit(arrived{m.deed(), c.Station, byCode})
	}
	return nil
}

// arrived has no Way if the organiser said so.
type arrived struct {
	deed
	Station string `json:"station"`
	Way     string `json:"way,omitzero"`
}

func (e arrived) apply(s *State) {
	t := e.note(s, Entry{What: Arrived, Station: e.Station, Text: e.Way})
	v := t.visits[e.Station]
	v.arrived = true
	t.visits[e.Station] = v
}

// Trend is whether a player is getting nearer.
type Trend string

// The trends.
const (
	Warmer Trend = "warmer"
	Colder Trend = "colder"
)

// warmthAt has the metres from the station's edge within which each degree of warmth is reached.
var warmthAt = []float64{400, 200, 100, 40}

// Nearness is what one player is told of a station whose pin is a secret.
type Nearness struct {
	// Distance is in metres, to the nearest five, for a station that is found by words.
	Distance int `json:"distance,omitzero"`
	// Warmth is from 1 to 5, for a riddle.
	Warmth int   `json:"warmth,omitzero"`
	Trend  Trend `json:"trend,omitzero"`
}

func nearness(station *content.Station, fixes []engine.Fix) *Nearness {
	pin, pinned := station.Pin()
	if !pinned || len(fixes) == 0 || station.Nav == content.ByMap {
		return nil
	}
	here := fixes[len(fixes)-1]
	distance := pin.Distance(positionOf(here))
	if station.Nav == content.ByText {
		return &Nearness{Distance: max(5, int(math.Round(distance/5))*5)}
	}
	near := &Nearness{Warmth: 1}
	for _, metres := range warmthAt {
		if distance-float64(station.Radius) <= metres {
			near.Warmth++
		}
	}
	for _, before := range slices.Backward(fixes) {
		gain := pin.Distance(positionOf(before)) - distance
		if math.Abs(gain) < max(leastStride, here.Accuracy/2, before.Accuracy/2) {
			continue
		}
		if near.Trend = Colder; gain > 0 {
			near.Trend = Warmer
		}
		break
	}
	return near
}
