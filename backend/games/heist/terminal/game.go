package terminal

import (
	"fmt"
	"strings"

	"github.com/charmbracelet/x/ansi"

	"parlor/backend/engine"
	"parlor/backend/games/heist/content"
	"parlor/backend/games/heist/rules"
)

// game puts a view into words.
type game struct{ rules.PlayerView }

// clean keeps escape codes out of all that others have written, whatever the room and the rules let through.
func (g *game) clean() {
	tv := &g.TV
	texts := []*string{&tv.Question, &tv.Notice}
	for i := range tv.Cards {
		texts = append(texts, &tv.Cards[i].Name)
	}
	for i := range tv.Players {
		texts = append(texts, &tv.Players[i].Name)
	}
	for _, text := range texts {
		*text = engine.CleanText(*text)
	}
}

func (g *game) name(card rules.Card) string { return g.TV.Cards[card].Name }

func (g *game) words(t content.Theory) string {
	return g.name(t.Suspect) + ", " + g.name(t.Weapon) + ", " + g.name(t.Room)
}

// me is empty for one who watches.
func (g *game) me() (row rules.PlayerRow) {
	if at := g.TV.Row(g.Seat); at >= 0 {
		return g.TV.Players[at]
	}
	return row
}

func (g *game) awaitsMe() bool { return g.Seat != "" && g.TV.Awaited == g.Seat }

// tag is a player in three cells, for the map and the notes.
func (g *game) tag(at int) string {
	if g.numbered(at) {
		return fit(fmt.Sprint(g.initials(at, 2), at+1), 3)
	}
	return fit(g.initials(at, 3), 3)
}

func (g *game) initials(at, cells int) string {
	return ansi.Truncate(strings.ToUpper(strings.ReplaceAll(g.TV.Players[at].Name, " ", "")), cells, "")
}

// numbered is true of those whose tags would be alike. They go by their seat's number, as look-alikes do on the pages.
func (g *game) numbered(at int) bool {
	for other := range g.TV.Players {
		if other != at && g.initials(other, 3) == g.initials(at, 3) {
			return true
		}
	}
	return false
}

var outWords = map[rules.Reason]string{rules.Wrong: "out", rules.Idle: "timed out", rules.HasLeft: "left"}

// label is a player's name in so many cells, with what is to be said of them.
func (g *game) label(row rules.PlayerRow, width int) string {
	var marks []string
	mark := func(holds bool, word string) {
		if holds {
			marks = append(marks, word)
		}
	}
	mark(row.Seat == g.Seat, "you")
	mark(row.Program, "bot")
	mark(row.Captain, "host")
	mark(row.Away && row.Out == "", "away")
	mark(row.Out != "", outWords[row.Out])
	if len(marks) == 0 {
		return shortened(row.Name, width)
	}
	said := " [" + strings.Join(marks, ", ") + "]"
	return shortened(row.Name, max(3, width-len(said))) + faint(said)
}

func shortened(text string, width int) string { return ansi.Truncate(text, width, "…") }

// wholeSentences drops a text's last sentences until it fits, but never its first.
func wholeSentences(text string, width int) string {
	if end := strings.LastIndex(text, ". "); end >= 0 && ansi.StringWidth(text) > width {
		return wholeSentences(text[:end+1], width)
	}
	return text
}
