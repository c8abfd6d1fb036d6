package party

import (
	"math/rand/v2"
	"time"

	"parlor/backend/buzzer/simulation"
)

// maxInFlight is far more than a phone is sent during the longest stall.
const maxInFlight = 256

var began = time.Now()

// trueTime is a moment as the simulation counts them.
func trueTime(at time.Time) float64 { return at.Sub(began).Seconds() * 1000 }

// Span turns the simulation's milliseconds into a duration.
func Span(millis float64) time.Duration { return time.Duration(millis * float64(time.Millisecond)) }

// Lag gives one page a simulated phone's clock and link.
type Lag struct {
	clock    simulation.Clock
	up, down delayLine
}

// NewLag draws a phone on such a network.
func NewLag(profile simulation.Profile, lot *rand.Rand) *Lag {
	up, down := profile.Link(lot)
	return &Lag{
		clock: simulation.NewClock(lot),
		up:    delayLine{up, make(chan parcel, maxInFlight)},
		down:  delayLine{down, make(chan parcel, maxInFlight)},
	}
}

// delayLine holds messages back, in order.
type delayLine struct {
	path     *simulation.Path
	inFlight chan parcel
}

type parcel struct {
	message []byte
	arrives time.Time
}

func (d delayLine) hold(message []byte) (arrives time.Time) {
	arrives = began.Add(Span(d.path.Carry(trueTime(time.Now()))))
	d.inFlight <- parcel{message, arrives}
	return arrives
}

func (d delayLine) deliver(to func(message []byte), stop <-chan struct{}) {
	for {
		select {
		case next := <-d.inFlight:
			time.Sleep(time.Until(next.arrives))
			to(next.message)
		case <-stop:
			return
		}
	}
}
