package buzzer_test

import (
	"testing"

	"parlor/backend/buzzer/simulation"
)

func TestTheFirstThumbWinsOnNetworksWhereTheFirstToArriveIsOftenAnother(t *testing.T) {
	const seed, races = 1, 2000
	for _, c := range []struct {
		profile                    simulation.Profile
		gap, leastWon, mostArrived float64
	}{
		{simulation.Good, 5, 99.8, 90},
		{simulation.Busy, 5, 99, 60},
		{simulation.Lopsided, 20, 99, 99},
	} {
		tally := simulation.Contest{Profile: c.profile, Phones: 8, Gap: c.gap}.Run(seed, races)
		if tally.FirstWon < c.leastWon || tally.FirstArrived > c.mostArrived {
			t.Errorf("seed %d, %s network: the first press won %v%% and arrived first in %v%%; want ≥ %v%% and ≤ %v%%",
				seed, c.profile.Name, tally.FirstWon, tally.FirstArrived, c.leastWon, c.mostArrived)
		}
	}
}
