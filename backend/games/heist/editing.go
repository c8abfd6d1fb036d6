package heist

import (
	"cmp"
	"encoding/json"
	"slices"

	"parlor/backend/engine"
	"parlor/backend/fault"
	"parlor/backend/games/heist/content"
	"parlor/backend/library"
)

const untitled = "Untitled theme"

// Outline is a theme on the library's page.
type Outline struct {
	Question string      `json:"question"`
	Notice   string      `json:"notice,omitzero"`
	Look     engine.Look `json:"look,omitzero"`
	// Suspects are for its cover.
	Suspects []content.Face `json:"suspects"`
	// Problem says why it cannot be played.
	Problem string `json:"problem,omitzero"`
}

// Review is what the editor is told of a theme.
type Review struct {
	Problem string `json:"problem,omitzero"`
	Limits  Limits `json:"limits"`
}

// Limits let the editor stop short of what would be refused.
type Limits struct {
	Name     int `json:"name"`
	Question int `json:"question"`
	Notice   int `json:"notice"`
	Passages int `json:"passages"`
}

var limits = Limits{content.MaxName, content.MaxQuestion, content.MaxNotice, content.MaxPassages}

func problem(theme *content.Theme) string {
	if err := theme.Check(); err != nil {
		return fault.Of(err).Message
	}
	return ""
}

func outline(body []byte) (any, error) {
	theme, err := decode(body)
	return Outline{
		Question: theme.Question, Notice: theme.Notice, Look: theme.Look, Suspects: theme.Suspects, Problem: problem(theme),
	}, err
}

func lines(body []byte) []string {
	theme, _ := decode(body) // One that cannot be read has no words.
	lines := []string{theme.Question}
	for _, face := range theme.Faces() {
		lines = append(lines, face.Name)
	}
	return lines
}

// blank can be played as it is, so that a host may rename only the suspects.
func blank() (name string, body []byte) {
	theme := bundled("house.theme.json")
	theme.Name, theme.Question = untitled, "Who did it?"
	body, _ = json.Marshal(theme) // It is plain data.
	return untitled, body
}

func rename(body []byte, name string) ([]byte, error) {
	theme, err := decode(body)
	if err != nil {
		return nil, err
	}
	theme.Name = name
	return json.Marshal(theme)
}

func inspect(body []byte, _ func(mediaID string) bool) (library.Inspected, error) {
	theme, err := decode(body)
	if err != nil || len(body) > maxBytes {
		return library.Inspected{}, fault.New(fault.Invalid, "That is not a theme of up to %d kB.", maxBytes>>10)
	}
	if err := theme.CheckCounts(); err != nil {
		return library.Inspected{}, err
	}
	theme.Tidy()
	theme.Name = cmp.Or(theme.Name, untitled)
	review := Review{problem(theme), limits}
	inspected := library.Inspected{Name: theme.Name, Review: review}
	if review.Problem != "" {
		inspected.Problems = []library.Note{{Message: review.Problem}}
	}
	inspected.Body, err = json.Marshal(theme)
	return inspected, err
}

func changes(before, after []byte) (said []string) {
	old, err := decode(before)
	theme, unread := decode(after)
	if cmp.Or(err, unread, old.CheckCounts(), theme.CheckCounts()) != nil {
		return nil
	}
	say := func(differs bool, words string) {
		if differs {
			said = append(said, words)
		}
	}
	say(old.Name != theme.Name, "Renamed from “"+old.Name+"”")
	say(old.Question != theme.Question, "Question changed")
	say(old.Notice != theme.Notice, "Notice changed")
	say(old.Look != theme.Look, "Look changed")
	say(!slices.Equal(old.Passages, theme.Passages), "Passages changed")
	for card, face := range theme.Faces() {
		was := old.Faces()[card].Name
		say(was != face.Name, "“"+was+"” became “"+face.Name+"”")
	}
	return said
}
