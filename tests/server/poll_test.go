package server

import (
	"fmt"
	"net/http"
	"slices"
	"testing"

	"parlor/backend/room"
	"parlor/backend/web"
)

func TestALongPollKeepsItsOrderAndNoticesALostAnswer(t *testing.T) {
	t.Parallel()
	p := newParty(t, boardFile(t, lastClue), nil)
	host := p.device("the owner, polling")
	hello := room.Up{Type: room.UpHello, Token: p.host.token, Room: p.room}
	line := "/api/poll/" + ask[web.PollStart](host, "POST /api/poll", hello).Line
	sent := []string{"1", "2", "3", "4", "5"}
	var commands []room.Up
	for _, id := range sent {
		commands = append(commands, room.Up{Type: room.UpDo, ID: id, Name: "room.door"})
	}
	ask[any](host, "POST "+line, commands)

	var acknowledged []string
	for turn := 0; len(acknowledged) < len(sent); turn++ {
		messages := ask[[]room.Down](host, fmt.Sprintf("GET %s?turn=%d", line, turn), nil)
		for _, ack := range slices.DeleteFunc(messages, func(m room.Down) bool { return m.Type != room.DownAck }) {
			acknowledged = append(acknowledged, ack.ID)
		}
	}
	want(t, "the acknowledgements", acknowledged, sent)
	want(t, "the status of a turn asked for again", host.request("GET "+line+"?turn=0", nil).status, http.StatusNotFound)
}

func TestALongPollWithoutAValidTokenIsToldOnlyToGo(t *testing.T) {
	t.Parallel()
	p := newParty(t, boardFile(t, lastClue), nil)
	for _, d := range p.strangers() {
		start := ask[web.PollStart](d, "POST /api/poll", room.Up{Type: room.UpHello, Token: d.token, Room: p.room})
		want(t, "what "+d.name+" gets", []any{start.Line, start.Farewell.Bye}, []any{"", room.ByeUnknown})
	}
}
