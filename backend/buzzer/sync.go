// Package buzzer decides who pressed first, whatever their Wi-Fi: it learns each phone's clock, and ranks presses by
// when they were made rather than by when they arrived. It does no I/O; all times but stamps are the server's.
package buzzer

import (
	"slices"

	"parlor/backend/engine"
)

const (
	maxSamples = 32
	// maxAge bounds the history, because clocks drift apart.
	maxAge engine.Millis = 16_000
	// quickSamples are taken back to back from a phone that has just connected.
	quickSamples = 8

	minLead engine.Millis = 50
	maxLead engine.Millis = 400
)

// Sync is what pings have shown of one phone's clock and link. The zero value knows nothing.
type Sync struct {
	samples []sample
}

type sample struct {
	sent, stamp, received engine.Millis
}

// Add records a ping that was sent, stamped by the phone's clock, and received back.
func (s *Sync) Add(sent, stamp, received engine.Millis) {
	s.samples = append(s.samples, sample{sent, stamp, received})
	stale := max(0, len(s.samples)-maxSamples)
	for received-s.samples[stale].received > maxAge {
		stale++
	}
	s.samples = slices.Delete(s.samples, 0, stale)
}

// Settled reports whether there are enough samples for the usual pace of pings.
func (s *Sync) Settled() bool { return len(s.samples) >= quickSamples }

// Offset is the phone's clock less the server's. The fastest trip out and the fastest trip back each bound it,
// whichever pings they belong to, and it is taken to lie halfway between.
func (s *Sync) Offset() (engine.Millis, bool) {
	below, above := s.bounds()
	return (above + below) / 2, len(s.samples) > 0
}

// Doubt is the most that [Sync.Offset] can be wrong by. It is that wrong only on a link whose delay is all one way.
func (s *Sync) Doubt() (engine.Millis, bool) {
	below, above := s.bounds()
	return max(1, (above-below+1)/2), len(s.samples) > 0 // Clocks tick in whole milliseconds.
}

func (s *Sync) bounds() (below, above engine.Millis) {
	for i, ping := range s.samples {
		if out := ping.stamp - ping.sent; i == 0 || out < above {
			above = out
		}
		if back := ping.stamp - ping.received; i == 0 || back > below {
			below = back
		}
	}
	return below, above
}

// RoundTrips returns the usual and the slowest time that a ping takes there and back.
func (s *Sync) RoundTrips() (usual, slowest engine.Millis) {
	if len(s.samples) == 0 {
		return 0, 0
	}
	trips := make([]engine.Millis, 0, maxSamples) // A constant size keeps it off the heap.
	for _, ping := range s.samples {
		trips = append(trips, ping.received-ping.sent)
	}
	slices.Sort(trips)
	return trips[len(trips)/2], trips[len(trips)-1]
}

// Press turns a phone's stamp into a [Press]. A phone without samples is ranked by arrival.
func (s *Sync) Press(seat engine.Seat, stamp, arrived engine.Millis) Press {
	press := Press{Seat: seat, Claimed: arrived, Arrived: arrived}
	if offset, ok := s.Offset(); ok {
		press.Claimed = stamp - offset
		press.RoundTrip, _ = s.RoundTrips()
	}
	return press
}

// Lead is how far ahead to announce the opening of the buzzers, given each phone's slowest round trip.
// The slowest tenth of a crowd is left out, so that one bad link does not hold up every clue.
func Lead(slowest []engine.Millis) engine.Millis {
	if len(slowest) == 0 {
		return minLead
	}
	sorted := slices.Sorted(slices.Values(slowest))
	return min(max(sorted[len(sorted)-1-len(sorted)/10], minLead), maxLead)
}
