package rules

import (
	"parlor/backend/engine"
	"parlor/backend/games/heist/content"
)

// mostTurns keeps the log, which every view holds, from growing without end.
const mostTurns = 600

// turnSoFar is what the active player has done with their turn.
type turnSoFar struct {
	moved, timedOut bool
	// question is their suggestion, once they have made one.
	question *question
}

// proceed takes the game as far as it goes without anyone's help. It asks only how things stand, not what happened, so
// that no departure needs a rule of its own.
func (m step) proceed() {
	if !m.playing() {
		return
	}
	if left := m.stillIn(); len(left) == 1 {
		m.win(left[0], LastLeft)
		return
	}
	if holder := m.awaited(); m.phase == Answering && (holder.absent() || m.active.out != "") {
		m.showByLot()
	}
	if m.active.out != "" {
		m.passTurn()
	}
	if m.playing() && m.awaited().bot != "" && m.wake == 0 {
		m.Emit(botThinks{Until: m.Now + botPause})
	}
}

// awaited is the player whose move it is.
func (s *State) awaited() *player {
	if s.phase == Answering {
		return s.done.question.holder
	}
	return s.active
}

func (s *State) stillIn() (in []*player) {
	for _, p := range s.table {
		if p.out == "" {
			in = append(in, p)
		}
	}
	return in
}

func (m step) passTurn() {
	if m.turns >= mostTurns {
		m.Emit(gameEnded{How: WentCold})
		return
	}
	for _, p := range m.following(m.active) {
		if p.out == "" {
			m.beginTurn(p)
			return
		}
	}
}

func (m step) beginTurn(p *player) {
	m.Emit(turnBegan{Seat: p.Seat, Timer: Timer{Starts: m.Now, Ends: m.Now + turnLength}})
}

type turnBegan struct {
	Seat  Seat  `json:"seat"`
	Timer Timer `json:"timer"`
}

func (e turnBegan) apply(s *State) {
	if ended := s.active; ended != nil && !s.done.timedOut {
		ended.timeOuts = 0
	}
	s.active, s.done = s.player(e.Seat), turnSoFar{}
	s.active.turns++
	s.turns++
	s.note(Entry{What: TurnBegan, Seat: e.Seat, Turn: s.turns, Room: s.active.room})
	s.enter(Acting, e.Timer)
}

// barTurn lets only the active player through, and only while nobody owes them a card.
func (s *State) barTurn(p *player) error {
	switch {
	case p == nil:
		return errNotYours
	case !s.playing():
		return s.barOutsidePlay()
	case p.hand == 0:
		return engine.Refuse("You came after the deal, and play in the next game.")
	case p.out != "":
		return engine.Refuse("You are out of this game.")
	case p != s.active:
		return engine.Refuse("It is %s's turn.", s.active.Name)
	case s.phase == Answering:
		return engine.Refuse("Wait for %s to show you a card.", s.awaited().Name)
	}
	return nil
}

// Move goes through a door or a passage, once a turn and before any suggestion.
type Move struct {
	Room Card `json:"room"`
}

func (Move) bar(s *State, p *player) error {
	switch err := s.barTurn(p); {
	case err != nil:
		return err
	case s.done.question != nil:
		return engine.Refuse("You cannot move after a suggestion.")
	case s.done.moved:
		return engine.Refuse("You have moved already this turn.")
	}
	return nil
}

func (c Move) do(m step, p *player) error {
	if !m.plan.Exits(p.room).Has(c.Room) {
		return engine.Refuse("No door or passage leads there from %s.", m.name(p.room))
	}
	m.Emit(moved(c))
	return nil
}

func (s *State) name(card Card) string { return s.box.Theme.Faces()[card].Name }

type moved struct {
	Room Card `json:"room"`
}

func (e moved) apply(s *State) {
	p := s.active
	s.note(Entry{What: Moved, Seat: p.Seat, Room: e.Room, Passage: !content.Doors(p.room).Has(e.Room)})
	p.room, p.timeOuts, s.done.moved = e.Room, 0, true
}

// EndTurn passes the turn on.
type EndTurn struct{}

func (EndTurn) bar(s *State, p *player) error { return s.barTurn(p) }

func (EndTurn) do(m step, _ *player) error {
	m.passTurn()
	return nil
}
