package server

import (
	"encoding/json"
	"fmt"
	"net/http"
	"slices"
	"strconv"
	"strings"
	"testing"
	"time"

	"parlor/backend/api"
	"parlor/backend/api/keys"
	"parlor/backend/api/meter"
	"parlor/backend/engine"
	huntrules "parlor/backend/games/hunt/rules"
	"parlor/backend/games/quiz/content"
	"parlor/backend/library"
	"parlor/backend/room"
	"parlor/backend/store"
	"parlor/backend/web"
)

var toScripts = store.Access{API: true}

func TestAScriptReachesOnlyWhatIsOpenedToIt(t *testing.T) {
	t.Parallel()
	p := newParty(t, boardFile(t, lastClue), nil)
	s, id := p.script(), p.newest("quiz")
	want(t, "how many games are open at first", read[api.Page](s, "/games").Total, 0)
	for _, to := range []store.Access{{}, {AI: true}} {
		game := p.open(id, to)
		for _, path := range []string{"", "/status", "/teams", "/teams/s1"} {
			s.call("GET "+game+path, nil).wantRefusal(t, http.StatusForbidden, "API access is off")
			s.call("GET /games/nothing"+path, nil).wantRefusal(t, http.StatusNotFound, "no such game")
		}
		s.call("POST "+game+"/messages", api.Message{Text: "Hi"}).wantRefusal(t, http.StatusForbidden, "API access is off")
	}
	want(t, "what the list and the refusals spent", p.used(meter.APIDay), 1)

	game := p.open(id, toScripts)
	var board content.Board
	must(t, json.Unmarshal(read[api.Game](s, game).Definition, &board))
	want(t, "the definition", board, ask[struct{ Body content.Board }](p.host, "GET /api/library/"+id, nil).Body)
	want(t, "the boards", read[api.Page](s, "/games?kind=quiz").Games[0].ID, id)
	want(t, "the hunts", read[api.Page](s, "/games?kind=hunt").Total, 0)
	s.call("GET /games?kind=chess", nil).wantRefusal(t, http.StatusUnprocessableEntity, "quiz, blanks")
	s.call("GET /games?offset=x", nil).wantRefusal(t, http.StatusUnprocessableEntity, "offset")

	copied := ask[web.Ref](p.host, "POST /api/library", web.Creating{CopyOf: id}).ID
	s.call("GET /games/"+copied, nil).wantRefusal(t, http.StatusForbidden, "API access is off")
	ask[any](p.host, "DELETE /api/library/"+id, nil)
	s.call("GET "+game, nil).wantRefusal(t, http.StatusNotFound, "no such game")
	s.request("GET /api/library", nil).wantRefusal(t, http.StatusUnauthorized, "not signed in")
}

func TestALongListComesInPages(t *testing.T) {
	t.Parallel()
	p := newParty(t, boardFile(t, lastClue), nil)
	for range 52 {
		p.open(ask[web.Ref](p.host, "POST /api/library", web.Creating{Kind: "heist"}).ID, toScripts)
	}
	s := p.script()
	first := read[api.Page](s, "/games")
	rest := read[api.Page](s, fmt.Sprint("/games?offset=", first.Next))
	want(t, "the pages", []int{len(first.Games), len(rest.Games), rest.Total, rest.Next}, []int{50, 2, 52, 0})
	want(t, "past the end", len(read[api.Page](s, "/games?offset=999").Games), 0)
	want(t, "a search", read[api.Page](s, "/games?search=theme+(52)").Total, 1)
}

// badTerms each keep a key that has both scopes out, with a status and in words.
var badTerms = []struct {
	change func(*keys.Terms)
	status int
	words  string
}{
	{func(t *keys.Terms) { t.Off = true }, 401, "switched off"},
	{func(t *keys.Terms) { t.From = time.Now().Add(time.Hour).UnixMilli() }, 401, "not valid yet"},
	{func(t *keys.Terms) { t.Until = time.Now().Add(-time.Hour).UnixMilli() }, 401, "expired"},
	{func(t *keys.Terms) { t.Scopes = nil }, 403, "switched on"},
	{func(t *keys.Terms) { t.Allow = []string{"192.0.2.0/24", "::1"} }, 403, "from 127.0.0.1"},
	{func(t *keys.Terms) { t.Allow, t.Deny = []string{"127.0.0.0/8"}, []string{"127.0.0.1"} }, 403, "from 127.0.0.1"},
}

