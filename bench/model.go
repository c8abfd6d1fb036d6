package main

import (
	"fmt"
	"sync"

	"parlor/backend/buzzer/simulation"
)

const modelMethod = `
The buzzer's own Cadence, Sync, Lead and Race in a simulation with seed 1: 20,000 races a row, each among new phones
that have been pinged for 10 s. Delivery is in order; clocks drift, and tick once a millisecond.`

const (
	seed       = 1
	modelRaces = 20_000
)

func raceInModel(rig) error {
	type cell struct {
		simulation.Contest
		leastWon, longestDecision float64
		tally                     simulation.Tally
	}
	var cells []*cell
	for _, row := range []cell{
		{Contest: simulation.Contest{Profile: simulation.Good, Gap: 5}, leastWon: 99.9, longestDecision: 75},
		{Contest: simulation.Contest{Profile: simulation.Busy, Gap: 5}, leastWon: 99.5, longestDecision: 420},
		{Contest: simulation.Contest{Profile: simulation.Lopsided, Gap: 20}, leastWon: 99.5, longestDecision: 100},
	} {
		for _, row.Phones = range []int{8, 50} {
			cells = append(cells, new(row))
		}
	}
	var running sync.WaitGroup
	for _, c := range cells {
		running.Go(func() { c.tally = c.Run(seed, modelRaces) })
	}
	running.Wait()

	for _, c := range cells {
		name := fmt.Sprintf("%s, %v ms gap, %d phones: ", c.Profile.Name, c.Gap, c.Phones)
		figure{name + "first press wins", c.tally.FirstWon, "%.3f%%"}.atLeast(c.leastWon)
		figure{name + "decision, p99", percentile(c.tally.Decisions, 99), "%.0f ms"}.atMost(c.longestDecision)
		note("by arrival %.1f%%; phones told of the opening in time %.2f%%", c.tally.FirstArrived, c.tally.Lit)
	}
	return nil
}
