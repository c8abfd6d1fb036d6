// Package room is who is here: seats, TVs and hosts around one game at a time. Each room is one goroutine, which
// decides, commits, and only then tells anyone.
package room

import (
	"sync/atomic"

	"parlor/backend/access"
	"parlor/backend/engine"
	"parlor/backend/store"
)

// inboxSize bounds the work that waits for a room. A full inbox slows its senders down.
const inboxSize = 1024

// game is what a room runs: an [engine.Game], or an [engine.Replay] of one.
type game interface {
	Parse(sent engine.Named) (any, error)
	Turn(prompt engine.Prompt) engine.Turn
	Do(now engine.Millis, in engine.Input, live engine.Live) error
	Unsaved() []engine.Record
	Views(live engine.Live) func(engine.Viewer) any
	Due() (engine.Millis, bool)
	Gate() (engine.Gate, bool)
	Side(player engine.Seat) (side engine.Seat, typing bool)
	Clock() engine.Clock
	KeepTime(now, wall engine.Millis)
	Status() engine.Status
	Scoreboard(now engine.Millis) []engine.Side
	Undoable() *engine.Undoable
}

// Room is a loaded room. Only its own goroutine touches what is below inbox.
type Room struct {
	id      string
	hub     *Hub
	gone    chan struct{} // closed once the room takes no more work
	pingGap atomic.Int64
	inbox   chan job

	now     engine.Millis // the server's time, read once for each job
	row     store.Room
	kind    Kind
	game    game
	seats   roster
	unsaved unsaved
	leaders []store.Leader // see [Room.readLeaders]

	clients map[*Client]bool
	phones  map[engine.Seat]*Client
	drafts  map[engine.Seat]engine.Draft
	claims  []*claim
	screens []*Client // the pages that show the TV's view; see [Room.lineUpScreens]
	race    race
	lead    engine.Millis
	notices notices

	allowances map[string]allowance // by seat, or by [Arrival.Device]

	stale    staleness
	pulse    pulse
	entrance entrance
	outing   outing
	faults   int    // failures in a row
	trouble  string // the last of them, for the host
	parting  Bye    // set when the room is to unload
}

func newRoom(hub *Hub, id string) *Room {
	r := &Room{
		id: id, hub: hub, gone: make(chan struct{}), inbox: make(chan job, inboxSize), now: hub.now(),
		clients: map[*Client]bool{}, phones: map[engine.Seat]*Client{}, drafts: map[engine.Seat]engine.Draft{},
		allowances: map[string]allowance{},
	}
	r.pulse = newPulse(r.now)
	return r
}

// attach seats a page. A player has one page at a time: the newest.
func (r *Room) attach(c *Client) error {
	if r.isOuting() && c.rank != access.TV {
		return Dismissal{ByeUnknown}
	}
	if seat := c.viewer.Seat; seat != "" {
		if taken := r.seats.find(seat); taken == nil || taken.Status == removed {
			return Dismissal{ByeRemoved}
		}
		if other := r.phones[seat]; other != nil {
			if other.arrival.Since > c.arrival.Since { // This page was asleep while the other took over.
				return Dismissal{ByeReplaced}
			}
			r.detach(other, ByeReplaced)
		}
		r.phones[seat] = c
	}
	r.clients[c] = true
	if c.rank == access.TV {
		r.dropOlderLine(c)
		r.lineUpScreens()
	}
	return nil
}

func (r *Room) detach(c *Client, why Bye) {
	if !r.clients[c] {
		return
	}
	c.dismiss(why)
	delete(r.clients, c)
	delete(r.phones, c.viewer.Seat)
	r.race.Heard(c.caller)
	if c.isScreen() {
		r.lineUpScreens()
	}
}

// tell gives the game an input of the room's own.
func (r *Room) tell(news any) error {
	return r.game.Do(r.now, engine.Input{From: engine.Viewer{Role: engine.Room}, Command: news}, r.live())
}

func (r *Room) live() engine.Live {
	live := engine.Live{Lead: r.lead, Drafts: r.drafts, MediaURL: r.hub.MediaURL, Watched: r.watched()}
	if _, ok := r.gate(); ok {
		live.Early = r.race.Early()
	}
	return live
}
