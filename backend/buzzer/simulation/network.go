package simulation

import (
	"math"
	"math/rand/v2"
)

// Profile is a kind of network. Its times, like all that are float64 here, are true milliseconds.
type Profile struct {
	Name string
	// A phone's own delay is drawn once, from minBase to maxBase; up to skew more is added in one direction.
	minBase, maxBase, skew float64
	jitter                 func(lot *rand.Rand) float64
}

// The profiles.
var (
	Good     = Profile{Name: "good", minBase: 2, maxBase: 10, jitter: slightJitter}
	Busy     = Profile{Name: "busy", minBase: 5, maxBase: 60, jitter: heavyJitter}
	Lopsided = Profile{Name: "lopsided", minBase: 2, maxBase: 10, skew: 20, jitter: slightJitter}
)

func slightJitter(lot *rand.Rand) float64 { return 3 * lot.ExpFloat64() }

func heavyJitter(lot *rand.Rand) float64 {
	jitter := 8 * math.Exp(0.8*lot.NormFloat64())
	if lot.Float64() < 0.03 {
		jitter += between(lot, 100, 300)
	}
	return jitter
}

// Link draws one phone's paths to the server and from it. They share nothing, so each may have its own goroutine.
func (p Profile) Link(lot *rand.Rand) (up, down *Path) {
	base := between(lot, p.minBase, p.maxBase)
	path := func() *Path {
		return &Path{base: base, jitter: p.jitter, lot: rand.New(rand.NewPCG(lot.Uint64(), lot.Uint64()))}
	}
	up, down = path(), path()
	slower := up
	if lot.IntN(2) == 0 {
		slower = down
	}
	slower.base += between(lot, 0, p.skew)
	return up, down
}

// Path is one direction of a link.
type Path struct {
	base, last float64
	jitter     func(lot *rand.Rand) float64
	lot        *rand.Rand
}

// Carry returns when a message arrives. None overtakes another, so one that stalls holds up those behind it.
func (p *Path) Carry(sent float64) (arrives float64) {
	p.last = max(p.last, sent+p.base+p.jitter(p.lot))
	return p.last
}

func between(lot *rand.Rand, low, high float64) float64 { return low + (high-low)*lot.Float64() }
