package content

import "math"

// Position is a point on the globe, in degrees.
type Position struct {
	Lat float64 `json:"lat"`
	Lng float64 `json:"lng"`
}

const (
	earthRadius = 6_371_000 // metres
	degree      = math.Pi / 180
)

// OnEarth is false of numbers that are no position.
func (p Position) OnEarth() bool { return math.Abs(p.Lat) <= 90 && math.Abs(p.Lng) <= 180 }

// Distance is in metres, by the haversine formula.
func (p Position) Distance(to Position) float64 {
	north, east := math.Sin((to.Lat-p.Lat)*degree/2), math.Sin((to.Lng-p.Lng)*degree/2)
	half := north*north + math.Cos(p.Lat*degree)*math.Cos(to.Lat*degree)*east*east
	return 2 * earthRadius * math.Asin(math.Sqrt(min(half, 1)))
}

// Length is how far the players walk at least: from each pin of the trail to the next, in metres.
func (h *Hunt) Length() (metres float64) {
	var last *Position
	for _, station := range h.Trail() {
		if pin, ok := station.Pin(); ok {
			if last != nil {
				metres += last.Distance(pin)
			}
			last = &pin
		}
	}
	return metres
}
