package web

import (
	"context"
	"encoding/json"
	"errors"
	"io"
	"log/slog"
	"net/http"
	"sync"
	"time"

	"github.com/gorilla/websocket"

	"parlor/backend/access"
	"parlor/backend/fault"
	"parlor/backend/room"
)

const (
	deviceDigits = 12
	helloTimeout = 5 * time.Second
	// silenceTimeout cuts off a page that answers no pings. A locked phone's socket can look open for ever.
	silenceTimeout = 20 * time.Second
	writeTimeout   = 10 * time.Second
)

var errTooLong = fault.New(fault.TooLarge, "A message holds at most %d kB.", room.MaxMessage>>10)

// upgrader leaves compression off, since it breaks Safari 15 to 17.
var upgrader = websocket.Upgrader{
	ReadBufferSize:  512,
	WriteBufferPool: &sync.Pool{},
	CheckOrigin:     func(*http.Request) bool { return true }, // The guard has done so.
}

// socket leaves the connection to a goroutine of its own. That frees the request's buffers and its deep stack, which
// for a hall are much of what the garbage collector has to go through.
func (s *Site) socket(c *call) (any, error) {
	if conn, err := upgrader.Upgrade(c.w, c.Request, nil); err == nil { // If not, Upgrade has answered.
		go s.carry(conn, connectionOf(c.Request))
	}
	return served{}, nil
}

// carry carries one page's messages until either side is done.
func (s *Site) carry(conn *websocket.Conn, under *connection) {
	defer conn.Close()
	hello, _ := read(conn, helloTimeout) // What cannot be read is no hello.
	client, holder, err := s.greet(hello, false)
	if err != nil {
		_ = write(conn, farewell(err).Encode())
		return
	}
	defer client.Leave()
	under.vouch(holder)

	ctx, hangUp := context.WithCancelCause(context.Background())
	gone := make(chan struct{})
	go func() {
		defer close(gone)
		err := hear(conn, client)
		if hangUp(err); errors.Is(err, errTooLong) {
			discard(conn)
		}
	}()
	for more := true; more; {
		var messages [][]byte
		messages, more = client.Next(ctx)
		more = write(conn, messages...) == nil && more
	}
	if errors.Is(context.Cause(ctx), errTooLong) {
		_ = write(conn, farewell(errTooLong).Encode())
	}
	// Closing with the page's last pong unread would reset the connection, and could lose it the farewell.
	_ = conn.WriteControl(websocket.CloseMessage, nil, time.Now().Add(time.Second))
	select {
	case <-gone:
	case <-time.After(time.Second):
	}
}

// hear passes on a page's messages, up to the first that cannot be read.
func hear(conn *websocket.Conn, client *room.Client) error {
	for {
		message, err := read(conn, silenceTimeout)
		if err != nil {
			return err
		}
		client.Receive(message)
	}
}

func discard(conn *websocket.Conn) {
	for err := error(nil); err == nil; {
		_, _, err = conn.NextReader()
	}
}

// greet brings a page into its room, whatever carries its messages.
func (s *Site) greet(hello room.Up, polling bool) (*room.Client, holder, error) {
	if hello.Type != room.UpHello {
		return nil, "", fault.New(fault.Invalid, "The first message must be a hello.")
	}
	grant, err := s.Keeper.Verify(hello.Token)
	if err != nil {
		return nil, "", err
	}
	device := access.Hash("device " + hello.Token)[:deviceDigits]
	client, err := s.Hub.Connect(grant, room.Arrival{
		Room: hello.Room, Since: hello.Since, Polling: polling, Device: device, Pairing: access.PairingID(hello.Token),
	})
	return client, holderOf(grant, hello.Token), err
}

func farewell(err error) room.Down {
	if dismissal, ok := errors.AsType[room.Dismissal](err); ok {
		return room.Down{Type: room.DownBye, Bye: dismissal.Bye}
	}
	bye := room.Down{Type: room.DownBye, Bye: room.ByeRetry, Error: fault.Of(err)}
	if fault.Is(err, fault.Unknown) {
		bye.Bye = room.ByeUnknown
	} else if fault.Is(err, fault.Internal) {
		slog.Error("a page could not connect", "error", err)
	}
	return bye
}

func read(conn *websocket.Conn, timeout time.Duration) (message room.Up, err error) {
	if err := conn.SetReadDeadline(time.Now().Add(timeout)); err != nil {
		return message, err
	}
	_, reader, err := conn.NextReader()
	if err != nil {
		return message, err
	}
	// The socket's own limit would hang up without saying what it is.
	data, err := io.ReadAll(io.LimitReader(reader, room.MaxMessage+1))
	if err != nil {
		return message, err
	} else if len(data) > room.MaxMessage {
		return message, errTooLong
	}
	err = json.Unmarshal(data, &message)
	return message, err
}

func write(conn *websocket.Conn, messages ...[]byte) error {
	if err := conn.SetWriteDeadline(time.Now().Add(writeTimeout)); err != nil {
		return err
	}
	for _, message := range messages {
		if err := conn.WriteMessage(websocket.TextMessage, message); err != nil {
			return err
		}
	}
	return nil
}
