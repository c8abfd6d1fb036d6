package room

import (
	"parlor/backend/engine"
	"parlor/backend/fault"
)

// Commands are what may be asked of a room, whatever its game: [Leave] by a player, and the rest by a host. Where there
// is none, a player may [PlayAgain]. Sent twice, each has the same effect as once.
var Commands = engine.Catalog{
	"room.door": SetDoor{}, "room.admit": Admit{}, "room.remove": Remove{}, "room.rename": Rename{},
	"room.claim": RuleOnClaim{}, "room.seat": SeatLocal{}, "room.key": SetKey{},
	"room.watch": SetWatching{}, "room.leave": Leave{},
	"room.again": PlayAgain{}, "room.volume": SetVolume{}, "room.speakers": SetSpeakers{},
	"room.outdoors": SetOutdoors{},
}

var errNotInRoom = engine.Refuse("That player is not in the room.")

type doorCommand interface{ run(r *Room) error }

func (r *Room) doorCommand(c *Client, named engine.Named) error {
	if Commands[named.Name] == (Leave{}) {
		return r.leave(c)
	}
	if c.viewer.Role != engine.Host && !r.mayPlayAgain(c, named) {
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
			if err := r.setStatus(s, r.nextPlace()); err != nil {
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

// Leave gives up the sender's seat. Unlike someone who is shown out, they may join again as anyone may.
type Leave struct{}

func (r *Room) leave(c *Client) error {
	s := r.seats.find(c.viewer.Seat)
	if s == nil {
		return fault.New(fault.Forbidden, "Only a player can leave.")
	}
	if len(r.seats.all) >= maxRefills*r.kind.capacity()/2 { // Or a prankster could use up all that a room gives out.
		return engine.Refuse("So many have come and gone that you must ask the host to remove you.")
	}
	s.device = ""
	r.unsaved.leaving = append(r.unsaved.leaving, c)
	if err := r.setStatus(s, removed); err != nil {
		return err
	}
	return r.fillOrClose()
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
