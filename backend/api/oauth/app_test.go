package oauth

import (
	"encoding/json"
	"errors"
	"maps"
	"net/netip"
	"net/url"
	"strings"
	"testing"
	"time"

	"golang.org/x/oauth2"

	"parlor/backend/api/keys"
	"parlor/backend/store/storetest"
)

const issuer, home = "https://parlor.test", "https://app.test/done"

type form = map[string]string

// app is a client of a server whose time passes only when it is told to.
type app struct {
	*Server
	t        *testing.T
	now      *time.Time
	id       string
	verifier string
	// prove adds the client's proof to a request.
	prove func(*Post)
}

func newServer(t *testing.T) *app {
	now, s := new(time.Date(2030, 1, 1, 12, 0, 0, 0, time.UTC)), storetest.Open(t, t.TempDir())
	clock := func() time.Time { return *now }
	server := &Server{Store: s, Keys: keys.Ring{Store: s, Now: clock}, Now: clock}
	return &app{Server: server, t: t, now: now, verifier: oauth2.GenerateVerifier(), prove: func(*Post) {}}
}

func newApp(t *testing.T) *app {
	a := newServer(t)
	a.register(Claims{})
	return a
}

func (a *app) must(err error) {
	a.t.Helper()
	if err != nil {
		a.t.Fatal(err)
	}
}

func (a *app) wantError(err error, code, words string) {
	a.t.Helper()
	if refusal, ok := errors.AsType[*Error](err); !ok || refusal.Code != code || !strings.Contains(err.Error(), words) {
		a.t.Fatalf("got %#v, want %s with %q", err, code, words)
	}
}

// wait also tidies, which must never change an answer.
func (a *app) wait(span time.Duration) {
	*a.now = a.now.Add(span)
	a.must(a.Tidy())
}

func (a *app) register(claims Claims) Registration {
	a.t.Helper()
	claims.Redirects = []string{home, "http://localhost/done"}
	metadata, _ := json.Marshal(claims)
	made, err := a.Register(metadata, "here")
	a.must(err)
	a.id = made.ID
	return made
}

func values(forms ...form) url.Values {
	all, encoded := form{}, url.Values{}
	for _, f := range forms {
		maps.Copy(all, f)
	}
	for name, value := range all {
		encoded.Set(name, value)
	}
	return encoded
}

// authorize comes from a new address each time, so as not to be throttled.
func (a *app) authorize(changes ...form) (string, error) {
	usual := form{
		"response_type": "code", "client_id": a.id, "redirect_uri": home, "state": "s&t", "resource": issuer + MCPPath,
		"code_challenge": oauth2.S256ChallengeFromVerifier(a.verifier), "code_challenge_method": "S256",
	}
	return a.Authorize(a.t.Context(), issuer, values(append([]form{usual}, changes...)...), oauth2.GenerateVerifier())
}

func (a *app) ask() (secret string, consent Consent) {
	a.t.Helper()
	page, err := a.authorize()
	a.must(err)
	secret = strings.TrimPrefix(page, ConsentPath)
	consent, err = a.Await(secret, false)
	a.must(err)
	return secret, consent
}

func (a *app) delivered(address string) url.Values {
	a.t.Helper()
	query, err := url.ParseQuery(strings.TrimPrefix(address, home+"?"))
	if err != nil || query.Get("iss") != issuer || query.Get("state") != "s&t" {
		a.t.Fatalf("the browser is sent to %q", address)
	}
	return query
}

func (a *app) code() string {
	a.t.Helper()
	secret, consent := a.ask()
	a.must(a.Answer(consent.ID, true, consent.Number))
	consent, err := a.Await(secret, false)
	a.must(err)
	return a.delivered(consent.Next).Get("code")
}

func (a *app) post(forms ...form) Post {
	post := Post{
		Issuer: issuer, Form: values(append([]form{{"client_id": a.id}}, forms...)...),
		From: netip.IPv6Loopback(),
	}
	a.prove(&post)
	return post
}

func (a *app) redeem(code string, changes ...form) (Tokens, error) {
	usual := form{"grant_type": byCode, "code": code, "code_verifier": a.verifier, "redirect_uri": home}
	return a.Token(a.t.Context(), a.post(append([]form{usual}, changes...)...))
}

func (a *app) refresh(token string) (Tokens, error) {
	return a.Token(a.t.Context(), a.post(form{"grant_type": byRefresh, "refresh_token": token}))
}

func (a *app) got(tokens Tokens, err error) Tokens {
	a.t.Helper()
	a.must(err)
	return tokens
}

func (a *app) signIn() Tokens {
	a.t.Helper()
	return a.got(a.redeem(a.code()))
}

func (a *app) wantAccess(tokens Tokens, works bool) {
	a.t.Helper()
	if _, err := a.Verify(tokens.Access); (err == nil) != works {
		a.t.Fatalf("the access token: %v", err)
	}
}

func (a *app) wantConnections(count int) {
	a.t.Helper()
	if all, err := a.Connections(); len(all) != count || err != nil {
		a.t.Fatalf("the connections: %v, %v", all, err)
	}
}

func failure(_ any, err error) error { return err }
