package room_test

import (
	"crypto/rand"
	"encoding/json"
	"sync"
	"testing"
	"time"

	"parlor/backend/access"
	"parlor/backend/engine"
	"parlor/backend/fault"
	"parlor/backend/games/quiz/rules"
	"parlor/backend/room"
)

// page reads what it is sent and answers pings, as a browser does.
type page struct {
	*room.Client
	t     *testing.T
	grant access.Grant

	mu      sync.Mutex
	views   [][]byte
	acks    map[string]*fault.Error
	bye     room.Bye
	stalled bool // its messages are held up on the way, in order
	held    []room.Up
}

func (h *house) connect(grant access.Grant) *page {
	h.t.Helper()
	return h.arrive(grant, room.Arrival{Room: h.room})
}

func (h *house) arrive(grant access.Grant, arrival room.Arrival) *page {
	h.t.Helper()
	client, err := h.Connect(grant, arrival)
	h.must(err)
	p := &page{Client: client, t: h.t, grant: grant, acks: map[string]*fault.Error{}}
	go func() {
		for more := true; more; {
			var messages [][]byte
			messages, more = p.Next(h.t.Context())
			for _, message := range messages {
				p.read(message)
			}
		}
	}()
	settle()
	return p
}

func stamp() engine.Millis { return engine.Millis(time.Now().UnixMilli()) }

func (p *page) read(message []byte) {
	var down room.Down
	if err := json.Unmarshal(message, &down); err != nil {
		p.t.Error(err)
	}
	if down.Type == room.DownPing {
		p.send(room.Up{Type: room.UpPong, Sent: down.Sent, Stamp: stamp()})
		return
	}
	p.mu.Lock()
	defer p.mu.Unlock()
	switch down.Type {
	case room.DownView:
		p.views = append(p.views, message)
	case room.DownAck:
		p.acks[down.ID] = down.Error
	default:
		p.bye = down.Bye
	}
}

func (p *page) send(message room.Up) {
	p.mu.Lock()
	defer p.mu.Unlock()
	if p.stalled {
		p.held = append(p.held, message)
	} else {
		p.Receive(message)
	}
}

func (p *page) stall(stalled bool) {
	p.mu.Lock()
	defer p.mu.Unlock()
	for _, message := range p.held {
		p.Receive(message)
	}
	p.stalled, p.held = stalled, nil
}

func (p *page) press() { p.send(room.Up{Type: room.UpPress, Stamp: stamp()}) }

type prompted struct{ Prompt engine.Prompt }

// post sends a command, and does not wait.
func (p *page) post(id, name string, args any) {
	encoded, _ := json.Marshal(args) // Commands are plain data.
	p.send(room.Up{Type: room.UpDo, ID: id, Name: name, Args: encoded, Prompt: gameOf[prompted](p).Prompt})
}

func (p *page) try(id, name string, args any) error {
	p.t.Helper()
	p.post(id, name, args)
	settle()
	p.mu.Lock()
	defer p.mu.Unlock()
	refusal, acknowledged := p.acks[id]
	want(p.t, name+" was acknowledged", acknowledged, true)
	if refusal != nil {
		return refusal
	}
	return nil
}

func (p *page) do(name string, args any) *page {
	p.t.Helper()
	want(p.t, "the error of "+name, p.try(rand.Text(), name, args), nil)
	return p
}

func (p *page) decodeView(into any) {
	p.mu.Lock()
	defer p.mu.Unlock()
	want(p.t, "the error of reading a view", json.Unmarshal(p.views[len(p.views)-1], into), nil)
}

func (p *page) view() room.View {
	var down room.Down
	p.decodeView(&down)
	return *down.View
}

func gameOf[T any](p *page) T {
	var down struct{ View struct{ Game T } }
	p.decodeView(&down)
	return down.View.Game
}

func (p *page) tv() rules.TVView        { return gameOf[rules.HostView](p).TV }
func (p *page) phone() rules.PlayerView { return gameOf[rules.PlayerView](p) }
func (p *page) seat() engine.Seat       { return engine.Seat(p.grant.Seat) }

func (p *page) gain(amount rules.Points) rules.Adjust {
	return rules.Adjust{Seat: p.seat(), Amount: amount}
}

func (p *page) viewsSeen() int {
	p.mu.Lock()
	defer p.mu.Unlock()
	return len(p.views)
}

func (p *page) wantBye(why room.Bye) {
	p.t.Helper()
	settle()
	p.mu.Lock()
	defer p.mu.Unlock()
	want(p.t, "the farewell", p.bye, why)
}
