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

// screen remembers what the pages have not been shown yet.
type screen struct {
	stale     [unseen + 1]bool
	published engine.Millis
}

func (s *screen) touch(p pace) { s.stale[p] = true }

func (s *screen) due() (engine.Millis, bool) { return s.published + pacedInterval, s.stale[paced] }

// publish posts each page its view, if that has changed.
func (r *Room) publish() {
	due, waiting := r.screen.due()
	everyone := r.screen.stale[atOnce] || (waiting && r.now >= due)
	if !everyone && !r.screen.stale[deskOnly] {
		return
	}
	r.screen.stale[deskOnly] = false
	if everyone {
		r.screen = screen{published: r.now}
	}

	build := r.views()
	if everyone { // Phones go first: in a hall, the host's view takes as long to build as a hundred of theirs.
		r.showPhones(build)
		r.showScreens(engine.TV, build)
	}
	r.showScreens(engine.Host, build)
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

// showScreens posts the one view that all pages of that role share.
func (r *Room) showScreens(role engine.Role, build func(engine.Viewer) *View) {
	var view []byte
	for c := range r.clients {
		if c.viewer.Role != role {
			continue
		}
		if view == nil {
			view = Down{Type: DownView, View: build(c.viewer)}.Encode()
		}
		c.post(view)
	}
}
