package protocol

import (
	"slices"

	"parlor/backend/games/heist/rules"
	"parlor/backend/ssh"
)

// narrator turns the views of one seat into messages. Views can be skipped, so it remembers what it has told.
type narrator struct {
	ticket string
	// returning is set until the first view after a rejoin.
	returning bool

	atDoor, paused bool
	players        []Player
	// told is how much of this game's log. asked is the entry for which a card was last asked.
	told, asked int
	over        bool
}

func (n *narrator) tell(room ssh.View, game *rules.PlayerView) (messages []Message) {
	if room.Waiting {
		if !n.atDoor {
			messages = append(messages, Message{Type: AtDoor, Theory: Theory{Room: room.Code}})
		}
		n.atDoor = true
		return messages
	}
	t := table{game}
	if len(game.TV.Log) < n.told { // Another game has begun.
		*n = narrator{ticket: n.ticket}
	}
	if players := t.players(); n.players == nil || !slices.Equal(players, n.players) {
		n.players = players
		messages = append(messages, Message{
			Type: Joined, Theory: Theory{Room: room.Code}, Players: players, You: room.Me.Name, Ticket: n.ticket,
		})
	}
	if game.TV.Phase != rules.Lobby {
		messages = append(messages, n.tellGame(t)...)
	}
	if n.returning = false; room.Clock.Paused != n.paused {
		n.paused = room.Clock.Paused
		messages = append(messages, Message{Type: map[bool]Type{true: Paused, false: Resumed}[n.paused]})
	}
	return messages
}

func (n *narrator) tellGame(t table) (messages []Message) {
	if n.told == 0 {
		messages = append(messages, t.gameStart())
	}
	switch news := t.entries(n.told); {
	case !n.returning:
		messages = append(messages, news...)
	case t.TV.Phase == rules.Over:
		messages = append(messages, Message{Type: History, Messages: news})
	default: // The past is wrapped up, so that a program does not take its old turns again.
		messages = append(messages, Message{Type: History, Messages: news}, t.restOfTurn())
	}
	n.told = len(t.TV.Log)
	if at, _ := t.TV.Suggestion(); len(t.Can.Show) > 0 && at != n.asked {
		n.asked, messages = at, append(messages, t.question())
	}
	if t.TV.Phase == rules.Over && !n.over {
		n.over, messages = true, append(messages, t.gameOver())
	}
	return messages
}
