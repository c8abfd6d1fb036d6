package room_test

import (
	"testing"
	"time"

	"parlor/backend/access"
	"parlor/backend/engine"
	"parlor/backend/room"
)

func (h *house) seatLocal(name, key string) engine.Seat {
	seats := h.host.do("room.seat", room.SeatLocal{Name: name, Key: key}).view().Desk.Seats
	return seats[len(seats)-1].Seat
}

func (p *page) pressFor(seat engine.Seat) {
	p.send(room.Up{Type: room.UpPress, Seat: seat, Stamp: stamp()})
}

func TestAKeyRacesAPhoneOnEqualTerms(t *testing.T) {
	inHouse(t, func(t *testing.T, h *house) {
		ada, gran := h.join("Ada"), h.seatLocal("Gran", "KeyQ")
		h.openBuzzers()
		h.host.stall(true)
		h.host.pressFor(gran)
		pass(5 * time.Millisecond)
		ada.press()
		want(t, "the order while the key's press is in flight", h.order(), nil)
		h.host.stall(false)
		want(t, "the order", h.order(), []string{"Gran", "Ada"})
	})
}

func TestOnlyTheOwnersPageCanPressForOthersAndOnlyTheirKeys(t *testing.T) {
	inHouse(t, func(t *testing.T, h *house) {
		ada, bo, gran := h.join("Ada"), h.join("Bo"), h.seatLocal("Gran", "KeyQ")
		cohost := h.connect(access.Grant{Rank: access.Cohost, Room: h.room})
		h.openBuzzers()
		h.host.pressFor(ada.seat())
		cohost.pressFor(gran)
		bo.pressFor(gran)
		want(t, "the order", h.order(), []string{"Bo"})
	})
}

func TestAKeyBelongsToOnePlayerAndOutlastsARestart(t *testing.T) {
	inHouse(t, func(t *testing.T, h *house) {
		ada := h.join("Ada").seat()
		want(t, "the seat when asked for twice", h.seatLocal("Gran", "KeyQ"), h.seatLocal("Gran", "KeyQ"))
		wantRefusal(t, h.host.try("1", "room.key", room.SetKey{Seat: ada, Key: "KeyQ"}), "Gran already buzzes with that")
		h.host.do("room.key", room.SetKey{Seat: ada, Key: "Pad0.1"})
		h.restart()
		for i, link := range h.host.view().Desk.Seats {
			want(t, link.Name, []any{link.Key, link.Signal}, []any{[]string{"Pad0.1", "KeyQ"}[i], room.Local})
		}
	})
}
