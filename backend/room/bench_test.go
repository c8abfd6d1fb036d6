package room_test

import (
	"encoding/json"
	"fmt"
	"testing"
	"time"

	"parlor/backend/games/blanks/content"
	blanks "parlor/backend/games/blanks/rules"
	"parlor/backend/games/quiz/rules"
	"parlor/backend/room"
	"parlor/backend/store"
)

// playBlanks moves the room to a game with three places.
func (h *house) playBlanks() {
	deck := content.Deck{Questions: []content.Question{{Text: "Why?"}}}
	for i := range 40 {
		deck.Answers = append(deck.Answers, fmt.Sprint("Answer ", i))
	}
	body, err := json.Marshal(content.Box{Variant: deck})
	h.must(err)
	h.must(h.Replace(h.room, store.Document{Kind: "blanks", Name: "Cards", Body: body}))
	settle()
}

func (p *page) table() blanks.TVView { return gameOf[blanks.HostView](p).TV }

func (p *page) playing() (names []string) {
	for _, row := range p.table().Players {
		names = append(names, row.Name)
	}
	return names
}

func TestPastAGamesLimitTheHostPicksWhoPlays(t *testing.T) {
	inHouse(t, func(t *testing.T, h *house) {
		h.host.do("room.seat", room.SeatLocal{Name: "Gran"})
		ada, _, _ := h.join("Ada"), h.join("Bo"), h.join("Cy")
		gran := h.host.view().Desk.Seats[0].Seat
		wantRefusal(t, h.host.try("w", "room.watch", room.SetWatching{Seat: gran, Watching: true}), "everyone plays")

		h.playBlanks()
		want(t, "who plays: those with a phone", h.host.playing(), []string{"Ada", "Bo", "Cy"})
		wantRefusal(t, h.host.try("p", "room.watch", room.SetWatching{Seat: gran}), "takes 3 players")
		h.host.do("room.watch", room.SetWatching{Seat: ada.seat(), Watching: true})
		h.host.do("room.watch", room.SetWatching{Seat: gran})
		want(t, "Ada watches", ada.view().Watching, true)
		want(t, "what she sees", ada.playing(), []string{"Bo", "Cy", "Gran"})

		h.restart()
		h.playBlanks()
		want(t, "who plays another deck", h.host.playing(), []string{"Gran", "Bo", "Cy"})
		h.must(h.Replace(h.room, h.board("Quiz again")))
		settle()
		want(t, "contestants", len(gameOf[rules.HostView](h.host).Contestants), 4)
		want(t, "watchers", h.host.view().Watchers, 0)
	})
}

func TestWhoeverComesToAFullGameWatches(t *testing.T) {
	inHouse(t, func(t *testing.T, h *house) {
		h.playBlanks()
		for _, name := range []string{"Ada", "Bo", "Cy", "Di"} {
			want(t, name+" watches", h.join(name).view().Watching, name == "Di")
		}
		_, err := h.tryJoin("Ed", "Ed")
		wantRefusal(t, err, "The room is full")
	})
}

func TestTeamsDissolveForAnotherGame(t *testing.T) {
	inHouse(t, func(t *testing.T, h *house) {
		h.host.do("setLineup", rules.SetLineup{Lineup: rules.Lineup{Teams: rules.Dealt, Size: 2}})
		h.join("Ada")
		h.join("Bo")
		h.playBlanks()
		want(t, "who plays", h.host.playing(), []string{"Ada", "Bo"})
		h.must(h.Replace(h.room, h.board("Quiz again")))
		settle()
		want(t, "teams", h.host.tv().Lineup.Teams, rules.NoTeams)
	})
}

func TestHouseRulesOutlastAGameOfAnotherKind(t *testing.T) {
	inHouse(t, func(t *testing.T, h *house) {
		reading := gameOf[rules.HostView](h.host).Settings
		reading.ClueOnPhones = true
		h.host.do("configure", rules.Configure{Settings: reading})
		h.playBlanks()
		ours := blanks.Settings{Trophies: 7, Vote: true}
		h.host.do("configure", blanks.Configure{Settings: ours})

		h.must(h.Replace(h.room, h.board("Quiz again")))
		settle()
		want(t, "words on the phones", gameOf[rules.HostView](h.host).Settings.ClueOnPhones, true)
		h.restart()
		h.playBlanks()
		want(t, "the house rules", h.host.table().Settings, ours)
	})
}

func TestAPlayerWhoLeavesCanJoinAgainWithoutApproval(t *testing.T) {
	inHouse(t, func(t *testing.T, h *house) {
		ada := h.join("Ada")
		ada.post("bye", "room.leave", nil)
		ada.wantBye(room.ByeLeft)
		want(t, "seats", h.host.view().Count, 0)
		want(t, "waiting", h.join("Ada").view().Waiting, false)
	})
}

func TestComingAndGoingCannotUseUpARoomsSeats(t *testing.T) {
	inHouse(t, func(t *testing.T, h *house) {
		for i := range 5*maxPlayers - 1 {
			prankster := h.join(fmt.Sprint("Prankster ", i))
			prankster.post("bye", "room.leave", nil)
			prankster.wantBye(room.ByeLeft)
		}
		wantRefusal(t, h.join("Prankster").try("bye", "room.leave", nil), "ask the host")
		h.join("Ada")
	})
}

func TestAGameHearsOfASilentPhoneButNotDuringAPause(t *testing.T) {
	inHouse(t, func(t *testing.T, h *house) {
		h.playBlanks()
		_, bo, _ := h.join("Ada"), h.join("Bo"), h.join("Cy")
		h.host.do("start", nil).do("pause", nil)
		bo.stall(true)
		pass(time.Minute)
		want(t, "a hold in the pause", h.host.table().Hold, nil)
		bo.stall(false)
		h.host.do("resume", nil)

		bo.stall(true)
		pass(3 * time.Second)
		want(t, "a hold for a hiccup", h.host.table().Hold, nil)
		pass(3 * time.Second)
		want(t, "whom the game waits for", h.host.table().Hold.For[0].Name, "Bo")
		bo.stall(false)
		pass(time.Second)
		want(t, "the hold once he is back", h.host.table().Hold, nil)
	})
}
