package room

import "parlor/backend/engine"

const maxKey = 32

// SeatLocal seats a player who has no phone. They buzz with a key or a button on the host's computer, if at all.
type SeatLocal struct {
	Name string `json:"name"`
	// Key is whatever the host's page calls it.
	Key string `json:"key,omitzero"`
}

func (c SeatLocal) run(r *Room) error {
	name, err := engine.CleanName(c.Name)
	if err != nil {
		return err
	}
	if s := r.seats.named(name); s != nil && s.device == "" && s.key == c.Key {
		return nil
	} else if s != nil {
		return errNameTaken(s.Name)
	}
	if err := r.checkKey(c.Key, nil); err != nil {
		return err
	}
	s, err := r.newSeat(name, "")
	if err != nil {
		return err
	}
	s.key = c.Key
	return r.setStatus(s, r.nextPlace())
}

// SetKey gives a player a key beside their phone, for when its battery is flat. An empty Key takes it back.
type SetKey struct {
	Seat engine.Seat `json:"seat"`
	Key  string      `json:"key"`
}

func (c SetKey) run(r *Room) error {
	s := r.seats.find(c.Seat)
	if s == nil || s.Status == removed {
		return errNotInRoom
	}
	if err := r.checkKey(c.Key, s); err != nil {
		return err
	}
	s.key = c.Key
	return r.setStatus(s, s.Status)
}

func (r *Room) checkKey(key string, owner *seat) error {
	if len(key) > maxKey {
		return engine.Refuse("A key's name has at most %d characters.", maxKey)
	}
	for _, s := range r.seats.here() {
		if key != "" && s.key == key && s != owner {
			return engine.Refuse("%s already buzzes with that.", s.Name)
		}
	}
	return nil
}
