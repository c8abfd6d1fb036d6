package room

import (
	"cmp"
	"slices"

	"parlor/backend/engine"
	"parlor/backend/fault"
	"parlor/backend/store"
)

// An unhosted room is one that a guest opened. It is not on stage, and its players do what little a host would.

const (
	// DefaultUnhosted is how many of them may be live at once, unless the host says otherwise.
	DefaultUnhosted = 20
	// MostUnhosted leaves the host some rooms.
	MostUnhosted = maxLive - 10

	unhostedSetting = "unhostedRooms"
	// keptUnhosted stay open for their players to come back to, so that abandoned ones cannot use up the codes.
	keptUnhosted = 500
	// forfeitAfter outlasts a phone's trip to another app, to send a friend the code.
	forfeitAfter engine.Millis = 120_000
)

// UnhostedLimit is how many rooms that guests opened may be live at once.
func (h *Hub) UnhostedLimit() (int, error) {
	limit := DefaultUnhosted
	return limit, h.Store.Setting(unhostedSetting, &limit)
}

// SetUnhostedLimit closes no room.
func (h *Hub) SetUnhostedLimit(limit int) error {
	if limit < 0 || limit > MostUnhosted {
		return fault.New(fault.Invalid, "Guests may open from 0 to %d games.", MostUnhosted)
	}
	return h.Store.SaveSetting(unhostedSetting, limit)
}

// refuseUnhosted needs the hub's lock.
func (h *Hub) refuseUnhosted() error {
	switch limit, err := h.UnhostedLimit(); {
	case err != nil || len(h.unhosted) < limit:
		return err
	case limit == 0:
		return fault.New(fault.Forbidden, "Here only the host opens games. Join theirs with its code.")
	default:
		return fault.New(fault.TooLarge, "Guests have opened as many games as they may (%d). Try again soon.", limit)
	}
}

// OpenUnhosted opens a guest's room for the content, and returns its code.
func (h *Hub) OpenUnhosted(content store.Document) (code string, err error) {
	h.opening.Lock()
	defer h.opening.Unlock()
	h.mu.Lock()
	err = h.refuseUnhosted()
	h.mu.Unlock()
	if err != nil {
		return "", err
	}
	if err := h.closeAbandoned(); err != nil {
		return "", err
	}
	id, err := h.create(content, store.Room{Unhosted: true})
	if err != nil {
		return "", err
	}
	err = h.with(id, unseen, func(r *Room) error {
		code = r.row.Code
		return nil
	})
	return code, err
}

func (h *Hub) closeAbandoned() error {
	rows, err := h.Store.UnhostedRooms()
	for _, row := range rows[min(len(rows), keptUnhosted):] {
		h.mu.Lock()
		if !h.unhosted[row.ID] {
			err = cmp.Or(err, h.Store.CloseRoom(row.ID))
		}
		h.mu.Unlock()
	}
	return err
}

// Unhosted lists the games that guests have opened and are at now.
func (h *Hub) Unhosted() ([]Summary, error) {
	var rows []store.Room
	_ = h.eachLoaded(func(r *Room) error { // A room that fails has nobody at it.
		if r.row.Unhosted && len(r.phones) > 0 {
			rows = append(rows, r.row)
		}
		return nil
	})
	slices.SortFunc(rows, func(a, b store.Room) int { return cmp.Compare(a.Code, b.Code) })
	return h.summarise(rows)
}

// adopt makes a room the host's own.
func (r *Room) adopt() error {
	if r.row.Unhosted {
		r.row.Unhosted, r.unsaved.row = false, true
		r.hub.mu.Lock()
		defer r.hub.mu.Unlock()
		delete(r.hub.unhosted, r.id)
	}
	return nil
}

// standInForHost goes on with a game that was paused by a restart, or because everyone had dropped out, once a player
// is back. It also frees the lobby's places that have long been empty, which the next game would wait for.
func (r *Room) standInForHost() error {
	if !r.row.Unhosted || len(r.phones) == 0 {
		return nil
	}
	if r.game.Clock().Paused {
		r.stale.touch(atOnce)
		return r.tell(engine.Resume{})
	}
	for _, s := range r.seats.with(seated) {
		absent := r.phones[s.Seat] == nil && r.now-max(s.heard, r.pulse.loaded) > forfeitAfter
		if absent && r.game.Status().Stage == engine.Lobby {
			s.device = ""
			if err := cmp.Or(r.setStatus(s, removed), r.fillOrClose()); err != nil {
				return err
			}
		}
	}
	return nil
}

// fillOrClose follows a departure. It gives the place to whoever has watched longest, and closes a room that is empty.
func (r *Room) fillOrClose() error {
	switch watchers := r.seats.with(watching); {
	case !r.row.Unhosted:
		return nil
	case len(r.seats.here()) == 0:
		r.parting = ByeClosed
		return r.hub.Store.CloseRoom(r.id)
	case len(watchers) > 0 && r.nextPlace() == seated:
		watchers[0].heard = r.now
		return r.setStatus(watchers[0], seated)
	}
	return nil
}

func (r *Room) mayPlayAgain(c *Client, named engine.Named) bool {
	s := r.seats.find(c.viewer.Seat)
	return r.row.Unhosted && Commands[named.Name] == (PlayAgain{}) && s != nil && s.Status == seated
}
