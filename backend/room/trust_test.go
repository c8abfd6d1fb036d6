package room_test

import (
	"testing"
	"time"

	"parlor/backend/engine"
	"parlor/backend/games/quiz/rules"
	"parlor/backend/room"
)

func (p *page) forge(shift engine.Millis) {
	p.send(room.Up{Type: room.UpPress, Stamp: stamp() + shift})
}

func TestAForgedStampGainsNoMoreThanTheAllowanceAndIsMarked(t *testing.T) {
	for strict, allowance := range map[bool]engine.Millis{false: 350, true: 50} {
		inHouse(t, func(t *testing.T, h *house) {
			ada, forger := h.join("Ada"), h.join("Forger")
			settings := gameOf[rules.HostView](h.host).Settings
			settings.StrictBuzzer = strict
			h.host.do("configure", rules.Configure{Settings: settings})
			h.openBuzzers()
			pass(3 * time.Second)
			ada.stall(true)
			ada.press()
			forger.forge(-2000)
			ada.stall(false)
			want(t, "the order", h.order(), []string{"Forger", "Ada"})
			order := gameOf[rules.HostView](h.host).Order
			want(t, "what the forger gained", order[1].Behind, allowance)
			want(t, "who is marked", []bool{order[0].Suspect, order[1].Suspect}, []bool{true, false})
		})
	}
}

func TestAStampFromBeforeTheOpeningIsEarlyAndOneFromTheFutureCountsAsItArrives(t *testing.T) {
	inHouse(t, func(t *testing.T, h *house) {
		greedy, prophet, ada := h.join("Greedy"), h.join("Prophet"), h.join("Ada")
		h.openBuzzers()
		pass(time.Second)
		greedy.forge(-5000)
		want(t, "the order", h.order(), nil)
		want(t, "who was early", gameOf[rules.HostView](h.host).Early[0].Name, "Greedy")

		ada.stall(true)
		prophet.forge(5000)
		pass(20 * time.Millisecond)
		ada.press()
		ada.stall(false)
		want(t, "the order", h.order(), []string{"Prophet", "Ada"})
		want(t, "the gap", gameOf[rules.HostView](h.host).Order[1].Behind, 20)
	})
}
