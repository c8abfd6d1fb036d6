package oauth

import (
	"context"
	"crypto/ecdsa"
	"crypto/elliptic"
	"crypto/rand"
	"crypto/rsa"
	"encoding/json"
	"net/http"
	"net/http/httptest"
	"net/netip"
	"net/url"
	"strings"
	"testing"
	"time"

	"github.com/go-jose/go-jose/v4"
	"github.com/go-jose/go-jose/v4/jwt"

	"parlor/backend/api/keys"
	"parlor/backend/fault"
	"parlor/backend/library/gather"
)

func TestARegistrationThatIsWrongIsRefused(t *testing.T) {
	a := newServer(t)
	const listed = `{"redirect_uris": ["https://app.test/"], `
	const signs = listed + `"token_endpoint_auth_method": "private_key_jwt"`
	for metadata, code := range map[string]string{
		`{}`: "invalid_redirect_uri",
		`{"redirect_uris": ["http://app.test/"]}`: "invalid_redirect_uri",

		`[`: "invalid_client_metadata",
		listed + `"token_endpoint_auth_method": "tls_client_auth"}`: "invalid_client_metadata",
		signs + `}`: "invalid_client_metadata",
		signs + `, "jwks_uri": "http://app.test/keys"}`:                  "invalid_client_metadata",
		signs + `, "jwks": {"keys": [{"kty": "oct", "k": "c2VjcmV0"}]}}`: "invalid_client_metadata",
	} {
		a.wantError(failure(a.Register([]byte(metadata), "here")), code, "")
	}
	for range 10 {
		a.register(Claims{})
	}
	if err := failure(a.Register([]byte(listed+`"x": 1}`), "here")); !fault.Is(err, fault.Throttled) {
		t.Errorf("one too many: %v", err)
	}
}

func TestARegistrationThatNobodyApprovedLastsADay(t *testing.T) {
	approved := newApp(t)
	approved.signIn()
	idle := *approved
	if made := idle.register(Claims{}); made.Secret != "" || made.Method != byNothing {
		t.Errorf("one that asks for no secret gets %+v", made)
	}
	idle.wait(day - time.Second)
	idle.must(failure(idle.authorize()))
	idle.wait(time.Second)
	idle.wantError(failure(idle.authorize()), invalidClient, "does not know")
	if failure(idle.Store.Client(idle.id)) == nil {
		t.Error("it is still stored")
	}
	approved.signIn()
}

func TestAClientIsHeldToHowItProvesItself(t *testing.T) {
	for _, declared := range []string{byBasic, byPost} {
		a := newServer(t)
		secret := a.register(Claims{Method: declared}).Secret
		proofs := map[string]func(*Post){
			byNothing: func(*Post) {},
			byBasic:   func(p *Post) { p.Basic = url.UserPassword(a.id, secret) },
			byPost:    func(p *Post) { p.Form.Set("client_secret", secret) },
		}
		a.prove = proofs[declared]
		code, tokens := a.code(), a.signIn()
		for method, prove := range proofs {
			if a.prove = prove; method != declared {
				a.wantError(failure(a.redeem(code)), invalidClient, declared)
				a.wantError(failure(a.refresh(tokens.Refresh)), invalidClient, declared)
			}
		}
		a.prove = proofs[declared]
		a.wantError(failure(a.redeem("", form{"grant_type": byCredentials})), "unauthorized_client", "Only an API key")
		a.prove = func(p *Post) { proofs[byBasic](p); proofs[byPost](p) }
		a.wantError(failure(a.redeem(code)), invalidRequest, "only one way")
		secret, a.prove = "wrong", proofs[declared]
		a.wantError(failure(a.redeem(code)), invalidClient, "secret is wrong")
	}
}

