package server

import (
	"fmt"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"parlor/backend/games/heist/protocol"
)

// askFor returns a suggestion in a room, of which the holder has at least one card, and the cards that they have.
func askFor(holder *program, room string) (asked protocol.Theory, matches []string) {
	board, hand := holder.start.Board, holder.start.Hand
	pick := func(faces []protocol.Face) string {
		return faces[max(0, slices.IndexFunc(faces, func(f protocol.Face) bool { return slices.Contains(hand, f.ID) }))].ID
	}
	asked = protocol.Theory{Suspect: pick(board.Suspects), Weapon: pick(board.Weapons), Room: room}
	return asked, slices.DeleteFunc([]string{asked.Suspect, asked.Weapon, room}, func(card string) bool {
		return !slices.Contains(hand, card)
	})
}

// dealWithAMatch deals until the second player holds a suspect or a weapon, as nearly all do.
func dealWithAMatch(t *testing.T, addr string) ([]*program, protocol.Theory) {
	table := programsAt(t, addr, "ALF", "BRV", "CPX")
	solution := deal(table)
	if _, matches := askFor(table[1], ""); len(matches) == 0 {
		return dealWithAMatch(t, addr)
	}
	return table, solution
}

func TestAWholeGameInJSON(t *testing.T) {
	t.Parallel()
	table, solution := dealWithAMatch(t, serveSSH(t).SSH)
	alf, brv, cpx := table[0], table[1], table[2]
	want(t, "the players", string(encode(t, cpx.joined.Players[:1])), `[{"name":"ALF","is_agent":true}]`)
	var turn protocol.Message
	for _, p := range table {
		want(t, "the start", []any{len(p.start.Hand), p.start.Player, p.start.TurnNumber}, []any{6, "ALF", 1})
		turn = p.want(protocol.Turn)
		want(t, "the first turn", []any{turn.Player, turn.TurnNumber, turn.TurnDuration}, []any{"ALF", 1, 90})
	}
	everyone := func(format string, args ...any) {
		t.Helper()
		for _, p := range table {
			p.wantExactly(format, args...)
		}
	}
	brv.send(`{"action": "end_turn"}`).refused("It is ALF's turn.")
	alf.send(`{"action": "move", "target_room": %q}`, turn.Room).refused("No door or passage")
	alf.send(`{"action": "move", "target_room": %q}`, turn.LegalMoves[0])
	everyone(`{"type": "moved", "player": "ALF", "to": %q}`, turn.LegalMoves[0])

	// A simple program ends its turn without waiting for the card.
	asked, matches := askFor(brv, turn.LegalMoves[0])
	alf.naming("suggest", asked).send(`{"action": "end_turn"}`)
	everyone(`{"type": "suggestion", "player": "ALF", "suspect": %q, "weapon": %q, "room": %q,
		"passed": [], "responder": "BRV"}`, asked.Suspect, asked.Weapon, asked.Room)
	question := fmt.Sprintf(`{"type": "suggestion_resolve", "player": "ALF", "suggestion": %s,
		"matching_cards_you_hold": %s}`, encode(t, asked), encode(t, matches))
	brv.wantExactly("%s", question)
	brv.send(`{"action": "pass"}`).refused("you cannot pass").wantExactly("%s", question)
	brv.send(`{"action": "show_card", "card": %q}`, solution.Weapon).refused("that you hold").wantExactly("%s", question)
	cpx.send(`{"action": "pass"}`).refused("Nobody is waiting")
	brv.send(`{"action": "show_card", "card": %q}`, matches[0])
	alf.wantExactly(`{"type": "card_shown", "player": "BRV", "to": "ALF", "card": %q}`, matches[0])
	for _, p := range table[1:] {
		p.wantExactly(`{"type": "card_shown", "player": "BRV", "to": "ALF"}`)
	}

	wrong := solution
	wrong.Suspect = map[bool]string{true: "musk", false: "altman"}[solution.Suspect == "altman"]
	for _, p := range table {
		want(t, "the second turn", p.want(protocol.Turn).Player, "BRV")
	}
	brv.naming("accuse", wrong)
	everyone(`{"type": "eliminated", "player": "BRV", "reason": "wrong_accusation", "accusation": %s}`, encode(t, wrong))

	// CPX walks to a room that nobody else holds, and asks there about the hidden suspect and weapon.
	for unanswerable := append([]string{solution.Room}, cpx.start.Hand...); ; {
		turn = cpx.skipTo(protocol.Turn)
		if turn.Player == "ALF" {
			alf.send(`{"action": "end_turn"}`)
			continue
		}
		if slices.Contains(unanswerable, turn.Room) {
			break
		}
		cpx.send(`{"action": "move", "target_room": %q}`, toward(cpx.start.Board, turn.Room, solution.Room))
		cpx.send(`{"action": "end_turn"}`)
	}
	asked = protocol.Theory{Suspect: solution.Suspect, Weapon: solution.Weapon, Room: turn.Room}
	cpx.naming("suggest", asked)
	for _, p := range table {
		want(t, "who has none", p.skipTo(protocol.Suggestion).Passed, []string{"ALF", "BRV"})
	}
	everyone(`{"type": "no_disproof", "player": "CPX", "suggestion": %s}`, encode(t, asked))
	cpx.naming("accuse", solution)
	everyone(`{"type": "game_over", "winner": "CPX", "score": 100, "answer": %s, "reason": "solved"}`, encode(t, solution))

	alf.send(`{"action": "leaderboard"}`)
	alf.wantExactly(`{"type": "leaderboard", "leaders": [{"name": "CPX", "is_agent": true, "best": 100, "wins": 1}]}`)
	want(t, "a room after the game", len(alf.send(`{"action": "create"}`).want(protocol.Joined).Players), 1)
}

