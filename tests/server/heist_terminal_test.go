//go:build unix

package server

import (
	"fmt"
	"math/rand/v2"
	"os"
	"slices"
	"strings"
	"testing"
	"time"
	"unicode/utf8"

	"parlor/backend/engine"
	"parlor/backend/games/heist/protocol"
	heist "parlor/backend/games/heist/rules"
	"parlor/backend/web"
)

var withTerminal = []string{"-t"}

// faces are a board's names by their ids, and its ids by their names.
func faces(board *protocol.Board) map[string]string {
	all, both := slices.Concat(board.Suspects, board.Weapons), map[string]string{}
	for _, place := range board.Rooms {
		all = append(all, place.Face)
	}
	for _, face := range all {
		both[face.ID], both[face.Name] = face.Name, face.ID
	}
	return both
}

func TestAWholeGameInATerminal(t *testing.T) {
	t.Parallel()
	addr := serveSSH(t).SSH
	ada := openTerminal(t, addr, nil)
	ada.see(`(?s)Who stole the GPU\?.*Create a game.*A parody`)
	ada.press("\x1b[B\x1b[A\r").see("Your name")
	ada.press("ad\r").see("A name is three letters")
	code := ada.press("am\r").see(`(?s)Room (\w{4})`)
	ada.see(`(?s)ADA \[you, host\].*needs 3 players`)
	brv, cpx := namedProgram(t, addr, "BRV"), namedProgram(t, addr, "CPX")
	brv.send(`{"action": "join", "room_code": %q}`, code).want(protocol.Joined)
	ada.press("a").choose("Add which bot?", "Rookie").see(`Rookie \[bot\]`)
	ada.press("r").see("needs 3 players")
	cpx.send(`{"action": "join", "room_code": %q}`, code)
	ada.see(`(?s)CPX \[bot\].*s start`)
	ada.press("s")

	held := slices.Concat(brv.skipTo(protocol.GameStart).Hand, cpx.skipTo(protocol.GameStart).Hand)
	name := faces(brv.start.Board)
	for _, card := range ada.hand() {
		held = append(held, name[card])
	}
	solution, turn := solve(brv.start.Board, held), brv.want(protocol.Turn)
	ada.press("m").choose("Move to which room?", name[turn.LegalMoves[0]])
	want(t, "where she goes", brv.want(protocol.Moved).To, turn.LegalMoves[0])

	// Of the five suspects and five weapons that are dealt, she has at most six.
	holder := brv
	asked, matches := askFor(brv, turn.LegalMoves[0])
	if len(matches) == 0 {
		holder = cpx
		asked, _ = askFor(cpx, turn.LegalMoves[0])
	}
	ada.press("s").choose("who?", name[asked.Suspect]).choose("with what?", name[asked.Weapon])
	card := holder.skipTo(protocol.Resolve).Matching[0]
	holder.send(`{"action": "show_card", "card": %q}`, card)
	ada.see(holder.name + " shows you " + name[card][:7])
	ada.press("n").see(name[card][:7] + `[^✓✗]+✗[^✓✗]+` + map[*program]string{brv: `✓`, cpx: `✗ +✓`}[holder])
	ada.press("f").see("stop marking what follows")

	ada.press("b").resize(140, 40).see(`(?s)┐ > ADA \[you\] +Who +ADA BRV CPX SOL.*Where.*Ticket`)
	ada.resize(60, 15).see("This window is 60×15")
	ticket := ada.resize(80, 24).see(`(?s)Your hand.*e end turn.*Ticket (\w{4}-\w{6})`)
	ada.drop()
	ada = openTerminal(t, addr, withTerminal, "join", ticket)
	ada.see(holder.name + " shows you")
	ada.press("a").choose("Accuse: who?", name[solution.Suspect]).choose("Accuse: with what?", name[solution.Weapon])
	ada.choose("Accuse: where?", name[solution.Room]).choose(name[solution.Weapon]+", ", "Accuse, and")
	ada.see(`(?s)GAME OVER +ADA cracked the case, and scores 100\..*1\. ADA +100 +1`)
	want(t, "the answer", *brv.skipTo(protocol.GameOver).Answer, solution)

	ada.press("p").see(`(?s)CPX \[bot\].*s start`)
	want(t, "who is still seated", len(brv.want(protocol.Joined).Players), 3)
	ada.press("q").choose("Who stole", "Leaderboard").see(`1\. ADA +100 +1`)
	ada.press("\rq")
	must(t, ada.cmd.Wait())
}

func TestQuickplayWithAndWithoutATerminal(t *testing.T) {
	t.Parallel()
	addr := serveSSH(t).SSH
	ada := openTerminal(t, addr, nil, "quickplay") // Given a command, ssh asks for no terminal.
	ada.see("(?s)Your name.*press Enter")
	ada.press("ada\n").see("1 in the queue")
	bob := openTerminal(t, addr, withTerminal, "quickplay")
	bob.see("Your name")
	bob.press("bob\r").see("2 in the queue")
	bob.press("q").see("Create a game")
	ada.see("1 in the queue")
	bob.press("3").see("B O B")
	bob.press("\r").see("2 in the queue")
	namedProgram(t, addr, "CPX").send(`{"action": "quickplay"}`).skipTo(protocol.GameStart)
	ada.see("Your turn")
	ada.press("m1\n")
	bob.see("ADA (goes|takes)")
	ada.press("e\n").see("It is BOB's turn")
	bob.press("q").choose("Leave the game?", "Quit, keep my seat").see(`Your seat is kept`)
	must(t, bob.cmd.Wait())
}

