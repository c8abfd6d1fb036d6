package oauth

import (
	"os"
	"path/filepath"
	"strings"
	"sync"
	"sync/atomic"
	"testing"
	"time"

	"golang.org/x/oauth2"

	"parlor/backend/fault"
)

const day = 24 * time.Hour

func TestARequestWithoutS256IsSentBack(t *testing.T) {
	a := newApp(t)
	for code, changes := range map[string][]form{
		invalidRequest: {
			{"code_challenge": ""},
			{"code_challenge_method": ""},
			{"code_challenge_method": "plain", "code_challenge": a.verifier},
		},
		"unsupported_response_type": {{"response_type": "token"}},
		"invalid_target":            {{"resource": "https://other.test/api/mcp/"}},
	} {
		for _, change := range changes {
			back, err := a.authorize(change)
			if a.must(err); a.delivered(back).Get("error") != code || len(a.Waiting()) > 0 {
				t.Errorf("%v: sent to %s", change, back)
			}
		}
	}
	a.wantError(failure(a.authorize(form{"redirect_uri": home + "/"})), invalidRequest, "not on this app's list")
	a.wantError(failure(a.authorize(form{"redirect_uri": ""})), invalidRequest, "not on this app's list")
	a.wantError(failure(a.authorize(form{"client_id": "nobody"})), invalidClient, "does not know")
}

func TestOnlyTheNumberOnAnAppsOwnPageAllowsIt(t *testing.T) {
	a := newApp(t)
	secret, own := a.ask()
	twinSecret, twin := a.ask()
	if err := a.Answer(twin.ID, true, own.Number+"0"); !fault.Is(err, fault.Invalid) {
		t.Fatalf("a wrong number: %v", err)
	}
	a.must(a.Answer(twin.ID, false, ""))
	refused, err := a.Await(twinSecret, false)
	if a.must(err); a.delivered(refused.Next).Get("error") != "access_denied" {
		t.Errorf("a refusal leads to %s", refused.Next)
	}
	if waiting, _ := a.Await(secret, false); waiting.Next != "" || len(a.Waiting()) != 1 {
		t.Errorf("the other request: %+v", waiting)
	}
	a.must(a.Answer(own.ID, true, own.Number))
	a.must(failure(a.Await(secret, false)))
	late, unanswered := a.ask()
	a.wait(requestLife)
	for _, err := range []error{
		failure(a.Await(secret, false)), failure(a.Await(late, false)), a.Answer(unanswered.ID, true, unanswered.Number),
	} {
		if !fault.Is(err, fault.NotFound) {
			t.Errorf("a request that is over: %v", err)
		}
	}
}

func TestACodeNeedsItsOwnClientVerifierAndAddressWithinAMinute(t *testing.T) {
	a := newApp(t)
	code, other := a.code(), *a
	other.register(Claims{})
	a.wantError(failure(other.redeem(code)), invalidGrant, "no such code")
	a.wantError(failure(a.redeem(code, form{"code_verifier": ""})), invalidGrant, "code_verifier")
	a.wantError(failure(a.redeem(code, form{"code_verifier": oauth2.GenerateVerifier()})), invalidGrant, "code_verifier")
	a.wantError(failure(a.redeem(code, form{"redirect_uri": "http://localhost/done"})), invalidGrant, "another redirect")
	a.wantError(failure(a.redeem(code, form{"resource": "https://other.test"})), "invalid_target", "")
	a.wantError(failure(a.redeem(code, form{"grant_type": "password"})), "unsupported_grant_type", "")
	a.wantError(failure(a.refresh(code)), invalidGrant, "no such refresh token")
	a.wantAccess(Tokens{Access: code}, false)

	late := a.code()
	a.wait(59 * time.Second)
	a.wantAccess(a.got(a.redeem(code)), true)
	*a.now = a.now.Add(time.Second)
	a.wantError(failure(a.redeem(late)), invalidGrant, "expired")
	a.wantConnections(1)
}

