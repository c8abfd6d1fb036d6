package room

import (
	"bytes"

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
	encoded := map[engine.Viewer][]byte{} // Hosts share one view, and so do TVs.
	for c := range r.clients {
		if !everyone && c.viewer.Role != engine.Host {
			continue
		}
		if s := r.seats.find(c.viewer.Seat); c.viewer.Role == engine.Player && (s == nil || s.Status == removed) {
			r.detach(c, ByeRemoved)
			continue
		}
		if encoded[c.viewer] == nil {
			encoded[c.viewer] = Down{Type: DownView, View: build(c.viewer)}.Encode()
		}
		if view := encoded[c.viewer]; !bytes.Equal(view, c.shown) {
			c.post(view)
		}
	}
}
