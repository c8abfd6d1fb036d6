package simulation

import "math/rand/v2"

// Tally sums up many races. Its first three fields are percentages of what an [Outcome] has under those names.
type Tally struct {
	FirstWon, FirstArrived, Lit float64
	Decisions                   []float64
}

// Run runs that many races.
func (c Contest) Run(seed uint64, races int) (tally Tally) {
	lot := rand.New(rand.NewPCG(seed, 0))
	var won, arrived, lit int
	for range races {
		outcome := c.Race(lot)
		if outcome.FirstWon {
			won++
		}
		if outcome.FirstArrived {
			arrived++
		}
		lit += outcome.Lit
		tally.Decisions = append(tally.Decisions, outcome.Decision)
	}
	tally.FirstWon, tally.FirstArrived = percent(won, races), percent(arrived, races)
	tally.Lit = percent(lit, races*c.Phones)
	return tally
}

func percent(part, whole int) float64 { return 100 * float64(part) / float64(whole) }
