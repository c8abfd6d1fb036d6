package room

import "parlor/backend/engine"

// awayAfter outlasts a reload, or a hiccup of the Wi-Fi.
const awayAfter engine.Millis = 5000

// tellPresence repeats itself, so that the game is right again after an undo or a restart. It says nothing during a
// pause, when phones go into pockets, nor in an empty room, which is about to be paused.
func (r *Room) tellPresence() error {
	if !r.kind.Presence {
		return nil
	}
	for _, s := range r.seats.with(seated) {
		if phone := r.phones[s.Seat]; phone != nil {
			s.heard = r.now - phone.quality(r.now).silence
		}
		if r.game.Clock().Paused || len(r.clients) == 0 {
			continue
		}
		r.stale.touch(paced)
		away := s.device == "" || r.now-max(s.heard, r.pulse.loaded) > awayAfter
		if err := r.tell(engine.Presence{Seat: s.Seat, Away: away}); err != nil {
			return err
		}
	}
	return nil
}
