package rules

import (
	"fmt"
	"slices"

	"parlor/backend/engine"
)

// PowerUp is a card that bends the rules for one clue.
type PowerUp string

// The cards.
const (
	DoubleDown   PowerUp = "doubleDown"
	Shield       PowerUp = "shield"
	SecondChance PowerUp = "secondChance"
	FirstDibs    PowerUp = "firstDibs"
	Freeze       PowerUp = "freeze"
	Hijack       PowerUp = "hijack"
)

var deck = []PowerUp{DoubleDown, Shield, SecondChance, FirstDibs, Freeze, Hijack}

type play struct {
	Seat Seat    `json:"seat"`
	Card PowerUp `json:"card"`
	// Target is who is frozen.
	Target Seat `json:"target,omitzero"`
}

// trailing are those in last place once a round has been played, unless everyone is.
func (s *State) trailing() (last []Seat) {
	if first, _ := roundAfter(&s.board, -1); s.round == first || len(s.contestants) == 0 {
		return nil
	}
	least := s.bySeat[s.lowest()].score
	for _, c := range s.contestants {
		if c.score == least {
			last = append(last, c.Seat)
		}
	}
	if len(last) == len(s.contestants) {
		return nil
	}
	return last
}

// dealCards gives the round's card to whoever has not had it, and a second to some, as far as hands have room.
func (m move) dealCards(second []Seat) {
	if !m.extras.on.PowerUps || !m.inRound() {
		return
	}
	for _, c := range m.contestants {
		if m.extras.dealt[c.Seat] {
			continue
		}
		due, dealt := 1, cardsDealt{Seat: c.Seat}
		if slices.Contains(second, c.Seat) {
			due++
		}
		lot := m.Lot(fmt.Sprint("cards ", m.round, " ", c.Seat))
		for range min(due, m.extras.on.Hand-len(m.extras.hands[c.Seat])) {
			dealt.Cards = append(dealt.Cards, deck[lot.IntN(len(deck))])
		}
		m.Emit(dealt)
	}
}

// PlayCard puts a card in force for the next ordinary clue. A Freeze names its target.
type PlayCard struct {
	Card   PowerUp `json:"card"`
	Target Seat    `json:"target,omitzero"`
}

func (PlayCard) anyTime() {}

func (s *State) mayPlayCard(seat Seat) bool {
	played := slices.ContainsFunc(s.extras.plays, func(p play) bool { return p.Seat == seat })
	return s.extras.on.PowerUps && s.betweenClues() && !played
}

func (c PlayCard) byPlayer(m move, who *contestant) error {
	if c.Card != Freeze {
		c.Target = ""
	}
	made := play{Seat: who.Seat, Card: c.Card, Target: c.Target}
	switch {
	case !slices.Contains(m.extras.hands[who.Seat], c.Card):
		return engine.Refuse("You do not hold that card.")
	case m.Live.Paused:
		return errPaused
	case !m.mayPlayCard(who.Seat):
		return engine.Refuse("Cards are played between clues, one for each clue.")
	case c.Card == Freeze && (c.Target == who.Seat || m.bySeat[c.Target] == nil):
		return engine.Refuse("Choose a rival to freeze.")
	case m.clashes(made):
		return engine.Refuse("A card that was played first stands in the way. You keep yours.")
	}
	m.Stands()
	m.Emit(cardPlayed(made))
	if c.Card == Hijack {
		m.Emit(pickerChosen{who.Seat})
	}
	return nil
}

func (s *State) clashes(made play) bool {
	thwarts := func(a, b play) bool { return a.Card == Freeze && b.Card == FirstDibs && a.Target == b.Seat }
	return slices.ContainsFunc(s.extras.plays, func(first play) bool {
		sole := made.Card == FirstDibs || made.Card == Hijack || made.Card == Freeze
		same := sole && first.Card == made.Card && first.Target == made.Target
		return s.bySeat[first.Seat] != nil && (same || thwarts(first, made) || thwarts(made, first))
	})
}

// bringCardsIntoForce leaves them waiting through a clue that is not ordinary. A Hijack is spent on any pick.
func (s *State) bringCardsIntoForce() {
	var waiting []play
	for _, played := range s.extras.plays {
		if s.contested() || played.Card == Hijack {
			s.clue.plays = append(s.clue.plays, played)
		} else {
			waiting = append(waiting, played)
		}
	}
	s.extras.plays = waiting
}

// takeCardsBack is for those that never had their clue.
func (s *State) takeCardsBack(plays []play) {
	for _, played := range plays {
		s.extras.hands[played.Seat] = append(s.extras.hands[played.Seat], played.Card)
	}
}

func (c *clueInPlay) has(seat Seat, card PowerUp) bool {
	return slices.Contains(c.plays, play{Seat: seat, Card: card})
}

// bend applies a Double Down or a Shield.
func (c *clueInPlay) bend(seat Seat, stakes Stakes) Stakes {
	if c.has(seat, DoubleDown) {
		return Stakes{Gain: 2 * stakes.Gain, Loss: 2 * stakes.Loss}
	}
	if c.has(seat, Shield) {
		stakes.Loss = 0
	}
	return stakes
}

// tries is the number of misses that puts someone out of the clue.
func (c *clueInPlay) tries(seat Seat) int {
	if c.has(seat, SecondChance) {
		return 2
	}
	return 1
}

func (c *clueInPlay) freezes(seat Seat) bool {
	return len(c.rulings) == 0 && slices.ContainsFunc(c.plays, func(p play) bool { return p.Target == seat })
}

type cardsDealt struct {
	Seat  Seat      `json:"seat"`
	Cards []PowerUp `json:"cards,omitzero"`
}

func (e cardsDealt) apply(s *State) {
	s.extras.dealt[e.Seat], s.extras.hands[e.Seat] = true, append(s.extras.hands[e.Seat], e.Cards...)
}

type cardPlayed play

func (e cardPlayed) apply(s *State) {
	hand := s.extras.hands[e.Seat]
	at := slices.Index(hand, e.Card)
	s.extras.hands[e.Seat] = slices.Concat(hand[:at], hand[at+1:])
	s.extras.plays = append(s.extras.plays, play(e))
}