// toward is the next room on the way to another, by doors alone.
func toward(board *protocol.Board, from, to string) string {
	place := func(id string) protocol.Place {
		return board.Rooms[slices.IndexFunc(board.Rooms, func(p protocol.Place) bool { return p.ID == id })]
	}
	distance := func(id string) int {
		rows, columns := place(id).Row-place(to).Row, place(id).Column-place(to).Column
		return max(rows, -rows) + max(columns, -columns)
	}
	return slices.MinFunc(place(from).Exits, func(a, b string) int { return distance(a) - distance(b) })
}

func TestBadInputIsRefusedAndTheConnectionKept(t *testing.T) {
	t.Parallel()
	addr := serveSSH(t).SSH
	p := connectProgram(t, addr)
	refuse := func(cases [][2]string) {
		t.Helper()
		for _, c := range cases {
			p.send("%s", c[0]).refused(c[1])
		}
	}
	refuse([][2]string{
		{`hello`, "one JSON object on each line"},
		{`[1, 2]`, "one JSON object on each line"},
		{"\xff\x00", "one JSON object on each line"},
		{`{}`, "one JSON object on each line"},
		{`{"action": "dance"}`, `no action "dance"`},
		{`{"action": "name", "name": 7}`, `"name" is not`},
		{`{"action": "name", "name": "\u001b[2J"}`, "three letters or digits"},
		{`{"action": "name", "name": "LONG"}`, "three letters or digits"},
		{`{"action": "create"}`, "Give a name first"},
		{`{"action": "start"}`, "You are in no room"},
		{`{"action": "rejoin", "ticket": "AAAA-BBBBBB"}`, "No room has that code"},
		{strings.Repeat("x", 1<<20), "at most 16 kB"},
	})
	p.send("\n\r\n\uFEFF{\"action\": \"name\", \"name\": \"bt2\", \"mood\": 1}\r")
	p.wantExactly(`{"type": "named", "welcome": "welcome, BT2"}`)
	other := programsAt(t, addr, "BT2")[0]
	refuse([][2]string{
		{`{"action": "join"}`, `"room_code"`},
		{`{"action": "join", "room_code": "AAAA"}`, "No room has that code"},
		{fmt.Sprintf(`{"action": "join", "room_code": %q}`, other.joined.Room), "is called BT2"},
	})
	p.send(`{"action": "create"}`).want(protocol.Joined)
	refuse([][2]string{
		{`{"action": "start"}`, "needs 3 players"},
		{`{"action": "quickplay"}`, `Send "leave" first`},
		{`{"action": "add_bot", "strength": "genius"}`, "easy, medium or hard"},
		{`{"action": "accuse", "suspect": "altman", "weapon": "musk"}`, `"weapon" must be one of insider_trade,`},
		{`{"action": "end_turn"}`, "has not started"},
	})
}

func TestALobbyIsItsCreatorsUntilTheyGo(t *testing.T) {
	t.Parallel()
	addr := serveSSH(t).SSH
	table := programsAt(t, addr, "ONE", "TWO", "TRE", "FOR", "FIV", "SIX")
	code, late := table[0].joined.Room, namedProgram(t, addr, "LAT")
	late.send(`{"action": "join", "room_code": %q}`, code).refused("takes 6 players")
	table[1].send(`{"action": "start"}`).refused("Only the host")
	table[0].drop()
	for _, p := range table[1:] {
		want(t, "who is first", p.want(protocol.Joined).Players[0].Name, "TWO")
	}
	deal(table[1:])
	late.send(`{"action": "join", "room_code": %q}`, code).refused("started already")
}

