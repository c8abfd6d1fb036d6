package rules

import "parlor/backend/games/quiz/content"

const (
	maxTrails = 6
	// pointsPerChapter keeps the chart readable, and its size the same for a short night and a long one.
	pointsPerChapter = 6
)

// Story is how the night went.
type Story struct {
	Chapters []Chapter `json:"chapters"`
	// Trails are those of the leaders, in their order.
	Trails  []Trail  `json:"trails"`
	Fastest *Buzz    `json:"fastest,omitzero"`
	Honours []Honour `json:"honours,omitzero"`
	// Races are the closest, in that order.
	Races []CloseRace `json:"races,omitzero"`
}

// Chapter is a round of the story. It Ends at that index of every trail's scores.
type Chapter struct {
	Name string `json:"name"`
	Ends int    `json:"ends"`
}

// Trail is one contestant's score through the night, from 0.
type Trail struct {
	Standing
	Scores []Points `json:"scores"`
}

func (v *viewing) story() *Story {
	story := &Story{Chapters: []Chapter{}, Trails: []Trail{}, Honours: v.honours(), Races: v.closestRaces()}
	for _, leader := range v.leaders(maxTrails) {
		story.Trails = append(story.Trails, Trail{Standing: leader, Scores: []Points{0}})
	}
	scores := map[Seat]Points{}
	plotted := 0
	for rest := v.ledger; len(rest) > 0; {
		round, length := rest[0].round, 0
		for length < len(rest) && rest[length].round == round {
			length++
		}
		name, every := finalName, length // The Final's payouts come as one leap.
		if round < content.MaxRounds {
			name, every = roundNames[round], (length+pointsPerChapter-1)/pointsPerChapter
		}
		for i, line := range rest[:length] {
			scores[line.Seat] += line.Amount
			if (i+1)%every == 0 || i+1 == length {
				story.plot(scores)
				plotted++
			}
		}
		story.Chapters, rest = append(story.Chapters, Chapter{Name: name, Ends: plotted}), rest[length:]
	}
	story.Fastest = v.fastest()
	return story
}

// fastest is the quickest buzz that won a race.
func (v *viewing) fastest() (fastest *Buzz) {
	for _, clue := range v.past {
		for _, race := range clue.races {
			if won := race.order[0]; v.guest(won.Seat) != nil && (fastest == nil || won.After < fastest.After) {
				fastest = &Buzz{Guest: *v.guest(won.Seat), By: v.nameOf(won.By), After: won.After}
			}
		}
	}
	return fastest
}

func (s *Story) plot(scores map[Seat]Points) {
	for i := range s.Trails {
		trail := &s.Trails[i]
		trail.Scores = append(trail.Scores, scores[trail.Seat])
	}
}
