// Package bot plays a game of Heist over SSH, as any program could.
package bot

import (
	"context"
	"errors"
	"fmt"
	"io"
	"time"

	"parlor/backend/engine"
	"parlor/backend/fault"
	"parlor/backend/games/heist/protocol"
	"parlor/backend/games/heist/rules"
)

// After a drop, the bot tries so often, and so far apart, to get its seat back.
const (
	retries  = 120
	retryGap = time.Second
)

// Plan says where a bot is to play.
type Plan struct {
	Addr, Name string
	// Code is the room's, or empty to open one.
	Code      string
	AutoStart bool
}

// errDropped is worth coming back from.
var errDropped = errors.New("the connection was lost")

type game struct {
	Plan
	player *protocol.Bot
	out    io.Writer
	line   *line

	ticket                  string
	seated, starting, dealt bool
}

// Play returns when the game is over, and tells of it meanwhile.
func Play(ctx context.Context, plan Plan, player *protocol.Bot, out io.Writer) error {
	g := &game{Plan: plan, player: player, out: out}
	for failures := 0; ; failures++ {
		err := g.visit(ctx)
		if g.seated {
			failures = 0
		}
		switch {
		case ctx.Err() != nil:
			return errors.New("interrupted")
		case !errors.Is(err, errDropped) || g.ticket == "" || failures == retries:
			return err
		case failures == 0:
			g.say("The connection was lost. Trying to get back in.")
		}
		select {
		case <-ctx.Done():
		case <-time.After(retryGap):
		}
	}
}

func (g *game) visit(ctx context.Context) (err error) {
	g.seated = false
	if g.line, err = dial(ctx, g.Addr); err != nil && g.ticket == "" {
		return fmt.Errorf("cannot reach %s (%w); is Parlor running, with SSH switched on?", g.Addr, err)
	} else if err != nil {
		return errDropped
	}
	defer g.line.Close()
	defer context.AfterFunc(ctx, g.quit)()
	for {
		var m protocol.Message
		if g.line.Decode(&m) != nil {
			return errDropped
		}
		g.narrate(m)
		action, err := g.answer(m)
		if err != nil || m.Type == protocol.GameOver {
			return err
		}
		if action != nil && g.line.Encode(action) != nil {
			return errDropped
		}
	}
}

// quit gives the seat up, so that the table does not wait for it. The answer ends the visit, or else the deadline does.
func (g *game) quit() {
	_, _ = g.line.SetDeadline(time.Now().Add(retryGap)), g.line.Encode(protocol.Action{Action: "leave"})
}

func (g *game) answer(m protocol.Message) (*protocol.Action, error) {
	action := g.player.Hear(m)
	switch m.Type {
	case protocol.Welcome:
		if g.ticket != "" {
			return &protocol.Action{Action: "rejoin", Ticket: g.ticket}, nil
		}
		return &protocol.Action{Action: "name", Name: g.Name}, nil
	case protocol.Named:
		if g.Code == "" {
			return &protocol.Action{Action: "create"}, nil
		}
		return &protocol.Action{Action: "join", RoomCode: g.Code}, nil
	case protocol.Joined:
		g.ticket, g.seated = m.Ticket, true
		if g.AutoStart && !g.starting && !g.dealt && len(m.Players) >= rules.MinPlayers {
			g.starting = true
			return &protocol.Action{Action: "start"}, nil
		}
	case protocol.GameStart:
		g.dealt = true
	case protocol.Error, protocol.Left:
		g.starting = false
		switch {
		case m.Type == protocol.Error && g.seated: // A move may come too late, and the game goes on.
			g.say("Refused: %s", m.Message)
		case m.Code == fault.Unavailable && g.ticket != "":
			return nil, errDropped
		default:
			return nil, errors.New(engine.CleanText(m.Message))
		}
	}
	return action, nil
}