func goodTerms() keys.Terms {
	return keys.Terms{Name: "Both", Scopes: []keys.Scope{keys.API, keys.AI}, Allow: []string{"127.0.0.0/8"}}
}

func TestAKeysTermsHoldFromItsNextCall(t *testing.T) {
	t.Parallel()
	p := newParty(t, boardFile(t, lastClue), nil)
	s := p.script()
	a, key := p.assistantWith(s.token), "/api/keys/"+s.key.ID
	wantBoth := func(status int, words string) {
		t.Helper()
		s.call("GET /games", nil).wantRefusal(t, status, words)
		got := a.post("tools/list", nil)
		if got.wantRefusal(t, status, words); status != http.StatusOK {
			got.wantRefusal(t, status, fmt.Sprintf(`"code":%d0`, status))
			want(t, "the challenge", strings.HasPrefix(got.header.Get("WWW-Authenticate"), "Bearer resource_metadata="), true)
		}
	}
	a.post("tools/list", nil).wantRefusal(t, http.StatusForbidden, "AI access")
	for _, bad := range badTerms {
		terms := goodTerms()
		ask[any](p.host, "PUT "+key, terms)
		wantBoth(http.StatusOK, "")
		bad.change(&terms)
		ask[any](p.host, "PUT "+key, terms)
		wantBoth(bad.status, bad.words)
	}
	want(t, "the log", p.calls()[:3], []string{
		"Both MCP This key may not be used from 127.0.0.1.", "Both GET /games This key may not be used from 127.0.0.1.",
		"You changed the key Both",
	})

	ask[any](p.host, "PUT "+key, goodTerms())
	renewed := ask[keys.Minted](p.host, "POST "+key+"/secret", nil).Secret
	wantBoth(http.StatusUnauthorized, "does not know")
	s.token, a.token = renewed, renewed
	wantBoth(http.StatusOK, "")
	want(t, "whether a key is shown again", strings.Contains(string(encode(t, p.overview())), renewed), false)
	ask[any](p.host, "DELETE "+key, nil)
	wantBoth(http.StatusUnauthorized, "does not know")
	s.token, a.token = "", ""
	wantBoth(http.StatusUnauthorized, "Authorization")
}

func TestBadTermsAreNamed(t *testing.T) {
	t.Parallel()
	p := newParty(t, boardFile(t, lastClue), nil)
	for words, terms := range map[string]keys.Terms{
		"no scope called":    {Scopes: []keys.Scope{"all"}},
		"not an IP address":  {Deny: []string{"10.0.0.*"}},
		"before its first":   {From: 2, Until: 1},
		"up to 60":           {Name: strings.Repeat("x", 61)},
		"up to 10 redirect":  {Redirects: slices.Repeat([]string{"https://a.test/"}, 11)},
		"must be https, htt": {Redirects: []string{"javascript:alert(1)"}},
	} {
		p.host.request("POST /api/keys", terms).wantRefusal(t, http.StatusBadRequest, words)
	}
	p.newKey(keys.Terms{Until: time.Now().AddDate(0, 0, 15).UnixMilli()})
	p.newKey(keys.Terms{Until: time.Now().AddDate(0, 0, 13).UnixMilli()})
	want(t, "how many are about to expire", ask[api.News](p.host, "GET /api/assistants/news", nil).Expiring, 1)
}

