package room_test

import (
	"strings"
	"testing"

	"parlor/backend/engine"
	"parlor/backend/room"
)

func TestANameIsShortVisibleAndUnlikeTheOthers(t *testing.T) {
	inHouse(t, func(t *testing.T, h *house) {
		want(t, "the name", h.join("  Ada\t\u202eL\x1b ").view().Me.Name, "Ada L")
		h.join(strings.Repeat("é", 20))
		for name, words := range map[string]string{
			"ADA L": "already called", "adal": "already called", "Ａda\u200b L": "already called",
			"": "Type a name", "\u200b \u3164": "Type a name", strings.Repeat("x", 21): "at most 20",
		} {
			_, err := h.tryJoin(name, "another browser")
			wantRefusal(t, err, words)
		}
	})
}

func TestABrowserThatAsksAgainGetsItsOwnSeat(t *testing.T) {
	inHouse(t, func(t *testing.T, h *house) {
		first := h.join("Ada")
		h.host.do("room.door", room.SetDoor{Locked: true})
		want(t, "the seat", h.join("Ada").seat(), first.seat())
	})
}

func TestANewerTabTakesTheSeatOver(t *testing.T) {
	inHouse(t, func(t *testing.T, h *house) {
		older := h.join("Ada")
		newer := h.connect(older.grant)
		older.wantBye(room.ByeReplaced)
		older.Leave()
		h.host.do("adjust", newer.gain(5))
		want(t, "the score in the newer tab", newer.phone().Me.Score, 5)
		want(t, "the signal", h.host.view().Desk.Seats[0].Signal, room.Strong)
	})
}

func TestALockedOrFullRoomLetsNobodyIn(t *testing.T) {
	inHouse(t, func(t *testing.T, h *house) {
		h.host.do("room.door", room.SetDoor{Locked: true})
		h.restart()
		_, err := h.tryJoin("Ada", "")
		wantRefusal(t, err, "locked")

		h.host.do("room.door", room.SetDoor{})
		portraits := map[string]bool{}
		for _, name := range []string{"Ada", "Bo", "Cy", "Di"} {
			portraits[h.join(name).view().Me.Portrait] = true
		}
		want(t, "different portraits", len(portraits), maxPlayers)
		_, err = h.tryJoin("Ed", "")
		wantRefusal(t, err, "takes 4 players")
	})
}

func TestAPlayerWhoWaitsForApprovalSeesNothingOfTheGame(t *testing.T) {
	inHouse(t, func(t *testing.T, h *house) {
		h.host.do("room.door", room.SetDoor{Approve: true})
		ada := h.join("Ada")
		want(t, "waiting, and the game", []any{ada.view().Waiting, ada.view().Game}, []any{true, nil})
		admit := room.Admit{Seats: []engine.Seat{ada.seat()}}
		wantRefusal(t, ada.try("1", "room.admit", admit), "Only the host")
		h.host.do("room.admit", admit)
		want(t, "the name in the game", ada.phone().Me.Name, "Ada")
	})
}

func TestARemovedBrowserLosesItsSeatAndThenNeedsApproval(t *testing.T) {
	inHouse(t, func(t *testing.T, h *house) {
		ada := h.join("Ada")
		seats := []engine.Seat{ada.seat(), h.join("Bo").seat(), "no such seat"}
		h.host.do("room.remove", room.Remove{Seats: seats}).do("room.admit", room.Admit{Seats: seats})
		ada.wantBye(room.ByeRemoved)
		want(t, "contestants", h.host.tv().Count, 0)

		h.restart()
		_, err := h.Connect(ada.grant, room.Arrival{})
		want(t, "the old token", err, error(room.Dismissal{Bye: room.ByeRemoved}))
		want(t, "who waits", []bool{h.join("Ada").view().Waiting, h.join("Cy").view().Waiting}, []bool{true, false})
	})
}

func TestTheHostCanRenameAPlayer(t *testing.T) {
	inHouse(t, func(t *testing.T, h *house) {
		ada, bo := h.join("Ada"), h.join("Bo")
		wantRefusal(t, h.host.try("1", "room.rename", room.Rename{Seat: bo.seat(), Name: "ada"}), "already called Ada")
		h.host.do("room.rename", room.Rename{Seat: ada.seat(), Name: "ADA"})
		want(t, "the name in the room and the game", ada.view().Me.Name+ada.phone().Me.Name, "ADAADA")
	})
}
