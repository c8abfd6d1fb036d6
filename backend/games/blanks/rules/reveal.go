package rules

import (
	"fmt"
	"slices"
)

// closeEntries mixes the entries, or gives the round up if only the bot has played.
func (m move) closeEntries() {
	if !slices.ContainsFunc(m.round.entries, func(e entry) bool { return e.Seat != botGuest.Seat }) {
		m.Emit(roundClosed{Mishap: NoEntries})
		return
	}
	// The lot starts from the order of their words, so that nothing of who played, or when, is left in its outcome.
	entries := shuffled(m.Lot(fmt.Sprint("twins ", m.rounds)), m.round.entries)
	slices.SortStableFunc(entries, func(a, b entry) int { return slices.Compare(m.words(a), m.words(b)) })
	var e entriesMixed
	for _, played := range shuffled(m.Lot(fmt.Sprint("entries ", m.rounds)), entries) {
		e.Order = append(e.Order, played.Seat)
	}
	m.Emit(e)
	m.startTimer()
}

type entriesMixed struct {
	Order []Seat `json:"order"`
}

func (e entriesMixed) apply(s *State) {
	slices.SortFunc(s.round.entries, func(a, b entry) int {
		return slices.Index(e.Order, a.Seat) - slices.Index(e.Order, b.Seat)
	})
	s.enter(Revealing)
}

// Reveal turns the next entry over. After the last, which needs its moment too, it opens the judging.
type Reveal struct{}

func (Reveal) barPlayer(s *State, p *player) error { return s.barBoss(p, Revealing) }

func (Reveal) byPlayer(m move, _ *player) error {
	if m.round.shown < len(m.round.entries) {
		m.Emit(entryShown{})
	} else {
		m.openJudging()
	}
	return nil
}

type entryShown struct{}

func (entryShown) apply(s *State) {
	s.round.shown++
	s.turn++ // A double tap turns one over. The clock runs on.
}