func TestAScriptRunsOutOfAllowanceAndNobodyElseDoes(t *testing.T) {
	t.Parallel()
	p := newParty(t, boardFile(t, lastClue), nil)
	s := p.script()
	for _, c := range []struct {
		counter meter.Counter
		status  int
		span    time.Duration
	}{{meter.APIMinute, 429, time.Minute}, {meter.APIDay, 402, 24 * time.Hour}, {meter.APIMonth, 402, 720 * time.Hour}} {
		limit := p.used(c.counter) + 2
		p.limit(map[meter.Counter]int{c.counter: limit})
		for _, left := range []string{"1", "0"} {
			got := s.call("GET /games", nil).header
			want(t, "the headers", got.Get("X-RateLimit-Remaining")+"/"+got.Get("X-RateLimit-Limit"),
				fmt.Sprint(left, "/", limit))
		}
		got := s.call("GET /games", nil)
		got.wantRefusal(t, c.status, "limit")
		wait, _ := strconv.Atoi(got.header.Get("Retry-After"))
		want(t, "whether the wait is within the window", wait > 0 && float64(wait) <= c.span.Seconds(), true)
		want(t, "what is used", p.used(c.counter), limit)
		p.assistant().must("list_games", nil)
		p.limit(map[meter.Counter]int{c.counter: 0})
	}
	want(t, "what the assistants used", p.used(meter.AIDay), 3)
}

func TestThePagesHaveAnAllowanceOnlyIfTheOwnerSetsOne(t *testing.T) {
	t.Parallel()
	p := newParty(t, boardFile(t, lastClue), nil)
	id := ask[web.Ref](p.host, "POST /api/library", web.Creating{Kind: "quiz"}).ID
	p.limit(map[meter.Counter]int{meter.Pages: 1})
	p.host.request("POST /api/library", web.Creating{CopyOf: id}).wantRefusal(t, http.StatusPaymentRequired, "limit of 1")
	ask[any](p.host, "PUT /api/library/"+id, library.Edit{Revision: 1, Body: []byte(`{"name": "Saving is free"}`)})
}

func TestAScriptWatchesAQuizAndWritesToItsPlayers(t *testing.T) {
	t.Parallel()
	p := newParty(t, boardFile(t, lastClue), nil)
	s, game := p.script(), p.open(p.newest("quiz"), toScripts)
	send := func(body any) response { return s.call("POST "+game+"/messages", body) }
	send(api.Message{Text: "Anybody?"}).wantRefusal(t, http.StatusConflict, "No player is there")
	ada, bo := p.join("Ada"), p.join("Bo")
	want(t, "the stage", read[api.Status](s, game+"/status").Stage, api.Lobby)
	p.next()
	p.do(p.host, "adjust", map[string]any{"seat": bo.seat(), "amount": 300})
	p.do(p.host, "pause", nil)

	status := read[api.Status](s, game+"/status")
	leader := api.Team{ID: string(bo.seat()), Name: "Bo", Score: 300, Place: 1, Players: status.Teams[0].Players}
	want(t, "the status", []any{status.Stage, status.Paused, status.Teams[0]}, []any{api.Playing, true, leader})
	want(t, "the teams", len(read[api.Teams](s, game+"/teams").Teams), 2)
	want(t, "one team", read[api.Team](s, game+"/teams/"+string(ada.seat())).Place, 2)
	s.call("GET "+game+"/teams/s9", nil).wantRefusal(t, http.StatusNotFound, "no such team")

	for _, bad := range []any{
		api.Message{Text: " "},
		api.Message{Text: strings.Repeat("x", 501)},
		[]byte("text=Hi"), nil,
		map[string]string{"text": "Hi", "teem": "s1"},
		api.Message{Text: strings.Repeat("x", 20_000)},
	} {
		send(bad).wantRefusal(t, http.StatusUnprocessableEntity, `"code":"invalid"`)
	}
	send(api.Message{Text: "Hi", Team: "s9"}).wantRefusal(t, http.StatusNotFound, "no such team")
	p.catchUp()
	send(api.Message{Text: "Pizza\x1b is here", Team: string(ada.seat())}).wantRefusal(t, http.StatusCreated,
		`"players":1`)
	p.catchUp()
	want(t, "what the phones show", []any{ada.room().Notice.Text, bo.room().Notice},
		[]any{"Pizza is here", (*room.Notice)(nil)})

	p.do(p.host, "resume", nil)
	p.do(p.host, "endGame", nil)
	want(t, "the end", read[api.Status](s, game+"/status").Stage, api.Over)
	p.do(p.host, "room.again", nil)
	want(t, "the next game", read[api.Status](s, game+"/status").Stage, api.Lobby)
	want(t, "the plays", p.overview().Recent[0].Times, 1)
}

