package rules

import (
	"math/rand/v2"
	"strings"

	"parlor/backend/engine"
	"parlor/backend/games/hunt/content"
)

// reshuffles is enough that letters which can be put wrong almost surely are.
const reshuffles = 20

// Password is the answer to the final puzzle. The right one stops the clock.
type Password struct {
	Text string `json:"text"`
}

func (c Password) play(m move) error {
	if m.phase(m.team) != AtFinal {
		return engine.ErrStale
	}
	right, err := m.judge("", m.hunt.Settings.Final.Answers, c.Text)
	if right {
		m.setClock(Ended, m.clock.in(Stopped, m.Now))
	}
	return err
}

// letters are those that a team has earned, in the order of the trail.
func (s *State) letters(t *team) []string {
	letters := []string{}
	for _, station := range s.trail {
		if station.Letter != "" && t.visits[station.ID].solved {
			letters = append(letters, station.Letter)
		}
	}
	return letters
}

// shuffled is the same on every phone of the team, and does not spell the password.
func (s *State) shuffled(t *team) []string {
	letters, lot := s.letters(t), rand.New(rand.NewPCG(t.shuffle, 0))
	for range reshuffles {
		lot.Shuffle(len(letters), func(i, j int) { letters[i], letters[j] = letters[j], letters[i] })
		if !content.Accepts(s.hunt.Settings.Final.Answers, strings.Join(letters, "")) {
			break
		}
	}
	return letters
}