func TestAKeyIsAClient(t *testing.T) {
	a := newServer(t)
	terms := keys.Terms{Scopes: []keys.Scope{keys.AI}}
	key, err := a.Keys.Create(terms)
	a.must(err)
	other, err := a.Keys.Create(terms)
	a.must(err)
	a.id = key.ID
	a.wantError(failure(a.authorize()), invalidRequest, "not on this app's list")
	terms.Redirects = []string{home}
	a.must(failure(a.Keys.Change(key.ID, terms)))
	code := a.code()
	for _, wrong := range []string{"", other.Secret} {
		a.wantError(failure(a.redeem(code, form{"client_secret": wrong})), invalidClient, "secret is wrong")
	}
	a.prove = func(p *Post) { p.Form.Set("client_secret", key.Secret) }
	tokens := a.got(a.redeem(code))

	terms.Scopes = []keys.Scope{keys.API}
	a.must(failure(a.Keys.Change(key.ID, terms)))
	a.wantError(failure(a.authorize()), invalidClient, "without AI access")
	a.wantError(failure(a.refresh(tokens.Refresh)), invalidClient, "AI access")
	a.wantError(failure(a.redeem("", form{"grant_type": byCredentials})), invalidClient, "AI access")
}

// site serves documents over plain HTTP on loopback, and has the server take it for https://app.test.
func (a *app) site(documents map[string]any) {
	site := httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		switch document := documents[r.URL.Path].(type) {
		case nil:
			http.Error(w, "down", http.StatusBadGateway)
		case http.Handler:
			document.ServeHTTP(w, r)
		default:
			_ = json.NewEncoder(w).Encode(document)
		}
	}))
	a.t.Cleanup(site.Close)
	web := gather.NewWeb(func(to netip.AddrPort) bool { return "http://"+to.String() == site.URL })
	a.Fetch = func(ctx context.Context, address string) ([]byte, error) {
		return web.GetExactly(ctx, strings.Replace(address, "https://app.test", site.URL, 1))
	}
}

func document(path string, fields ...any) map[string]any {
	all := map[string]any{"client_id": "https://app.test" + path, "client_name": "Muse", "redirect_uris": []string{home}}
	for i := 0; i < len(fields); i += 2 {
		all[fields[i].(string)] = fields[i+1]
	}
	return all
}

func TestAClientThatIsAnAddress(t *testing.T) {
	a := newServer(t)
	a.id = "https://app.test/good"
	a.wantError(failure(a.authorize()), invalidClient, "downloads nothing")
	a.site(map[string]any{
		"/good": document("/good"), "/other": document("/good"), "/text": "text",
		"/moved": http.RedirectHandler("/there", http.StatusFound), "/there": document("/moved"),
		"/secret": document("/secret", "token_endpoint_auth_method", byPost),
		"/told":   document("/told", "client_secret", "x"), "/nowhere": document("/nowhere", "redirect_uris", nil),
		"/huge": document("/huge", "logo", strings.Repeat("x", 70_000)),
	})
	for path, words := range map[string]string{
		"/other": "own address", "/moved": "redirected", "/secret": "shared secret", "/told": "shared secret",
		"/nowhere": "redirect_uris", "/huge": "larger than", "/text": "JSON", "": "plain path", "/a/../good": "plain path",
	} {
		a.wantError(failure(a.authorize(form{"client_id": "https://app.test" + path})), invalidClient, words)
	}
	tokens := a.signIn()

	a.site(nil)
	tokens = a.got(a.refresh(tokens.Refresh))
	a.wait(cacheLife)
	a.wantError(failure(a.refresh(tokens.Refresh)), unavailable, "502")
	a.site(map[string]any{"/good": document("/good")})
	a.got(a.refresh(tokens.Refresh))
}

