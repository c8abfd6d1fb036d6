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

// tag is a player in three cells, for the map and the notes. Those who would be alike end in their seat's number.
func (g *game) tag(at int) string {
	start := func(at, cells int) string {
		return ansi.Truncate(strings.ToUpper(strings.ReplaceAll(g.TV.Players[at].Name, " ", "")), cells, "")
	}
	for other := range g.TV.Players {
		if other != at && start(other, 3) == start(at, 3) {
			return fit(fmt.Sprint(start(at, 2), at+1), 3)
		}
	}
	return fit(start(at, 3), 3)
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

func plural(count int, one, many string) string {
	if count == 1 {
		return one
	}
	return many
}
