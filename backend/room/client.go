package room

import (
	"bytes"
	"cmp"
	"context"
	"crypto/rand"
	"sync"
	"time"

	"golang.org/x/time/rate"

	"parlor/backend/access"
	"parlor/backend/engine"
)

const (
	// maxQueued acknowledgements may wait for a page to read them. One that is further behind is cut off.
	maxQueued = 256
	// maxQueuedBytes matters because an acknowledgement repeats its command's id, however long.
	maxQueuedBytes = 128 << 10
)

// Client is one connected page, whatever carries its messages. One goroutine calls [Client.Receive] and another
// [Client.Next]; the room waits for neither, so a slow page delays nobody.
type Client struct {
	room    *Room
	rank    access.Rank
	window  bool // one of the app's own
	viewer  engine.Viewer
	arrival Arrival
	// caller is how a roll call knows this page: by its seat, or a name of its own if it reads the keyboard's buzzers.
	caller engine.Seat
	limit  *rate.Limiter
	wake   chan struct{}

	// Only the room's goroutine uses these.
	shown   []byte // the last view that was posted
	showing bool   // an owner's page stands in for a TV
	screen  screen

	mu     sync.Mutex
	view   []byte // the newest wins
	queue  [][]byte
	queued int // bytes
	bye    Bye
	link   link
}

// Arrival is how a page comes to a room.
type Arrival struct {
	// Room is the one that an owner asks for.
	Room string
	// Since orders the pages of one seat; see [Up].
	Since int64
	// Polling is true for a page that has no socket.
	Polling bool
	// Device is the same for each visit of one paired TV, and tells nothing of its token.
	Device string
	// Pairing is the [access.PairingID] of its token.
	Pairing string
	// Scripted is true for one who may send a command the moment that the last is acknowledged, and so needs the view
	// before that.
	Scripted bool
}

func newClient(r *Room, grant access.Grant, arrival Arrival) *Client {
	viewer := engine.Viewer{Role: engine.TV}
	switch grant.Rank {
	case access.Owner, access.Cohost:
		viewer.Role = engine.Host
	case access.Player:
		viewer = engine.Viewer{Role: engine.Player, Seat: engine.Seat(grant.Seat)}
	case access.TV:
	}
	c := &Client{
		room: r, rank: grant.Rank, window: grant.Window, viewer: viewer, arrival: arrival,
		caller: cmp.Or(viewer.Seat, engine.Seat(rand.Text())),
		limit:  newMessageLimit(),
		wake:   make(chan struct{}, 1),
	}
	c.link = newLink(r.hub.now(), c.rouse)
	return c
}

// Next waits for messages to send, in order. After the last ones, more is false.
func (c *Client) Next(ctx context.Context) (messages [][]byte, more bool) {
	for {
		if messages, more := c.take(); len(messages) > 0 {
			return messages, more
		}
		select {
		case <-ctx.Done():
			return nil, false
		case <-c.wake:
		}
	}
}

func (c *Client) take() (messages [][]byte, more bool) {
	c.mu.Lock()
	defer c.mu.Unlock()
	if c.bye != "" {
		return append(c.queue, Down{Type: DownBye, Bye: c.bye}.Encode()), false
	}
	if now := c.room.hub.now(); now >= c.link.cadence.Due() {
		messages = append(messages, c.ping(now))
	}
	if c.view != nil { // It goes before the acknowledgements, so that a page never waits between the two.
		messages = append(messages, c.view)
	}
	messages = append(messages, c.queue...)
	c.view, c.queue, c.queued = nil, nil, 0
	return messages, true
}

// post sends a view, unless the page has it already.
func (c *Client) post(view []byte) {
	if !bytes.Equal(view, c.shown) {
		c.shown = view
		c.change(func() { c.view = view })
	}
}

func (c *Client) send(message Down) {
	c.change(func() {
		if len(c.queue) < maxQueued && c.queued < maxQueuedBytes {
			encoded := message.Encode()
			c.queue, c.queued = append(c.queue, encoded), c.queued+len(encoded)
		} else if c.bye == "" {
			c.bye = ByeRetry
		}
	})
}

func (c *Client) dismiss(why Bye) {
	c.change(func() { c.bye = why })
}

// change edits the outbox, and wakes [Client.Next].
func (c *Client) change(edit func()) {
	c.mu.Lock()
	edit()
	c.mu.Unlock()
	c.rouse()
}

func (c *Client) rouse() {
	select {
	case c.wake <- struct{}{}:
	default:
	}
}

// Leave tells the room that the page is gone. Its seat stays.
func (c *Client) Leave() {
	leave := func() error {
		c.room.detach(c, ByeRetry)
		return nil
	}
	// A turn that fails may never run its later jobs, and this one has no sender to try again.
	c.room.submit(job{run: leave, done: func(error) { _ = leave() }})
}

func duration(ms engine.Millis) time.Duration { return time.Duration(ms) * time.Millisecond }
