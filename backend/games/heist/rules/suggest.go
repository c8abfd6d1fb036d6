package rules

import (
	"fmt"

	"parlor/backend/engine"
	"parlor/backend/games/heist/content"
)

var errNoTheory = engine.Refuse("Name one suspect, one weapon and one room.")

// question is a suggestion that has been made.
type question struct {
	entry int
	asked content.Set
	// holder must show a card, unless nobody has one.
	holder *player
	// turn is the turn's clock, which stopped when it was asked.
	turn Timer
}

func (q *question) matches() content.Set { return q.asked & q.holder.hand }

// Suggest asks the table about three cards, of which the room is the one that the player is in.
type Suggest content.Theory

func (Suggest) bar(s *State, p *player) error {
	if err := s.barTurn(p); err != nil {
		return err
	}
	if s.done.question != nil {
		return engine.Refuse("You have made your suggestion for this turn.")
	}
	return nil
}

func (c Suggest) do(m step, p *player) error {
	e := suggested{Theory: content.Theory(c)}
	if !e.Theory.Valid() {
		return errNoTheory
	}
	if c.Room != p.room {
		return engine.Refuse("A suggestion names the room that you are in, which is %s.", m.name(p.room))
	}
	for _, other := range m.following(p) {
		if other.hand&e.Theory.Set() != 0 {
			// They are asked even if they have no choice: a quick answer would tell that they hold just one.
			e.Holder, e.Timer = other.Seat, Timer{Starts: m.Now, Ends: m.Now + answerLength}
			break
		}
	}
	m.Emit(e)
	return nil
}

type suggested struct {
	Theory content.Theory `json:"theory"`
	Holder Seat           `json:"holder,omitzero"`
	Timer  Timer          `json:"timer,omitzero"`
}

func (e suggested) apply(s *State) {
	p := s.active
	p.suggestions++
	p.timeOuts = 0
	s.done.question = &question{entry: len(s.log), asked: e.Theory.Set(), holder: s.player(e.Holder), turn: s.timer}
	entry := Entry{What: Suggested, Seat: p.Seat, Theory: &e.Theory, Other: e.Holder}
	for _, other := range s.following(p) {
		if other.Seat == e.Holder {
			break
		}
		entry.Passed = append(entry.Passed, other.Seat)
	}
	s.note(entry)
	if e.Holder != "" {
		s.enter(Answering, e.Timer)
	}
}

// Show answers a suggestion. Only the asker sees the card.
type Show struct {
	Card Card `json:"card"`
}

func (Show) bar(s *State, p *player) error {
	if s.phase != Answering || p != s.awaited() {
		return engine.Refuse("Nobody is waiting for you to show a card.")
	}
	return nil
}

func (c Show) do(m step, _ *player) error {
	if !m.done.question.matches().Has(c.Card) {
		return engine.Refuse("Show one of the suggested cards that you hold.")
	}
	m.show(shown{Card: c.Card})
	return nil
}

func (m step) showByLot() {
	q := m.done.question
	m.show(shown{Card: q.matches().Draw(m.Lot(fmt.Sprint("show ", q.entry))), ByLot: true})
}

// show gives the turn back the time that the answer took.
func (m step) show(e shown) {
	turn, waited := m.done.question.turn, m.Now-m.timer.Starts
	e.Timer = Timer{Starts: turn.Starts + waited, Ends: turn.Ends + waited}
	m.Emit(e)
}

type shown struct {
	Card  Card  `json:"card"`
	ByLot bool  `json:"byLot,omitzero"`
	Timer Timer `json:"timer"`
}

// Glimpse is a card that one player showed another.
type Glimpse struct {
	// Entry is the place in the log of the suggestion that it answered.
	Entry int  `json:"entry"`
	Card  Card `json:"card"`
}

func (e shown) apply(s *State) {
	q := s.done.question
	for _, p := range []*player{s.active, q.holder} {
		p.shown = append(p.shown, Glimpse{Entry: q.entry, Card: e.Card})
	}
	if !e.ByLot {
		q.holder.timeOuts = 0
	}
	s.note(Entry{What: Shown, Seat: q.holder.Seat, Other: s.active.Seat, Answers: q.entry, ByLot: e.ByLot})
	s.enter(Acting, e.Timer)
}
