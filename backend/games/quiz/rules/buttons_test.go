package rules_test

import (
	"slices"

	"parlor/backend/engine"
	"parlor/backend/games/quiz/content"
	"parlor/backend/games/quiz/rules"
)

type button struct {
	from    engine.Viewer
	command any
}

// buttons are grouped by the name of their command.
type buttons map[string][]button

func (b buttons) offer(shown bool, from engine.Viewer, command any) {
	if shown {
		b[nameOf(command)] = append(b[nameOf(command)], button{from, command})
	}
}

// buttons lists all that the views offer now.
func (n *night) buttons() buttons {
	b, view := buttons{}, n.hostView()
	can := view.Can
	b.offer(n.game.Undoable() != nil, host, engine.Undo{})
	b.offer(can.Next != nil, host, rules.Next{})
	b.offer(can.Rule != nil, host, rules.Rule{Right: n.flip()})
	b.offer(can.OpenBuzzers, host, rules.OpenBuzzers{})
	b.offer(can.Dismiss, host, rules.Dismiss{})
	b.offer(can.Reveal, host, rules.Reveal{})
	b.offer(can.AddTime, host, rules.AddTime{})
	b.offer(can.EndRound, host, rules.EndRound{})
	b.offer(can.EndGame, host, rules.EndGame{})
	b.offer(can.BreakTie, host, rules.BreakTie{})
	b.offer(can.Judge, host, rules.JudgeRest{})
	b.offer(can.TestBuzzers, host, rules.TestBuzzers{On: true})
	b.offer(view.TV.Clue != nil && view.TV.Clue.Test, host, rules.TestBuzzers{})
	for _, action := range can.Media {
		b.offer(true, host, rules.RunMedia{Do: action})
	}
	for _, at := range unplayed(view.TV.Grid) {
		b.offer(can.Pick, host, rules.Pick{Slot: at})
	}
	for _, at := range view.PutBack {
		b.offer(true, host, rules.PutBack{Slot: at})
	}
	for _, spare := range view.Spare {
		b.offer(true, host, rules.BreakTie{Slot: &spare.Slot})
	}
	for _, group := range view.Answers {
		b.offer(can.Judge, host, rules.Judge{Seat: group.Guests[0].Seat, Right: n.flip()})
		b.offer(true, host, rules.HideAnswer{Seat: group.Guests[0].Seat, Hidden: n.flip()})
	}
	for _, c := range view.Contestants {
		b.offer(can.SetPicker, host, rules.SetPicker{Seat: c.Seat})
		b.offer(c.GiveFloor, host, rules.GiveFloor{Seat: c.Seat})
		b.offer(c.Award, host, rules.Award{Seat: c.Seat, Right: n.flip()})
		b.offer(c.Answer, host, rules.Answer{Seat: c.Seat, Text: n.text()})
		if c.Wager != nil {
			b.offer(true, host, rules.Wager{Seat: c.Seat, Amounts: n.amounts(*c.Wager, view.TV.Final != nil)})
		}
	}
	// A phone keeps its pad through a pause, so that what was typed is not lost. Its clock says that it must wait.
	for _, seat := range n.seats() {
		if !n.game.Clock().Paused {
			n.phoneButtons(b, seat)
		}
	}
	return b
}

func (n *night) phoneButtons(b buttons, seat rules.Seat) {
	phone := n.phone(seat)
	for _, column := range phone.Grid {
		for row, value := range column.Values {
			at := content.Slot{Round: column.Round, Column: column.Column, Row: row}
			if value != 0 && !slices.Contains(column.Played, row) {
				b.offer(true, player(seat), rules.Pick{Slot: at})
			}
		}
	}
	if phone.Team != nil {
		for _, team := range phone.Team.Choices {
			b.offer(!team.Full, player(seat), rules.JoinTeam{Team: team.Seat})
		}
	}
	b.offer(phone.Pen != nil && !phone.Pen.Mine, player(seat), rules.TakePen{})
	if phone.Wager != nil {
		b.offer(true, player(seat), rules.Wager{Amounts: n.amounts(*phone.Wager, phone.Final != nil)})
	}
	b.offer(phone.Writing != nil && phone.Writing.Open, player(seat), rules.Answer{Text: n.text()})
}

func (n *night) amounts(allowed rules.WagerRange, final bool) []rules.Points {
	total := oneOf(n.dice, allowed.Low, allowed.High, (allowed.Low+allowed.High)/2)
	if final && len(n.tvView().Final.Topics) == 2 {
		return []rules.Points{total / 3, total - total/3}
	}
	return []rules.Points{total}
}

func unplayed(grid []rules.Column) (slots []content.Slot) {
	for _, column := range grid {
		for _, tile := range column.Tiles {
			if !tile.Played {
				slots = append(slots, tile.Slot)
			}
		}
	}
	return slots
}