func TestACodeThatIsUsedTwiceEndsTheConnection(t *testing.T) {
	for _, after := range []time.Duration{0, 10 * time.Minute} {
		a := newApp(t)
		code, kept := a.code(), a.signIn()
		tokens := a.got(a.redeem(code))
		a.wait(after)
		a.wantError(failure(a.redeem(code)), invalidGrant, "connection is ended")
		a.wantAccess(tokens, false)
		a.wantError(failure(a.refresh(tokens.Refresh)), invalidGrant, "disconnected")
		a.wantAccess(kept, true)
	}
}

func TestARefreshTokenThatComesBackEndsTheConnectionAfterAMinute(t *testing.T) {
	a := newApp(t)
	first := a.signIn()
	second := a.got(a.refresh(first.Refresh))
	a.wait(time.Minute)
	a.wantError(failure(a.refresh(first.Refresh)), invalidGrant, "just been exchanged")
	a.wantAccess(second, true)
	a.wait(time.Second)
	a.wantError(failure(a.refresh(first.Refresh)), invalidGrant, "connection is ended")
	a.wantAccess(second, false)
	a.wantError(failure(a.refresh(second.Refresh)), invalidGrant, "disconnected")
	a.wantConnections(0)
}

func TestOfManyRefreshesAtOnceOneSucceeds(t *testing.T) {
	a := newApp(t)
	tokens := a.signIn()
	var succeeded atomic.Int32
	var all sync.WaitGroup
	for range 8 {
		all.Go(func() {
			if failure(a.refresh(tokens.Refresh)) == nil {
				succeeded.Add(1)
			}
		})
	}
	if all.Wait(); succeeded.Load() != 1 {
		t.Errorf("%d succeeded", succeeded.Load())
	}
	a.wantConnections(1)
}

func TestTokensAndConnectionsRunOut(t *testing.T) {
	a := newApp(t)
	began, used, unused := *a.now, a.signIn(), a.signIn()
	a.wait(time.Hour - time.Second)
	a.wantAccess(used, true)
	*a.now = began.Add(time.Hour)
	a.wantAccess(used, false)

	*a.now = began.Add(30*day - time.Second)
	used = a.got(a.refresh(used.Refresh))
	*a.now = began.Add(30 * day)
	a.wantError(failure(a.refresh(unused.Refresh)), invalidGrant, "expired")
	a.wantConnections(1)

	for end := began.Add(365*day - time.Minute); a.now.Before(end); used = a.got(a.refresh(used.Refresh)) {
		a.wait(min(29*day, end.Sub(*a.now)))
	}
	if used.ExpiresIn != 60 {
		t.Errorf("the last access token is said to last %d s", used.ExpiresIn)
	}
	a.wait(time.Minute)
	a.wantAccess(used, false)
	a.wantError(failure(a.refresh(used.Refresh)), invalidGrant, "")
	a.wantAccess(a.signIn(), true)
}

func TestAnAppGivesUpItsOwnTokensAlone(t *testing.T) {
	a := newApp(t)
	tokens, other := a.signIn(), *a
	other.register(Claims{})
	a.must(a.Revoke(t.Context(), other.post(form{"token": tokens.Refresh})))
	a.wantAccess(tokens, true)
	a.must(a.Revoke(t.Context(), a.post(form{"token": tokens.Refresh})))
	a.wantAccess(tokens, false)
}

func TestNoSecretIsStored(t *testing.T) {
	a := newServer(t)
	secret := a.register(Claims{Method: byPost}).Secret
	a.prove = func(p *Post) { p.Form.Set("client_secret", secret) }
	code := a.code()
	tokens := a.got(a.redeem(code))
	files, _ := filepath.Glob(filepath.Join(a.Store.Dir(), "parlor.db*"))
	var stored strings.Builder
	for _, file := range files {
		data, err := os.ReadFile(file)
		a.must(err)
		stored.Write(data)
	}
	for text, isThere := range map[string]bool{
		a.id: true, secret: false, code: false, tokens.Access: false, tokens.Refresh: false,
	} {
		if strings.Contains(stored.String(), text) != isThere {
			t.Errorf("%s: want %v", text, isThere)
		}
	}
}
