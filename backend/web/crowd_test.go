package web_test

import (
	"fmt"
	"net/http"
	"slices"
	"testing"
	"testing/synctest"
	"time"

	"parlor/backend/access"
	"parlor/backend/room"
	"parlor/backend/web"
)

const maxStrangers = 4000

// flood opens more connections than the server keeps. Some say nothing, some stop half way, and some are sockets.
func (v *venue) flood(from string) (lines []*line) {
	for i := range maxStrangers + 100 {
		l := v.dial(from)
		switch lines = append(lines, l); i % 10 {
		case 0:
			l.upgrade()
		case 1:
			l.say(head("POST /api/join", "", 1000))
		}
	}
	synctest.Wait()
	return lines
}

func countOpen(lines ...*line) int { return len(slices.DeleteFunc(slices.Clone(lines), (*line).isCut)) }

// awaitPoll leaves a page waiting for the answer to a long poll.
func (v *venue) awaitPoll(token string) *line {
	path := "/api/poll/" + ask[web.PollStart](v, "POST /api/poll", "", room.Up{Type: room.UpHello, Token: token}).Line
	l := v.dial(hall).say(head("GET "+path+"?turn=0", "", 0))
	synctest.Wait()
	return l
}

func TestAFloodFromTheirOwnAddressCutsOffNobodyWhoHasAToken(t *testing.T) {
	inVenue(t, func(t *testing.T, v *venue) {
		ada := v.join("Ada")
		sockets := []*line{v.connect(v.owner), v.connect(v.tokenOf(access.TV)), v.connect(ada)}
		poll, film := v.awaitPoll(v.join("Bo")), v.stream()
		upload := v.dial(hall).say(head("POST /api/imports", v.owner, len(board))).say(board[:1])
		// A tunnel may give this connection to anyone next.
		finished := v.dial(hall).say(head("GET /api/me", v.owner, 0))
		finished.wantAnswer(http.StatusOK, "owner")
		synctest.Wait()

		want(t, "what is left of the flood", countOpen(v.flood(hall)...), maxStrangers)
		want(t, "the sockets that are left", countOpen(sockets...), len(sockets))
		want(t, "a connection that the owner has finished with is cut", finished.isCut(), true)
		poll.wantAnswer(http.StatusOK, "ping")
		film.wantAnswer(http.StatusOK, video)
		upload.say(board[1:]).wantAnswer(http.StatusOK, "It hoots")

		want(t, "who can still come", ask[web.Me](v, "GET /api/me", v.owner, nil).Rank, access.Owner)
		want(t, "new sockets", countOpen(v.connect(ada), v.connect(v.join("Cy"))), 2)
	})
}

func TestAFloodPushesOutOnlyItsOwnAddress(t *testing.T) {
	inVenue(t, func(t *testing.T, v *venue) {
		loading := v.dial(phone).say(head("GET /", "", 0))
		synctest.Wait()
		want(t, "what is left of the flood", countOpen(v.flood(hall)...), maxStrangers-1)
		loading.wantAnswer(http.StatusOK, "page")
	})
}

func TestASeatShieldsOnlyAFewConnections(t *testing.T) {
	inVenue(t, func(t *testing.T, v *venue) {
		ada := v.join("Ada")
		var polls []*line
		for range 20 {
			polls = append(polls, v.awaitPoll(ada))
		}
		v.flood(hall)
		want(t, "the newest that are left, and all", []int{countOpen(polls[12:]...), countOpen(polls...)}, []int{8, 8})
	})
}

func TestRequestsThatAreGivenUpDoNotPileUpAtABusyRoom(t *testing.T) {
	inVenue(t, func(t *testing.T, v *venue) {
		slow := v.dial(hall).post("POST /api/join", "", room.Newcomer{Secret: v.secret, Name: "Slow"})
		synctest.Wait()
		for i := range 300 {
			route := []string{"POST /api/door", "POST /api/join", "POST /api/claim"}[i%3]
			l := v.dial(hall).post(route, "", web.Key{Secret: v.secret})
			synctest.Wait()
			must(t, l.Close())
		}
		patient := v.dial(hall).post("POST /api/join", "", room.Newcomer{Secret: v.secret, Name: "Ada"})
		synctest.Wait()
		want(t, "the requests at work, and one that waits", v.atWork.Load(), 64+1)
		pass(time.Second)
		slow.wantAnswer(http.StatusOK, "token")
		patient.wantAnswer(http.StatusOK, "token")
	})
}

func TestAGuesserGainsNothingByHeadersOrByIPv6AndHoldsUpNoOtherAddress(t *testing.T) {
	inVenue(t, func(_ *testing.T, v *venue) {
		guess := func(n int, code string) *line {
			from := fmt.Sprintf("2001:db8::%x", n+1)
			return v.dial(from).post("POST /api/tv", "", web.Key{Code: code}, "X-Forwarded-For: "+from, "X-Real-IP: "+from)
		}
		for n := range 10 {
			guess(n, "wrong").wantAnswer(http.StatusNotFound, "not the code")
		}
		guess(10, v.Keeper.TVCode()).wantAnswer(http.StatusTooManyRequests, "15 s")
		v.dial(phone).post("POST /api/tv", "", web.Key{Code: v.Keeper.TVCode()}).wantAnswer(http.StatusOK, "token")
		pass(15 * time.Second)
		guess(11, v.Keeper.TVCode()).wantAnswer(http.StatusOK, "token")
	})
}
