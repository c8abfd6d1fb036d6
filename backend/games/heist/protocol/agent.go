package protocol

import (
	"context"
	"encoding/json"
	"log/slog"

	"parlor/backend/engine"
	"parlor/backend/fault"
	"parlor/backend/games/heist/rules"
	"parlor/backend/ssh"
)

// agent is one program's session. One goroutine runs it.
type agent struct {
	*ssh.Session
	out  *json.Encoder
	name string

	// While it is in the queue, leaveQueue is set, and queue brings what is to be done about the news.
	leaveQueue context.CancelFunc
	queue      chan func()

	seat     *ssh.Seat
	room     ssh.View
	game     rules.PlayerView
	narrator narrator
	// held is a move that waits for the game; see [agent.mustWait].
	held *Action
}

// Serve talks to a program until its input ends.
func Serve(session *ssh.Session) error {
	a := &agent{Session: session, out: json.NewEncoder(session)}
	a.out.SetEscapeHTML(false)
	defer a.hangUp()
	a.send(Message{Type: Welcome, Welcome: "SSH Clue — Who Stole the GPU? Agent Mode", Version: "0.1.0"})
	lines := make(chan line)
	go readLines(session.Context, session, lines)
	for a.step(lines) {
		for a.held != nil && !a.mustWait() {
			move := *a.held
			a.held = nil
			a.report(a.move(move))
		}
	}
	return nil
}

// step deals with whatever happens next, and reports whether the session goes on.
func (a *agent) step(lines <-chan line) bool {
	var changed, gone <-chan struct{}
	if a.seat != nil {
		changed, gone = a.seat.Changed(), a.seat.Gone()
	}
	if a.held != nil {
		lines = nil
	}
	select {
	case <-a.Context.Done():
		return false
	case l, more := <-lines:
		if !more {
			return false
		}
		if a.catchUp(); l.problem == nil {
			l.problem = a.act(l.Action)
		}
		a.report(l.problem)
	case news := <-a.queue:
		news()
	case <-changed:
		a.catchUp()
	case <-gone:
		a.catchUp()
		why := fault.Of(a.seat.Err())
		a.seat = nil
		a.send(Message{Type: Left, Message: why.Message, Code: why.Code})
	}
	return true
}

// mustWait holds a move back during a pause, and while its player waits to be shown a card. A simple program sends its
// whole turn at once, and would not know to try again.
func (a *agent) mustWait() bool {
	tv := &a.game.TV
	return a.seat != nil && (a.room.Clock.Paused || (tv.Phase == rules.Answering && tv.Active == a.game.Seat))
}

// catchUp tells the program all that it has not been told.
func (a *agent) catchUp() {
	if a.seat == nil {
		return
	}
	a.room, a.game = a.seat.View(), rules.PlayerView{}
	if !a.room.Waiting {
		a.report(json.Unmarshal(a.room.Game, &a.game))
	}
	for _, message := range a.narrator.tell(a.room, &a.game) {
		a.send(message)
	}
}

func (a *agent) send(message Message) {
	_ = a.out.Encode(message) // If the program has gone, its session is about to end.
}

func (a *agent) report(err error) {
	if err == nil {
		return
	}
	refusal := fault.Of(err)
	if refusal.Code == fault.Internal {
		slog.Error("a program's action failed", "error", err)
	}
	a.send(Message{Type: Error, Message: refusal.Message, Code: refusal.Code})
}

func (a *agent) act(action Action) error {
	switch action.Action {
	case "name":
		return a.rename(action.Name)
	case "create", "join", "quickplay", "rejoin":
		return a.enter(action)
	case "leave":
		return a.leave()
	case "leaderboard":
		return a.leaderboard()
	case "start", "add_bot", "move", "suggest", "show_card", "pass", "accuse", "end_turn":
		a.held = &action
		return nil
	}
	return engine.Refuse("There is no action %.40q. There are name, create, join, quickplay, rejoin, leave, "+
		"leaderboard, add_bot, start, move, suggest, show_card, pass, accuse and end_turn.", action.Action)
}

func (a *agent) hangUp() {
	if a.leaveQueue != nil {
		a.leaveQueue()
	}
	if a.seat != nil {
		a.seat.HangUp()
	}
}
