package web

import (
	"sync"

	"parlor/backend/fault"
)

// maxAtDoor requests without a token may be at work at once. It is enough for a hall to share its commits.
const maxAtDoor = 64

var errHungUp = fault.New(fault.Unavailable, "That request was given up.")

// turnstile keeps a flood at the door from queueing in front of a room's players. The zero value is ready.
type turnstile struct {
	once   sync.Once
	inside chan struct{}
}

// atDoor reads a request's JSON, and then answers it in its turn. A slow sender thus holds up nobody.
func atDoor[T any](s *Site, c *call, answer func(T) (any, error)) (any, error) {
	asked, err := body[T](c)
	if err != nil {
		return nil, err
	}
	s.door.once.Do(func() { s.door.inside = make(chan struct{}, maxAtDoor) })
	select {
	case s.door.inside <- struct{}{}:
		defer func() { <-s.door.inside }()
		return answer(asked)
	case <-c.Context().Done():
	case <-connectionOf(c.Request).closed: // The context misses this if some of the body never came.
	}
	return nil, errHungUp
}
