package server

import (
	"net/http"
	"strings"
	"testing"

	"parlor/backend/room"
	"parlor/backend/web"
)

func TestEveryRouteRefusesAForeignHostOrOriginEvenFromTheOwner(t *testing.T) {
	t.Parallel()
	p := newParty(t, boardFile(t, lastClue), nil)
	origin := func(origin string) func(*http.Request) {
		return func(r *http.Request) { r.Header.Set("Origin", origin) }
	}
	// These change only the headers: every request goes to the test's own server.
	for name, change := range map[string]func(*http.Request){
		"another host":     func(r *http.Request) { r.Host = "other.test" },
		"another site":     origin("http://other.test"),
		"another port":     origin("http://127.0.0.1:1"),
		"a sandboxed page": origin("null"),
	} {
		for pattern := range routes {
			want(t, pattern+" from "+name, p.host.request(routeTo(pattern, p.room), nil, change).status, http.StatusForbidden)
		}
	}
	want(t, "a request from its own page", p.host.request("GET /api/me", nil, origin(p.site)).status, http.StatusOK)
}

func TestPagesCarryAStrictPolicyAndSetNoCookie(t *testing.T) {
	t.Parallel()
	p := newParty(t, boardFile(t, lastClue), nil)
	for _, page := range []string{"/", "/tv", "/host"} {
		policy := p.host.request("GET "+page, nil).header.Get("Content-Security-Policy")
		for part, wanted := range map[string]bool{
			"default-src 'self';": true, "frame-ancestors 'none'": true, "base-uri 'none'": true, "unsafe": false, "*": false,
		} {
			want(t, policy+" holds "+part, strings.Contains(policy, part), wanted)
		}
	}
	seat := p.host.request("GET /seat", nil).header.Get("Content-Security-Policy")
	want(t, "only Parlor may frame a seat", strings.HasSuffix(seat, "frame-ancestors 'self'"), true)
	want(t, "a cookie was set", p.host.hasSeen("Set-Cookie"), false)
}

func TestWrongCodesAreThrottledButTheQRNeverIs(t *testing.T) {
	t.Parallel()
	p := newParty(t, boardFile(t, lastClue), nil)
	guesser := p.device("a guesser")
	secret := ask[room.Doorway](guesser, "POST /api/door", web.Key{Code: p.tv.room().Code}).Secret
	rightCodes := map[string]string{"POST /api/door": p.tv.room().Code, "POST /api/tv": p.host.room().Desk.TVCode}
	for route, right := range rightCodes {
		for wrong := 0; guesser.request(route, web.Key{Code: "wrong"}).status == http.StatusNotFound; wrong++ {
			want(t, "guessing goes on and on", wrong > 20, false)
		}
		want(t, "the right code", guesser.request(route, web.Key{Code: right}).status, http.StatusTooManyRequests)
	}
	want(t, "the room behind the QR", ask[room.Doorway](guesser, "POST /api/door", web.Key{Secret: secret}).Room, p.room)
}

func TestAMessageOverTheLimitIsRefusedAndTheGameGoesOn(t *testing.T) {
	t.Parallel()
	p := newParty(t, boardFile(t, lastClue), nil)
	ada, tooLong := p.join("Ada"), strings.Repeat("x", room.MaxMessage)
	got := ada.request("POST /api/join", room.Newcomer{Name: tooLong})
	want(t, "the status", got.status, http.StatusRequestEntityTooLarge)
	want(t, "the limit is named", strings.Contains(string(got.body), "16 kB"), true)

	ada.send(room.Up{Type: room.UpDo, ID: "1", Name: tooLong})
	want(t, "the farewell", ada.reply().Error.Message, "A message holds at most 16 kB.")
	want(t, "the reply of a socket that was cut off", ada.reply(), room.Down{})
	ada.connect("").catchUp()
	p.next()
	want(t, "Ada is the picker", ada.phone().Picker.Name, "Ada")
}
