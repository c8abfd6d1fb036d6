package room

import (
	"errors"
	"fmt"
	"log/slog"
	"runtime/debug"
	"time"

	"parlor/backend/engine"
	"parlor/backend/fault"
	"parlor/backend/store"
)

// maxFaults failures in a row set a room aside, so that one broken game cannot keep the server busy.
const maxFaults = 3

// job is a piece of work for a room's goroutine.
type job struct {
	pace pace
	run  func() error
	// done, if set, is told the outcome once it is saved.
	done func(error)
}

// errUnloaded means that a job was never run, and can be given to the room once it is loaded again.
var errUnloaded = errors.New("the room has been unloaded")

// submit queues a job, or drops it if the room has unloaded: its pages have then been told to connect again.
func (r *Room) submit(j job) {
	select {
	case r.inbox <- j:
	case <-r.gone:
	}
}

// call runs a job, and waits until it is saved.
func (r *Room) call(p pace, run func() error) error {
	outcome := make(chan error, 1)
	r.submit(job{pace: p, run: run, done: func(err error) { outcome <- err }})
	select {
	case err := <-outcome:
		return err
	case <-r.gone:
		if len(outcome) > 0 {
			return <-outcome
		}
		return errUnloaded
	}
}

func (r *Room) run() {
	alarm := time.NewTimer(0)
	defer alarm.Stop()
	for r.parting == "" {
		var jobs []job
		select {
		case first := <-r.inbox:
			jobs = append(jobs, first)
		case <-alarm.C:
		}
		for range len(r.inbox) { // Jobs that are waiting share one commit and one round of views.
			jobs = append(jobs, <-r.inbox)
		}
		alarm.Reset(duration(r.turn(jobs) - r.hub.now()))
	}
	for c := range r.clients {
		c.dismiss(r.parting)
	}
	r.hub.forget(r)
	close(r.gone)
}

// turn does the jobs and whatever is due, saves, and only then tells anyone. It returns when the next turn is due.
func (r *Room) turn(jobs []job) (next engine.Millis) {
	outcomes := make([]error, len(jobs))
	failure := guard(func() error {
		r.now = r.hub.now()
		r.game.KeepTime(r.now, engine.Millis(time.Now().UnixMilli()))
		if err := r.beat(); err != nil {
			return err
		}
		for i, j := range jobs {
			r.now = r.hub.now()
			outcomes[i] = j.run()
			r.stale.touch(j.pace)
		}
		if err := r.advance(); err != nil {
			return err
		}
		return r.commit()
	})
	if failure != nil {
		r.recover(failure)
	}
	next = r.now + beatInterval
	if err := guard(func() error {
		if r.parting == "" { // A room that could not be rebuilt still holds what was never saved.
			r.publish()
			if failure == nil { // A deadline that could not be saved is due again at once.
				next = r.nextTurn()
			}
		}
		return nil
	}); err != nil {
		r.recover(err)
	}
	for i, j := range jobs {
		if failure != nil {
			outcomes[i] = failure
		}
		if j.done != nil {
			j.done(outcomes[i])
		}
	}
	return next
}

// advance gives the game what time has brought: a race's result, or a deadline.
func (r *Room) advance() error {
	r.settleRace(r.now)
	if err := r.tellLate(); err != nil {
		return err
	}
	if due, ok := r.deadline(); !ok || due > r.now {
		return nil
	}
	r.stale.touch(atOnce)
	return r.tell(engine.Tick{})
}

// deadline is the game's. It waits for a roll call, since the press that began it was made in time; and it waits in
// an empty room, which is about to be paused as of when everyone left.
func (r *Room) deadline() (engine.Millis, bool) {
	_, calling := r.race.Due()
	due, ok := r.game.Due()
	return due, ok && !calling && (len(r.clients) > 0 || r.isOuting())
}

func (r *Room) nextTurn() engine.Millis {
	next := r.pulse.last + beatInterval
	for _, awaited := range []func() (engine.Millis, bool){r.race.Due, r.deadline, r.stale.due} {
		if due, ok := awaited(); ok {
			next = min(next, due)
		}
	}
	return next
}

// guard turns a panic into an error, so that it stops one game and not the party.
func guard(work func() error) (err error) {
	defer func() {
		if cause := recover(); cause != nil {
			err = fmt.Errorf("panic: %v\n%s", cause, debug.Stack())
		}
	}()
	return work()
}

// recover rebuilds the room from what is on disk, so that memory is never ahead of it. The game comes back paused.
func (r *Room) recover(failure error) {
	if !store.IsFull(failure) { // That is not the game's fault, and it can go on as soon as there is room.
		r.faults++
	}
	slog.Error("a game failed, and is rebuilt from its log", "room", r.id, "error", failure)
	r.trouble = fault.Of(failure).Message
	r.stale.touch(atOnce)
	if err := guard(r.load); err != nil || r.faults >= maxFaults {
		slog.Error("a game is set aside", "room", r.id, "error", err)
		r.hub.setAside(r.id)
		r.parting = ByeRetry
	}
}
