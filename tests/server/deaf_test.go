package server

import (
	"strings"
	"testing"
	"time"

	"github.com/gorilla/websocket"

	"parlor/backend/games/quiz/content"
	"parlor/backend/room"
)

func TestAPhoneThatNeverReadsItsSocketDelaysNobody(t *testing.T) {
	t.Parallel()
	p := newParty(t, boardFile(t, lastClue), nil)
	token := p.join("Deaf").token
	p.phones = nil
	ada := p.join("Ada")
	deaf, upgrade, err := websocket.DefaultDialer.Dial("ws"+strings.TrimPrefix(p.site, "http")+"/api/socket", nil)
	must(t, err)
	must(t, upgrade.Body.Close())
	defer deaf.Close()
	must(t, deaf.WriteJSON(room.Up{Type: room.UpHello, Token: token}))

	// Each refusal repeats the command's id, so together they are more than the system's buffers hold.
	const commands = 3000
	for range commands {
		if deaf.WriteJSON(room.Up{Type: room.UpDo, ID: strings.Repeat("x", 10_000)}) != nil {
			break // It has been cut off already.
		}
	}
	p.next()
	p.next()
	p.pick(content.Slot{})
	p.next()
	p.buzz(ada)
	want(t, "who has the floor", p.host.desk().TV.Clue.Floor.Name, "Ada")

	must(t, deaf.SetReadDeadline(time.Now().Add(patience)))
	acknowledged := 0
	for down := (room.Down{}); deaf.ReadJSON(&down) == nil; {
		if down.Type == room.DownAck {
			acknowledged++
		}
	}
	want(t, "the server gave up on it rather than keep every answer", acknowledged < commands, true)
}
