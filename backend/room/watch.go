package room

import (
	"errors"
	"time"

	"parlor/backend/engine"
	"parlor/backend/store"
)

// Watched is what anyone may know of how a document is being played.
type Watched struct {
	// Stage is empty if no room is on it.
	Stage  engine.Stage
	Line   string
	Paused bool
	Sides  []engine.Side
	Online map[engine.Seat]bool
}

// Watch neither loads a room nor keeps one from resting, however often it is asked.
func (h *Hub) Watch(document string) (watched Watched, err error) {
	row, err := h.Store.RoomPlaying(document)
	if errors.Is(err, store.ErrNotFound) {
		return Watched{}, nil
	} else if err != nil {
		return Watched{}, err
	}
	err = h.peek(row.ID, func(r *Room) error {
		if r.row.Game.Source != document { // It has just gone on to another.
			return nil
		}
		if err := r.followDocument(); err != nil {
			return err
		}
		status := r.game.Status()
		watched = Watched{status.Stage, status.Line, r.game.Clock().Paused, r.game.Scoreboard(r.now), map[engine.Seat]bool{}}
		for _, s := range r.seats.present() {
			watched.Online[s.Seat] = r.online(s)
		}
		return nil
	})
	return watched, err
}

// peek is [Hub.with] for a room that is loaded. Any other is read for the occasion, and nothing of it is saved.
func (h *Hub) peek(id string, look func(r *Room) error) error {
	h.mu.Lock()
	r := h.rooms[id]
	h.mu.Unlock()
	if r != nil {
		if err := r.call(unseen, func() error { return look(r) }); !errors.Is(err, errUnloaded) {
			return err
		}
	}
	r = newRoom(h, id)
	return guard(func() error {
		if err := r.load(); err != nil {
			return err
		}
		r.game.KeepTime(r.now, engine.Millis(time.Now().UnixMilli()))
		return look(r)
	})
}

func (r *Room) online(s *seat) bool {
	if r.isOuting() {
		return s.heard != 0 && r.now-s.heard <= onlineFor
	}
	phone := r.phones[s.Seat]
	return phone != nil && phone.quality(r.now).signal() != Gone
}
