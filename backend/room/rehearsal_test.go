package room_test

import (
	"testing"

	"parlor/backend/access"
	"parlor/backend/room"
)

func (h *house) rehearse(name string) {
	h.t.Helper()
	h.enter(h.Rehearse(h.board(name)))
}

func (h *house) onOffer() (titles []string) {
	games, err := h.Unfinished()
	h.must(err)
	for _, game := range games {
		titles = append(titles, game.Title)
	}
	return titles
}

func TestARehearsalIsNoGameToResumeOrInterrupt(t *testing.T) {
	inHouse(t, func(t *testing.T, h *house) {
		want(t, "a real room is a rehearsal", h.host.view().Desk.Rehearsal, false)
		h.rehearse("Trial")
		h.join("Bot")
		want(t, "quitting the lobby would interrupt", h.Playing(), false)
		h.host.do("next", nil)
		want(t, "quitting the game would interrupt", h.Playing(), false)
		h.restart()
		want(t, "the room is a rehearsal", h.host.view().Desk.Rehearsal, true)
		want(t, "the games on offer", h.onOffer(), nil)
	})
}

func TestARehearsalsRoomIsNeverUsedAgain(t *testing.T) {
	inHouse(t, func(t *testing.T, h *house) {
		h.rehearse("Trial")
		bot := h.join("Bot")
		wantRefusal(t, h.Replace(h.room, h.board("Real")), "is a rehearsal")
		h.must(h.Resume(h.room))
		bot.wantBye("")

		h.rehearse("Second trial")
		bot.wantBye(room.ByeClosed)
		bot = h.join("Bot")
		h.play("Real")
		bot.wantBye(room.ByeClosed)
		view := h.host.view()
		want(t, "the real room", []any{view.Title, view.Count, view.Desk.Rehearsal}, []any{"Real", 0, false})
	})
}

func TestNoRehearsalStartsWhilePhonesAreConnected(t *testing.T) {
	inHouse(t, func(t *testing.T, h *house) {
		ada, tv := h.join("Ada"), h.connect(television)
		_, err := h.Rehearse(h.board("Trial"))
		wantRefusal(t, err, "Phones are still connected to “First”")
		h.host.do("next", nil)
		_, err = h.Rehearse(h.board("Trial"))
		wantRefusal(t, err, "Phones are still connected to “First”")
		ada.wantBye("")
		tv.wantBye("")
	})
}

func TestARehearsalGivesTheStageBackToAGameUnderWay(t *testing.T) {
	inHouse(t, func(t *testing.T, h *house) {
		ada, tv, first := h.join("Ada"), h.connect(television), h.room
		h.host.do("next", nil)
		ada.Leave()
		settle()
		h.rehearse("Trial")
		tv.wantBye(room.ByeRetry)
		tv = h.connect(television)
		want(t, "the TV's game", tv.view().Title, "Trial")
		want(t, "the games on offer", h.onOffer(), []string{"First"})

		h.must(h.CloseRoom(h.room))
		tv.wantBye(room.ByeRetry)
		view := h.connect(television).view()
		want(t, "the TV's game, and whether it is paused", []any{view.Title, view.Clock.Paused}, []any{"First", true})

		h.rehearse("Second trial")
		h.host.do("next", nil)
		h.must(h.Resume(first))
		h.host.wantBye(room.ByeClosed)
	})
}

func TestGuestsWhosePhonesSleptThroughARehearsalKeepTheirSeats(t *testing.T) {
	inHouse(t, func(t *testing.T, h *house) {
		ada := h.join("Ada")
		ada.Leave()
		settle()
		h.rehearse("Trial")
		ada, rehearsing := h.connect(ada.grant), h.connect(access.Grant{Rank: access.Owner})
		h.play("Second")
		want(t, "Ada's game", ada.view().Title, "Second")
		rehearsing.wantBye(room.ByeClosed)
	})
}
