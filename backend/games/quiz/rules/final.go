package rules

import (
	"slices"

	"parlor/backend/games/quiz/content"
)

// finalOnlyCap stands in for the last round's top value on a board that has nothing but a Final.
const finalOnlyCap = 1000

// finalInPlay is the Final. A Split Final has two parts, which share the wagers.
type finalInPlay struct {
	wagers    map[Seat][]Points
	finalists []Seat // named when the wagers close

	part        int
	responses   map[Seat]*response
	toReveal    []Seat
	spotlight   Seat
	answerShown bool
}

func (s *State) hasFinal() bool {
	return len(s.board.PlayedFinals()) > 0 && slices.ContainsFunc(s.contestants, s.qualifies)
}

func (s *State) qualifies(c *contestant) bool { return !s.settings().TVRules || c.score > 0 }

func (s *State) finalCap(c *contestant) Points {
	switch {
	case s.settings().TVRules:
		return c.score
	case s.round < 0:
		return max(c.score, finalOnlyCap)
	}
	return max(c.score, s.board.TopValue(s.round))
}

// finalists are those who play the Final. Until the wagers close, newcomers can still become one.
func (s *State) finalists() []*contestant {
	return slices.DeleteFunc(slices.Clone(s.contestants), func(c *contestant) bool {
		if s.phase == FinalWager {
			return !s.qualifies(c)
		}
		return s.final.responses[c.Seat] == nil
	})
}

// finalPart is the half of the Final that is being played.
func (s *State) finalPart() content.Final { return s.board.PlayedFinals()[s.final.part] }

// stake is what the contestant has riding on the part at hand.
func (f *finalInPlay) stake(seat Seat) Points {
	if amounts := f.wagers[seat]; amounts != nil {
		return amounts[f.part]
	}
	return 0
}

func (s *State) wagersMissing() string {
	missing := 0
	for _, c := range s.finalists() {
		if s.final.wagers[c.Seat] == nil {
			missing++
		}
	}
	if missing == 0 {
		return ""
	}
	return s.several(missing) + " not wagered yet, and would play for nothing."
}

func (m move) closeWagers() {
	var seats []Seat
	for _, c := range m.finalists() {
		seats = append(seats, c.Seat)
	}
	m.Emit(finalistsNamed{seats})
	m.showFinalClue(0)
}

func (m move) showFinalClue(part int) {
	m.Emit(finalClueShown{part})
	m.startTimer(m.Now, m.settings().FinalSeconds)
}

// leaveFinal keeps the Final from waiting for someone who has left.
func (m move) leaveFinal(seat Seat) {
	if m.phase == FinalReveal && m.final.spotlight == seat {
		m.spotlightNext()
	}
}

type finalOpened struct{}

func (finalOpened) apply(s *State) {
	s.final = &finalInPlay{wagers: map[Seat][]Points{}}
	s.enter(FinalWager)
}

type finalWagered struct {
	Seat    Seat     `json:"seat"`
	Amounts []Points `json:"amounts"`
}

func (e finalWagered) apply(s *State) { s.final.wagers[e.Seat] = e.Amounts }

type finalistsNamed struct {
	Seats []Seat `json:"seats"`
}

func (e finalistsNamed) apply(s *State) { s.final.finalists = e.Seats }

type finalClueShown struct {
	Part int `json:"part"`
}

func (e finalClueShown) apply(s *State) {
	s.final = &finalInPlay{
		wagers:    s.final.wagers,
		finalists: s.final.finalists,
		part:      e.Part,
		responses: map[Seat]*response{},
	}
	for _, seat := range s.final.finalists {
		s.final.responses[seat] = &response{onPaper: s.settings().NoPhones}
	}
	s.playback = nil
	s.enter(FinalClue)
}
