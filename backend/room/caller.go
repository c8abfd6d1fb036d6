package room

import (
	"cmp"
	"slices"

	"parlor/backend/access"
	"parlor/backend/engine"
	"parlor/backend/fault"
)

// Caller asks for a seat from something that can play only one Kind of game, and keeps no token.
type Caller struct {
	Newcomer
	Kind string
}

func (r *Room) refuseKind(kind string) error {
	if r.row.Game.Kind != kind {
		return engine.Refuse("That room is playing “%s”, for which you need a phone.", engine.CleanText(r.row.Game.Title))
	}
	return nil
}

func (r *Room) grantOf(s *seat) access.Grant {
	return access.Grant{Rank: access.Player, Room: r.id, Seat: string(s.Seat)}
}

// Seat is [Hub.Join] for a caller. A program is refused where a person would watch.
func (h *Hub) Seat(who Caller) (grant access.Grant, err error) {
	err = h.withSecret(who.Secret, paced, func(r *Room) error {
		name, err := engine.CleanName(who.Name)
		if err = cmp.Or(err, r.refuseKind(who.Kind)); err != nil {
			return err
		}
		switch {
		case r.seats.named(name) != nil:
			return fault.New(fault.Taken, "Someone in that room is called %s. If it is you, join by your ticket.", name)
		case who.Program && r.game.Status().Stage == engine.Playing:
			return engine.Refuse("That game has started already.")
		case who.Program && r.nextPlace() == watching:
			return fault.New(fault.TooLarge, "That room is full: the game takes %d players.", r.kind.MaxPlayers)
		}
		s, err := r.admitNewcomer(name, who.Newcomer)
		if err == nil {
			grant = r.grantOf(s)
		}
		return err
	})
	return grant, err
}

// Reseat finds the seat that was given to a caller's Device.
func (h *Hub) Reseat(who Caller) (grant access.Grant, err error) {
	err = h.withSecret(who.Secret, unseen, func(r *Room) error {
		here := r.seats.here()
		at := slices.IndexFunc(here, func(s *seat) bool { return s.isOn(who.Device) })
		if at < 0 {
			return fault.New(fault.NotFound, "That ticket is for no seat in the room. Join it again with its code.")
		}
		grant = r.grantOf(here[at])
		return r.refuseKind(who.Kind)
	})
	return grant, err
}
