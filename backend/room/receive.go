package room

import (
	"parlor/backend/access"
	"parlor/backend/engine"
	"parlor/backend/fault"
)

const (
	maxCommandID = 64
	maxDraft     = 1024
)

var (
	errTooFast   = fault.New(fault.Throttled, "That is more than %d commands a second.", MessagesPerSecond)
	errCommandID = engine.Refuse("A command needs an id of up to %d characters.", maxCommandID)
)

// Receive takes a page's next message. Call it as soon as the message has been read: a buzz is timed by it.
func (c *Client) Receive(message Up) {
	r, seat := c.room, c.viewer.Seat
	arrived := r.hub.now()
	c.mu.Lock()
	c.link.heard = arrived
	c.mu.Unlock()

	switch {
	case message.Type == UpPong:
		if c.pong(message.Sent, message.Stamp, arrived) {
			r.submit(job{pace: unseen, run: func() error {
				r.race.Heard(c.caller)
				return nil
			}})
		}
	case message.Type == UpPress && c.rank == access.Owner: // Mashed keys must not use up the host's own commands.
		c.press(message.Seat, message.Stamp, arrived)
	case !c.limit.Allow():
		if message.Type == UpDo {
			c.acknowledge(message.ID, errTooFast)
		}
	case message.Type == UpDo:
		r.submit(job{
			pace: c.pace(),
			run: func() error {
				err := r.command(c, message)
				if err == nil && c.arrival.Scripted {
					r.stale.touch(atOnce)
				}
				return err
			},
			done: func(err error) { c.acknowledge(message.ID, err) },
		})
	case message.Type == UpPress && seat != "":
		c.press(seat, message.Stamp, arrived)
	case message.Type == UpDraft && seat != "" && len(message.Text) <= maxDraft:
		r.submit(job{pace: paced, run: func() error {
			if side, typing := r.game.Side(seat); typing {
				r.drafts[side] = engine.Draft{Turn: r.game.Turn(message.Prompt), Text: message.Text}
			}
			return nil
		}})
	case c.rank == access.Owner || c.rank == access.TV:
		r.submit(job{pace: deskOnly, run: func() error { return r.hearScreen(c, message) }})
	}
}

// press is a phone's own, or that of a key on the host's computer, which is timed by the page that read it.
func (c *Client) press(seat engine.Seat, stamp, arrived engine.Millis) {
	c.mu.Lock()
	press := c.link.sync.Press(seat, stamp, arrived)
	c.mu.Unlock()
	c.room.submit(job{pace: unseen, run: func() error {
		if s := c.room.seats.find(seat); s != nil && c.room.clients[c] && (seat == c.viewer.Seat || s.key != "") {
			c.room.press(press)
		}
		return nil
	}})
}

func (c *Client) pace() pace {
	if c.viewer.Role == engine.Host {
		return atOnce
	}
	return paced
}

func (c *Client) acknowledge(id string, err error) {
	c.send(Down{Type: DownAck, ID: id, Error: fault.Of(err)})
}

// command runs a page's command: one of the room's own, or one of the game's.
func (r *Room) command(c *Client, message Up) error {
	switch {
	case !r.clients[c] || c.viewer.Role == engine.TV:
		return fault.New(fault.Forbidden, "This screen cannot send commands.")
	case message.ID == "" || len(message.ID) > maxCommandID:
		return errCommandID
	}
	named := engine.Named{Name: message.Name, Data: message.Args}
	if _, own := Commands[named.Name]; own {
		return r.doorCommand(c, named)
	}
	command, err := r.game.Parse(named)
	if err != nil {
		return err
	}
	if command == (engine.Pause{}) && c.viewer.Role == engine.Host {
		r.finishRace()
	}
	if err := r.tellLate(); err != nil { // A ruling ends the race.
		return err
	}
	in := engine.Input{From: c.viewer, ID: message.ID, Turn: r.game.Turn(message.Prompt), Command: command}
	before, _ := r.game.Gate()
	err = r.game.Do(r.now, in, r.live())
	if err == nil && c.viewer.Role == engine.Host && command != (engine.Pause{}) {
		r.reclaimTVs()
	}
	if gate, _ := r.game.Gate(); gate.Race != before.Race {
		r.stale.touch(atOnce) // A player's pick can open the buzzers, and that news must arrive before they do open.
	}
	return err
}
