package room

import (
	"parlor/backend/engine"
	"parlor/backend/fault"
	"parlor/backend/lan"
)

// entrance is where a room sends people. It is kept, since a QR takes a while to draw.
type entrance struct {
	place  lan.Place
	link   string
	invite *lan.Invite
}

// findEntrance follows a change of the network, or of the room's own.
func (r *Room) findEntrance() {
	place := r.hub.Network.Place()
	link := place.URL("/#join=" + r.row.Secret)
	if r.isOuting() {
		link = place.OutdoorURL(OutingPath + "#" + r.row.Secret)
	} else if r.row.Outdoors {
		link = place.OutdoorURL("/#join=" + r.row.Secret)
	}
	if place != r.entrance.place || link != r.entrance.link {
		r.entrance = entrance{place, link, place.InviteTo(link)}
		r.stale.touch(paced)
	}
}

func (r *Room) isPublic() bool { return r.row.Outdoors && r.entrance.place.Public != "" }

// SetOutdoors opens the room to those who come by Parlor's public address, and sends guests there.
type SetOutdoors struct {
	On bool `json:"on"`
}

func (c SetOutdoors) run(r *Room) error {
	if c.On && r.hub.Network.Public() == "" {
		return engine.Refuse("Parlor has no public address yet. Choose Go outdoors first.")
	}
	r.row.Outdoors, r.unsaved.row = c.On, true
	r.findEntrance()
	return nil
}

// RefuseIndoors keeps someone who comes from the internet away from a room that is not open to it. They cannot tell
// it from one that does not exist.
func (h *Hub) RefuseIndoors(secret string) error {
	if row, err := h.Store.RoomBySecret(secret); err != nil || !row.Outdoors {
		return fault.New(fault.NotFound, "No such game is open at this address. Scan the code that is on the TV now.")
	}
	return nil
}
