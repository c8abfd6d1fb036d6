package server

import (
	"crypto/rand"
	"encoding/json"
	"strings"
	"sync"
	"sync/atomic"
	"time"

	"github.com/gorilla/websocket"
	"golang.org/x/time/rate"

	"parlor/backend/engine"
	"parlor/backend/fault"
	"parlor/backend/games/quiz/rules"
	"parlor/backend/room"
)

// socket is one connection of a device. It answers pings by itself.
type socket struct {
	conn    *websocket.Conn
	opened  time.Time
	pace    *rate.Limiter // keeps well within the server's limit
	writing sync.Mutex
	view    atomic.Pointer[[]byte]
	// replies are the acknowledgements and the farewell. It is closed when the connection ends.
	replies chan room.Down
}

func (d *device) connect(roomID string) *device {
	d.t.Helper()
	dialer := websocket.Dialer{HandshakeTimeout: patience}
	conn, upgrade, err := dialer.Dial("ws"+strings.TrimPrefix(d.site, "http")+"/api/socket", nil)
	must(d.t, err)
	must(d.t, upgrade.Body.Close())
	d.t.Cleanup(func() { _ = conn.Close() })
	d.socket = &socket{conn: conn, opened: time.Now(), pace: rate.NewLimiter(19, 50), replies: make(chan room.Down, 256)}
	d.write(room.Up{Type: room.UpHello, Token: d.token, Room: roomID})
	go d.listen(d.record)
	return d
}

func (s *socket) listen(record func([]byte)) {
	defer close(s.replies)
	for {
		var down room.Down
		_, message, err := s.conn.ReadMessage()
		if err != nil || json.Unmarshal(message, &down) != nil {
			return
		}
		record(message)
		switch down.Type {
		case room.DownPing:
			s.write(room.Up{Type: room.UpPong, Sent: down.Sent, Stamp: s.stamp()})
		case room.DownView:
			s.view.Store(&message)
		default:
			s.replies <- down
		}
	}
}

func (s *socket) stamp() engine.Millis { return engine.Millis(time.Since(s.opened).Milliseconds()) }

func (s *socket) write(message room.Up) {
	s.writing.Lock()
	defer s.writing.Unlock()
	_ = s.conn.WriteJSON(message) // Whoever waits for the reply finds that the connection has ended.
}

func (d *device) send(message room.Up) {
	must(d.t, d.pace.Wait(d.t.Context()))
	d.write(message)
}

// reply returns the zero value once the connection has ended.
func (d *device) reply() room.Down {
	d.t.Helper()
	select {
	case down := <-d.replies:
		return down
	case <-time.After(patience):
		d.t.Fatalf("%s is still waiting for a reply", d.name)
		return room.Down{}
	}
}

func (d *device) prompt() engine.Prompt { return gameOf[struct{ Prompt engine.Prompt }](d).Prompt }

func (d *device) post(id, name string, args any) {
	d.send(room.Up{Type: room.UpDo, ID: id, Name: name, Args: encode(d.t, args), Prompt: d.prompt()})
}

// try sends a command, and returns its refusal, if any.
func (d *device) try(name string, args any) *fault.Error {
	d.t.Helper()
	id := rand.Text()
	d.post(id, name, args)
	ack := d.reply()
	if ack.ID != id {
		d.t.Fatalf("%s sent %q, and got %+v", d.name, name, ack)
	}
	return ack.Error
}

func (d *device) decodeView(into any) {
	if message := d.view.Load(); message != nil {
		must(d.t, json.Unmarshal(*message, into))
	}
}

func (d *device) room() room.View {
	var down struct{ View room.View }
	d.decodeView(&down)
	return down.View
}

func gameOf[T any](d *device) T {
	var down struct{ View struct{ Game T } }
	d.decodeView(&down)
	return down.View.Game
}

func (d *device) desk() rules.HostView    { return gameOf[rules.HostView](d) }
func (d *device) phone() rules.PlayerView { return gameOf[rules.PlayerView](d) }
func (d *device) seat() engine.Seat       { return d.room().Me.Seat }
