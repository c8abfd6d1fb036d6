package ssh

import (
	"context"
	"log/slog"
	"slices"
	"sync"

	"parlor/backend/engine"
	"parlor/backend/fault"
)

// queue is those who wait for any game.
type queue struct {
	mu      sync.Mutex
	waiting []*waiter
}

type waiter struct {
	Visitor
	length chan int // of the queue; the newest wins
	seated chan struct{}
	seat   *Seat
	err    error
}

// Quickplay waits for enough others, and starts a game with them. Meanwhile it tells how many wait, and how many more
// are needed, whenever that changes.
func (p Porter) Quickplay(ctx context.Context, who Visitor, tell func(waiting, needed int)) (*Seat, error) {
	s := p.server
	w := &waiter{Visitor: who, length: make(chan int, 1), seated: make(chan struct{})}
	if err := s.enqueue(w); err != nil {
		return nil, err
	}
	for {
		select {
		case length := <-w.length:
			tell(length, s.game.Quorum-length)
		case <-w.seated:
			return w.seat, w.err
		case <-ctx.Done():
			s.queue.remove(w)
			return nil, ctx.Err()
		}
	}
}

func (s *Server) enqueue(w *waiter) error {
	q := &s.queue
	q.mu.Lock()
	defer q.mu.Unlock()
	if slices.ContainsFunc(q.waiting, func(o *waiter) bool { return engine.NameKey(o.Name) == engine.NameKey(w.Name) }) {
		return fault.New(fault.Taken, "Someone in the queue is called %s. Choose another name.", w.Name)
	}
	if q.waiting = append(q.waiting, w); len(q.waiting) == s.game.Quorum {
		s.start(q.waiting)
		q.waiting = nil
	}
	q.announce()
	return nil
}

func (s *Server) start(table []*waiter) {
	code, err := s.hub.OpenUnhosted(s.game.Content)
	for _, w := range table {
		if w.err = err; err == nil {
			w.seat, w.err = s.seat(code, w.Visitor)
		}
	}
	if first := table[0].seat; first != nil {
		if err := first.start(s.game.Start); err != nil { // They are in a lobby, and can try for themselves.
			slog.Warn("a quick game did not start", "error", err)
		}
	}
	for _, w := range table {
		close(w.seated)
	}
}

// remove also gives up a seat that came too late.
func (q *queue) remove(w *waiter) {
	q.mu.Lock()
	defer q.mu.Unlock()
	if at := slices.Index(q.waiting, w); at >= 0 {
		q.waiting = slices.Delete(q.waiting, at, at+1)
		q.announce()
	} else if w.seat != nil {
		w.seat.Leave()
	}
}

func (q *queue) announce() {
	for _, w := range q.waiting {
		offer(w.length, len(q.waiting))
	}
}
