package room

import (
	"parlor/backend/engine"
)

// pacedInterval keeps a stream of players' inputs from causing more than ten rounds of views a second.
const pacedInterval engine.Millis = 100

// pace is how soon a change must be on the screens.
type pace int

const (
	paced    pace = iota // within pacedInterval
	atOnce               // a host's command, a buzz, a deadline
	deskOnly             // only what hosts see of the connections has changed
	unseen               // nothing that a view holds has changed
)

// staleness remembers what the pages have not been shown yet.
type staleness struct {
	by        [unseen + 1]bool
	published engine.Millis
}

func (s *staleness) touch(p pace) { s.by[p] = true }

func (s *staleness) due() (engine.Millis, bool) { return s.published + pacedInterval, s.by[paced] }

// publish posts each page its view, if that has changed.
func (r *Room) publish() {
	due, waiting := r.stale.due()
	everyone := r.stale.by[atOnce] || (waiting && r.now >= due)
	if !everyone && !r.stale.by[deskOnly] {
		return
	}
	r.stale.by[deskOnly] = false
	if everyone {
		r.stale = staleness{published: r.now}
	}

	build := r.views()
	if everyone { // Phones go first: in a hall, the host's view takes as long to build as a hundred of theirs.
		r.showPhones(build)
		r.showTVs(build)
	}
	r.showHosts(build)
	r.hub.sweeper.afterRound()
}

func (r *Room) showPhones(build func(engine.Viewer) *View) {
	for id, phone := range r.phones {
		if s := r.seats.find(id); s == nil || s.Status == removed {
			r.detach(phone, ByeRemoved)
		} else {
			phone.post(Down{Type: DownView, View: build(phone.viewer)}.Encode())
		}
	}
}

func (r *Room) showTVs(build func(engine.Viewer) *View) {
	for _, c := range r.screens {
		if c.viewer.Role == engine.TV {
			view := build(c.viewer)
			view.Speaker = c.screen.speaker
			c.post(Down{Type: DownView, View: view}.Encode())
		}
	}
}

// showHosts posts the one view that they all share.
func (r *Room) showHosts(build func(engine.Viewer) *View) {
	var view []byte
	for c := range r.clients {
		if c.viewer.Role != engine.Host {
			continue
		}
		if view == nil {
			view = Down{Type: DownView, View: build(c.viewer)}.Encode()
		}
		c.post(view)
	}
}
