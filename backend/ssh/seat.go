package ssh

import (
	"cmp"
	"context"
	"crypto/rand"
	"encoding/json"
	"errors"
	"sync"
	"time"

	"golang.org/x/time/rate"

	"parlor/backend/access"
	"parlor/backend/engine"
	"parlor/backend/fault"
	"parlor/backend/room"
)

// View is a room's, with its game's left for the game to read.
type View struct {
	room.View
	Game json.RawMessage `json:"game"`
}

// Seat is a visitor's line to their room. It is safe for concurrent use, and ends with [Seat.Leave] or [Seat.HangUp].
type Seat struct {
	// Ticket gets the seat back after a drop.
	Ticket string

	kind    string
	client  *room.Client
	pace    *rate.Limiter
	stop    context.CancelCauseFunc
	ctx     context.Context
	changed chan struct{}
	acks    chan *fault.Error
	doing   sync.Mutex // one command at a time

	mu    sync.Mutex
	view  View
	epoch time.Time // when the server's time was 0
}

var farewells = map[room.Bye]string{
	room.ByeClosed:   "The room has been closed.",
	room.ByeRemoved:  "You have been removed from the room.",
	room.ByeLeft:     "You have left the room.",
	room.ByeReplaced: "Your seat has been taken up on another connection.",
	room.ByeUnknown:  "The host has given your seat to another device.",
}

func farewell(bye room.Bye) error {
	if words, final := farewells[bye]; final {
		return fault.New(fault.Forbidden, "%s", words)
	}
	return fault.New(fault.Unavailable, "The game has stopped for now. Your ticket gets your seat back.")
}

// connect returns once the seat has a view.
func (s *Server) connect(grant access.Grant, ticket string) (*Seat, error) {
	client, err := s.hub.Connect(grant, room.Arrival{Since: time.Now().UnixMilli(), Scripted: true})
	if dismissal, ok := errors.AsType[room.Dismissal](err); ok {
		return nil, farewell(dismissal.Bye)
	} else if err != nil {
		return nil, err
	}
	seat := &Seat{
		Ticket: ticket, kind: s.game.Content.Kind, client: client,
		pace:    rate.NewLimiter(room.MessagesPerSecond, room.MessagesPerSecond),
		changed: make(chan struct{}, 1), acks: make(chan *fault.Error, 1),
	}
	seat.ctx, seat.stop = context.WithCancelCause(context.Background())
	go seat.listen()
	select {
	case <-seat.changed:
		return seat, nil
	case <-seat.Gone():
		return nil, seat.Err()
	}
}

func (s *Seat) listen() {
	defer s.client.Leave()
	for more := true; more; {
		var messages [][]byte
		messages, more = s.client.Next(s.ctx)
		for _, message := range messages {
			if err := s.hear(message); err != nil {
				s.stop(err)
				return
			}
		}
	}
}

func (s *Seat) hear(message []byte) error {
	var down struct {
		room.Down
		View View `json:"view"`
	}
	if err := json.Unmarshal(message, &down); err != nil {
		return err
	}
	s.mu.Lock()
	defer s.mu.Unlock()
	switch down.Type {
	case room.DownPing:
		s.epoch = time.Now().Add(-time.Duration(down.Sent) * time.Millisecond)
		s.client.Receive(room.Up{Type: room.UpPong, Sent: down.Sent, Stamp: down.Sent})
	case room.DownAck:
		offer(s.acks, down.Error)
	case room.DownBye:
		return farewell(down.Bye)
	case room.DownView:
		if down.View.Kind != s.kind {
			s.client.Receive(room.Up{Type: room.UpDo, ID: rand.Text(), Name: leave})
			return engine.Refuse("The room has gone on to “%s”, for which you need a phone.",
				engine.CleanText(down.View.Title))
		}
		s.view = down.View
		offer(s.changed, struct{}{})
	}
	return nil
}

// View is the newest.
func (s *Seat) View() View {
	s.mu.Lock()
	defer s.mu.Unlock()
	return s.view
}

// GameTime is what the game's clock shows.
func (s *Seat) GameTime() engine.Millis {
	s.mu.Lock()
	defer s.mu.Unlock()
	return s.view.Clock.Game(engine.Millis(time.Since(s.epoch).Milliseconds()))
}

// Changed has a value once there is a newer view than when it last had one.
func (s *Seat) Changed() <-chan struct{} { return s.changed }

// Gone is closed when the line has ended.
func (s *Seat) Gone() <-chan struct{} { return s.ctx.Done() }

// Err then says why.
func (s *Seat) Err() error { return context.Cause(s.ctx) }

// Do gives a command, no sooner than the room would take it. When it has succeeded, [Seat.View] shows what it did.
func (s *Seat) Do(name string, args any, prompt engine.Prompt) error {
	encoded, err := json.Marshal(args)
	if err != nil {
		return err
	}
	s.doing.Lock()
	defer s.doing.Unlock()
	if err := s.pace.Wait(s.ctx); err != nil {
		return cmp.Or(s.Err(), err)
	}
	s.client.Receive(room.Up{Type: room.UpDo, ID: rand.Text(), Name: name, Args: encoded, Prompt: prompt})
	select {
	case refusal := <-s.acks:
		if refusal != nil {
			return refusal
		}
		return nil
	case <-s.Gone():
		return s.Err()
	}
}

func (s *Seat) start(command string) error {
	var game struct {
		Prompt engine.Prompt `json:"prompt"`
	}
	if err := json.Unmarshal(s.View().Game, &game); err != nil {
		return err
	}
	return s.Do(command, struct{}{}, game.Prompt)
}

const leave = "room.leave"

// Leave gives the seat up for good.
func (s *Seat) Leave() {
	_ = s.Do(leave, struct{}{}, "") // If the room refuses or has gone, hanging up is all that is left.
	s.stop(farewell(room.ByeLeft))
}

// HangUp keeps the seat only during a game. At any other time it would stand empty in the next.
func (s *Seat) HangUp() {
	if s.View().Stage != engine.Playing {
		s.Leave()
	}
	s.stop(farewell(room.ByeRetry))
}
