package room_test

import (
	"testing"

	"parlor/backend/access"
	"parlor/backend/engine"
	"parlor/backend/room"
	"parlor/backend/store"
)

var television = access.Grant{Rank: access.TV}

func TestGuestsStaySeatedWhenTheHostChangesBoard(t *testing.T) {
	inHouse(t, func(t *testing.T, h *house) {
		ada, first := h.join("Ada"), h.room
		h.host.do("next", nil).do("adjust", ada.gain(5)).do("endGame", nil)
		h.play("Second")
		want(t, "the room", h.room, first)
		want(t, "Ada's game", []any{ada.view().Title, ada.view().Stage}, []any{"Second", engine.Lobby})
		h.restart()
		me := h.connect(ada.grant).phone().Me
		want(t, "Ada's name and score", []any{me.Name, int(me.Score)}, []any{"Ada", 0})
	})
}

func TestAFinishedRoomIsListedWhileItsGuestsAreThere(t *testing.T) {
	inHouse(t, func(t *testing.T, h *house) {
		listed := func() []int {
			unfinished, _ := h.Unfinished()
			occupied, _ := h.Occupied()
			return []int{len(unfinished), len(occupied)}
		}
		ada := h.join("Ada")
		h.host.do("next", nil).do("endGame", nil)
		want(t, "unfinished and occupied rooms", listed(), []int{0, 1})
		ada.post("bye", "room.leave", nil)
		ada.wantBye(room.ByeLeft)
		want(t, "the same once she has gone", listed(), []int{0, 0})
	})
}

func TestTVsFollowTheStageAndTheGameTheyLeaveIsPaused(t *testing.T) {
	inHouse(t, func(t *testing.T, h *house) {
		ada, tv, first := h.join("Ada"), h.connect(television), h.room
		h.host.do("next", nil)
		h.play("Second")
		tv.wantBye(room.ByeRetry)
		tv = h.connect(television)
		want(t, "the TV's game", tv.view().Title, "Second")
		want(t, "Ada's game is paused", ada.view().Clock.Paused, true)
		offered, _ := h.Unfinished()
		want(t, "the games on offer", []any{len(offered), offered[0].ID}, []any{1, first})

		h.must(h.Resume(first))
		tv.wantBye(room.ByeRetry)
		h.host.wantBye(room.ByeClosed) // The second lobby had no game to go on with.
		want(t, "the TV's game", h.connect(television).view().Title, "First")
	})
}

func TestGuestsKeepTheirSeatsWhileAHuntHasTheTV(t *testing.T) {
	inHouse(t, func(t *testing.T, h *house) {
		h.must(h.Store.AddDocument(store.Document{ID: "trail", Kind: "hunt", Name: "Trail", Body: []byte("{}")}))
		hunt, err := h.Outing("trail")
		h.must(err)
		ada, first := h.join("Ada"), h.room
		h.host.do("next", nil).do("endGame", nil)
		h.must(h.Resume(hunt))
		want(t, "the TV's game", h.connect(television).view().Title, "Trail")
		want(t, "whether Ada is told", ada.view().Notice != nil, true)

		h.restart()
		ada = h.connect(ada.grant)
		h.play("Second")
		want(t, "the room and Ada's game", []any{h.room, ada.view().Title}, []any{first, "Second"})

		// With nobody in it, the room is closed as ever.
		h.must(h.Resume(hunt))
		h.restart()
		h.play("Third")
		_, err = h.Store.Room(first)
		want(t, "what became of the first", err, store.ErrNotFound)
	})
}

func TestClosingARoomSendsEveryoneHome(t *testing.T) {
	inHouse(t, func(t *testing.T, h *house) {
		ada := h.join("Ada")
		want(t, "quitting would interrupt", h.Playing(), true)
		h.must(h.CloseRoom(h.room))
		ada.wantBye(room.ByeClosed)
		want(t, "quitting would interrupt", h.Playing(), false)
		for grant, why := range map[access.Grant]room.Bye{ada.grant: room.ByeClosed, television: room.ByeIdle} {
			_, err := h.Connect(grant, room.Arrival{})
			want(t, "connecting as a "+string(grant.Rank), err, error(room.Dismissal{Bye: why}))
		}
		_, err := h.Knock(h.secret)
		wantRefusal(t, err, "That game is over")
	})
}

func TestRevokingARankSendsOnlyItsPagesAway(t *testing.T) {
	inHouse(t, func(_ *testing.T, h *house) {
		tv, cohost := h.connect(television), h.connect(access.Grant{Rank: access.Cohost, Room: h.room})
		h.must(h.Revoke(access.TV, ""))
		tv.wantBye(room.ByeUnknown)
		cohost.wantBye("")
		h.must(h.Revoke(access.Cohost, h.room))
		cohost.wantBye(room.ByeUnknown)
	})
}
