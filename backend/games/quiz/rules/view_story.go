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
	Trails  []Trail `json:"trails"`
	Fastest *Buzz   `json:"fastest,omitzero"`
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
	story := &Story{Chapters: []Chapter{}, Trails: []Trail{}}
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
	if v.fastest != nil && v.guest(v.fastest.Seat) != nil {
		story.Fastest = &Buzz{Guest: *v.guest(v.fastest.Seat), After: v.fastest.After}
	}
	return story
}

func (s *Story) plot(scores map[Seat]Points) {
	for i := range s.Trails {
		trail := &s.Trails[i]
		trail.Scores = append(trail.Scores, scores[trail.Seat])
	}
}
