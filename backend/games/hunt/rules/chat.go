package rules

import (
	"unicode/utf8"

	"parlor/backend/engine"
	"parlor/backend/games/hunt/content"
)

// Message is a line of a team's chat.
type Message struct {
	Number int           `json:"number"`
	At     engine.Millis `json:"at"`
	// By is a player's name. Without it, the villain wrote this.
	By string `json:"by,omitzero"`
	// Text is plain, unless this is a Gloat, for which the page has words of its own if there is none.
	Text  string   `json:"text,omitzero"`
	Gloat Pressure `json:"gloat,omitzero"`
}

func cleanMessage(typed string) (string, error) {
	text := engine.CleanText(typed)
	if text == "" || utf8.RuneCountInString(text) > content.Bounds.Line {
		return "", engine.Refuse("A message has 1 to %d characters.", content.Bounds.Line)
	}
	return text, nil
}

// Say writes to the villain, and to the rest of the team.
type Say struct {
	Text string `json:"text"`
}

func (c Say) play(m move) error {
	text, err := cleanMessage(c.Text)
	if err == nil {
		m.Emit(said{deed: m.deed(), Text: text})
	}
	return err
}

// Write is the villain's message to a team, whose call it answers, or with no Team, to all of them.
type Write struct {
	Team Seat   `json:"team,omitzero"`
	Text string `json:"text"`
}

func (c Write) control(m step) error {
	text, err := cleanMessage(c.Text)
	switch {
	case err != nil:
		return err
	case c.Team != "":
		return m.steer(c.Team, func(m move) error {
			m.Emit(said{deed: m.deed(), Text: text})
			return m.call(false)
		})
	}
	for _, t := range m.teams {
		m.Emit(said{deed: move{m, t, ""}.deed(), Text: text})
	}
	return nil
}

type said struct {
	deed
	Text  string   `json:"text,omitzero"`
	Gloat Pressure `json:"gloat,omitzero"`
}

func (e said) apply(s *State) {
	t := s.teamOf(e.Team)
	t.chat = append(t.chat, Message{Number: len(t.chat) + 1, At: e.At, By: e.By, Text: e.Text, Gloat: e.Gloat})
	if e.Gloat != Calm {
		t.gloated[e.Gloat] = true
	}
}

// AskAdvice flags the team to the organiser.
type AskAdvice struct{}

func (AskAdvice) play(m move) error { return m.call(true) }

// DismissCall takes the flag down without a message.
type DismissCall struct {
	Team Seat `json:"team"`
}

func (c DismissCall) control(m step) error {
	return m.steer(c.Team, func(m move) error { return m.call(false) })
}

func (m move) call(calling bool) error {
	if calling != m.calling {
		m.Emit(called{m.deed(), calling})
	}
	return nil
}

type called struct {
	deed
	Calling bool `json:"calling"`
}

func (e called) apply(s *State) {
	if s.teamOf(e.Team).calling = e.Calling; e.Calling {
		e.note(s, Entry{What: Called})
	}
}
