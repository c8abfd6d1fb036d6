package room

import (
	"runtime"
	"runtime/metrics"
	"time"
)

// lull is the time after a round of views by which a hall's have been written, and nobody can have reacted yet.
const lull = 25 * time.Millisecond

// sweeper collects garbage between rounds of views. Left to itself, a collection starts where most is allocated: in
// the middle of a round or of a race, where it holds up the last phones.
type sweeper struct{ alarm *time.Timer }

func newSweeper() sweeper { return sweeper{time.AfterFunc(lull, sweepIfNearlyDue)} }

// afterRound may be called from any goroutine.
func (s sweeper) afterRound() { s.alarm.Reset(lull) }

func sweepIfNearlyDue() {
	heap := []metrics.Sample{{Name: "/memory/classes/heap/objects:bytes"}, {Name: "/gc/heap/goal:bytes"}}
	metrics.Read(heap)
	// The runtime starts a collection of its own at about nine tenths of the goal.
	if used, goal := heap[0].Value.Uint64(), heap[1].Value.Uint64(); used > goal/3*2 {
		runtime.GC()
	}
}
