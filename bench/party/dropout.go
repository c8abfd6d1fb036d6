package party

import (
	"time"

	"parlor/backend/room"
	"parlor/backend/web"
)

// GoSilent leaves the socket open and answers nothing more, as a phone does that is locked or out of range.
func (p *Page) GoSilent() { p.silent.Store(true) }

// AbandonPoll has a guest come back without a socket, and never read the line that they are given.
func (r *Room) AbandonPoll(guest int) error {
	_, err := Ask[web.PollStart](r.server, "POST /api/poll", r.hello(guest))
	return err
}

// Reconnect gives a guest a new page, which takes the seat from any that they had.
func (r *Room) Reconnect(guest int) (*Page, error) { return r.server.Dial(r.hello(guest), nil) }

func (r *Room) hello(guest int) room.Up {
	return room.Up{Type: room.UpHello, Token: r.tokens[guest], Since: time.Now().UnixMilli()}
}
