package rules

import (
	"fmt"
	"slices"

	"parlor/backend/engine"
)

const (
	// nearMiss is how little a race must be lost by to count as lost by a whisker.
	nearMiss engine.Millis = 100
	// enough is the fewest answers, wins or misses that make a habit.
	enough = 3
)

// Honour is an award of the night.
type Honour struct {
	engine.Guest
	Title string `json:"title"`
	// For is what earned it: "4 in a row".
	For string `json:"for"`
}

// An award goes to whoever has the most merit, if anyone has some. Of equals, it goes to the one placed lower.
type award struct {
	title string
	merit func(f *Figures) int
	words func(f *Figures) string
}

func atLeast(least, count int) int {
	if count < least {
		return 0
	}
	return count
}

func times(count int) string {
	if count == 1 {
		return "once"
	}
	return fmt.Sprint(count, " times")
}

func (s *State) awards() []award {
	return []award{
		{
			"Sharpshooter",
			func(f *Figures) int {
				if f.Right < enough || f.Right <= f.Wrong {
					return 0
				}
				return 1000*f.accuracy() + f.Right
			},
			func(f *Figures) string { return fmt.Sprintf("%d of %d right", f.Right, f.Right+f.Wrong) },
		},
		{
			"Quickest draw",
			func(f *Figures) int { return atLeast(enough, f.Firsts) },
			func(f *Figures) string { return fmt.Sprintf("First to buzz %d times", f.Firsts) },
		},
		{
			"Hot streak",
			func(f *Figures) int { return atLeast(enough, f.Streak) },
			func(f *Figures) string { return fmt.Sprintf("%d in a row", f.Streak) },
		},
		{
			"High roller",
			func(f *Figures) int { return int(f.bestWager) },
			func(f *Figures) string { return "Won a wager of " + s.money(f.bestWager) },
		},
		{
			"Fearless",
			func(f *Figures) int { return atLeast(enough, f.Wrong) },
			func(f *Figures) string { return fmt.Sprintf("%d bold guesses", f.Wrong) },
		},
		{
			"So close",
			func(f *Figures) int { return atLeast(2, f.nearMisses) },
			func(f *Figures) string { return fmt.Sprintf("%d races lost by a whisker", f.nearMisses) },
		},
		{
			"Sleuth",
			func(f *Figures) int { return f.deeds[CaughtCheat] + f.deeds[CaughtSandbag] },
			func(f *Figures) string {
				return fmt.Sprintf("Caught %d in the act", f.deeds[CaughtCheat]+f.deeds[CaughtSandbag])
			},
		},
		{
			"Poker face",
			func(f *Figures) int { return f.deeds[GotAway] + f.deeds[SandbagPaid] },
			func(f *Figures) string { return "Got away with it " + times(f.deeds[GotAway]+f.deeds[SandbagPaid]) },
		},
	}
}

func (v *viewing) awardHonours() (honours []Honour) {
	all := v.figures()
	for _, award := range v.awards() {
		best, most := Standing{}, 1
		for _, standing := range v.ranked {
			if merit := award.merit(all.of(standing.Seat)); merit >= most {
				best, most = standing, merit
			}
		}
		if best.Seat != "" {
			honours = append(honours, Honour{Guest: best.Guest, Title: award.title, For: award.words(all.of(best.Seat))})
		}
	}
	return honours
}

func honoursOf(seat Seat, all []Honour) []Honour {
	return slices.DeleteFunc(slices.Clone(all), func(h Honour) bool { return h.Seat != seat })
}
