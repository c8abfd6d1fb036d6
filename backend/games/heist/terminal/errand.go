package terminal

import (
	"context"
	"fmt"

	tea "charm.land/bubbletea/v2"

	"parlor/backend/fault"
	"parlor/backend/number"
	"parlor/backend/ssh"
)

// Way is how a visitor wants to get into a game.
type Way int

// The ways. With none, they are shown the menu.
const (
	Create Way = iota + 1
	Join
	Quickplay
)

// Errand is what a visitor has come for.
type Errand struct {
	Way Way
	// Code is a room's, or a ticket. If it is empty, they are asked.
	Code string

	named bool
}

// run asks for whatever an errand lacks, and then does it.
func (a *app) run(e Errand) tea.Cmd {
	me := ssh.Visitor{Name: a.name}
	var seat *ssh.Seat
	var err error
	switch {
	case e.Way == 0:
		return nil
	case e.Way == Join && e.Code == "":
		a.screen = codeForm(e)
		return nil
	case ssh.IsTicket(e.Code):
		seat, err = a.porter.Return(e.Code)
	case !e.named:
		a.screen = nameForm(e, a.name)
		return nil
	case e.Way == Quickplay:
		return a.joinQueue(e, me)
	case e.Way == Join:
		seat, err = a.porter.Join(e.Code, me)
	default:
		seat, err = a.porter.Create(me)
	}
	return a.arrive(e, seat, err)
}

// arrive sits down, or goes back to what the visitor can change.
func (a *app) arrive(e Errand, seat *ssh.Seat, err error) tea.Cmd {
	switch {
	case !a.failed(err):
		return a.sit(seat)
	case fault.Is(err, fault.Taken):
		a.screen = nameForm(e, a.name)
	case e.Way == Join:
		a.screen = codeForm(e)
	default:
		a.screen = &menu{}
	}
	return nil
}

// queue is the wait for a quick game.
type queue struct {
	waiting, needed int
	leave           context.CancelFunc
}

func (a *app) joinQueue(e Errand, me ssh.Visitor) tea.Cmd {
	ctx, cancel := context.WithCancel(a.ctx)
	q, news := &queue{leave: cancel}, make(chan then)
	a.screen = q
	hear := func() tea.Msg {
		select {
		case next := <-news:
			return next
		case <-ctx.Done():
			return nil
		}
	}
	wait := func() tea.Msg {
		defer cancel()
		seat, err := a.porter.Quickplay(ctx, me, func(waiting, needed int) {
			select {
			case news <- func() tea.Cmd { q.waiting, q.needed = waiting, needed; return hear }:
			case <-ctx.Done():
			}
		})
		if seat != nil { // The visitor may be gone before they hear of it.
			context.AfterFunc(a.ctx, seat.HangUp)
		}
		return then(func() tea.Cmd {
			if a.screen == q {
				return a.arrive(e, seat, err)
			} else if seat != nil {
				seat.Leave()
			}
			return nil
		})
	}
	return tea.Batch(hear, wait)
}

func (q *queue) press(a *app, key string) tea.Cmd {
	if key == "esc" || key == "q" {
		q.leave()
		a.screen = &menu{}
	}
	return nil
}

func (q *queue) draw(*app) page {
	p := page{title: "Quickplay", centred: true, keys: []hint{{"q", "leave the queue"}}}
	if p.body = []string{bold("Looking for players…")}; q.waiting > 0 {
		p.body = append(p.body, "", fmt.Sprintf("%d in the queue. The game starts when %s.",
			q.waiting, number.Counted(q.needed, "more comes", "more come")))
	}
	return p
}
