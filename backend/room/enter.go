package room

import (
	"errors"
	"strings"

	"parlor/backend/access"
	"parlor/backend/fault"
	"parlor/backend/store"
)

// Knock finds a room by the secret of its QR.
func (h *Hub) Knock(secret string) (door Doorway, err error) {
	err = h.withSecret(secret, unseen, func(r *Room) error {
		door = r.doorway()
		return nil
	})
	return door, err
}

// SecretOf turns a room's typed code into the secret of its QR. The caller guards against guessing.
func (h *Hub) SecretOf(code string) (string, error) {
	row, err := h.Store.RoomByCode(strings.ToUpper(strings.TrimSpace(code)))
	if errors.Is(err, store.ErrNotFound) {
		err = fault.New(fault.NotFound, "No room has that code. Check the four letters on the TV.")
	}
	return row.Secret, err
}

// Join gives a newcomer a seat, and returns its token.
func (h *Hub) Join(who Newcomer) (token string, err error) {
	err = h.withSecret(who.Secret, paced, func(r *Room) (err error) {
		token, err = r.join(who)
		return err
	})
	return token, err
}

func (h *Hub) withSecret(secret string, p pace, work func(r *Room) error) error {
	row, err := h.Store.RoomBySecret(secret)
	if errors.Is(err, store.ErrNotFound) || row.Document != "" {
		return fault.New(fault.NotFound, "That game is over. Scan the code that is on the TV now.")
	} else if err != nil {
		return err
	}
	return h.with(row.ID, p, work)
}

// Connect brings a page into its room: the one that its token is for, the one on stage for a TV, or the one that an
// owner asks for, as a co-host may for their replay. A page that should be told why it cannot come in gets a
// [Dismissal].
func (h *Hub) Connect(grant access.Grant, arrival Arrival) (client *Client, err error) {
	if grant.Invited() {
		return nil, Dismissal{ByeUnknown}
	}
	id, missing := grant.Room, ByeClosed
	ownReplay := grant.Rank == access.Cohost && arrival.Room != "" && arrival.Room == h.replayRoom(grant.Room)
	if grant.Rank == access.Owner || ownReplay {
		id = arrival.Room
	}
	if grant.Rank == access.TV {
		h.staging.Lock()
		defer h.staging.Unlock()
		if id, err = h.onTV(); err != nil {
			return nil, err
		}
		missing = ByeIdle
	}
	shown := paced
	if grant.Rank == access.Owner || grant.Rank == access.Cohost {
		shown = deskOnly // Only hosts see a host come, so their first view need not wait for the next round.
	}
	err = h.with(id, shown, func(r *Room) error {
		client = newClient(r, grant, arrival)
		if err := r.allow(client); err != nil {
			return err
		}
		return r.attach(client)
	})
	if err != nil && client != nil {
		client.Leave()
	}
	if errors.Is(err, store.ErrNotFound) {
		return nil, Dismissal{missing}
	}
	return client, err
}

// Revoke ends the tokens of a rank, and sends their pages away: a room's co-hosts, or with no room, all TVs.
func (h *Hub) Revoke(rank access.Rank, room string) error {
	if err := h.Keeper.Revoke(rank, room); err != nil {
		return err
	}
	return h.eachLoaded(func(r *Room) error {
		if room == "" || room == r.id {
			r.dismissAll(rank, ByeUnknown)
		}
		return nil
	})
}

func (r *Room) dismissAll(rank access.Rank, why Bye) {
	for c := range r.clients {
		if c.rank == rank {
			r.detach(c, why)
		}
	}
}
