package room_test

import (
	"testing"
	"time"

	"parlor/backend/access"
	"parlor/backend/room"
)

func (h *house) claim(name, device string) (room.Claimed, error) {
	claimed, err := h.Claim(room.Newcomer{Secret: h.secret, Name: name, Device: device})
	pass(time.Second) // The host hears of it at the next beat.
	return claimed, err
}

func TestAPlayerWhoLostTheirTokenGetsTheirSeatBackFromTheHost(t *testing.T) {
	inHouse(t, func(t *testing.T, h *house) {
		oldToken, err := h.Join(room.Newcomer{Secret: h.secret, Name: "Ada", Device: "old"})
		h.must(err)
		old, err := h.Keeper.Verify(oldToken)
		h.must(err)
		ada := h.connect(old)
		h.host.do("adjust", ada.gain(400)).do("room.door", room.SetDoor{Locked: true})

		asked, err := h.claim("ada", "new")
		h.must(err)
		want(t, "the token before the host's word", asked.Token, "")
		shown := h.host.view().Desk.Claims[0]
		want(t, "the claim", []any{shown.Name, shown.Number, shown.InUse}, []any{"Ada", asked.Number, true})
		h.host.do("room.claim", room.RuleOnClaim{Seat: shown.Seat, Number: shown.Number, Grant: true})
		want(t, "the claims left", h.host.view().Desk.Claims, nil)
		ada.wantBye("") // The claimant may have given up.
		granted, err := h.claim("ada", "new")
		h.must(err)
		ada.wantBye(room.ByeUnknown)

		h.restart()
		_, err = h.Keeper.Verify(oldToken)
		want(t, "the old token", err, access.ErrUnknown)
		grant, err := h.Keeper.Verify(granted.Token)
		h.must(err)
		want(t, "the score on the new phone", h.connect(grant).phone().Me.Score, 400)
	})
}

func TestOfTwoWhoClaimASeatOnlyTheOneThatTheHostNamesGetsIt(t *testing.T) {
	inHouse(t, func(t *testing.T, h *house) {
		seat := h.join("Ada").seat()
		impostor, _ := h.claim("Ada", "impostor")
		honest, _ := h.claim("Ada", "honest")
		h.host.do("room.claim", room.RuleOnClaim{Seat: seat, Number: honest.Number, Grant: true})
		again, _ := h.claim("Ada", "impostor")
		want(t, "the impostor's answer", again, impostor)

		h.host.do("room.claim", room.RuleOnClaim{Seat: seat, Number: impostor.Number})
		_, err := h.claim("Ada", "impostor")
		wantRefusal(t, err, "did not give you")
	})
}

func TestAClaimEndsWhenItsPhoneStopsAsking(t *testing.T) {
	inHouse(t, func(t *testing.T, h *house) {
		h.join("Ada")
		_, err := h.claim("Ada", "new")
		h.must(err)
		want(t, "the claims", len(h.host.view().Desk.Claims), 1)
		pass(6 * time.Second)
		want(t, "the claims later", h.host.view().Desk.Claims, nil)
	})
}

func TestATabThatWakesDoesNotTakeItsSeatBackFromANewerOne(t *testing.T) {
	inHouse(t, func(t *testing.T, h *house) {
		grant, err := h.tryJoin("Ada", "Ada")
		h.must(err)
		_, err = h.Connect(grant, room.Arrival{Since: 2})
		h.must(err)
		_, err = h.Connect(grant, room.Arrival{Since: 1})
		want(t, "the older tab's welcome", err, error(room.Dismissal{Bye: room.ByeReplaced}))
		_, err = h.Connect(grant, room.Arrival{Since: 2})
		want(t, "the error when the newer one reconnects", err, nil)
	})
}
