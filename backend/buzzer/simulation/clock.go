package simulation

import (
	"math"
	"math/rand/v2"

	"parlor/backend/engine"
)

// Clock ticks once a millisecond. The zero value is the server's, which keeps true time.
type Clock struct {
	offset, drift float64
}

// NewClock draws a phone's clock: up to a day off, and up to 100 parts in a million fast or slow.
func NewClock(lot *rand.Rand) Clock {
	return Clock{offset: between(lot, 0, 86_400_000), drift: between(lot, -100e-6, 100e-6)}
}

// Read returns what the clock shows at a true time.
func (c Clock) Read(at float64) engine.Millis {
	return engine.Millis(math.Floor(c.offset + at*(1+c.drift)))
}