func TestQuickplayStartsAtThree(t *testing.T) {
	t.Parallel()
	addr := serveSSH(t).SSH
	const quickplay = `{"action": "quickplay"}`
	const waiting = `{"type": "waiting", "players_in_queue": %d, "players_needed": %d}`
	alf := namedProgram(t, addr, "ALF").send(quickplay).wantExactly(waiting, 1, 2)
	namedProgram(t, addr, "ALF").send(quickplay).refused("in the queue is called ALF")
	fickle := namedProgram(t, addr, "FIC").send(quickplay).wantExactly(waiting, 2, 1)
	alf.wantExactly(waiting, 2, 1)
	fickle.drop()
	alf.wantExactly(waiting, 1, 2)
	brv := namedProgram(t, addr, "BRV").send(quickplay).wantExactly(waiting, 2, 1)
	alf.wantExactly(waiting, 2, 1)
	for _, p := range []*program{alf, brv, namedProgram(t, addr, "CPX").send(quickplay)} {
		want(t, "the players", len(p.want(protocol.Joined).Players), 3)
		want(t, "who begins", p.want(protocol.GameStart).Player, "ALF")
		want(t, "whose turn it is", p.want(protocol.Turn).Player, "ALF")
	}
}

func TestATicketGetsASeatBackAfterADropAndAfterACrash(t *testing.T) {
	t.Parallel()
	data := t.TempDir()
	server := serve(t, loopback, data, "--ssh-addr", loopback)
	known := []string{"-o", "UserKnownHostsFile=" + filepath.Join(t.TempDir(), "known"), "-o", "HostKeyAlias=parlor"}
	connectProgram(t, server.SSH, known...)
	table, solution := dealWithAMatch(t, server.SSH)
	alf, brv := table[0], table[1]
	asked, matches := askFor(brv, alf.want(protocol.Turn).Room)
	alf.naming("suggest", asked)
	brv.skipTo(protocol.Resolve)

	rejoin := func(old *program, past int) *program {
		t.Helper()
		p := connectProgram(t, server.SSH, append(known, "-o", "StrictHostKeyChecking=yes")...)
		p.send(`{"action": "rejoin", "ticket": %q}`, old.joined.Ticket)
		want(t, "the seat", p.want(protocol.Joined), old.joined)
		want(t, "the deal", p.want(protocol.GameStart), old.start)
		want(t, "the messages so far", len(p.want(protocol.History).Messages), past)
		turn := p.want(protocol.Turn)
		left := []any{turn.Player, len(turn.LegalMoves), *turn.CanSuggest}
		want(t, "what is left of the turn", left, []any{"ALF", 0, false})
		return p
	}
	twin := rejoin(brv, 2)
	want(t, "the question", twin.want(protocol.Resolve).Matching, matches)
	want(t, "the older connection", brv.want(protocol.Left).Message, "Your seat has been taken up on another connection.")
	twin.drop()
	server.kill()

	server = serve(t, loopback, data, "--ssh-addr", loopback)
	brv = rejoin(brv, 2)
	brv.want(protocol.Resolve)
	brv.send(`{"action": "show_card", "card": %q}`, matches[0]).want(protocol.CardShown)
	guesser := connectProgram(t, server.SSH)
	for guesses, refusal := 0, ""; !strings.Contains(refusal, "Too many wrong codes"); guesses++ {
		want(t, "whether guessing goes on unbraked", guesses > 20, false)
		refusal = guesser.send(`{"action": "rejoin", "ticket": "%s-AAAAAA"}`, alf.joined.Room).want(protocol.Error).Message
	}
	server.kill()

	server = serve(t, loopback, data, "--ssh-addr", loopback)
	alf = rejoin(alf, 3)
	want(t, "the card in the history", strings.Contains(strings.Join(alf.heard, ""), `"card":"`+matches[0]), true)
	want(t, "the winner", *alf.naming("accuse", solution).want(protocol.GameOver).Winner, "ALF")
	want(t, "the name in a new room", alf.send(`{"action": "create"}`).skipTo(protocol.Joined).Players[0].Name, "ALF")
}

func TestThreeBotsPlayByThemselves(t *testing.T) {
	t.Parallel()
	addr := serveSSH(t).SSH
	alf := startBot(t, addr, "--create", "--name", "ALF", "--auto-start")
	brv := startBot(t, addr, alf.code, "--name", "BRV", "--strength", "easy")
	cpx := startBot(t, addr, alf.code, "--name", "CPX", "--strength", "medium")
	last := alf.finish()
	want(t, "the others' last words", []string{brv.finish(), cpx.finish()}, []string{last, last})
	var winner string
	_, err := fmt.Sscanf(last, "Game over: %s wins", &winner)
	must(t, err)
	leaders := connectProgram(t, addr).send(`{"action": "leaderboard"}`).want(protocol.Leaderboard).Leaders
	want(t, "the leader", leaders[0].Player, protocol.Player{Name: winner, IsAgent: true})
}
