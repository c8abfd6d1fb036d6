package terminal

import (
	"fmt"

	"parlor/backend/games/heist/rules"
)

const (
	sideWidth = 25
	// From this width up, the notes stand beside the map.
	wideEnough = 126
)

// board is the map, the players, the hand, and as much of the log as there is room for.
func (t *table) board(a *app) []string {
	width := a.innerWidth()
	var notes []string
	if a.width >= wideEnough && t.Notepad != nil && a.bodyHeight() >= stackedHeight {
		notes, width = t.stackedNotes(), width-stackedWidth-2
	}
	plan := t.floorPlan(width-sideWidth-1, a.bodyHeight() >= 30)
	top := beside(plan, widthOf(plan)+1, t.side())
	room := a.bodyHeight() - len(top)
	if t.asking != nil {
		room -= len(t.asking.draw(width)) + 1
	}
	return beside(append(top, t.story(width, max(room, 0))...), width+2, notes)
}

func (g *game) side() (lines []string) {
	for at, row := range g.TV.Players {
		lead := "  "
		if row.Seat == g.TV.Active {
			lead = accent("> ")
		}
		if g.numbered(at) {
			lead += faint(fmt.Sprint(at+1, " "))
		}
		lines = append(lines, lead+g.label(row, sideWidth-widthOf([]string{lead})))
	}
	if len(g.Hand) > 0 {
		lines = append(lines, "", accent("Your hand"))
	}
	for _, card := range g.Hand {
		lines = append(lines, " "+g.name(card))
	}
	return lines
}

func (t *table) clock(a *app) string {
	turn := fmt.Sprintf("Turn %d · ", t.TV.Turn)
	left := max(0, (t.TV.Timer.Ends-t.seat.GameTime()+999)/1000)
	switch words := fmt.Sprintf("%d s", left); {
	case a.plain:
		return turn
	case left <= 10:
		return turn + bad(words) + " · "
	default:
		return turn + words + " · "
	}
}

// status says whose move it is, and what to do about it.
func (t *table) status() string {
	tv := &t.TV
	awaited := tv.Name(tv.Awaited)
	asked, suggested := tv.Suggestion()
	card, saw := t.Saw(asked)
	switch {
	case t.room.Clock.Paused:
		return bad("The game is paused.")
	case len(t.Can.Show) > 0:
		return good("You must show a card. Only " + tv.Name(tv.Active) + " will see it.")
	case tv.Phase == rules.Answering:
		return "Waiting for " + awaited + " to show a card."
	case t.awaitsMe() && suggested && saw:
		return good(tv.Name(tv.Log[asked].Other) + " shows you " + t.name(card) + ".")
	case t.awaitsMe() && suggested:
		return good("Nobody can disprove that. Accuse, or end your turn.")
	case t.awaitsMe():
		return good("Your turn. You are in "+t.name(t.me().Room)+".") + t.warning()
	case t.Seat == "":
		return "It is " + awaited + "'s turn. You are watching."
	case t.me().Out != "":
		return "It is " + awaited + "'s turn. You are out, but still show cards."
	}
	return "It is " + awaited + "'s turn."
}

func (g *game) warning() string {
	if g.me().TimeOuts == g.TV.Limits.TimeOuts-1 {
		return bad(" One more time-out puts you out.")
	}
	return ""
}
