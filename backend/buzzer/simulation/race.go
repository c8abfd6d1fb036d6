// Package simulation races the buzzer's own code over modelled networks and clocks. The seed decides everything.
package simulation

import (
	"cmp"
	"math/rand/v2"
	"slices"
	"strconv"

	"parlor/backend/buzzer"
	"parlor/backend/engine"
)

const (
	// announced is how long the phones have been connected when the host opens the buzzers.
	announced = 10_000
	// Reaction is the time from the opening to the first press.
	Reaction = 150
)

// Contest is the conditions of a race.
type Contest struct {
	Profile Profile
	Phones  int
	// Gap is the time from the first press to the second. The rest follow within 300 ms of the second.
	Gap float64
}

// Outcome is how one race went.
type Outcome struct {
	// FirstWon and FirstArrived say whether the first press won, and whether it was the first to reach the server.
	FirstWon, FirstArrived bool
	// Decision is the time from the first press to the result.
	Decision float64
	// Lit counts the phones that heard of the opening in time for it.
	Lit int
}

// Thumbs draws when each phone is pressed, counted from the first press, and says whose that is.
func (c Contest) Thumbs(lot *rand.Rand) (after []float64, first int) {
	after = make([]float64, c.Phones)
	order := lot.Perm(c.Phones)
	after[order[1]] = c.Gap
	for _, i := range order[2:] {
		after[i] = c.Gap + between(lot, 0, 300)
	}
	return after, order[0]
}

// Race runs one race among new phones.
func (c Contest) Race(lot *rand.Rand) (outcome Outcome) {
	phones, slowest := make([]*phone, c.Phones), make([]engine.Millis, c.Phones)
	for i := range phones {
		phones[i] = newPhone(engine.Seat(strconv.Itoa(i)), c.Profile, lot)
		phones[i].runUntil(announced)
		_, slowest[i] = phones[i].sync.RoundTrips()
	}
	opens := announced + buzzer.Lead(slowest)
	start := float64(opens) + Reaction + lot.Float64()
	after, first := c.Thumbs(lot)
	for i, p := range phones {
		if p.down.Carry(announced) <= float64(opens) {
			outcome.Lit++
		}
		p.runUntil(start)
		p.presses = start + after[i]
	}

	server := referee{
		phones: phones,
		gate:   engine.Gate{Announced: true, Opens: opens, May: func(engine.Seat) bool { return true }},
	}
	winner, decided := server.decide()
	outcome.FirstWon, outcome.FirstArrived = winner == phones[first].seat, server.caller == phones[first]
	outcome.Decision = decided - start
	return outcome
}

// referee does for a race what a room does: it enters presses, probes the phones, and asks for the result.
type referee struct {
	phones []*phone
	gate   engine.Gate
	race   buzzer.Race
	caller *phone // whose press began the roll call
	called engine.Millis
}

func (r *referee) decide() (winner engine.Seat, now float64) {
	for {
		p := slices.MinFunc(r.phones, sooner)
		now = p.next()
		if due, calling := r.race.Due(); calling && float64(due) <= now {
			now = float64(due)
		} else if received, ok := p.step(now); ok {
			r.receive(p, received)
		}
		if order, ok := r.race.Result(serverClock.Read(now)); ok {
			return order[0].Seat, now
		}
	}
}

func (r *referee) receive(from *phone, received message) {
	now := serverClock.Read(received.arrives)
	if received.ping != 0 {
		if r.caller != nil && received.ping >= r.called {
			r.race.Heard(from.seat)
		}
		return
	}
	if !r.race.Enter(r.gate, from.sync.Press(from.seat, received.stamp, now)) {
		return
	}
	var probed []engine.Seat
	for _, p := range r.phones {
		if p != from {
			p.cadence.Hurry()
			p.ping(received.arrives)
			probed = append(probed, p.seat)
		}
	}
	r.caller, r.called = from, now
	r.race.CallRoll(now, probed)
}

func sooner(a, b *phone) int { return cmp.Compare(a.next(), b.next()) }
