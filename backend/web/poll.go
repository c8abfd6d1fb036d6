package web

import (
	"crypto/rand"
	"encoding/json"
	"strconv"
	"sync"
	"time"

	"parlor/backend/fault"
	"parlor/backend/room"
)

// pollTimeout ends a line that nobody reads. A page asks again as soon as it is answered, and pings answer it often.
const pollTimeout = 6 * time.Second

var errLineLost = fault.New(fault.NotFound, "That line is lost. Start another.")

// poll stands in for a socket, for phones that cannot open one. It takes one request at a time in each direction, so
// messages keep their order. Like a socket it repairs nothing: after any failure the page starts afresh.
type poll struct {
	client *room.Client
	holder holder
	expiry *time.Timer

	up, down sync.Mutex
	turn     int // counts the answers sent down, so that one that was lost on the way is noticed
}

// PollStart is the secret name of a new Line, or the Farewell that a socket would have been sent.
type PollStart struct {
	Line     string     `json:"line,omitzero"`
	Farewell *room.Down `json:"farewell,omitzero"`
}

func (s *Site) startPoll(_ *call, hello room.Up) (any, error) {
	client, holder, err := s.greet(hello, true)
	if err != nil {
		return PollStart{Farewell: new(farewell(err))}, nil
	}
	name := rand.Text()
	expiry := time.AfterFunc(pollTimeout, func() { s.endPoll(name, client) })
	s.polls.Store(name, &poll{client: client, holder: holder, expiry: expiry})
	return PollStart{Line: name}, nil
}

func (s *Site) endPoll(name string, client *room.Client) {
	s.polls.Delete(name)
	client.Leave()
}

func (s *Site) pollOf(c *call) (*poll, bool) {
	found, _ := s.polls.Load(c.PathValue("line"))
	line, ok := found.(*poll)
	if ok {
		connectionOf(c.Request).vouch(line.holder)
	}
	return line, ok
}

// pollDown waits for the page's next messages.
func (s *Site) pollDown(c *call) (any, error) {
	line, ok := s.pollOf(c)
	if !ok || !line.down.TryLock() {
		return nil, errLineLost
	}
	defer line.down.Unlock()
	if c.URL.Query().Get("turn") != strconv.Itoa(line.turn) {
		return nil, errLineLost
	}
	line.turn++
	line.expiry.Reset(pollTimeout)
	messages, more := line.client.Next(c.Context())
	if !more {
		line.expiry.Stop()
		s.endPoll(c.PathValue("line"), line.client)
	}
	answer := make([]json.RawMessage, len(messages))
	for i, message := range messages {
		answer[i] = message
	}
	return answer, nil
}

// pollUp takes a list of the page's messages.
func (s *Site) pollUp(c *call) (any, error) {
	line, ok := s.pollOf(c)
	if !ok || !line.up.TryLock() {
		return nil, errLineLost
	}
	defer line.up.Unlock()
	messages, err := body[[]room.Up](c)
	if err != nil {
		return nil, err
	}
	for _, message := range messages {
		line.client.Receive(message)
	}
	return done{}, nil
}
