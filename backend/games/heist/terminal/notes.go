package terminal

import (
	"slices"
	"strings"

	tea "charm.land/bubbletea/v2"

	"parlor/backend/games/heist/content"
	"parlor/backend/games/heist/rules"
)

// The size of the notes in one column.
const stackedWidth, stackedHeight = 46, content.Cards + 3

// box is a place in the notes.
type box struct {
	card   rules.Card
	column int
}

// mark returns what a box shows, and the player's own mark in it.
func (g *game) mark(b box) (sign string, own rules.Mark) {
	switch c := g.Notepad.Columns[b.column]; {
	case slices.Contains(c.Has, b.card):
		return good("✓"), ""
	case slices.Contains(c.Lacks, b.card):
		return faint("✗"), ""
	case slices.Contains(c.MustHave, b.card):
		return good("+"), ""
	case slices.Contains(c.MustLack, b.card):
		return faint("-"), ""
	case slices.Contains(c.Yes, b.card):
		return accent("y"), rules.Yes
	case slices.Contains(c.No, b.card):
		return accent("n"), rules.No
	case slices.Contains(c.Maybe, b.card):
		return accent("?"), rules.Maybe
	}
	return faint("·"), ""
}

// standing says of a card whether the notes have it as innocent, or as part of the solution.
func (g *game) standing(card rules.Card) string {
	switch solution := g.Notepad.Columns[len(g.Notepad.Columns)-1]; {
	case slices.Contains(g.Hand, card):
		return "mine"
	case slices.Contains(slices.Concat(solution.Lacks, solution.MustLack, solution.No), card):
		return "✗"
	case slices.Contains(slices.Concat(solution.Has, solution.MustHave, solution.Yes), card):
		return "✓"
	}
	return ""
}

// section is the cards of one kind. The cursor may be in no box.
func (g *game) section(kind, width int, cursor box) []string {
	columns := len(g.Notepad.Columns)
	nameWidth := min(width-4*columns+1, content.MaxName+1)
	head := []string{fit(accent([]string{"Who", "With what", "Where"}[kind]), nameWidth)}
	for at := range columns - 1 {
		head = append(head, bold(g.tag(at))+" ")
	}
	lines := []string{strings.Join(head, "") + accent("SOL")}
	for card := range content.Kinds[kind].Each() {
		style := bold
		if standing := g.standing(card); standing == "mine" || standing == "✗" {
			style = faint
		}
		row := []string{fit(style(shortened(g.name(card), nameWidth-1)), nameWidth-1)}
		for column := range columns {
			if sign, _ := g.mark(box{card, column}); cursor == (box{card, column}) {
				row = append(row, " ["+sign+"]")
			} else {
				row = append(row, "  "+sign+" ")
			}
		}
		lines = append(lines, strings.Join(row, ""))
	}
	return lines
}

var noBox = box{card: -1}

func (g *game) stackedNotes() (lines []string) {
	for kind := range content.Kinds {
		lines = append(lines, g.section(kind, stackedWidth, noBox)...)
	}
	return lines
}

// notes fill the screen, with the rooms on the right.
func (g *game) notes(width int, cursor box, editing bool) []string {
	half := min(width/2, 56)
	if !editing {
		cursor = noBox
	}
	left := slices.Concat(g.section(0, half-1, cursor), g.section(1, half-1, cursor))
	right := append(g.section(2, half, cursor), "", faint("✓ has it    ✗ has not    SOL: solution"),
		faint("+ must have    - cannot have"), faint("y n ? are your own marks"))
	lines := beside(left, half, right)
	if !editing {
		return lines
	}
	holder := "the solution"
	if cursor.column < len(g.TV.Players) {
		holder = g.TV.Players[cursor.column].Name
	}
	follows := "mark what follows"
	if g.Notepad.Assist {
		follows = "stop marking what follows"
	}
	return append(lines, "", "["+g.name(cursor.card)+": "+holder+"]",
		accent("arrows")+" or "+accent("hjkl")+" go  "+accent("x")+" mark  "+accent("f")+" "+follows)
}

var nextMark = map[rules.Mark]rules.Mark{"": rules.No, rules.No: rules.Yes, rules.Yes: rules.Maybe}

func (t *table) pressInNotes(a *app, key string) tea.Cmd {
	switch _, own := t.mark(t.cursor); key {
	case "x", "space":
		return t.do(a, "jot", rules.Jot{Card: t.cursor.card, Column: t.cursor.column, Mark: nextMark[own]})
	case "f":
		return t.do(a, "assist", rules.Assist{On: !t.Notepad.Assist})
	}
	across, down := direction(key)
	columns := len(t.Notepad.Columns)
	t.cursor.column = (t.cursor.column + across + columns) % columns
	t.cursor.card = (t.cursor.card + rules.Card(down) + content.Cards) % content.Cards
	return nil
}
