package rules

import "parlor/backend/engine"

// PlayerView is what one phone may know.
type PlayerView struct {
	Prompt engine.Prompt `json:"prompt"`
	TV     TVView        `json:"tv"`
	Hand   []HandCard    `json:"hand"`
	Can    PlayerMoves   `json:"can"`
	// Questions are the two that the boss chooses from.
	Questions []Question `json:"questions,omitzero"`
	// Played are this player's cards in this round, and Own their place among the entries once they are turned over.
	Played []string `json:"played,omitzero"`
	Own    *int     `json:"own,omitzero"`
	// Voted is the entry that this player voted for.
	Voted *int `json:"voted,omitzero"`
}

// HandCard is an answer in a hand. A write-in has no text.
type HandCard struct {
	Card    Card   `json:"card"`
	Text    string `json:"text"`
	WriteIn bool   `json:"writeIn,omitzero"`
}

// PlayerMoves are the commands that a player may give now, a pause aside.
type PlayerMoves struct {
	Choose bool `json:"choose,omitzero"`
	Submit bool `json:"submit,omitzero"`
	Swap   bool `json:"swap,omitzero"`
	Reveal bool `json:"reveal,omitzero"`
	Pick   bool `json:"pick,omitzero"`
	Vote   bool `json:"vote,omitzero"`
	Next   bool `json:"next,omitzero"`
}

func (s *State) playerView(tv TVView, prompt engine.Prompt, seat Seat) PlayerView {
	view, p := PlayerView{Prompt: prompt, TV: tv, Hand: []HandCard{}}, s.player(seat)
	if p == nil || p.gone || s.phase == Over {
		return view
	}
	for _, card := range p.hand {
		held := HandCard{Card: card, WriteIn: s.isWriteIn(card)}
		if !held.WriteIn {
			held.Text = s.answers[card]
		}
		view.Hand = append(view.Hand, held)
	}
	can := func(c playerCommand) bool { return c.barPlayer(s, p) == nil }
	view.Can = PlayerMoves{
		Choose: can(Choose{}), Submit: can(Submit{}), Swap: can(Swap{}), Reveal: can(Reveal{}), Pick: can(Pick{}),
		Vote: can(Vote{}), Next: can(Next{}),
	}
	if s.round != nil {
		s.showOwnPart(&view, seat)
	}
	return view
}

func (s *State) showOwnPart(view *PlayerView, seat Seat) {
	if view.Can.Choose {
		for _, card := range s.round.questions {
			view.Questions = append(view.Questions, questionView(s.questions[card]))
		}
	}
	if at := s.round.entryOf(seat); at >= 0 {
		if view.Played = s.words(s.round.entries[at]); at < s.round.shown {
			view.Own = &at
		}
	}
	if at, voted := s.round.votes[seat]; voted {
		view.Voted = &at
	}
}
