package room

import (
	"errors"
	"maps"
	"slices"
	"sync"
	"time"

	"parlor/backend/access"
	"parlor/backend/engine"
	"parlor/backend/fault"
	"parlor/backend/lan"
	"parlor/backend/store"
)

const maxLive = 200

// Kind is a game that a room can play.
type Kind struct {
	Rules      engine.Rules
	MaxPlayers int
	// MaxWatchers may join besides, once every place is taken. The host picks who plays.
	MaxWatchers int
	// Presence is set if the game is to be told whose phone is there.
	Presence bool
	// Ranked is set if its winners go on a leaderboard.
	Ranked bool
	// Outing is set if each document has one room of its own, which lasts: see outing.go.
	Outing bool
	// Write, if it is set, returns the host's command that puts a message in a side's chat, or in everyone's.
	Write func(side engine.Seat, text string) any
}

func (k Kind) capacity() int { return k.MaxPlayers + k.MaxWatchers }

// Services are what rooms need of the rest of the server.
type Services struct {
	Store   *store.Store
	Keeper  *access.Keeper
	Network *lan.Network
	Kinds   map[string]Kind
	// MediaURL gives a file of the library an address that says nothing about it.
	MediaURL func(id string) string
}

// Hub holds the rooms that are loaded, and loads the others when someone comes. It is safe for concurrent use.
type Hub struct {
	Services
	started time.Time
	sweeper sweeper
	mixer   *mixer

	mu        sync.Mutex
	rooms     map[string]*Room
	aside     map[string]bool // rooms that kept failing; only the owner can have them loaded again
	unhosted  map[string]bool // those of the loaded rooms that guests opened
	closed    bool
	replaying replaying

	// staging is held while the room on stage changes, or a TV finds it.
	staging sync.Mutex
	// opening is held while a guest opens a room, or an outing is opened or ended.
	opening sync.Mutex
}

// NewHub returns a hub with no room loaded.
func NewHub(services Services) *Hub {
	return &Hub{
		Services: services, started: time.Now(), sweeper: newSweeper(), mixer: newMixer(services.Store),
		rooms: map[string]*Room{}, aside: map[string]bool{}, unhosted: map[string]bool{},
	}
}

// now is the server's time. It is never 0.
func (h *Hub) now() engine.Millis { return engine.Millis(time.Since(h.started).Milliseconds()) + 1 }

// with runs work on a room's goroutine, and waits until it is saved.
func (h *Hub) with(id string, p pace, work func(r *Room) error) error {
	for {
		r, err := h.room(id)
		if err != nil {
			return err
		}
		if err := r.call(p, func() error { return work(r) }); !errors.Is(err, errUnloaded) {
			return err
		}
	}
}

func (h *Hub) room(id string) (*Room, error) {
	h.mu.Lock()
	defer h.mu.Unlock()
	switch {
	case h.rooms[id] != nil:
		return h.rooms[id], nil
	case h.closed:
		return nil, fault.New(fault.Unavailable, "Parlor is closing.")
	case h.aside[id]:
		return nil, fault.New(fault.Unavailable, "This game kept failing and was set aside. The host can resume it.")
	case len(h.rooms) >= maxLive:
		return nil, fault.New(fault.TooLarge, "Parlor runs at most %d games at once.", maxLive)
	}
	r := newRoom(h, id)
	if err := guard(r.load); err != nil {
		return nil, err
	}
	if r.row.Unhosted {
		if err := h.refuseUnhosted(); err != nil {
			return nil, err
		}
		h.unhosted[id] = true
	}
	h.rooms[id] = r
	go r.run()
	return r, nil
}

func (h *Hub) loaded() []*Room {
	h.mu.Lock()
	defer h.mu.Unlock()
	return slices.Collect(maps.Values(h.rooms))
}

// eachLoaded runs work in every loaded room, and loads none.
func (h *Hub) eachLoaded(work func(r *Room) error) (err error) {
	for _, r := range h.loaded() {
		if failed := r.call(atOnce, func() error { return work(r) }); !errors.Is(failed, errUnloaded) {
			err = errors.Join(err, failed)
		}
	}
	return err
}

func (h *Hub) forget(r *Room) {
	h.forgetReplay(r.id)
	h.mu.Lock()
	defer h.mu.Unlock()
	delete(h.rooms, r.id)
	delete(h.unhosted, r.id)
}

func (h *Hub) setAside(id string) {
	h.mu.Lock()
	defer h.mu.Unlock()
	h.aside[id] = true
}

func (h *Hub) bringBack(id string) {
	h.mu.Lock()
	defer h.mu.Unlock()
	delete(h.aside, id)
}

// Playing reports whether closing now would interrupt anyone.
func (h *Hub) Playing() (playing bool) {
	_ = h.eachLoaded(func(r *Room) error { // A room that fails has stopped playing.
		if r.row.Rehearsal || r.isReplay() {
			return nil
		}
		stage := r.game.Status().Stage
		attended := len(r.clients) > 0 || r.isOuting()
		playing = playing || (stage == engine.Playing && attended) || (stage == engine.Lobby && len(r.phones) > 0)
		return nil
	})
	return playing
}

// Close pauses every game and unloads it. Pages are told to connect again, which they go on trying.
func (h *Hub) Close() error {
	h.mu.Lock()
	h.closed = true
	h.mu.Unlock()
	rooms := h.loaded()
	err := h.eachLoaded(func(r *Room) error {
		r.parting = ByeRetry
		return r.pauseAt(r.now)
	})
	for _, r := range rooms {
		<-r.gone
	}
	return err
}
