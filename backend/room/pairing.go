package room

// Present returns the ids of the pairings that have a page in some room now.
func (h *Hub) Present() map[string]bool {
	present := map[string]bool{}
	_ = h.eachLoaded(func(r *Room) error { // A room that fails has sent its pages away.
		for c := range r.clients {
			present[c.arrival.Pairing] = true
		}
		return nil
	})
	return present
}

// Unpair ends the token of one paired device, and sends its pages away.
func (h *Hub) Unpair(id string) error {
	if err := h.Keeper.Unpair(id); err != nil {
		return err
	}
	return h.eachLoaded(func(r *Room) error {
		for c := range r.clients {
			if c.arrival.Pairing == id {
				r.detach(c, ByeUnknown)
			}
		}
		return nil
	})
}
