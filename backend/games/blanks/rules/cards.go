package rules

import (
	"fmt"
	"math/rand/v2"
	"slices"

	"parlor/backend/games/blanks/content"
)

const (
	answersAWriteIn = 12
	fewestWriteIns  = 5
)

// Card is a place among the box's questions or answers. One past the last answer is a write-in.
type Card int

func (s *State) isWriteIn(card Card) bool { return int(card) >= len(s.answers) }

// selection is the playable cards of the variant and the extensions that are switched on.
type selection struct {
	questions, answers []Card
	mostTaken          int // by any one question
	chairs             int // how many players can each be dealt that many
	limited            bool
}

// selection is kept until the settings change, since every view of the lobby needs it and a deck may be huge.
func (s *State) selection() *selection {
	if s.selected != nil {
		return s.selected
	}
	decks := []*content.Deck{&s.box.Variant}
	for _, extension := range s.box.Extensions {
		deck := &extension.Deck
		if !slices.Contains(s.settings.Extensions, extension.ID) { // Empty cards keep the others in their places.
			deck = &content.Deck{
				Questions: make([]content.Question, len(deck.Questions)), Answers: make([]string, len(deck.Answers)),
			}
		}
		decks = append(decks, deck)
	}
	questions, answers := content.Playable(decks...)
	cards := &selection{mostTaken: 1, limited: s.box.Variant.Limited()}
	for _, at := range questions {
		cards.questions, cards.mostTaken = append(cards.questions, Card(at)), max(cards.mostTaken, s.questions[at].Takes())
	}
	for _, at := range answers {
		cards.answers = append(cards.answers, Card(at))
	}
	cards.chairs = min(content.MaxPlayers, len(answers)/cards.mostTaken)
	s.selected = cards
	return cards
}

type pile struct {
	stock, discards []Card
	shuffles        int
}

func (p *pile) size() int { return len(p.stock) + len(p.discards) }

func (p *pile) take(cards ...Card) { p.stock = without(p.stock, cards) }

func (p *pile) discard(cards ...Card) { p.discards = append(p.discards, cards...) }

func without(cards, taken []Card) []Card {
	return slices.DeleteFunc(cards, func(card Card) bool { return slices.Contains(taken, card) })
}

func shuffled[T any](lot *rand.Rand, items []T) []T {
	items = slices.Clone(items)
	lot.Shuffle(len(items), func(i, j int) { items[i], items[j] = items[j], items[i] })
	return items
}

// top returns the first cards of a pile, or all that it has. The event that names them takes them.
func (m move) top(from content.Pile, n int) []Card {
	return m.topOf(from, n, func(Card) bool { return true })
}

// topOf is [move.top] for the cards that fit. The discards are shuffled in underneath once those run out.
func (m move) topOf(from content.Pile, n int, fits func(Card) bool) (cards []Card) {
	p := m.piles[from]
	for _, card := range p.stock {
		if len(cards) < n && fits(card) {
			cards = append(cards, card)
		}
	}
	if len(cards) == n || len(p.discards) == 0 {
		return cards
	}
	m.Emit(reshuffled{Pile: from, Cards: shuffled(m.Lot(fmt.Sprint(from, " again ", p.shuffles)), p.discards)})
	return m.topOf(from, n, fits)
}

type reshuffled struct {
	Pile  content.Pile `json:"pile"`
	Cards []Card       `json:"cards"`
}

func (e reshuffled) apply(s *State) {
	p := s.piles[e.Pile]
	p.stock, p.discards = append(p.stock, e.Cards...), nil
	p.shuffles++
}

// fillHands serves the smallest hand first, so that a deck which cannot fill them all is shared fairly.
func (m move) fillHands(players []*player) {
	owed, left := map[Seat]int{}, m.piles[content.Answers].size()
	for size := range content.HandSize {
		for _, p := range players {
			if left > 0 && len(p.hand) <= size {
				owed[p.Seat]++
				left--
			}
		}
	}
	for _, p := range players {
		if owed[p.Seat] > 0 {
			m.Emit(dealt{Seat: p.Seat, Cards: m.top(content.Answers, owed[p.Seat])})
		}
	}
}

type dealt struct {
	Seat  Seat   `json:"seat"`
	Cards []Card `json:"cards"`
}

func (e dealt) apply(s *State) {
	s.piles[content.Answers].take(e.Cards...)
	p := s.player(e.Seat)
	p.hand = append(p.hand, e.Cards...)
}
