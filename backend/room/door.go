package room

import (
	"parlor/backend/engine"
	"parlor/backend/fault"
)

// Commands are what a host may ask of a room, whatever its game. Sent twice, each has the same effect as once.
var Commands = engine.Catalog{
	"room.door": SetDoor{}, "room.admit": Admit{}, "room.remove": Remove{}, "room.rename": Rename{},
	"room.claim": RuleOnClaim{}, "room.seat": SeatLocal{}, "room.key": SetKey{},
	"room.again": PlayAgain{}, "room.volume": SetVolume{}, "room.speakers": SetSpeakers{},
}

var errNotInRoom = engine.Refuse("That player is not in the room.")

type doorCommand interface{ run(r *Room) error }

func (r *Room) doorCommand(c *Client, named engine.Named) error {
	if c.viewer.Role != engine.Host {
		return fault.New(fault.Forbidden, "Only the host can do that.")
	}
	decoded, err := Commands.Decode(named)
	command, ok := decoded.(doorCommand)
	if !ok {
		return engine.Refuse("That command is malformed (%v).", err)
	}
	switch command.(type) {
	case SetVolume, SetSpeakers:
	default:
		if r.isReplay() {
			return errOnlyReplay
		}
	}
	return command.run(r)
}

// SetDoor says who may join.
type SetDoor struct {
	// Locked lets nobody in; Approve makes each newcomer wait for the host.
	Locked  bool `json:"locked"`
	Approve bool `json:"approve"`
}

func (c SetDoor) run(r *Room) error {
	r.row.Locked, r.row.Approve, r.unsaved.row = c.Locked, c.Approve, true
	return nil
}

// Admit lets in players who are waiting.
type Admit struct {
	Seats []engine.Seat `json:"seats"`
}

func (c Admit) run(r *Room) error {
	for _, id := range c.Seats {
		if s := r.seats.find(id); s != nil && s.Status == waiting {
			if err := r.setStatus(s, seated); err != nil {
				return err
			}
		}
	}
	return nil
}

// Remove shows players out. Their browsers then need approval to join again.
type Remove struct {
	Seats []engine.Seat `json:"seats"`
}

func (c Remove) run(r *Room) error {
	for _, id := range c.Seats {
		if s := r.seats.find(id); s != nil && s.Status != removed {
			if err := r.setStatus(s, removed); err != nil {
				return err
			}
		}
	}
	return nil
}

// Rename changes a player's name.
type Rename struct {
	Seat engine.Seat `json:"seat"`
	Name string      `json:"name"`
}

func (c Rename) run(r *Room) error {
	s := r.seats.find(c.Seat)
	if s == nil || s.Status == removed {
		return errNotInRoom
	}
	name, err := engine.CleanName(c.Name)
	if err != nil {
		return err
	}
	if other := r.seats.named(name); other != nil && other != s {
		return errNameTaken(other.Name)
	}
	s.Name, s.folded = name, engine.NameKey(name)
	return r.setStatus(s, s.Status)
}