func TestAWatcherWhoDropsOutIsNotInTheNextGame(t *testing.T) {
	t.Parallel()
	addr := serveSSH(t).SSH
	table := programsAt(t, addr, "ALF", "BRV", "CPX")
	solution, code := deal(table), table[0].joined.Room
	wat := openTerminal(t, addr, withTerminal, "join", code)
	wat.see("Your name")
	wat.press("wat\r").see("You are watching")
	wat.press("\x03")
	must(t, wat.cmd.Wait())
	table[0].naming("accuse", solution).skipTo(protocol.GameOver)
	ada := openTerminal(t, addr, withTerminal, "join", code)
	ada.see("Your name")
	ada.press("ada\r").see("p play again")
	ada.press("p").see(`(?s)CPX.*4  ADA.*5  free`)
}

func TestAStoppingServerLeavesTheTerminalAsItWasAndTheTicketOnIt(t *testing.T) {
	t.Parallel()
	data := t.TempDir()
	server := serve(t, loopback, data, "--ssh-addr", loopback)
	ada := openTerminal(t, server.SSH, withTerminal, "quickplay")
	ada.see("Your name")
	ada.press("ada\r").see("1 in the queue")
	for _, name := range []string{"BRV", "BRA"} {
		namedProgram(t, server.SSH, name).send(`{"action": "quickplay"}`)
	}
	ticket := ada.see(`(?s)Your turn.*A parody\. +Ticket (\w{4}-\w{6})`)
	must(t, server.cmd.Process.Signal(os.Interrupt))
	ada.see(`(?s)^\s*Your seat is kept.*Parlor has stopped for now`)
	want(t, "the ticket", strings.Contains(strings.ReplaceAll(ada.screen(), "\n", ""), ticket), true)
	want(t, "leaving the second screen", ada.wasSent("\x1b[?1049l"), true)
	must(t, server.cmd.Wait())
	openTerminal(t, serve(t, loopback, data, "--ssh-addr", loopback).SSH, withTerminal, "join", ticket).see("Your hand")
}

// The phone and the terminal only end their turns and show their cards, so the bot must solve the case.
func TestAPhoneATerminalAndABotAtOneTable(t *testing.T) {
	t.Parallel()
	server := serveSSH(t)
	p := openLobby(t, server.HostURL, boardFile(t, lastClue))
	code := p.tv.room().Code
	namedProgram(t, server.SSH, "BOT").send(`{"action": "join", "room_code": %q}`, code).refused("you need a phone")
	phone := p.join("Eve\x1b[2J\u009b\a\u202e")
	p.playDeck("bundled-house.theme.json")
	want(t, "what the TV offers", p.tv.room().Invite.SSH, "ssh -t -p "+strings.Split(server.SSH, ":")[1]+" 127.0.0.1")

	ada := openTerminal(t, server.SSH, withTerminal, "join", code)
	ada.see("Your name")
	ada.press("ada\r").see(`(?s)Thistlewick tiara.*1  Eve\[2J\s.*Waiting for the host`)
	bot := startBot(t, server.SSH, code, "--name", "BOT")
	p.catchUp()
	want(t, "the refusal to start", p.host.try("start", nil), nil)
	for p.catchUp(); p.tv.room().Stage == engine.Playing; p.catchUp() {
		p.resumed()
		view := gameOf[heist.PlayerView](phone)
		switch awaited := view.TV.Name(view.TV.Awaited); {
		case len(view.Can.Show) > 0: // The bot may end the game before either command arrives.
			_ = phone.try("show", heist.Show{Card: view.Can.Show[0]})
		case view.Can.EndTurn:
			_ = phone.try("endTurn", nil)
		case awaited == "ADA" && view.TV.Phase == heist.Answering:
			ada.see(fmt.Sprintf("(?s)Turn %d ·.*Show BOT which card", view.TV.Turn))
			ada.press("1")
			p.awaitTurnAfter(phone, view.Prompt)
		case awaited == "ADA":
			ada.see(fmt.Sprintf("(?s)Turn %d ·.*Your turn", view.TV.Turn))
			ada.press("e")
			p.awaitTurnAfter(phone, view.Prompt)
		}
	}
	want(t, "the bot's last words", strings.HasPrefix(bot.finish(), "Game over: BOT wins"), true)
	ada.see(`(?s)BOT cracked the case.*1\. BOT \[bot\]`)
	want(t, "the TV's leader is a program", p.tv.room().Leaders[0].Program, true)
	for _, code := range []string{"Eve\x1b[2J", "\u009b", "\u202e"} {
		want(t, "whether the terminal was sent "+code, ada.wasSent(code), false)
	}

	game := p.host.room().Desk.Game
	ask[any](p.host, "POST /api/rooms", web.PlayRequest{ID: houseQuizID, Room: p.room})
	ada.see(`gone on to “House Quiz”, for which you need a phone`)
	ask[any](p.host, "DELETE /api/history/"+game, nil)
	ada.press("4").see("Nobody has won yet")
}

func (p *party) awaitTurnAfter(d *device, prompt engine.Prompt) {
	p.t.Helper()
	for began := time.Now(); d.prompt() == prompt; p.catchUp() {
		want(p.t, "waited in vain", time.Since(began) > patience, false)
	}
}

func TestNoKeysAtAnySizeEndASession(t *testing.T) {
	t.Parallel()
	const seed, keys = 1, "msaenbgxfhjkl?123456789\r\t é"
	lot := rand.New(rand.NewPCG(seed, seed))
	ada := openTerminal(t, serveSSH(t).SSH, nil)
	ada.see("Create a game")
	ada.press("1ada\ra1a2a3a3a3s").see("Your hand")
	for range 20 {
		ada.resize(70+lot.IntN(90), 20+lot.IntN(25))
		for range 40 {
			ada.press(string([]rune(keys)[lot.IntN(utf8.RuneCountInString(keys))]))
		}
	}
	ada.press("\x03")
	must(t, ada.cmd.Wait())
}
