package room

import (
	"math/rand/v2"
	"time"

	"parlor/backend/buzzer"
	"parlor/backend/engine"
)

// link is the exchange of pings with a page. Pings are stamped as they leave and arrive, away from the room's
// goroutine, so that a slow commit does not pass for a slow network.
type link struct {
	sync     buzzer.Sync
	cadence  buzzer.Cadence
	alarm    *time.Timer   // wakes [Client.Next] when a ping is due
	heard    engine.Millis // the last message of any kind
	probedAt engine.Millis // 0 unless a roll call waits for this page
}

func newLink(now engine.Millis, wake func()) link {
	return link{heard: now, cadence: buzzer.Cadence{Stagger: engine.Millis(rand.Int32())}, alarm: time.AfterFunc(0, wake)}
}

func (c *Client) ping(now engine.Millis) []byte {
	ping := Down{Type: DownPing, Sent: now}
	if offset, ok := c.link.sync.Offset(); ok {
		ping.Offset = &offset
	}
	c.link.cadence.Sent(now, c.room.pingInterval())
	c.link.alarm.Reset(duration(c.link.cadence.Due() - now))
	return ping.Encode()
}

// pong reports whether it answers a roll call.
func (c *Client) pong(sent, stamp, arrived engine.Millis) (present bool) {
	c.change(func() {
		if sent <= 0 || sent > arrived {
			return
		}
		c.link.sync.Add(sent, stamp, arrived)
		c.link.cadence.Answered(c.link.sync.Settled())
		if present = c.link.probedAt != 0 && sent >= c.link.probedAt; present {
			c.link.probedAt = 0
		}
	})
	return present
}

// probe sends a ping whose answer is reported to the race.
func (c *Client) probe(now engine.Millis) {
	c.change(func() {
		c.link.probedAt = now
		c.link.cadence.Hurry()
	})
}

// quality is the state of a page's link.
type quality struct {
	silence        engine.Millis
	usual, slowest engine.Millis
	// responsive is false for a page that has missed three pings: a locked phone, say.
	responsive bool
	// doubt is nil until the page's clock has been read.
	doubt *engine.Millis
}

func (c *Client) quality(now engine.Millis) quality {
	c.mu.Lock()
	defer c.mu.Unlock()
	q := quality{silence: now - c.link.heard}
	q.responsive = q.silence <= 3*c.room.pingInterval()
	q.usual, q.slowest = c.link.sync.RoundTrips()
	if doubt, ok := c.link.sync.Doubt(); ok {
		q.doubt = &doubt
	}
	return q
}
