package party

import (
	"bytes"
	"encoding/json"
	"fmt"
	"strings"
	"sync"
	"sync/atomic"
	"time"

	"github.com/gorilla/websocket"

	"parlor/backend/buzzer/simulation"
	"parlor/backend/room"
)

// patience is how long anything may take before the benchmark gives up.
const patience = 30 * time.Second

// Page is one socket to a server. It shares the processor with what is being measured, so it answers pings and
// keeps the newest view, but decodes that only when asked.
type Page struct {
	conn  *websocket.Conn
	clock simulation.Clock
	lag   *Lag // nil for none
	acks  chan room.Down
	gone  chan struct{}

	sending sync.Mutex
	silent  atomic.Bool

	mu      sync.Mutex
	view    []byte
	largest int
	watch   *Watch // nil unless a view is awaited
}

// Dial connects a page, and waits for its first view. The lag may be nil.
func (s *Server) Dial(hello room.Up, lag *Lag) (*Page, error) {
	conn, response, err := websocket.DefaultDialer.Dial("ws"+strings.TrimPrefix(s.URL, "http")+"/api/socket", nil)
	if err != nil {
		return nil, err
	}
	defer response.Body.Close()
	p := &Page{conn: conn, acks: make(chan room.Down, 1), gone: make(chan struct{}), lag: lag}
	if lag != nil {
		p.clock = lag.clock
		go lag.up.deliver(p.write, p.gone)
		go lag.down.deliver(p.receive, p.gone)
	}
	first := Expect("", p)
	go p.listen()
	hello.Type = room.UpHello
	p.Send(hello)
	_, err = first.Wait()
	return p, err
}

// Close hangs up.
func (p *Page) Close() { p.conn.Close() }

func (p *Page) listen() {
	defer close(p.gone)
	defer p.Close()
	var message bytes.Buffer
	for {
		_, frame, err := p.conn.NextReader()
		if err != nil {
			return
		}
		message.Reset()
		if _, err := message.ReadFrom(frame); err != nil {
			return
		}
		if p.lag == nil {
			p.receive(message.Bytes())
		} else {
			p.lag.down.hold(bytes.Clone(message.Bytes()))
		}
	}
}

func (p *Page) receive(message []byte) {
	if p.silent.Load() {
		return
	}
	if bytes.HasPrefix(message, []byte(`{"t":"view"`)) {
		p.show(message)
		return
	}
	var down room.Down
	switch err := json.Unmarshal(message, &down); {
	case err != nil:
		p.Close()
	case down.Type == room.DownPing:
		p.Send(room.Up{Type: room.UpPong, Sent: down.Sent, Stamp: p.clock.Read(trueTime(time.Now()))})
	case down.Type == room.DownAck:
		p.acks <- down
	}
}

func (p *Page) show(view []byte) {
	p.mu.Lock()
	defer p.mu.Unlock()
	p.view, p.largest = append(p.view[:0], view...), max(p.largest, len(view))
	p.check()
}

// LargestView is the size of the largest view that the page has been sent.
func (p *Page) LargestView() int {
	p.mu.Lock()
	defer p.mu.Unlock()
	return p.largest
}

// View decodes the newest view, and its game into game.
func (p *Page) View(game any) (*room.View, error) {
	p.mu.Lock()
	defer p.mu.Unlock()
	down := room.Down{View: &room.View{Game: game}}
	return down.View, json.Unmarshal(p.view, &down)
}

// Send sends a message, and returns when it reaches the server, which over a lag is yet to come.
func (p *Page) Send(message room.Up) (arrives time.Time) {
	p.sending.Lock()
	defer p.sending.Unlock()
	return p.send(message)
}

func (p *Page) send(message room.Up) (arrives time.Time) {
	encoded, _ := json.Marshal(message) // It is plain data.
	if p.lag != nil {
		return p.lag.up.hold(encoded)
	}
	p.write(encoded)
	return time.Now()
}

func (p *Page) write(message []byte) {
	if p.conn.WriteMessage(websocket.TextMessage, message) != nil {
		p.Close() // Whoever waits for this page is told.
	}
}

// Do sends a command, and waits until it is saved.
func (p *Page) Do(command room.Up) error {
	p.Send(command)
	select {
	case ack := <-p.acks:
		if ack.Error != nil {
			return fmt.Errorf("%s: %w", command.Name, ack.Error)
		}
		return nil
	case <-p.gone:
		return fmt.Errorf("%s: the connection was lost", command.Name)
	case <-time.After(patience):
		return fmt.Errorf("%s: no answer", command.Name)
	}
}

// Press sends a buzz that was made at that moment, and returns when it reaches the server.
func (p *Page) Press(at time.Time) (arrives time.Time) { return p.Send(p.press(at)) }

func (p *Page) press(at time.Time) room.Up {
	return room.Up{Type: room.UpPress, Stamp: p.clock.Read(trueTime(at))}
}

// PressAtOnce presses every phone at one moment, which it returns. The presses leave one after another, but no
// phone gets to answer a roll call before its own has left.
func PressAtOnce(phones []*Page) time.Time {
	for _, p := range phones {
		p.sending.Lock()
	}
	now := time.Now()
	for _, p := range phones {
		p.send(p.press(now))
		p.sending.Unlock()
	}
	return now
}
