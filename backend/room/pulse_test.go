package room_test

import (
	"testing"
	"time"

	"parlor/backend/games/quiz/rules"
	"parlor/backend/room"
)

func (h *house) wantPausedWithTimeToBuzz(p *page) {
	h.t.Helper()
	game, clock := p.phone(), p.view().Clock
	want(h.t, "the phase, and paused", []any{game.Phase, clock.Paused}, []any{rules.Racing, true})
	want(h.t, "at least 9 s are left", game.Timer.Ends-clock.At > 9000, true)
}

func TestAGameIsPausedAsOfWhenTheLaptopFellAsleep(t *testing.T) {
	inHouse(t, func(_ *testing.T, h *house) {
		ada := h.join("Ada")
		h.openBuzzers()
		h.host.post("1", "adjust", ada.gain(sleeps))
		pass(time.Hour + time.Second)
		h.wantPausedWithTimeToBuzz(ada)
	})
}

func TestAGameIsPausedAsOfWhenEveryoneLeft(t *testing.T) {
	inHouse(t, func(_ *testing.T, h *house) {
		ada := h.join("Ada")
		h.openBuzzers()
		ada.Leave()
		h.host.Leave()
		pass(time.Minute)
		h.wantPausedWithTimeToBuzz(h.connect(ada.grant))
	})
}

func TestALoneHostCanReloadTheirPageWithoutAPause(t *testing.T) {
	inHouse(t, func(t *testing.T, h *house) {
		h.host.do("next", nil).Leave()
		pass(3 * time.Second)
		want(t, "paused", h.connect(h.host.grant).view().Clock.Paused, false)
	})
}

func TestTheHostIsToldWhenNobodyGetsThroughAndWhenAPhoneFallsSilent(t *testing.T) {
	inHouse(t, func(t *testing.T, h *house) {
		want(t, "unreached at first", h.host.view().Desk.Unreached, false)
		pass(31 * time.Second)
		want(t, "unreached after 30 s", h.host.view().Desk.Unreached, true)
		h.join("Ada").stall(true)
		pass(4 * time.Second)
		desk := h.host.view().Desk
		want(t, "unreached, and the signal", []any{desk.Unreached, desk.Seats[0].Signal}, []any{false, room.Gone})
	})
}

func TestWhatAPhoneHasTypedCountsWhenTheClockRunsOut(t *testing.T) {
	inHouse(t, func(t *testing.T, h *house) {
		ada := h.join("Ada")
		h.host.do("next", nil).do("endRound", nil).do("next", nil).do("next", nil)
		ada.send(room.Up{Type: room.UpDraft, Prompt: ada.phone().Prompt, Text: "Evere"})
		want(t, "the pad in a new tab", h.connect(ada.grant).phone().Writing.Text, "Evere")
		pass(31 * time.Second)
		want(t, "the answer", gameOf[rules.HostView](h.host).Answers[0].Text, "Evere")
	})
}
