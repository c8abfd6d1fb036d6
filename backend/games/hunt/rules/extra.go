package rules

import (
	"slices"

	"parlor/backend/engine"
	"parlor/backend/games/hunt/content"
)

// mayWinTime is true while a team that is out is short of it.
func (s *State) mayWinTime(t *team) bool { return t.pressure != Calm && t.clock.State != Stopped }

func (s *State) rollsLeft(t *team) int { return max(0, s.hunt.Settings.Dice.Tries-len(t.rolls)) }

// unasked are the whole questions that a team has not had.
func (s *State) unasked(t *team) []content.Question {
	return slices.DeleteFunc(slices.Clone(s.hunt.Quiz), func(q content.Question) bool {
		return q.Answer == content.Unanswered ||
			slices.ContainsFunc(t.questions, func(had question) bool { return had.Text == q.Text })
	})
}

func (s *State) questionsLeft(t *team) int {
	return max(0, min(s.hunt.Settings.Quiz.Tries-len(t.questions), len(s.unasked(t))))
}

// barTry wants the try to be the next, so that two players who reach for it use up one.
func (m move) barTry(try, used, left int) error {
	switch {
	case try != used+1:
		return engine.ErrStale
	case !m.mayWinTime(m.team):
		return engine.Refuse("Time can be won back only once it is short.")
	case left == 0:
		return engine.Refuse("No try is left.")
	}
	return nil
}

// Throw is a die each. The higher wins, and there are no ties.
type Throw struct {
	Ours    int           `json:"ours"`
	Villain int           `json:"villain"`
	Won     engine.Millis `json:"won,omitzero"`
}

// Roll throws dice against the villain. Tries count from 1.
type Roll struct {
	Try int `json:"try"`
}

func (c Roll) play(m move) error {
	if err := m.barTry(c.Try, len(m.rolls), m.rollsLeft(m.team)); err != nil {
		return err
	}
	faces := m.lot("dice", c.Try).Perm(6)
	throw := Throw{Ours: faces[0] + 1, Villain: faces[1] + 1}
	if throw.Ours > throw.Villain {
		throw.Won = engine.Seconds(m.hunt.Settings.Dice.Bonus)
	}
	m.Emit(rolled{m.deed(), throw})
	return nil
}

type rolled struct {
	deed
	Throw
}

func (e rolled) apply(s *State) {
	t := e.note(s, Entry{What: Rolled, Time: e.Won})
	t.rolls = append(t.rolls, e.Throw)
}

// question is a team's own copy, which an edit cannot change under them.
type question struct {
	content.Question
	reply *replied
}

func (t *team) openQuestion() *question {
	if last := len(t.questions) - 1; last >= 0 && t.questions[last].reply == nil {
		return &t.questions[last]
	}
	return nil
}

// DrawQuestion asks for one of the quiz. Tries count from 1.
type DrawQuestion struct {
	Try int `json:"try"`
}

func (c DrawQuestion) play(m move) error {
	if m.openQuestion() != nil {
		return engine.ErrStale
	}
	if err := m.barTry(c.Try, len(m.questions), m.questionsLeft(m.team)); err != nil {
		return err
	}
	unasked := m.unasked(m.team)
	m.Emit(asked{m.id, unasked[m.lot("quiz", c.Try).IntN(len(unasked))]})
	return nil
}

type asked struct {
	Team     Seat             `json:"team"`
	Question content.Question `json:"question"`
}

func (e asked) apply(s *State) {
	t := s.teamOf(e.Team)
	t.questions = append(t.questions, question{Question: e.Question})
}

// Reply answers the open question, even if time is no longer short. Options count from 0.
type Reply struct {
	Try    int `json:"try"`
	Option int `json:"option"`
}

func (c Reply) play(m move) error {
	switch open := m.openQuestion(); {
	case open == nil || c.Try != len(m.questions) || m.clock.State == Stopped:
		return engine.ErrStale
	case c.Option < 0 || c.Option >= len(open.Options):
		return engine.Refuse("There is no such option.")
	case c.Option == open.Answer:
		m.Emit(replied{m.deed(), c.Option, engine.Seconds(m.hunt.Settings.Quiz.Bonus)})
	default:
		m.Emit(replied{deed: m.deed(), Option: c.Option})
	}
	return nil
}

type replied struct {
	deed
	Option int           `json:"option"`
	Won    engine.Millis `json:"won,omitzero"`
}

func (e replied) apply(s *State) {
	open := s.teamOf(e.Team).openQuestion()
	e.note(s, Entry{What: Replied, Text: open.Options[e.Option], Time: e.Won})
	open.reply = &e
}
