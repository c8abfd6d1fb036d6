package rules

import (
	"encoding/json"

	"parlor/backend/engine"
	"parlor/backend/fault"
	"parlor/backend/games/heist/content"
	"parlor/backend/games/heist/sleuth"
)

// How many play.
const (
	MinPlayers = 3
	MaxPlayers = sleuth.MaxPlayers
)

// Box is what a game begins with.
type Box struct {
	Theme content.Theme `json:"theme"`
	// Unhosted lets the first guest add bots and start the game.
	Unhosted bool `json:"unhosted,omitzero"`
}

// begin keeps the bots of the room's last game of Heist.
func (m step) begin(news engine.Begin) error {
	var e began
	before, again := news.Before.(*State)
	if again {
		e.Games = before.games + 1
	}
	if again && news.Content == nil {
		e.Box = before.box
	} else if err := json.Unmarshal(news.Content, &e.Box); err != nil {
		return engine.Refuse("That theme cannot be read (%v).", err)
	}
	if err := e.Box.Theme.Check(); err != nil {
		return err
	}
	m.Emit(e)
	if again {
		for _, p := range before.present() {
			if p.bot != "" {
				m.addBot(p.bot)
			}
		}
	}
	return nil
}

type began struct {
	Box   Box `json:"box"`
	Games int `json:"games,omitzero"`
}

func (e began) apply(s *State) {
	s.box, s.plan, s.games = e.Box, e.Box.Theme.Plan(), e.Games
	s.enter(Lobby, Timer{})
}

// barLobby lets only a host or the captain through, and only before the start.
func (s *State) barLobby(p *player) error {
	switch {
	case s.phase != Lobby:
		return engine.Refuse("The game has started already.")
	case p != nil && p != s.captain():
		return fault.New(fault.Forbidden, "Only the host can do that.")
	}
	return nil
}

// Start hides the solution, deals the other cards, and begins the first turn.
type Start struct{}

func (Start) bar(s *State, p *player) error {
	if err := s.barLobby(p); err != nil {
		return err
	}
	if count := len(s.present()); count < MinPlayers {
		return engine.Refuse("Heist needs %d players, and has %d. Bots can fill in.", MinPlayers, count)
	}
	return nil
}

func (Start) do(m step, _ *player) error {
	var solution content.Set
	lot := m.Lot("deal")
	for _, kind := range content.Kinds {
		solution |= content.SetOf(kind.Draw(lot))
	}
	e, rooms, present := dealt{Solution: content.TheoryOf(solution)}, content.Rooms, m.present()
	for _, p := range present[:min(len(present), MaxPlayers)] {
		room := rooms.Draw(lot)
		e.Hands, rooms = append(e.Hands, dealtHand{Seat: p.Seat, Room: room}), rooms&^content.SetOf(room)
	}
	rest := (content.All &^ solution).List()
	for i, at := range lot.Perm(len(rest)) {
		hand := &e.Hands[i%len(e.Hands)]
		hand.Cards = append(hand.Cards, rest[at])
	}
	m.Emit(e)
	m.beginTurn(m.table[m.games%len(m.table)]) // To begin is an advantage, so it goes round.
	return nil
}

type dealt struct {
	Solution content.Theory `json:"solution"`
	Hands    []dealtHand    `json:"hands"`
}

type dealtHand struct {
	Seat  Seat   `json:"seat"`
	Cards []Card `json:"cards"`
	Room  Card   `json:"room"`
}

func (e dealt) apply(s *State) {
	s.solution = e.Solution
	for _, hand := range e.Hands {
		p := s.player(hand.Seat)
		p.hand, p.room = content.SetOf(hand.Cards...), hand.Room
		s.table = append(s.table, p)
	}
}
