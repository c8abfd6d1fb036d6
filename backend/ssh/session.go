package ssh

import (
	"context"
	"io"
	"log/slog"
	"runtime"
	"slices"
	"time"

	charm "charm.land/ssh"
	"charm.land/wish/v2"
	gossh "golang.org/x/crypto/ssh"

	"parlor/backend/fault"
)

const (
	// A line that has not answered within patience is dead. It is asked every pulse.
	pulse, patience = 5 * time.Second, 20 * time.Second
	// farewellTime lets the client hang up first, or it would complain.
	farewellTime = 5 * time.Second
)

// Session is one visit. What is read and written is the visitor's input and output.
type Session struct {
	io.ReadWriter
	// Context ends when the visitor has gone, or the server is closing.
	Context context.Context
	// Args are the words of the command that they gave.
	Args []string
	// Screen is nil if their ssh did not ask for a terminal.
	Screen *Screen
	Porter Porter
}

// channel is a session's, and lasts as long.
type channel struct {
	gossh.NewChannel
	accepted gossh.Channel
	ctx      context.Context
}

type channelKey struct{}

func (c *channel) Accept() (accepted gossh.Channel, requests <-chan *gossh.Request, err error) {
	c.accepted, requests, err = c.NewChannel.Accept()
	return c.accepted, requests, err
}

func openSession(server *charm.Server, conn *gossh.ServerConn, offered gossh.NewChannel, ctx charm.Context) {
	line := connectionOf(ctx)
	if line.used.Swap(true) {
		_ = offered.Reject(gossh.ResourceShortage, "one session for each connection")
		return
	}
	lasting, end := context.WithCancel(ctx)
	c := &channel{NewChannel: offered, ctx: lasting}
	ctx.SetValue(channelKey{}, c)
	go watch(lasting, conn)
	charm.DefaultSessionHandler(server, conn, c, ctx)
	end()
	line.deadline.Reset(farewellTime)
}

// watch closes a line that has died without a word, so that the table sees its player as away.
func watch(ctx context.Context, conn gossh.Conn) {
	for {
		select {
		case <-ctx.Done():
			return
		case <-time.After(pulse):
		}
		dead := time.AfterFunc(patience, func() { _ = conn.Close() })
		_, _, _ = conn.SendRequest("keepalive@openssh.com", true, nil) // A refusal is an answer too.
		dead.Stop()
	}
}

func (s *Server) serve(visit charm.Session) {
	line := connectionOf(visit.Context())
	line.playing.Store(true)
	line.deadline.Stop()
	defer line.deadline.Reset(farewellTime)

	c, _ := visit.Context().Value(channelKey{}).(*channel)
	ctx, end := context.WithCancel(c.ctx)
	defer end()
	defer context.AfterFunc(s.open, end)()
	session := &Session{
		ReadWriter: visit, Context: ctx, Porter: Porter{s, line.address},
		Args: slices.DeleteFunc(visit.Command(), func(word string) bool { return word == "--" }),
	}
	if pty, sizes, ok := visit.Pty(); ok {
		session.Screen = newScreen(pty, sizes, visit.Environ(), visit)
		if runtime.GOOS == "windows" { // Only there does Bubble Tea not expect a line feed to be given a return.
			session.Screen.out = c.accepted
		}
	}
	err := s.game.Serve(session)
	if s.open.Err() != nil {
		err = fault.New(fault.Unavailable, "Parlor has stopped for now.")
	}
	if err != nil && c.ctx.Err() == nil {
		if fault.Is(err, fault.Internal) {
			slog.Error("a terminal's session failed", "error", err)
		}
		wish.Fatalf(visit, "%s\n", fault.Of(err).Message)
	}
}
