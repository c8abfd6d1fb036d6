package room

import (
	"slices"

	"parlor/backend/engine"
)

// SetWatching takes a player out of the game to watch it, or gives a watcher a place.
type SetWatching struct {
	Seat     engine.Seat `json:"seat"`
	Watching bool        `json:"watching"`
}

func (c SetWatching) run(r *Room) error {
	s := r.seats.find(c.Seat)
	switch {
	case !slices.Contains(r.seats.present(), s):
		return errNotInRoom
	case c.Watching == (s.Status == watching):
		return nil
	case c.Watching && r.kind.MaxWatchers == 0:
		return engine.Refuse("In this game everyone plays.")
	case c.Watching:
		return r.setStatus(s, watching)
	case r.nextPlace() == watching:
		return engine.Refuse("This game takes %d players. Choose one of them to watch first.", r.kind.MaxPlayers)
	}
	return r.setStatus(s, seated)
}

// nextPlace is what someone who is let in now becomes.
func (r *Room) nextPlace() status {
	if len(r.seats.with(seated)) >= r.kind.MaxPlayers {
		return watching
	}
	return seated
}

// reseat fills a new game's places: first from those whose phones are there, and of them from those who were playing.
// Whoever the host had watching the same kind of game goes on watching.
func (r *Room) reseat(sameKind bool) error {
	playing := r.seats.present()
	if sameKind && r.kind.MaxWatchers > 0 {
		playing = r.seats.with(seated)
	} else if r.kind.Presence { // Such a game cannot be played without a phone.
		playing = slices.DeleteFunc(playing, func(s *seat) bool { return s.device == "" })
	}
	if len(playing) > r.kind.MaxPlayers {
		claim := func(s *seat) (strength int) {
			if r.phones[s.Seat] != nil {
				strength += 2
			}
			if s.Status == seated {
				strength++
			}
			return strength
		}
		slices.SortStableFunc(playing, func(a, b *seat) int { return claim(b) - claim(a) })
		playing = playing[:r.kind.MaxPlayers]
	}
	for _, s := range r.seats.present() {
		to := watching
		if slices.Contains(playing, s) {
			to = seated
		}
		if err := r.setStatus(s, to); err != nil {
			return err
		}
	}
	return nil
}