// sign has the app prove itself with a new assertion each time.
func (a *app) sign(algorithm jose.SignatureAlgorithm, key any, changes ...func(*jwt.Claims)) {
	signer, err := jose.NewSigner(jose.SigningKey{Algorithm: algorithm, Key: key}, nil)
	a.must(err)
	a.prove = func(p *Post) {
		claims := jwt.Claims{
			Issuer: a.id, Subject: a.id, Audience: jwt.Audience{issuer + TokenPath}, ID: rand.Text(),
			IssuedAt: jwt.NewNumericDate(*a.now), Expiry: jwt.NewNumericDate(a.now.Add(time.Hour)),
		}
		for _, change := range changes {
			change(&claims)
		}
		assertion, err := jwt.Signed(signer).Claims(claims).Serialize()
		a.must(err)
		p.Form.Set("client_assertion", assertion)
		p.Form.Set("client_assertion_type", assertionType)
	}
}

func TestAClientThatSigns(t *testing.T) {
	a := newServer(t)
	long, err := rsa.GenerateKey(rand.Reader, 2048)
	a.must(err)
	signers := map[jose.SignatureAlgorithm]any{jose.RS256: long, jose.RS384: long, jose.RS512: long}
	set := &jose.JSONWebKeySet{Keys: []jose.JSONWebKey{{Key: long.Public()}}}
	for algorithm, curve := range map[jose.SignatureAlgorithm]elliptic.Curve{
		jose.ES256: elliptic.P256(), jose.ES384: elliptic.P384(), jose.ES512: elliptic.P521(),
	} {
		key, err := ecdsa.GenerateKey(curve, rand.Reader)
		a.must(err)
		signers[algorithm], set.Keys = key, append(set.Keys, jose.JSONWebKey{Key: key.Public()})
	}
	a.register(Claims{Method: bySignature, JWKS: set})
	for algorithm, key := range signers {
		a.sign(algorithm, key)
		a.signIn()
	}

	code := a.code()
	at := func(span time.Duration) *jwt.NumericDate { return jwt.NewNumericDate(a.now.Add(span)) }
	for _, change := range []func(*jwt.Claims){
		func(c *jwt.Claims) { c.Audience = jwt.Audience{"https://other.test"} },
		func(c *jwt.Claims) { c.Issuer = "another" },
		func(c *jwt.Claims) { c.Subject = "another" },
		func(c *jwt.Claims) { c.ID = "" },
		func(c *jwt.Claims) { c.Expiry = nil },
		func(c *jwt.Claims) { c.Expiry = at(0) },
		func(c *jwt.Claims) { c.Expiry = at(time.Hour + time.Second) },
		func(c *jwt.Claims) { c.IssuedAt, c.Expiry = nil, at(2*time.Hour) },
		func(c *jwt.Claims) { c.NotBefore = at(10 * time.Minute) },
	} {
		a.sign(jose.RS256, long, change)
		a.wantError(failure(a.redeem(code)), invalidClient, "")
	}
	stranger, _ := ecdsa.GenerateKey(elliptic.P256(), rand.Reader)
	for algorithm, key := range map[jose.SignatureAlgorithm]any{
		jose.ES256: stranger, jose.PS256: long, jose.HS256: make([]byte, 32),
	} {
		a.sign(algorithm, key)
		a.wantError(failure(a.redeem(code)), invalidClient, "signed with")
	}
	a.sign(jose.RS256, long, func(c *jwt.Claims) { c.ID, c.Audience = "once", jwt.Audience{issuer} })
	tokens := a.got(a.redeem(code))
	a.wait(59 * time.Minute)
	a.wantError(failure(a.refresh(tokens.Refresh)), invalidClient, "has been used")

	a.id = "https://app.test/signs"
	signs := document("/signs", "token_endpoint_auth_method", bySignature, "jwks_uri", "https://app.test/keys")
	a.site(map[string]any{"/signs": signs, "/keys": set})
	a.sign(jose.RS256, long)
	tokens = a.signIn()
	a.site(map[string]any{"/signs": document("/signs")}) // It would rather not sign any more.
	a.wait(cacheLife)
	a.prove = func(*Post) {}
	a.wantError(failure(a.refresh(tokens.Refresh)), invalidClient, bySignature)
}
