package rules_test

import (
	"fmt"
	"maps"
	"slices"

	"parlor/backend/engine"
	"parlor/backend/games/quiz/content"
	"parlor/backend/games/quiz/rules"
	"parlor/backend/simulation"
)

// buttons are grouped by the name of their command.
type buttons map[string][]simulation.Move

func (b buttons) offer(shown bool, from engine.Viewer, command any) {
	if shown {
		kind := fmt.Sprintf("%T", command)
		b[kind] = append(b[kind], by(from, command))
	}
}

// pressAButton chooses the kind of button first, so that the many tiles and players do not crowd out the rest.
func (n night) pressAButton() (simulation.Move, bool) {
	offered := n.buttons()
	for _, ending := range []string{"endGame", "endRound", "putBack", "reveal", "testBuzzers"} {
		if n.IntN(10) > 0 {
			delete(offered, ending)
		}
	}
	if len(offered) == 0 {
		return simulation.Move{}, false
	}
	kind := oneOf(n, slices.Sorted(maps.Keys(offered))...)
	if onward := oneOf(n, "next", "pick", "rule", "callOut", "peek"); offered[onward] != nil {
		kind = onward
	}
	return oneOf(n, offered[kind]...), true
}

// buttons lists all that the views offer now.
func (n night) buttons() buttons {
	b, view := buttons{}, n.hostView()
	can := view.Can
	b.offer(can.Next != nil, host, rules.Next{})
	b.offer(can.Rule != nil, host, rules.Rule{Right: n.Flip(), Part: n.IntN(2)})
	b.offer(can.Convict, host, rules.Convict{})
	b.offer(can.TakeDibs, host, rules.TakeDibs{Take: n.Flip()})
	b.offer(can.OpenBuzzers, host, rules.OpenBuzzers{})
	b.offer(can.Dismiss, host, rules.Dismiss{})
	b.offer(can.Reveal, host, rules.Reveal{Part: n.IntN(2)})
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
		b.offer(can.Judge, host, rules.Judge{Seat: group.Guests[0].Seat, Right: n.Flip()})
		b.offer(true, host, rules.HideAnswer{Seat: group.Guests[0].Seat, Hidden: n.Flip()})
	}
	for _, c := range view.Contestants {
		b.offer(can.SetPicker, host, rules.SetPicker{Seat: c.Seat})
		b.offer(c.GiveFloor, host, rules.GiveFloor{Seat: c.Seat})
		b.offer(c.Award, host, rules.Award{Seat: c.Seat, Right: n.Flip()})
		b.offer(c.Answer, host, rules.Answer{Seat: c.Seat, Text: n.answer(view.Card != nil && view.Card.Target != nil)})
		if c.Wager != nil {
			b.offer(true, host, rules.Wager{Seat: c.Seat, Amounts: n.amounts(*c.Wager, view.TV.Final != nil)})
		}
	}
	// A phone keeps its pad through a pause, so that what was typed is not lost. Its clock says that it must wait.
	views := n.Views()
	for _, seat := range n.Online() {
		if !n.Paused() {
			n.phoneButtons(b, seat, views(player(seat)).(rules.PlayerView))
		}
	}
	return b
}

func (n night) phoneButtons(b buttons, seat rules.Seat, phone rules.PlayerView) {
	for _, at := range pickable(phone.Grid) {
		b.offer(true, player(seat), rules.Pick{Slot: at})
	}
	if phone.Drawer != nil {
		n.drawerButtons(b, seat, phone)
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
	text := n.answer(phone.Clue != nil && phone.Clue.Kind == rules.Ballpark)
	b.offer(phone.Writing != nil && phone.Writing.Open, player(seat), rules.Answer{Text: text})
}

func (n night) drawerButtons(b buttons, seat rules.Seat, phone rules.PlayerView) {
	drawer, me := phone.Drawer, player(seat)
	for _, clue := range drawer.Sheet {
		b.offer(clue.Up, me, rules.Peek{Slot: clue.Slot})
	}
	b.offer(drawer.MaySandbag, me, rules.Sandbag{Armed: n.IntN(4) > 0})
	for _, at := range pickable(slices.Concat(drawer.BaitGrid, phone.Grid)) {
		b.offer(drawer.MayBait, me, rules.Bait{Slot: at})
	}
	for _, suspect := range drawer.Suspects {
		b.offer(true, me, rules.CallOut{Seat: suspect.Seat, Slot: drawer.Last.Slot})
	}
	for _, rival := range drawer.Rivals {
		if drawer.Betting != nil {
			b.offer(true, me, rules.Back{Seat: rival.Seat, Amount: oneOf(n, 0, 1, drawer.Betting.High)})
		}
	}
	for _, card := range drawer.Hand {
		play := rules.PlayCard{Card: card}
		if len(drawer.Rivals) > 0 {
			play.Target = oneOf(n, drawer.Rivals...).Seat
		}
		clashing := card == rules.Freeze || card == rules.FirstDibs || card == rules.Hijack
		if drawer.MayPlay && (card != rules.Freeze || play.Target != "") {
			b.offer(!clashing || len(n.hostView().TV.Extras.Plays) == 0, me, play)
		}
	}
	mine := phone.Phase == rules.Offering && phone.Clue.Floor.Seat == phone.Me.Seat
	b.offer(mine, me, rules.TakeDibs{Take: n.Flip()})
}

func (n night) answer(number bool) string {
	if number {
		return oneOf(n, "12", "13", "-4", "$3.5m")
	}
	return n.text()
}

func pickable(grid []rules.PickColumn) (slots []content.Slot) {
	for _, column := range grid {
		for row, value := range column.Values {
			if value != 0 && !slices.Contains(column.Played, row) {
				slots = append(slots, content.Slot{Round: column.Round, Column: column.Column, Row: row})
			}
		}
	}
	return slots
}

func (n night) amounts(allowed rules.WagerRange, final bool) []rules.Points {
	total := oneOf(n, allowed.Low, allowed.High, (allowed.Low+allowed.High)/2)
	if final && len(n.hostView().TV.Final.Topics) == 2 {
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
