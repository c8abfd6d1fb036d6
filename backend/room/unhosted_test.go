package room_test

import (
	"fmt"
	"testing"
	"time"

	"parlor/backend/access"
	"parlor/backend/engine"
	"parlor/backend/games/heist"
	"parlor/backend/games/heist/rules"
	"parlor/backend/room"
)

// openUnhosted has later guests join a room of their own.
func (h *house) openUnhosted() (code string) {
	h.t.Helper()
	code, err := h.OpenUnhosted(heist.Kind.Terminal.Content)
	h.must(err)
	h.secret, err = h.SecretOf(code)
	h.must(err)
	return code
}

func (p *page) sleuths() (names []string) {
	for _, row := range gameOf[rules.PlayerView](p).TV.Players {
		names = append(names, row.Name)
	}
	return names
}

func TestGuestsRunTheirOwnRoomThroughARestartAndIntoAnotherGame(t *testing.T) {
	inHouse(t, func(t *testing.T, h *house) {
		h.openUnhosted()
		grant, err := h.tryJoin("Ada", "Ada")
		h.must(err)
		ada, _, _ := h.connect(grant), h.join("Bo"), h.join("Cy")
		ada.do("start", nil)
		wantRefusal(t, ada.try("early", "room.again", nil), "End this game first")

		h.restart()
		ada = h.connect(grant)
		pass(time.Second)
		settle()
		want(t, "paused", ada.view().Clock.Paused, false)
		for ada.view().Stage == engine.Playing { // The others never come back.
			_ = ada.try(fmt.Sprint(time.Now().UnixMilli()), "endTurn", nil)
			pass(30 * time.Second)
			settle()
		}
		want(t, "the leader", ada.view().Leaders[0].Name, "Ada")
		ada.do("room.again", nil)
		pass(time.Second)
		settle()
		want(t, "who is in the next game", ada.sleuths(), []string{"Ada"})
	})
}

func TestAWatcherTakesAFreePlaceAndTheLastToLeaveClosesTheRoom(t *testing.T) {
	inHouse(t, func(t *testing.T, h *house) {
		code := h.openUnhosted()
		var guests []*page
		for _, name := range []string{"A", "B", "C", "D", "E", "F", "G"} {
			guests = append(guests, h.join(name))
		}
		want(t, "the seventh watches", guests[6].view().Watching, true)
		wantRefusal(t, guests[6].try("w", "room.again", nil), "Only the host")
		for i, guest := range guests {
			guest.Receive(room.Up{Type: room.UpDo, ID: "bye", Name: "room.leave"})
			if settle(); i == 0 {
				want(t, "who plays", guests[6].sleuths(), []string{"B", "C", "D", "E", "F", "G"})
			}
		}
		_, err := h.SecretOf(code)
		wantRefusal(t, err, "No room has that code")
	})
}

func TestGuestsRoomsAreLimitedEvenWhenTheyComeBack(t *testing.T) {
	inHouse(t, func(t *testing.T, h *house) {
		h.must(h.SetUnhostedLimit(1))
		h.openUnhosted()
		grant, err := h.tryJoin("Ada", "Ada")
		h.must(err)
		_, err = h.OpenUnhosted(heist.Kind.Terminal.Content)
		wantRefusal(t, err, "as many games as they may (1)")

		pass(time.Minute) // It is unloaded, since Ada never connected.
		h.openUnhosted()
		_, err = h.Connect(grant, room.Arrival{})
		wantRefusal(t, err, "as many games as they may (1)")
		_, err = h.Connect(access.Grant{Rank: access.Owner}, room.Arrival{Room: h.room})
		h.must(err)
		wantRefusal(t, h.SetUnhostedLimit(room.MostUnhosted+1), "from 0 to 190")
	})
}
