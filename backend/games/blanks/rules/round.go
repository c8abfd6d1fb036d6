package rules

import (
	"fmt"
	"slices"

	"parlor/backend/engine"
	"parlor/backend/games/blanks/content"
)

type round struct {
	boss    Seat
	dealtIn map[Seat]bool
	// spent are those for whom the game will not stop again in this round.
	spent     map[Seat]bool
	questions []Card // what the boss chooses from, and then the one that is asked
	entries   []entry
	swapped   map[Seat]bool
	shown     int // entries
	votes     map[Seat]int
	pick      *picked
}

// Mishap is why a round came to nothing.
type Mishap string

// The mishaps.
const (
	BossLeft  Mishap = "bossLeft"
	NoEntries Mishap = "noEntries"
)

// ending is what the next round must know of the last.
type ending struct {
	boss, winner Seat
	mishap       Mishap
}

// openRound leaves the game waiting if there are too few to play.
func (m move) openRound() {
	table := m.table()
	if len(connected(table)) < content.MinPlayers {
		return
	}
	m.fillHands(table)
	e := roundOpened{Boss: m.nextBoss(connected(table)).Seat, Questions: m.top(content.Questions, 1)}
	if m.settings.TwoQuestions {
		e.Questions = m.top(content.Questions, 2)
	}
	for _, p := range table {
		e.Players = append(e.Players, p.Seat)
	}
	m.Emit(e)
	if len(e.Questions) == 1 {
		m.ask(e.Questions[0])
	} else {
		m.startTimer()
	}
}

func (s *State) nextBoss(able []*player) *player {
	if winner := s.player(s.last.winner); s.settings.WinnerJudges && slices.Contains(able, winner) {
		return winner
	}
	after := slices.Index(s.players, s.player(s.last.boss))
	for _, p := range able {
		if slices.Index(s.players, p) > after {
			return p
		}
	}
	return able[0]
}

type roundOpened struct {
	Boss      Seat   `json:"boss"`
	Players   []Seat `json:"players"`
	Questions []Card `json:"questions"`
}

func (e roundOpened) apply(s *State) {
	s.piles[content.Questions].take(e.Questions...)
	s.rounds++
	s.round = &round{
		boss: e.Boss, questions: slices.Clone(e.Questions),
		dealtIn: map[Seat]bool{}, spent: map[Seat]bool{}, swapped: map[Seat]bool{}, votes: map[Seat]int{},
	}
	for _, seat := range e.Players {
		// Or a phone that was left in a coat would stop every round.
		s.round.dealtIn[seat], s.round.spent[seat] = true, s.player(seat).away
	}
	s.enter(Choosing)
}

// barBoss is the bar of every command that only the boss has.
func (s *State) barBoss(p *player, phase Phase) error {
	switch {
	case s.phase != phase:
		return errNotNow
	case p.Seat != s.round.boss || !s.round.dealtIn[p.Seat]:
		return engine.Refuse("Only the boss of this round can do that.")
	}
	return nil
}

// Choose asks one of the boss's two questions.
type Choose struct {
	// Question counts from 0.
	Question int `json:"question"`
}

func (Choose) barPlayer(s *State, p *player) error { return s.barBoss(p, Choosing) }

func (c Choose) byPlayer(m move, _ *player) error {
	if c.Question < 0 || c.Question >= len(m.round.questions) {
		return engine.Refuse("Choose one of the two questions.")
	}
	m.ask(m.round.questions[c.Question])
	return nil
}

func (m move) ask(question Card) {
	m.Emit(asked{Question: question})
	m.startTimer()
	m.playBot()
}

func (s *State) question() content.Question { return s.questions[s.round.questions[0]] }

type asked struct {
	Question Card `json:"question"`
}

func (e asked) apply(s *State) {
	s.piles[content.Questions].discard(without(s.round.questions, []Card{e.Question})...)
	s.round.questions = []Card{e.Question}
	s.enter(Submitting)
}

// Next goes on from a round's result.
type Next struct{}

func (Next) barPlayer(s *State, p *player) error { return s.barBoss(p, Result) }

func (Next) byPlayer(m move, _ *player) error {
	m.Emit(roundClosed{})
	return nil
}

// roundClosed discards the cards that were played. After a mishap they go back to their hands.
type roundClosed struct {
	Mishap Mishap `json:"mishap,omitzero"`
}

func (e roundClosed) apply(s *State) {
	s.piles[content.Questions].discard(s.round.questions...)
	for _, played := range s.round.entries {
		if p := s.player(played.Seat); e.Mishap != "" && s.round.dealtIn[p.Seat] {
			p.hand = append(p.hand, played.cards()...)
		} else {
			s.piles[content.Answers].discard(played.cards()...)
		}
	}
	s.last = ending{boss: s.round.boss, mishap: e.Mishap}
	if s.round.pick != nil {
		s.last.winner = s.round.pick.Seat
	}
	s.round = nil
	s.enter(Waiting)
}

// lot draws one of so many.
func (m move) lot(purpose string, n int) int {
	return m.Lot(fmt.Sprint(purpose, " ", m.rounds)).IntN(n)
}
