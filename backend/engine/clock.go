package engine

import (
	"cmp"
	"math"
)

// Millis is a duration or a moment, in milliseconds. A moment is in game time or in the server's own time.
type Millis int64

// Seconds converts seconds to [Millis].
func Seconds(n int) Millis { return Millis(n) * 1000 }

// Clock turns the server's time into game time, which stands still during a pause. Pages are sent it as it is.
type Clock struct {
	Paused bool `json:"paused"`
	// At is the game time at the server's time Since, and before it: a clock may be started for a moment ahead.
	At    Millis `json:"at"`
	Since Millis `json:"since"`
	// Speed is a replay's. 0 stands for 1.
	Speed float64 `json:"speed,omitzero"`
}

// Game returns the game time at a moment of the server's.
func (c Clock) Game(server Millis) Millis {
	if c.Paused {
		return c.At
	}
	return c.At + Millis(float64(max(0, server-c.Since))*cmp.Or(c.Speed, 1))
}

// Server returns the first moment at which a running clock shows the game time, or a later one.
func (c Clock) Server(game Millis) Millis {
	return c.Since + Millis(math.Ceil(float64(max(0, game-c.At))/cmp.Or(c.Speed, 1)))
}

// Timer is a countdown, in game time.
type Timer struct {
	Starts Millis `json:"starts"`
	Ends   Millis `json:"ends"`
}
