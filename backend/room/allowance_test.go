package room_test

import (
	"fmt"
	"strings"
	"sync"
	"testing"
	"time"

	"parlor/backend/access"
	"parlor/backend/engine"
	"parlor/backend/room"
	"parlor/backend/store"
)

func TestConnectingAgainBuysNoMoreCommands(t *testing.T) {
	inHouse(t, func(t *testing.T, h *house) {
		ada, bo := h.join("Ada"), h.join("Bo")
		for range 60 {
			ada.press()
		}
		again := h.connect(ada.grant) // This takes the time of two commands.
		again.press()
		again.press()
		wantRefusal(t, again.try("1", "wager", nil), "more than 20 commands a second")
		wantRefusal(t, bo.try("1", "wager", nil), "no wager to make")
	})
}

func TestASeatThatKeepsConnectingHoldsUpOnlyItself(t *testing.T) {
	inHouse(t, func(t *testing.T, h *house) {
		ada, bo := h.join("Ada"), h.join("Bo")
		pass(time.Second)
		for range 30 {
			_, err := h.Connect(ada.grant, room.Arrival{Polling: true})
			h.must(err)
		}
		_, err := h.Connect(ada.grant, room.Arrival{})
		wantRefusal(t, err, "more than 5 connections a second")
		h.connect(bo.grant)
		pass(time.Second)
		want(t, "who is back", h.connect(ada.grant).view().Me.Name, "Ada")
	})
}

func TestOneTVsTokenOpensOnlySoManyPages(t *testing.T) {
	inHouse(t, func(t *testing.T, h *house) {
		tv, greedy := access.Grant{Rank: access.TV}, room.Arrival{Device: "greedy"}
		var last *page
		for range 16 {
			last = h.arrive(tv, greedy)
		}
		_, err := h.Connect(tv, greedy)
		wantRefusal(t, err, "16 tabs")
		h.arrive(tv, room.Arrival{Device: "another"})
		last.Leave()
		h.arrive(tv, greedy)
		want(t, "the TVs", h.host.view().Desk.TVs, 17)
	})
}

func TestASeatKeepsOnlyItsNewestTokens(t *testing.T) {
	inHouse(t, func(t *testing.T, h *house) {
		ada := room.Newcomer{Secret: h.secret, Name: "Ada", Device: "Ada"}
		valid := func(token string) bool {
			_, err := h.Keeper.Verify(token)
			return err == nil
		}
		bo, err := h.Join(room.Newcomer{Secret: h.secret, Name: "Bo"})
		h.must(err)
		tokens := make([]string, 15)
		for i := range 8 {
			tokens[i], err = h.Join(ada)
			h.must(err)
		}
		_, err = h.Join(ada)
		wantRefusal(t, err, "again in 5 s")
		_, err = h.Claim(ada)
		wantRefusal(t, err, "again in 5 s")

		pass(time.Minute)
		h.host.post("1", "adjust", h.join("Cy").gain(dawdles)) // The joins that wait for this share one commit.
		settle()
		var joining sync.WaitGroup
		for i := 8; i < len(tokens); i++ {
			joining.Go(func() { tokens[i], _ = h.Join(ada) })
		}
		joining.Wait()
		for i, token := range tokens {
			want(t, fmt.Sprint("token ", i, " is valid"), valid(token), i >= len(tokens)-8)
		}
		want(t, "another seat's is valid", valid(bo), true)
	})
}

func TestAFloodOfClaimsIsRefusedAndKeepsNoBrowserFromItsOwnSeat(t *testing.T) {
	inHouse(t, func(t *testing.T, h *house) {
		h.join("Ada")
		claim := func(device string) (room.Claimed, error) {
			return h.Claim(room.Newcomer{Secret: h.secret, Name: "Ada", Device: device})
		}
		for i := range 20 {
			_, err := claim(fmt.Sprint(i))
			h.must(err)
		}
		_, err := claim("one more")
		wantRefusal(t, err, "20 people")
		own, err := claim("Ada")
		h.must(err)
		want(t, "her own browser got a token", own.Token != "", true)
	})
}

func TestARoomGivesOutOnlySoManySeatsAndThoseInItStay(t *testing.T) {
	inHouse(t, func(t *testing.T, h *house) {
		ada := h.join("Ada")
		for i := range 10*maxPlayers - 1 {
			grant, err := h.tryJoin("Pest", fmt.Sprint(i))
			h.must(err)
			h.host.do("room.remove", room.Remove{Seats: []engine.Seat{engine.Seat(grant.Seat)}})
		}
		_, err := h.tryJoin("Pest", "one more")
		wantRefusal(t, err, "40 seats in all")
		want(t, "Ada's seat", h.join("Ada").seat(), ada.seat())
	})
}

func TestAPageThatNeverReadsCannotHaveLongAnswersKeptForIt(t *testing.T) {
	inHouse(t, func(t *testing.T, h *house) {
		deaf, err := h.Connect(h.join("Deaf").grant, room.Arrival{})
		h.must(err)
		for range 200 {
			deaf.Receive(room.Up{Type: room.UpDo, ID: strings.Repeat("x", room.MaxMessage)})
		}
		settle()
		messages, more := deaf.Next(t.Context())
		want(t, "the answers kept, with a farewell, and whether more follow", []any{len(messages), more}, []any{8 + 1, false})
	})
}

func TestNoMoreThanTwoHundredGamesAreLive(t *testing.T) {
	inHouse(t, func(t *testing.T, h *house) {
		open := func(n int) error {
			id := fmt.Sprint("room ", n)
			row, err := h.Store.Room(h.room)
			h.must(err)
			steps, err := h.Store.Steps(row.Game.ID)
			h.must(err)
			row.ID, row.Code, row.Secret, row.Game.ID = id, id, id, id
			h.must(h.Store.Commit(store.Change{Room: row, Steps: steps}))
			_, err = h.Knock(row.Secret)
			return err
		}
		for n := 2; n <= 200; n++ {
			h.must(open(n))
		}
		wantRefusal(t, open(201), "at most 200 games")
		want(t, "who can join one of them", h.join("Ada").view().Me.Name, "Ada")
	})
}
