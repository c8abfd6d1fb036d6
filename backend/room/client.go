package room

import (
	"context"
	"sync"
	"time"

	"golang.org/x/time/rate"

	"parlor/backend/access"
	"parlor/backend/buzzer"
	"parlor/backend/engine"
)

const (
	// maxQueued acknowledgements may wait for a page to read them. One that is further behind is cut off.
	maxQueued         = 256
	messagesPerSecond = 20
	messageBurst      = 60
)

// Client is one connected page, whatever carries its messages. One goroutine calls [Client.Receive] and another
// [Client.Next]; the room waits for neither, so a slow page delays nobody.
type Client struct {
	room   *Room
	rank   access.Rank
	window bool // one of the app's own
	viewer engine.Viewer
	limit  *rate.Limiter
	wake   chan struct{}
	// shown is the last view that was posted. Only the room's goroutine uses it.
	shown []byte

	mu    sync.Mutex
	view  []byte // the newest wins
	queue [][]byte
	bye   Bye
	link  link
}

// link is the exchange of pings with a page. Pings are stamped as they leave and arrive, away from the room's
// goroutine, so that a slow commit does not pass for a slow network.
type link struct {
	sync     buzzer.Sync
	pingDue  engine.Millis
	leadIn   bool          // the next pong answers the first ping of a pair
	heard    engine.Millis // the last message of any kind
	probedAt engine.Millis // 0 unless a roll call waits for this page
}

func newClient(r *Room, grant access.Grant) *Client {
	viewer := engine.Viewer{Role: engine.TV}
	switch grant.Rank {
	case access.Owner, access.Cohost:
		viewer.Role = engine.Host
	case access.Player:
		viewer = engine.Viewer{Role: engine.Player, Seat: engine.Seat(grant.Seat)}
	case access.TV:
	}
	return &Client{
		room: r, rank: grant.Rank, window: grant.Window, viewer: viewer,
		limit: rate.NewLimiter(messagesPerSecond, messageBurst),
		wake:  make(chan struct{}, 1),
		link:  link{heard: r.hub.now()},
	}
}

// Next waits for messages to send, in order. After the last ones, more is false.
func (c *Client) Next(ctx context.Context) (messages [][]byte, more bool) {
	for {
		messages, more, wait := c.take()
		if len(messages) > 0 {
			return messages, more
		}
		select {
		case <-ctx.Done():
			return nil, false
		case <-c.wake:
		case <-time.After(duration(wait)):
		}
	}
}

func (c *Client) take() (messages [][]byte, more bool, untilPing engine.Millis) {
	c.mu.Lock()
	defer c.mu.Unlock()
	if c.bye != "" {
		return append(c.queue, Down{Type: DownBye, Bye: c.bye}.Encode()), false, 0
	}
	now := c.room.hub.now()
	if now >= c.link.pingDue {
		messages = append(messages, c.ping(now))
	}
	if c.view != nil { // It goes before the acknowledgements, so that a page never waits between the two.
		messages = append(messages, c.view)
	}
	messages = append(messages, c.queue...)
	c.view, c.queue = nil, nil
	return messages, true, c.link.pingDue - now
}

func (c *Client) ping(now engine.Millis) []byte {
	ping := Down{Type: DownPing, Sent: now}
	if offset, ok := c.link.sync.Offset(); ok {
		ping.Offset = &offset
	}
	c.link.leadIn = c.link.pingDue != pingAgain
	c.link.pingDue = now + c.room.pingInterval()
	return ping.Encode()
}

// pingAgain is the due time of a ping that follows another at once.
const pingAgain = -1

// pong reports whether it answers a roll call.
func (c *Client) pong(sent, stamp, arrived engine.Millis) (present bool) {
	c.change(func() {
		if sent <= 0 || sent > arrived {
			return
		}
		c.link.sync.Add(sent, stamp, arrived)
		// Pings go in pairs, because the first wakes a dozing radio.
		if c.link.leadIn || !c.link.sync.Settled() {
			c.link.leadIn, c.link.pingDue = false, pingAgain
		}
		if present = c.link.probedAt != 0 && sent >= c.link.probedAt; present {
			c.link.probedAt = 0
		}
	})
	return present
}

// probe sends a ping whose answer is reported to the race.
func (c *Client) probe(now engine.Millis) {
	c.change(func() { c.link.probedAt, c.link.pingDue = now, pingAgain })
}

// quality is the state of a page's link.
type quality struct {
	// responsive is false for a page that has missed three pings: a locked phone, say.
	responsive     bool
	usual, slowest engine.Millis
}

func (c *Client) quality(now engine.Millis) quality {
	c.mu.Lock()
	defer c.mu.Unlock()
	usual, slowest := c.link.sync.RoundTrips()
	return quality{responsive: now-c.link.heard <= 3*c.room.pingInterval(), usual: usual, slowest: slowest}
}

func (c *Client) post(view []byte) {
	c.shown = view
	c.change(func() { c.view = view })
}

func (c *Client) send(message Down) {
	c.change(func() {
		if len(c.queue) < maxQueued {
			c.queue = append(c.queue, message.Encode())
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
