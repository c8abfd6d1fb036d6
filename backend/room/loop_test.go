package room_test

import (
	"database/sql"
	"fmt"
	"path/filepath"
	"testing"
	"time"

	"parlor/backend/access"
	"parlor/backend/room"
)

func TestARepeatedCommandActsOnceAlsoAfterARestart(t *testing.T) {
	inHouse(t, func(t *testing.T, h *house) {
		ada := h.join("Ada")
		h.must(h.host.try("once", "adjust", ada.gain(5)))
		h.must(h.host.try("once", "adjust", ada.gain(5)))
		h.restart()
		h.must(h.host.try("once", "adjust", ada.gain(5)))
		want(t, "the score", h.host.tv().Leaders[0].Score, 5)
		wantRefusal(t, h.host.try("", "adjust", ada.gain(5)), "needs an id")
	})
}

func TestAPanicRebuildsTheGameAndPausesIt(t *testing.T) {
	inHouse(t, func(t *testing.T, h *house) {
		ada := h.join("Ada")
		h.host.do("next", nil).do("adjust", ada.gain(5))
		for i := range 4 { // Only failures in a row set it aside.
			wantRefusal(t, h.host.try(fmt.Sprint(i), "adjust", ada.gain(panics)), "Nothing was changed")
			want(t, "the score", ada.phone().Me.Score, 5)
			want(t, "paused, with a reason", h.host.view().Clock.Paused && h.host.view().Desk.Trouble != "", true)
			want(t, "the trouble after resuming", h.host.do("resume", nil).view().Desk.Trouble, "")
		}
	})
}

func TestAGameThatKeepsFailingIsSetAsideUntilTheOwnerResumesIt(t *testing.T) {
	inHouse(t, func(t *testing.T, h *house) {
		ada := h.join("Ada")
		for i := range 3 {
			wantRefusal(t, h.host.try(fmt.Sprint(i), "adjust", ada.gain(panics)), "went wrong")
		}
		ada.wantBye(room.ByeRetry)
		_, err := h.Connect(ada.grant, room.Arrival{})
		wantRefusal(t, err, "set aside")
		h.must(h.Resume(h.room))
		want(t, "the name", h.connect(ada.grant).phone().Me.Name, "Ada")
	})
}

func TestAPageThatLeavesAsTheGameFailsIsNotCountedForEver(t *testing.T) {
	inHouse(t, func(t *testing.T, h *house) {
		ada, tv := h.join("Ada"), h.connect(television)
		h.host.post("1", "adjust", ada.gain(dawdles))
		settle()
		h.host.post("2", "adjust", ada.gain(panics))
		tv.Leave()
		pass(2 * time.Second)
		want(t, "TVs connected", h.host.view().Desk.TVs, 0)
	})
}

// tamper changes the database behind the hub's back.
func (h *house) tamper(statement string) {
	db, err := sql.Open("sqlite", filepath.Join(h.dir, "parlor.db"))
	h.must(err)
	defer db.Close()
	_, err = db.Exec(statement)
	h.must(err)
}

const breakWrites = `CREATE TRIGGER broken BEFORE INSERT ON steps BEGIN SELECT RAISE(ABORT, 'no room'); END`

func TestAFailedCommitNeverLeavesMemoryAheadOfDisk(t *testing.T) {
	inHouse(t, func(t *testing.T, h *house) {
		ada := h.join("Ada")
		h.host.do("next", nil)
		h.tamper(breakWrites)
		wantRefusal(t, h.host.try("gain", "adjust", ada.gain(5)), "could not be saved")
		_, err := h.tryJoin("Bo", "")
		wantRefusal(t, err, "could not be saved")
		settle()
		want(t, "the score", ada.phone().Me.Score, 0)
		want(t, "seats, and paused", []any{ada.view().Count, ada.view().Clock.Paused}, []any{1, true})

		h.tamper(`DROP TRIGGER broken`)
		h.must(h.host.try("gain", "adjust", ada.gain(5)))
		want(t, "the score", ada.phone().Me.Score, 5)
	})
}

func TestNobodyIsShownWhatCouldBeNeitherSavedNorTakenBack(t *testing.T) {
	inHouse(t, func(t *testing.T, h *house) {
		ada := h.join("Ada")
		h.tamper(`ALTER TABLE steps RENAME TO unreadable`)
		wantRefusal(t, h.host.try("gain", "adjust", ada.gain(5)), "could not be saved")
		ada.wantBye(room.ByeRetry)
		want(t, "the score", ada.phone().Me.Score, 0)
	})
}

func TestAPageThatNeverReadsDelaysNobodyAndIsCutOffInTheEnd(t *testing.T) {
	inHouse(t, func(t *testing.T, h *house) {
		ada := h.join("Ada")
		deaf, err := h.Connect(access.Grant{Rank: access.Owner}, room.Arrival{Room: h.room})
		h.must(err)
		for range 20 {
			h.host.do("adjust", ada.gain(1))
		}
		want(t, "the score", ada.phone().Me.Score, 20)
		waiting, _ := deaf.Next(t.Context())
		want(t, "messages waiting: a ping and the newest view", len(waiting), 2)

		for range 300 {
			deaf.Receive(room.Up{Type: room.UpDo, ID: "id", Name: "addTime"})
		}
		settle()
		_, more := deaf.Next(t.Context())
		want(t, "more to come", more, false)
	})
}

func TestAStreamOfPlayersInputsMakesAtMostTenViewsASecond(t *testing.T) {
	inHouse(t, func(t *testing.T, h *house) {
		ada := h.join("Ada")
		h.host.do("next", nil).do("endRound", nil).do("next", nil)
		before := ada.viewsSeen()
		for i := range 50 {
			ada.post(fmt.Sprint(i), "wager", map[string][]int{"amounts": {i}})
			pass(20 * time.Millisecond)
		}
		settle()
		want(t, "the wager", ada.phone().Wagered[0], 49)
		if views := ada.viewsSeen() - before; views > 11 {
			t.Errorf("a second of wagers made %d views", views)
		}
	})
}

func TestAFloodOfCommandsIsRefusedByName(t *testing.T) {
	inHouse(t, func(t *testing.T, h *house) {
		ada := h.join("Ada")
		for range 60 {
			ada.press()
		}
		wantRefusal(t, ada.try("1", "wager", nil), "more than 20 commands a second")
		wantRefusal(t, ada.try("2", "wager", nil), "no wager to make")
	})
}
