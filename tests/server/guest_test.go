package server

import (
	"fmt"
	"net/http"
	"strings"
	"sync"
	"testing"

	"parlor/backend/games/quiz/content"
	"parlor/backend/games/quiz/rules"
	"parlor/backend/room"
	"parlor/backend/web"
)

func (r response) wantRefusal(t *testing.T, status int, words string) {
	t.Helper()
	if r.status != status || !strings.Contains(string(r.body), words) {
		t.Fatalf("got %d %s, want %d with %q", r.status, r.body, status, words)
	}
}

func (p *party) secret() string {
	return ask[room.Doorway](p.host, "POST /api/door", web.Key{Code: p.tv.room().Code}).Secret
}

func TestAHallBehindOneAddressGetsInAndAFloodOfJoinsStopsAtTheLimit(t *testing.T) {
	t.Parallel()
	p := openLobby(t, serve(t, "127.0.0.1:0", t.TempDir()).HostURL, boardFile(t, lastClue))
	ada, secret := p.join("Ada"), p.secret()
	turnedAway := make(chan response, 600)
	var coaches sync.WaitGroup
	for coach := range 100 {
		coaches.Go(func() {
			for n := range 6 {
				phone := p.device(fmt.Sprint("Guest ", coach, "-", n))
				who := room.Newcomer{Secret: secret, Name: phone.name, Device: phone.name}
				if got := phone.request("POST /api/join", who); got.status != http.StatusOK {
					turnedAway <- got
					continue
				}
				phone.token = ask[web.Pass](phone, "POST /api/join", who).Token // As if the answer had been lost.
				phone.connect("").catchUp()
			}
		})
	}
	coaches.Wait()
	close(turnedAway)
	p.catchUp()
	want(t, "how many are in, and how many were not let in", []int{p.tv.room().Count, len(turnedAway)}, []int{500, 101})
	for got := range turnedAway {
		got.wantRefusal(t, http.StatusRequestEntityTooLarge, "500 players")
	}

	ada.token = ask[web.Pass](ada, "POST /api/join", room.Newcomer{Secret: secret, Name: "Ada", Device: "Ada"}).Token
	ada.connect("").catchUp()
	p.next()
	want(t, "who is still seated", ada.phone().Me.Name, "Ada")
}

func TestNoSecretOpensADoorThatItIsNotFor(t *testing.T) {
	t.Parallel()
	p := newParty(t, boardFile(t, lastClue), nil)
	eve, secret := p.join("Eve"), p.secret()
	unconfirmed, number := p.claimCohost("Eve's other phone")
	ask[any](p.host, "POST /api/rooms/"+p.room+"/cohosts", nil)
	for _, guess := range []string{"", "%", "' OR ''='", p.room, p.tv.room().Code, eve.token, unconfirmed.token, number} {
		key := web.Key{Secret: guess}
		eve.request("POST /api/session", key).wantRefusal(t, http.StatusUnauthorized, "link")
		eve.request("POST /api/cohost/claim", key).wantRefusal(t, http.StatusNotFound, "code")
		eve.request("POST /api/cohost/wait", web.Pass{Token: guess}).wantRefusal(t, http.StatusNotFound, "code")
		eve.request("POST /api/tv", web.Key{Code: guess}).wantRefusal(t, http.StatusNotFound, "code")
		eve.request("POST /api/join", room.Newcomer{Secret: guess, Name: "Bo"}).wantRefusal(t, http.StatusNotFound, "Scan")
	}
	eve.request("POST /api/session", web.Key{Secret: secret}).wantRefusal(t, http.StatusUnauthorized, "link")
	eve.request("POST /api/cohost/claim", web.Key{Secret: secret}).wantRefusal(t, http.StatusNotFound, "code")
}

func TestAPlayerCannotTakeOrActForAnothersSeat(t *testing.T) {
	t.Parallel()
	p := newParty(t, boardFile(t, wordClue), nil)
	ada, eve, secret := p.join("Ada"), p.join("Eve"), p.secret()
	for _, device := range []string{"", "Eve", string(ada.seat())} {
		asAda := room.Newcomer{Secret: secret, Name: "ada", Device: device}
		eve.request("POST /api/join", asAda).wantRefusal(t, http.StatusConflict, "already called Ada")
		want(t, "a claim gave a token", strings.Contains(string(eve.request("POST /api/claim", asAda).body), "token"), false)
	}

	p.next()
	p.next()
	p.do(p.host, "setPicker", rules.SetPicker{Seat: ada.seat()})
	p.pick(wordClue)
	refusal := eve.try("wager", map[string]any{"seat": ada.seat(), "amounts": []int{5}})
	want(t, "a wager in Ada's name is refused", refusal != nil, true)
	p.do(ada, "wager", rules.Wager{Amounts: []rules.Points{5}})
	p.rule(true)
	p.next()

	p.pick(content.Slot{Column: 1})
	p.next()
	p.buzzAs(eve, ada.seat())
	want(t, "who has the floor", p.host.desk().TV.Clue.Floor.Name, "Eve")
}

func TestNoNameInTheResultsRunsInASpreadsheet(t *testing.T) {
	t.Parallel()
	p := newParty(t, boardFile(t, lastClue), nil)
	escaped := map[string]string{
		"=1+1": "'=1+1", "+A1": "'+A1", "-A1": "'-A1", "@SUM(A1)": "'@SUM(A1)",
		// Where lists are separated by semicolons, a cell begins after each.
		"Bo;=2+2": "Bo;'=2+2", `Cy;"=3`: `"Cy;'""=3"`,
	}
	for name := range escaped {
		p.join(name)
	}
	p.next()
	p.do(p.host, "endGame", nil)
	results := string(p.host.request("GET /api/history/"+p.host.room().Desk.Game+"/results", nil).body)
	for _, cell := range escaped {
		want(t, results+" holds "+cell, strings.Contains(results, ","+cell+","), true)
	}
}
