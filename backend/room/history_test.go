package room_test

import (
	"testing"
	"time"

	"parlor/backend/access"
	"parlor/backend/engine"
	"parlor/backend/fault"
	"parlor/backend/games/quiz/rules"
	"parlor/backend/room"
)

func (h *house) history() (lines []string) {
	games, err := h.History()
	h.must(err)
	for _, game := range games {
		lines = append(lines, game.Title+": "+game.Line)
	}
	return lines
}

// finish has Ada win the game at hand, and returns its id.
func (h *house) finish(ada *page) string {
	h.host.do("next", nil)
	pass(time.Second)
	h.host.do("adjust", ada.gain(100)).do("endGame", nil)
	return h.host.view().Desk.Game
}

func TestPlayingAgainKeepsEveryoneSeatedAndTheLastGameSaved(t *testing.T) {
	inHouse(t, func(t *testing.T, h *house) {
		ada := h.join("Ada")
		want(t, "the history of a lobby", h.history(), nil)
		h.host.do("next", nil)
		wantRefusal(t, h.host.try("early", "room.again", nil), "End this game first")
		h.host.do("adjust", ada.gain(100)).post("the end", "endGame", nil)
		h.host.do("room.again", nil).do("room.again", nil)
		phone := ada.phone()
		want(t, "Ada's phone", []any{phone.Phase, phone.Me.Score}, []any{rules.Lobby, rules.Points(0)})
		want(t, "the history", h.history(), []string{"First: Finished. Ada won with $100."})
	})
}

func TestAReplayBorrowsTheTVsAndChangesNothing(t *testing.T) {
	inHouse(t, func(t *testing.T, h *house) {
		ada, tv := h.join("Ada"), h.tv("lounge")
		id, err := h.Replay(h.finish(ada), "")
		h.must(err)
		tv.wantBye(room.ByeRetry)
		viewer := h.arrive(access.Grant{Rank: access.Owner}, room.Arrival{Room: id})
		tv = h.tv("lounge")
		want(t, "the start", gameOf[rules.TVView](tv).Phase, rules.Intro)
		wantRefusal(t, viewer.try("a", "room.seat", room.SeatLocal{Name: "Bo"}), "in a replay")
		wantRefusal(t, viewer.try("b", "next", nil), "no such command")
		wantRefusal(t, viewer.try("c", "replay.seek", engine.Seek{Step: 3}), "steps 0 to 2")
		pass(time.Second)
		want(t, "the end", gameOf[rules.TVView](tv).Phase, rules.Podium)

		viewer.Leave()
		pass(11 * time.Second)
		tv.wantBye(room.ByeRetry)
		want(t, "the TV is still on a replay", h.tv("lounge").view().Replay, nil)
		ada.wantBye("")
		want(t, "the history", h.history(), []string{"First: Finished. Ada won with $100."})
	})
}

func TestAReplayEndsWhenTheHostPlaysOn(t *testing.T) {
	inHouse(t, func(t *testing.T, h *house) {
		_, err := h.Replay(h.finish(h.join("Ada")), "")
		h.must(err)
		tv := h.tv("lounge")
		h.host.do("room.again", nil).do("next", nil)
		settle()
		tv.wantBye(room.ByeRetry)
		want(t, "the TV is still on a replay", h.tv("lounge").view().Replay, nil)
	})
}

func TestACohostReplaysOnlyTheirOwnRoomsGamesWhileItIsOnStage(t *testing.T) {
	inHouse(t, func(t *testing.T, h *house) {
		game, own := h.finish(h.join("Ada")), h.room
		isReplay := func(cohostOf, id string) bool {
			return h.arrive(access.Grant{Rank: access.Cohost, Room: cohostOf}, room.Arrival{Room: id}).view().Replay != nil
		}
		owners, err := h.Replay(game, "")
		h.must(err)
		want(t, "the co-host is let into the owner's replay", isReplay(own, owners), false)
		theirs, err := h.Replay(game, own)
		h.must(err)
		want(t, "they are let into their own", isReplay(own, theirs), true)

		h.host.do("room.again", nil).do("next", nil)
		h.play("Second")
		_, err = h.Replay(game, own)
		wantRefusal(t, err, "another game")
	})
}

func TestAGameIsRecalledOnlyByItsOwnRoomAndCanBeErased(t *testing.T) {
	inHouse(t, func(t *testing.T, h *house) {
		ada := h.join("Ada")
		game := h.finish(ada)
		_, _, err := h.Recall(game, h.room)
		h.must(err)
		_, _, err = h.Recall(game, "another room")
		want(t, "it is not found for another room", fault.Is(err, fault.NotFound), true)

		h.must(h.Erase(game))
		ada.wantBye(room.ByeClosed)
		steps, err := h.Store.Steps(game)
		h.must(err)
		want(t, "what is left", []int{len(h.history()), len(steps)}, []int{0, 0})
	})
}
