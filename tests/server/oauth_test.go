package server

import (
	"encoding/json"
	"net/http"
	"net/url"
	"regexp"
	"strings"
	"testing"

	"golang.org/x/oauth2"
	"golang.org/x/oauth2/clientcredentials"

	"parlor/backend/api"
	"parlor/backend/api/oauth"
	"parlor/backend/web"
)

// The rules of signing in have their tests beside them, where time can be made to pass. These are of the wire.

const appAddress = "http://127.0.0.1:9/done"

func (p *party) registerApp() oauth2.Config {
	got := p.device("an app").request("POST /oauth/register", oauth.Claims{Name: "Muse", Redirects: []string{appAddress}})
	got.wantRefusal(p.t, http.StatusCreated, "client_id")
	var registered oauth.Registration
	must(p.t, json.Unmarshal(got.body, &registered))
	return p.appConfig(registered.ID, "")
}

func (p *party) appConfig(id, secret string) oauth2.Config {
	endpoint := oauth2.Endpoint{AuthURL: p.site + oauth.AuthorizePath, TokenURL: p.site + oauth.TokenPath}
	return oauth2.Config{ClientID: id, ClientSecret: secret, RedirectURL: appAddress, Endpoint: endpoint}
}

// sentTo follows no redirect.
func (p *party) sentTo(address string) string {
	request, err := http.NewRequest(http.MethodGet, address, nil)
	must(p.t, err)
	answer, err := browser.Transport.RoundTrip(request)
	must(p.t, err)
	must(p.t, answer.Body.Close())
	return answer.Header.Get("Location")
}

func (p *party) signInApp(app oauth2.Config) *oauth2.Token {
	verifier, page := oauth2.GenerateVerifier(), p.device("the app's page")
	secret := strings.TrimPrefix(p.sentTo(app.AuthCodeURL("xyz", oauth2.S256ChallengeOption(verifier))), oauth.ConsentPath)
	consent := ask[oauth.Consent](page, "POST /api/consents", web.Awaiting{Secret: secret})
	want(p.t, "who asks", ask[api.News](p.host, "GET /api/assistants/news", nil).Asking, []oauth.Asking{consent.Asking})
	ask[any](p.host, "PUT /api/consents/"+consent.ID, web.Consenting{Allow: true, Number: consent.Number})
	back, err := url.Parse(ask[oauth.Consent](page, "POST /api/consents", web.Awaiting{Secret: secret}).Next)
	must(p.t, err)
	want(p.t, "the issuer and the state", back.Query().Get("iss")+back.Query().Get("state"), p.site+"xyz")
	token, err := app.Exchange(p.t.Context(), back.Query().Get("code"), oauth2.VerifierOption(verifier))
	must(p.t, err)
	return token
}

func TestAnAppFindsItsWayInFromTheAddressAlone(t *testing.T) {
	t.Parallel()
	p := newParty(t, boardFile(t, lastClue), nil)
	for _, site := range []string{p.site, p.goOutdoors("")} {
		a := assistant{&device{t: t, site: site}}
		challenge := a.post("tools/list", nil).header.Get("WWW-Authenticate")
		path := regexp.MustCompile(`resource_metadata="` + site + `([^"]+)"`).FindStringSubmatch(challenge)[1]
		resource := ask[object](a.device, "GET "+path, nil)
		want(t, "the resource", []any{resource["resource"], resource["authorization_servers"]},
			[]any{site + "/api/mcp/", []any{site}})
		server := ask[object](a.device, "GET "+oauth.ServerPath, nil)
		want(t, "the server", []any{server["issuer"], server["token_endpoint"]}, []any{site, site + oauth.TokenPath})
	}
}

