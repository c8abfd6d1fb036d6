package protocol

import (
	"slices"

	"parlor/backend/games/heist/content"
	"parlor/backend/games/heist/rules"
)

// table puts one view into the protocol's words.
type table struct{ *rules.PlayerView }

func (t table) id(card rules.Card) string { return t.TV.Cards[card].ID }

func (t table) ids(cards []rules.Card) []string {
	ids := make([]string, len(cards))
	for i, card := range cards {
		ids[i] = t.id(card)
	}
	return ids
}

func (t table) theory(theory *content.Theory) *Theory {
	if theory == nil {
		return nil
	}
	return &Theory{t.id(theory.Suspect), t.id(theory.Weapon), t.id(theory.Room)}
}

func (t table) name(seat rules.Seat) string { return t.TV.Name(seat) }

func (t table) players() []Player {
	players := make([]Player, len(t.TV.Players))
	for i, row := range t.TV.Players {
		players[i] = Player{row.Name, row.Program}
	}
	return players
}

func (t table) gameStart() Message {
	tv := &t.TV
	board := &Board{Question: tv.Question, Notice: tv.Notice, Passages: [][2]string{}}
	for card := range content.Suspects.Each() {
		board.Suspects = append(board.Suspects, Face(tv.Cards[card]))
	}
	for card := range content.Weapons.Each() {
		board.Weapons = append(board.Weapons, Face(tv.Cards[card]))
	}
	for i, room := range content.Rooms.List() {
		exits := t.ids(tv.Plan.Exits(room).List())
		board.Rooms = append(board.Rooms, Place{Face(tv.Cards[room]), i / content.Side, i % content.Side, exits})
	}
	for _, ends := range tv.Plan {
		board.Passages = append(board.Passages, [2]string(t.ids(ends[:])))
	}
	for _, row := range tv.Players {
		// A view may come when the first moves have been made.
		if first := slices.IndexFunc(tv.Log, func(e rules.Entry) bool {
			return e.What == rules.TurnBegan && e.Seat == row.Seat
		}); first >= 0 {
			row.Room = tv.Log[first].Room
		}
		board.Players = append(board.Players, Seat{Player{row.Name, row.Program}, row.Cards, t.id(row.Room)})
	}
	return Message{Type: GameStart, Hand: t.ids(t.Hand), Board: board, Player: t.name(tv.Log[0].Seat), TurnNumber: 1}
}

var reasons = map[rules.Reason]string{rules.Wrong: "wrong_accusation", rules.Idle: "timed_out", rules.HasLeft: "left"}

// entries tells the log from a place on.
func (t table) entries(from int) []Message {
	messages := []Message{}
	for _, e := range t.TV.Log[from:] {
		m := Message{Player: t.name(e.Seat)}
		switch e.What {
		case rules.TurnBegan:
			m = t.turn(e.Seat, e.Turn, e.Room, t.TV.Plan.Exits(e.Room).List(), true)
		case rules.Moved:
			m.Type, m.To = Moved, t.id(e.Room)
		case rules.Suggested:
			m.Type, m.Theory, m.Responder, m.Passed = Suggestion, *t.theory(e.Theory), t.name(e.Other), []string{}
			for _, seat := range e.Passed {
				m.Passed = append(m.Passed, t.name(seat))
			}
			if e.Other == "" {
				messages = append(messages, m)
				m = Message{Type: NoDisproof, Player: m.Player, Suggestion: t.theory(e.Theory)}
			}
		case rules.Shown:
			m.Type, m.To = CardShown, t.name(e.Other)
			if card, saw := t.Saw(e.Answers); saw && e.Other == t.Seat {
				m.Card = t.id(card)
			}
		case rules.TimedOut:
			m.Type = TimedOut
		case rules.PutOut:
			m.Type, m.Reason, m.Accusation = Eliminated, reasons[e.Why], t.theory(e.Theory)
		}
		messages = append(messages, m)
	}
	return messages
}

func (t table) turn(seat rules.Seat, number int, room rules.Card, exits []rules.Card, maySuggest bool) Message {
	return Message{
		Type: Turn, Player: t.name(seat), TurnNumber: number, TurnDuration: t.TV.Limits.TurnSeconds,
		Theory: Theory{Room: t.id(room)}, LegalMoves: t.ids(exits), CanSuggest: &maySuggest,
	}
}

// restOfTurn is the turn that is under way, with what is left of it.
func (t table) restOfTurn() Message {
	tv := &t.TV
	_, suggested := tv.Suggestion()
	return t.turn(tv.Active, tv.Turn, tv.Players[tv.Row(tv.Active)].Room, tv.Exits, !suggested)
}

// question is for a player who owes a card.
func (t table) question() Message {
	at, _ := t.TV.Suggestion()
	asked := t.TV.Log[at]
	return Message{
		Type: Resolve, Player: t.name(asked.Seat), Suggestion: t.theory(asked.Theory), Matching: t.ids(t.Can.Show),
	}
}

var endings = map[rules.Ending]string{
	rules.Solved: "solved", rules.LastLeft: "last_left", rules.CalledOff: "called_off", rules.WentCold: "went_cold",
}

func (t table) gameOver() Message {
	result, winner := t.TV.Result, ""
	if result.Winner != nil {
		winner = t.name(result.Winner.Seat)
	}
	return Message{
		Type: GameOver, Winner: &winner, Score: &result.Score, Answer: t.theory(&result.Solution),
		Reason: endings[result.How],
	}
}