func TestEveryKindOfRoomHasAStatus(t *testing.T) {
	t.Parallel()
	p := newParty(t, boardFile(t, lastClue), nil)
	s, before := p.script(), p.open(p.newest("quiz"), toScripts)
	for _, name := range []string{"Ada", "Bo", "Cy"} {
		p.join(name)
	}
	for _, kind := range []string{"blanks", "heist"} {
		id := p.newest(kind)
		game := p.open(id, toScripts)
		ask[any](p.host, "POST /api/rooms", web.PlayRequest{ID: id, Room: p.room})
		p.catchUp()
		want(t, "the refusal to start", p.host.try("start", nil), nil)
		status := read[api.Status](s, game+"/status")
		want(t, kind, []any{status.Stage, len(status.Teams), status.Teams[0].Players[0].Bot}, []any{api.Playing, 3, false})
		want(t, "the game before", read[api.Status](s, before+"/status").Stage, api.Idle)
		before = game
	}
}

func TestAScriptWatchesAHuntEvenAfterARestart(t *testing.T) {
	t.Parallel()
	data := t.TempDir()
	server := serve(t, loopback, data)
	p := openLobby(t, server.HostURL, boardFile(t, lastClue))
	s, game := p.script(), p.open(sampleHuntID, toScripts)
	want(t, "the stage", read[api.Status](s, game+"/status").Stage, api.Idle)
	o := p.openOuting(sampleHuntID)
	hunt, _ := o.definition()
	phone := o.signIn("Ada", "")
	phone.play("start", nil)
	phone.standAt(*hunt.Stations[0].Lat, *hunt.Stations[0].Lng)
	phone.play("answer", huntrules.Answer{Station: "s1", Text: "cuckoo"})
	o.steer("steerClock", huntrules.SteerClock{Team: "t1", What: huntrules.Paused})
	s.call("POST "+game+"/messages", api.Message{Text: "Tick, tock", Team: "t1"}).wantRefusal(t, http.StatusCreated, ":1")
	want(t, "the chat", phone.visit(room.Visit{}).Game.Chat[0].Text, "Tick, tock")

	team := read[api.Team](s, game+"/teams/t1")
	left := team.Course.SecondsLeft
	want(t, "the course", *team.Course, engine.Course{
		Phase: "trail", Clock: "paused", SecondsLeft: left, Station: 2, Stations: len(hunt.Stations),
	})
	want(t, "the team", []any{team.Score, team.Players, left > 0},
		[]any{1, []api.Player{{Name: "Ada", Online: true}}, true})
	told := string(s.call("GET "+game+"/status", nil).body)
	for _, secret := range []string{hunt.Stations[1].Code, hunt.Stations[1].Title, "cuckoo", `"lat"`} {
		want(t, "whether the status holds "+secret, strings.Contains(told, secret), false)
	}

	server.kill()
	s.site = serve(t, loopback, data).URL
	var after api.Team
	must(t, json.Unmarshal(s.request("GET "+api.Root+game+"/teams/t1", nil).body, &after))
	want(t, "the team after a restart", []any{after.Course, after.Players[0].Online}, []any{team.Course, false})
}

func TestARestoreBringsNoRevokedKeyBack(t *testing.T) {
	t.Parallel()
	p := newParty(t, boardFile(t, lastClue), nil)
	revoked := p.script()
	backup := p.host.request("GET /api/backup", nil).body
	ask[any](p.host, "DELETE /api/keys/"+revoked.key.ID, nil)
	ask[any](p.host, "POST /api/restore", backup)
	revoked.call("GET /games", nil).wantRefusal(t, http.StatusUnauthorized, "does not know")

	elsewhere := newParty(t, boardFile(t, lastClue), nil)
	ask[any](elsewhere.host, "POST /api/restore", backup)
	want(t, "the keys on a new computer", len(elsewhere.overview().Keys), 1)
}