func TestATokenOpensTheEndpointAloneUntilItIsDisconnected(t *testing.T) {
	t.Parallel()
	p := newParty(t, boardFile(t, lastClue), nil)
	app := p.registerApp()
	token := p.signInApp(app)
	a := p.assistantWith(token.AccessToken)
	want(t, "who wrote it", a.must("create_deck", defined(`{}`)).Assisted.By, "Muse")
	for _, route := range []string{"GET /api/v1/games", "GET /api/me", "POST /api/keys"} {
		a.request(route, nil).wantRefusal(t, http.StatusUnauthorized, "")
	}
	p.assistantWith(token.RefreshToken).use("list_games", nil).wantRefusal(t, http.StatusUnauthorized, "4010")

	connected := ask[api.News](p.host, "GET /api/assistants/news", nil).Connected[0]
	ask[any](p.host, "PUT /api/assistants/news", web.Noting{Until: connected.ConnectedAt})
	want(t, "the notices once noted", len(ask[api.News](p.host, "GET /api/assistants/news", nil).Connected), 0)
	want(t, "whether its use is noted", p.overview().Connections[0].UsedAt >= connected.ConnectedAt, true)
	ask[any](p.host, "DELETE /api/connections/"+connected.ID, nil)
	got := a.use("list_games", nil)
	got.wantRefusal(t, http.StatusUnauthorized, "disconnected")
	want(t, "the challenge", strings.Contains(got.header.Get("WWW-Authenticate"), `error="invalid_token"`), true)
	_, err := app.TokenSource(t.Context(), &oauth2.Token{RefreshToken: token.RefreshToken}).Token()
	want(t, "the refusal of a refresh", err != nil && strings.Contains(err.Error(), "invalid_grant"), true)
}

func TestAKeyDecidesForEveryAppThatIsConnectedThroughIt(t *testing.T) {
	t.Parallel()
	p := newParty(t, boardFile(t, lastClue), nil)
	good := goodTerms()
	good.Redirects = []string{appAddress}
	key := p.newKey(good)
	tokens := []*oauth2.Token{p.signInApp(p.appConfig(key.ID, key.Secret))}
	for _, style := range []oauth2.AuthStyle{oauth2.AuthStyleInHeader, oauth2.AuthStyleInParams} {
		alone := clientcredentials.Config{
			ClientID: key.ID, ClientSecret: key.Secret, TokenURL: p.site + oauth.TokenPath, AuthStyle: style,
		}
		token, err := alone.Token(t.Context())
		must(t, err)
		want(t, "the refresh token", token.RefreshToken, "")
		tokens = append(tokens, token)
	}
	want(t, "the connected apps", len(p.overview().Connections), 1)
	wantAll := func(status int, words string) {
		t.Helper()
		for _, token := range tokens {
			p.assistantWith(token.AccessToken).use("list_games", nil).wantRefusal(t, status, words)
		}
	}
	for _, bad := range badTerms {
		terms := good
		bad.change(&terms)
		ask[any](p.host, "PUT /api/keys/"+key.ID, terms)
		wantAll(bad.status, bad.words)
	}
	ask[any](p.host, "PUT /api/keys/"+key.ID, good)
	wantAll(http.StatusOK, "games")
	ask[any](p.host, "POST /api/keys/"+key.ID+"/secret", nil)
	wantAll(http.StatusUnauthorized, "disconnected")
}

func TestNobodyIsSentToAnAddressThatIsInDoubt(t *testing.T) {
	t.Parallel()
	p := newParty(t, boardFile(t, lastClue), nil)
	app := p.registerApp()
	app.RedirectURL = "https://elsewhere.test/<script>"
	got := p.device("a browser").request("GET "+strings.TrimPrefix(app.AuthCodeURL("xyz"), p.site), nil)
	got.wantRefusal(t, http.StatusBadRequest, "not on this app's list")
	want(t, "the answer", got.header.Get("Location")+got.header.Get("Content-Type"), "text/plain; charset=utf-8")

	// The guard is that of media links: it refuses before it connects.
	app.ClientID = strings.Replace(p.site, "http:", "https:", 1) + "/client.json"
	p.device("a browser").request("GET "+strings.TrimPrefix(app.AuthCodeURL("xyz"), p.site), nil).
		wantRefusal(t, http.StatusBadRequest, "this computer or its network")
}
