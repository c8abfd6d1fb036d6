package protocol

import (
	"context"

	"parlor/backend/engine"
	"parlor/backend/games/heist/rules"
	"parlor/backend/ssh"
)

// settled refuses a program that is in the queue or in a room, unless that room's game is over.
func (a *agent) settled() error {
	switch {
	case a.leaveQueue != nil:
		return engine.Refuse(`You are in the queue. Send "leave" first.`)
	case a.seat != nil && a.game.TV.Phase != rules.Over:
		return engine.Refuse(`You are in the room %s. Send "leave" first.`, a.room.Code)
	}
	return nil
}

func (a *agent) rename(typed string) error {
	name, err := ssh.CleanName(typed)
	if err == nil {
		err = a.settled()
	}
	if err == nil {
		a.name = name
		a.send(Message{Type: Named, Welcome: "welcome, " + name})
	}
	return err
}

func (a *agent) enter(action Action) error {
	switch err := a.settled(); {
	case err != nil:
		return err
	case a.name == "" && action.Action != "rejoin":
		return engine.Refuse(`Give a name first: {"action": "name", "name": "BOT"}.`)
	case action.Action == "join" && action.RoomCode == "":
		return engine.Refuse(`Give the room's four letters as "room_code".`)
	case action.Action == "rejoin" && !ssh.IsTicket(action.Ticket):
		return engine.Refuse(`Give the "ticket" that came with "joined".`)
	case a.seat != nil:
		a.seat.Leave()
		a.seat = nil
	}
	me := ssh.Visitor{Name: a.name, Program: true}
	var seat *ssh.Seat
	var err error
	switch action.Action {
	case "create":
		seat, err = a.Porter.Create(me)
	case "join":
		seat, err = a.Porter.Join(action.RoomCode, me)
	case "rejoin":
		seat, err = a.Porter.Return(action.Ticket)
	default:
		a.joinQueue(me)
	}
	if seat != nil {
		a.sit(seat, action.Action == "rejoin")
	}
	return err
}

func (a *agent) sit(seat *ssh.Seat, returning bool) {
	a.seat, a.narrator = seat, narrator{ticket: seat.Ticket, returning: returning}
	if a.catchUp(); a.name == "" { // It came by a ticket.
		a.name = a.room.Me.Name
	}
}

// joinQueue returns once the program has its first answer, so that answers keep the order of their actions.
func (a *agent) joinQueue(me ssh.Visitor) {
	ctx, cancel := context.WithCancel(a.Context)
	queue := make(chan func())
	a.leaveQueue, a.queue = cancel, queue
	post := func(news func()) bool {
		select {
		case queue <- news:
			return true
		case <-ctx.Done():
			return false
		}
	}
	go func() {
		defer cancel()
		seat, err := a.Porter.Quickplay(ctx, me, func(waiting, needed int) {
			post(func() { a.send(Message{Type: Waiting, PlayersInQueue: waiting, PlayersNeeded: needed}) })
		})
		heard := post(func() {
			a.leaveQueue, a.queue = nil, nil
			if a.report(err); seat != nil {
				a.sit(seat, false)
			}
		})
		if !heard && seat != nil {
			seat.Leave()
		}
	}()
	select {
	case news := <-queue:
		news()
	case <-a.Context.Done():
	}
}

func (a *agent) leave() error {
	switch {
	case a.leaveQueue != nil:
		a.leaveQueue()
		a.leaveQueue, a.queue = nil, nil
		a.send(Message{Type: Left, Message: "You have left the queue."})
	case a.seat != nil:
		a.seat.Leave()
		a.seat = nil
		a.send(Message{Type: Left, Message: "You have left the room."})
	default:
		return errNoRoom
	}
	return nil
}

func (a *agent) leaderboard() error {
	leaders, err := a.Porter.Leaders()
	if err != nil {
		return err
	}
	message := Message{Type: Leaderboard, Leaders: []Leader{}}
	for _, l := range leaders {
		message.Leaders = append(message.Leaders, Leader{Player{l.Name, l.Program}, l.Best, l.Wins})
	}
	a.send(message)
	return nil
}
