package web_test

import (
	"io"
	"net/http"
	"strings"
	"testing"
	"time"

	"parlor/backend/room"
)

func (l *line) wantCutAfter(what string, limit time.Duration) {
	l.t.Helper()
	pass(limit - time.Millisecond)
	want(l.t, what+" was cut off early", l.isCut(), false)
	pass(time.Second)
	want(l.t, what+" was cut off in time", l.isCut(), true)
}

func TestARequestThatNeverFinishesIsCutOffThoughItTrickles(t *testing.T) {
	inVenue(t, func(_ *testing.T, v *venue) {
		for what, start := range map[string]string{
			"a header":                   "GET / HTTP/1.1\r\nHost: localhost\r\nX-Slow:",
			"a body":                     head("POST /api/join", "", 1000),
			"a body after its JSON":      head("POST /api/door", "", 1000) + "{}",
			"a body that no route reads": head("GET /", "", 1000),
			"a body for no route":        head("POST /nothing", "", 1000),
			"a body for the owner's":     head("POST /api/imports", v.join("Ada"), 1000),
		} {
			l := v.dial(hall).say(start)
			go func() { _, _ = io.Copy(io.Discard, l) }()
			for range 9 {
				pass(time.Second)
				l.say(" ")
			}
			l.wantCutAfter(what, time.Second)
		}
		v.dial(hall).say(head("POST /api/join", "", 1000)).wantAnswer(http.StatusBadRequest, "within 10 s")
	})
}

func TestAConnectionThatFallsSilentIsCutOff(t *testing.T) {
	inVenue(t, func(_ *testing.T, v *venue) {
		v.dial(hall).wantCutAfter("a new connection", 10*time.Second)

		idle := v.dial(hall).say(head("GET /", "", 0))
		idle.wantAnswer(http.StatusOK, "page")
		idle.wantCutAfter("an idle connection", time.Minute)

		mute := v.dial(hall)
		mute.upgrade()
		go func() { _, _ = io.Copy(io.Discard, mute) }()
		mute.wantCutAfter("a socket without a hello", 5*time.Second)

		v.connect(v.join("Ada")).wantCutAfter("a socket that answers no ping", 20*time.Second)
	})
}

func TestAReaderThatNeverReadsIsCutOff(t *testing.T) {
	inVenue(t, func(t *testing.T, v *venue) {
		for _, route := range []string{"GET /", "GET /nothing", "GET /api/library"} {
			v.dial(hall).say(head(route, v.owner, 0)).wantCutAfter(route, time.Minute)
		}
		deaf := v.dial(hall)
		must(t, deaf.upgrade().WriteJSON(room.Up{Type: room.UpHello, Token: v.join("Ada")}))
		deaf.wantCutAfter("a socket", 10*time.Second+time.Second) // It has a second to take its farewell.
	})
}

func TestAnUploadTakesAsLongAsItNeedsWhileItMoves(t *testing.T) {
	inVenue(t, func(_ *testing.T, v *venue) {
		l := v.dial(hall).say(head("POST /api/imports?name=birds.csv", v.owner, len(board)))
		for _, letter := range board {
			pass(59 * time.Second)
			l.say(string(letter))
		}
		l.wantAnswer(http.StatusOK, "It hoots at night")

		l.say(head("POST /api/media", v.owner, 1000)+"GIF").wantAnswer(http.StatusBadRequest, "nothing arrived for 60 s")
	})
}

// dawdler reads a kilobyte after each pause.
type dawdler struct {
	io.Reader
	pause time.Duration
}

func (d dawdler) Read(into []byte) (int, error) {
	pass(d.pause)
	return d.Reader.Read(into[:min(len(into), 1000)])
}

func TestADownloadTakesAsLongAsItNeedsWhileItMoves(t *testing.T) {
	inVenue(t, func(_ *testing.T, v *venue) {
		l := v.dial(hall).say(head("GET /", "", 0))
		l.reader.Reset(dawdler{l, 59 * time.Second})
		l.wantAnswer(http.StatusOK, strings.Repeat("page", 25_000))
	})
}

var video = "\x00\x00\x00\x18ftypisom\x00\x00\x00\x00isommp42" + strings.Repeat("frame", 10_000)

// stream asks for a video, and reads none of it yet.
func (v *venue) stream() *line {
	held, err := v.Library.Hold(strings.NewReader(video), -1, "")
	must(v.t, err)
	return v.dial(hall).say(head("GET "+held.URL, "", 0))
}

func TestAVideoMayBePausedForAnHour(t *testing.T) {
	inVenue(t, func(_ *testing.T, v *venue) {
		tv := v.stream()
		pass(59 * time.Minute)
		tv.wantAnswer(http.StatusOK, video)

		tv.say(head("GET /", "", 0)).wantCutAfter("the next request on its connection", time.Minute)
		v.stream().wantCutAfter("a forgotten video", time.Hour)
	})
}
