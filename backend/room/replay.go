package room

import (
	"cmp"
	"crypto/rand"
	"log/slog"

	"parlor/backend/engine"
	"parlor/backend/fault"
	"parlor/backend/store"
)

// A replay is a room without a door, which is never saved. Like a rehearsal it only borrows the TVs, and it ends when
// the host closes it, goes away or plays on.

var errOnlyReplay = fault.New(fault.Invalid, "That cannot be done in a replay.")

// replaying is the room that is a replay, and the room of the co-host who opened it, if one did.
type replaying struct{ id, opener string }

// Replay shows a saved game on the TVs, in place of any other replay, and returns the room that the host runs it in.
// A co-host names their own room, which must have played the game and must be on stage.
func (h *Hub) Replay(id, room string) (string, error) {
	row, err := h.Store.Game(id, room)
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
	if staged, err := h.onStage(); err != nil || (room != "" && room != staged) {
		return "", cmp.Or(err, fault.New(fault.Forbidden, "The TVs have gone on to another game."))
	}
	if err := h.EndReplay(""); err != nil {
		return "", err
	}
	before, err := h.onTV()
	if err != nil {
		return "", err
	}
	h.mu.Lock()
	h.rooms[r.id], h.replaying = r, replaying{id: r.id, opener: room}
	h.mu.Unlock()
	go r.run()
	return r.id, h.leaveStage(before)
}

// replayRoom returns the replay, if there is one: any, or if a room is named, one that its co-host opened.
func (h *Hub) replayRoom(opener string) string {
	h.mu.Lock()
	defer h.mu.Unlock()
	if opener != "" && opener != h.replaying.opener {
		return ""
	}
	return h.replaying.id
}

// EndReplay gives the TVs back. A co-host names their own room.
func (h *Hub) EndReplay(opener string) error {
	if id := h.replayRoom(opener); id != "" {
		return h.CloseRoom(id)
	}
	return nil
}

// reclaimTVs ends any replay, for a room whose host plays on. It does not wait, since that takes every room's turn.
func (r *Room) reclaimTVs() {
	if id := r.hub.replayRoom(""); id != "" && !r.isReplay() {
		go func() {
			if err := r.hub.CloseRoom(id); err != nil {
				slog.Warn("a replay could not be closed", "error", err)
			}
		}()
	}
}

// forgetReplay gives the TVs back, if that room has them for a replay.
func (h *Hub) forgetReplay(id string) {
	h.mu.Lock()
	defer h.mu.Unlock()
	if h.replaying.id == id {
		h.replaying = replaying{}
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
