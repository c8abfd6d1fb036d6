package rules

import (
	"slices"
	"unicode/utf8"

	"parlor/backend/engine"
	"parlor/backend/games/blanks/content"
	"parlor/backend/number"
)

// maxWriteIn is in characters.
const maxWriteIn = 100

// Play is a card in a blank.
type Play struct {
	Card Card `json:"card"`
	// Text is what is written on a write-in.
	Text string `json:"text,omitzero"`
}

// entry is one player's cards, in the order of the blanks.
type entry struct {
	Seat  Seat   `json:"seat"`
	Plays []Play `json:"plays"`
}

func (e entry) cards() (cards []Card) {
	for _, play := range e.Plays {
		cards = append(cards, play.Card)
	}
	return cards
}

// words tell nothing of the cards but what they say, not even which were written in.
func (s *State) words(e entry) (words []string) {
	for _, play := range e.Plays {
		if !s.isWriteIn(play.Card) {
			play.Text = s.answers[play.Card]
		}
		words = append(words, play.Text)
	}
	return words
}

// entryOf returns -1 for a player who has none.
func (r *round) entryOf(seat Seat) int {
	return slices.IndexFunc(r.entries, func(e entry) bool { return e.Seat == seat })
}

// Submit plays a card for each blank, in order.
type Submit struct {
	Plays []Play `json:"plays"`
}

func (Submit) barPlayer(s *State, p *player) error {
	switch {
	case s.phase != Submitting:
		return errNotNow
	case !s.round.dealtIn[p.Seat]:
		return engine.Refuse("You will be dealt in next round.")
	case p.Seat == s.round.boss && !s.settings.Vote:
		return engine.Refuse("The boss plays no card.")
	case s.round.entryOf(p.Seat) >= 0:
		return engine.Refuse("You have played already.")
	case s.round.swapped[p.Seat]:
		return engine.Refuse("You swapped your hand, so you sit this round out.")
	case len(p.hand) < s.question().Takes():
		return engine.Refuse("You have too few cards for this question.")
	}
	return nil
}

func (c Submit) byPlayer(m move, p *player) error {
	if takes := m.question().Takes(); len(c.Plays) != takes {
		return engine.Refuse("This question takes %s.", number.Counted(takes, "card"))
	}
	played := entry{Seat: p.Seat}
	for _, play := range c.Plays {
		text := engine.CleanText(play.Text)
		switch {
		case !slices.Contains(p.hand, play.Card):
			return engine.Refuse("That card is not in your hand.")
		case slices.Contains(played.cards(), play.Card):
			return engine.Refuse("One card cannot fill two blanks.")
		case !m.isWriteIn(play.Card):
			text = ""
		case engine.NameKey(text) == "":
			return engine.Refuse("Write something on the card first.")
		case utf8.RuneCountInString(text) > maxWriteIn:
			return engine.Refuse("A card holds %d characters.", maxWriteIn)
		}
		played.Plays = append(played.Plays, Play{Card: play.Card, Text: text})
	}
	m.Emit(submitted(played))
	return nil
}

// playBot needs no hand: the top of a shuffled pile is as random as a card from one.
func (m move) playBot() {
	if m.bot == nil {
		return
	}
	played, takes := entry{Seat: m.bot.Seat}, m.question().Takes()
	for _, card := range m.topOf(content.Answers, takes, func(card Card) bool { return !m.isWriteIn(card) }) {
		played.Plays = append(played.Plays, Play{Card: card})
	}
	if len(played.Plays) == takes {
		m.Emit(submitted(played))
	}
}

type submitted entry

func (e submitted) apply(s *State) {
	if p := s.player(e.Seat); p == s.bot {
		s.piles[content.Answers].take(entry(e).cards()...)
	} else {
		p.hand = without(p.hand, entry(e).cards())
	}
	s.round.entries = append(s.round.entries, entry(e))
}

// Swap trades the whole hand for different cards, in place of playing.
type Swap struct{}

func (Swap) barPlayer(s *State, p *player) error {
	if err := (Submit{}).barPlayer(s, p); err != nil {
		return err
	}
	if s.piles[content.Answers].size() < len(p.hand) {
		return engine.Refuse("There are too few other cards to swap for.")
	}
	return nil
}

func (Swap) byPlayer(m move, p *player) error {
	m.Emit(swapped{Seat: p.Seat, Cards: m.top(content.Answers, len(p.hand))})
	return nil
}

// swapped holds the new hand, which was drawn before the old one is discarded.
type swapped struct {
	Seat  Seat   `json:"seat"`
	Cards []Card `json:"cards"`
}

func (e swapped) apply(s *State) {
	p, answers := s.player(e.Seat), s.piles[content.Answers]
	answers.take(e.Cards...)
	answers.discard(p.hand...)
	p.hand, s.round.swapped[e.Seat] = slices.Clone(e.Cards), true
}
