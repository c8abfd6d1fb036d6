package room

import (
	"cmp"
	"time"

	"parlor/backend/buzzer"
	"parlor/backend/engine"
)

const (
	beatInterval engine.Millis = 500
	// sleepGap between two beats means that the computer slept.
	sleepGap = 5 * time.Second
	// idleLimit is how long a room with nobody connected goes on. It lets a lone host reload their page.
	idleLimit engine.Millis = 10_000
	// unreachedAfter is how long a lobby waits for another device before the host is shown a checklist.
	unreachedAfter engine.Millis = 30_000

	playPingGap  engine.Millis = 500
	quietPingGap engine.Millis = 1000
)

// pulse is what a room notices only by looking now and then.
type pulse struct {
	loaded, last, lastCompany engine.Millis
	wall                      time.Time
}

func newPulse(now engine.Millis) pulse {
	// Round drops the monotonic reading, which on most systems stands still during sleep.
	return pulse{loaded: now, last: now - beatInterval, lastCompany: now, wall: time.Now().Round(0)}
}

// beat does nothing until one is due.
func (r *Room) beat() error {
	before, wall := r.pulse, time.Now().Round(0)
	if r.now < before.last+beatInterval {
		return nil
	}
	r.pulse.last, r.pulse.wall = r.now, wall
	if r.hasCompany() {
		r.pulse.lastCompany = r.now
	}
	r.measureLinks()
	r.findEntrance()
	r.dropOldNotices()
	r.stale.touch(deskOnly)

	switch {
	case wall.Sub(before.wall) > sleepGap || duration(r.now-before.last) > sleepGap:
		return r.pauseAt(before.last)
	case r.now-r.pulse.lastCompany > r.patience() && len(r.inbox) == 0:
		r.parting = ByeRetry
		return r.pauseAt(r.pulse.lastCompany)
	}
	if err := cmp.Or(r.standInForHost(), r.followDocument()); err != nil {
		return err
	}
	return r.tellPresence()
}

// patience is how long the room stays loaded with nobody there.
func (r *Room) patience() engine.Millis {
	switch {
	case !r.isOuting():
		return idleLimit
	case r.game.Status().Stage == engine.Playing:
		return outOfRange
	}
	return onlineFor
}

// hasCompany does not count the TVs of a replay, which would keep it from ever giving them back.
func (r *Room) hasCompany() bool {
	for c := range r.clients {
		if c.viewer.Role == engine.Host || !r.isReplay() {
			return true
		}
	}
	return false
}

// pauseAt stops the game as of a moment past, so that nobody loses time that they could not play in.
func (r *Room) pauseAt(moment engine.Millis) error {
	r.finishRace()
	r.stale.touch(atOnce)
	return r.game.Do(moment, engine.Input{From: engine.Viewer{Role: engine.Room}, Command: engine.Pause{}}, r.live())
}

// measureLinks sets how far ahead buzzers are announced, and how often pages are pinged.
func (r *Room) measureLinks() {
	var slowest []engine.Millis
	for _, phone := range r.phones {
		if link := phone.quality(r.now); link.responsive {
			slowest = append(slowest, link.slowest)
		}
	}
	r.lead = buzzer.Lead(slowest)

	gap := quietPingGap
	if r.game.Status().Stage == engine.Playing {
		gap = playPingGap
	}
	// A pair of pings for each page, and no more than a thousand a second for the room.
	r.pingGap.Store(int64(max(gap, engine.Millis(2*len(r.clients)))))
}

// pingInterval is the time from one pair of pings to the next. Any goroutine may call it.
func (r *Room) pingInterval() engine.Millis { return max(playPingGap, engine.Millis(r.pingGap.Load())) }
