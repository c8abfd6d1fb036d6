package room_test

import (
	"encoding/json"
	"testing"
	"time"

	"parlor/backend/access"
	"parlor/backend/engine"
	"parlor/backend/games/quiz/content"
	"parlor/backend/games/quiz/rules"
	"parlor/backend/room"
)

// tv connects a paired set, which says that it reports what it plays.
func (h *house) tv(device string) *page {
	tv := h.arrive(access.Grant{Rank: access.TV}, room.Arrival{Device: device})
	tv.send(room.Up{Type: room.UpScreen})
	settle()
	return tv
}

func heard(tvs ...*page) (speakers []bool) {
	settle()
	for _, tv := range tvs {
		speakers = append(speakers, tv.view().Speaker)
	}
	return speakers
}

func TestOneTVIsHeardUntilTheHostPicksAndThePickIsKept(t *testing.T) {
	inHouse(t, func(t *testing.T, h *house) {
		lounge, bar := h.tv("lounge"), h.tv("bar")
		want(t, "at first", heard(lounge, bar), []bool{true, false})
		lounge.Leave()
		want(t, "with the first gone", heard(bar), []bool{true})
		lounge = h.tv("lounge")
		want(t, "once it is back", heard(lounge, bar), []bool{true, false})

		h.host.do("room.speakers", room.SetSpeakers{Screens: []string{"bar"}}).do("room.volume", room.Volume{Level: 30})
		wantRefusal(t, h.host.try("loud", "room.volume", room.Volume{Level: 101}), "from 0 to 100")
		h.restart()
		lounge, bar = h.tv("lounge"), h.tv("bar")
		want(t, "after a restart", heard(lounge, bar), []bool{false, true})
		want(t, "the volume", *bar.view().Volume, room.Volume{Level: 30})
	})
}

func TestTheGameGoesByTheTVThatIsHeardAndTheHostHearsOfTheOthers(t *testing.T) {
	inHouse(t, func(t *testing.T, h *house) {
		board := content.Board{Settings: content.DefaultSettings()}
		*board.Clue(content.Slot{}) = content.Clue{
			Question: content.Side{Medium: content.Video, Link: "https://youtu.be/abc"}, Answer: content.Side{Text: "Answer"},
		}
		document := h.board("Clips")
		var err error
		document.Body, err = json.Marshal(board)
		h.must(err)
		h.enter(h.Play(document))
		lounge, bar, ada := h.tv("lounge"), h.tv("bar"), h.join("Ada")
		h.openBuzzers()

		started := room.Up{Type: room.UpReport, Report: &engine.Report{Take: 1, State: engine.MediaStarted}}
		bar.send(room.Up{Type: room.UpScreen, Condition: room.Condition{Snag: room.SnagOffline}})
		bar.send(started)
		ada.send(started)
		settle()
		want(t, "the phase", h.host.tv().Phase, rules.Reading)
		want(t, "the snag", h.host.view().Desk.Screens[1].Snag, room.SnagOffline)
		lounge.send(started)
		settle()
		want(t, "the phase", h.host.tv().Phase, rules.Racing)
	})
}

func TestATVThatChangesItsLineCountsOnceAndIsStillHeard(t *testing.T) {
	inHouse(t, func(t *testing.T, h *house) {
		h.arrive(television, room.Arrival{Device: "lounge", Since: 7, Polling: true})
		socket := h.arrive(television, room.Arrival{Device: "lounge", Since: 7})
		pass(time.Second)
		want(t, "TVs connected", h.host.view().Desk.TVs, 1)
		want(t, "it is heard", heard(socket), []bool{true})
	})
}
