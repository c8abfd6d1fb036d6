package room

import (
	"crypto/rand"

	"parlor/backend/engine"
	"parlor/backend/fault"
	"parlor/backend/store"
)

// A replay is a room without a door, which is never saved. Like a rehearsal it only borrows the TVs, and it ends when
// the host closes it or goes away.

var errOnlyReplay = fault.New(fault.Invalid, "That cannot be done in a replay.")

// Replay shows a saved game on the TVs, in place of any other replay, and returns the room that the host runs it in.
func (h *Hub) Replay(id string) (string, error) {
	row, err := h.Store.Game(id, "")
	if err != nil {
		return "", err
	}
	saved, _, err := h.loadGame(row, h.now())
	if err != nil {
		return "", err
	}
	r := newRoom(h, rand.Text())
	r.row, r.seats = store.Room{ID: r.id, Game: row}, newRoster(nil)
	if r.game, err = engine.NewReplay(saved, h.now()); err != nil {
		return "", err
	}

	h.staging.Lock()
	defer h.staging.Unlock()
	if err := h.endReplay(); err != nil {
		return "", err
	}
	before, err := h.onTV()
	if err != nil {
		return "", err
	}
	h.mu.Lock()
	h.rooms[r.id], h.replaying = r, r.id
	h.mu.Unlock()
	go r.run()
	return r.id, h.leaveStage(before)
}

func (h *Hub) replayRoom() string {
	h.mu.Lock()
	defer h.mu.Unlock()
	return h.replaying
}

func (h *Hub) endReplay() error {
	if id := h.replayRoom(); id != "" {
		return h.CloseRoom(id)
	}
	return nil
}

// forgetReplay gives the TVs back, if that room has them for a replay.
func (h *Hub) forgetReplay(id string) {
	h.mu.Lock()
	defer h.mu.Unlock()
	if h.replaying == id {
		h.replaying = ""
	}
}

func (r *Room) isReplay() bool {
	_, ok := r.game.(*engine.Replay)
	return ok
}

// reel returns nil unless the room is a replay.
func (r *Room) reel() *engine.Reel {
	if replay, ok := r.game.(*engine.Replay); ok {
		return new(replay.Reel())
	}
	return nil
}
