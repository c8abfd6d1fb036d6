package room

import (
	"errors"

	"parlor/backend/fault"
	"parlor/backend/store"
)

// A rehearsal is a room in which the host tries a game alone. At most one is open. It only borrows the stage, so that
// the room it stands in front of is as it was afterwards, with the seats of guests whose phones were asleep.

var errOnlyRehearsal = fault.New(fault.Invalid, "That room is a rehearsal. Press Play to open one for a real game.")

// Rehearse opens a rehearsal of the content, in place of any other, and returns its room. It refuses to take the TVs
// from guests whose phones are connected.
func (h *Hub) Rehearse(content store.Document) (id string, err error) {
	h.staging.Lock()
	defer h.staging.Unlock()
	staged, err := h.onStage()
	if err != nil {
		return "", err
	}
	if err := h.refuseCompany(staged); err != nil {
		return "", err
	}
	if err := errors.Join(h.EndReplay(""), h.endRehearsal()); err != nil {
		return "", err
	}
	if id, err = h.create(content, store.Room{Rehearsal: true}); err != nil {
		return "", err
	}
	return id, h.leaveStage(staged)
}

func (h *Hub) refuseCompany(id string) (refusal error) {
	err := h.eachLoaded(func(r *Room) error {
		if r.id == id && len(r.phones) > 0 {
			refusal = fault.New(fault.Taken,
				"Phones are still connected to “%s”. Rehearse once they have left, or give up that game.", r.row.Game.Title)
		}
		return nil
	})
	return errors.Join(refusal, err)
}

// onTV is the room that TVs show: the replay or the rehearsal, while there is one.
func (h *Hub) onTV() (id string, err error) {
	if id := h.replayRoom(""); id != "" {
		return id, nil
	}
	row, err := h.Store.Rehearsal()
	if errors.Is(err, store.ErrNotFound) {
		return h.onStage()
	}
	return row.ID, err
}

func (h *Hub) endRehearsal() error {
	row, err := h.Store.Rehearsal()
	if errors.Is(err, store.ErrNotFound) {
		return nil
	} else if err != nil {
		return err
	}
	return h.CloseRoom(row.ID)
}
