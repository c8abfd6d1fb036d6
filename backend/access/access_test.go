package access_test

import (
	"bytes"
	"os"
	"path/filepath"
	"testing"
	"testing/synctest"
	"time"

	"parlor/backend/access"
	"parlor/backend/fault"
	"parlor/backend/store/storetest"
)

func newKeeper(t *testing.T) *access.Keeper { return access.NewKeeper(storetest.Open(t, t.TempDir())) }

// wantCode takes "" for no error.
func wantCode(t *testing.T, what string, err error, code fault.Code) {
	t.Helper()
	if (err != nil || code != "") && !fault.Is(err, code) {
		t.Fatalf("%s gave %v, want the code %q", what, err, code)
	}
}

func wantGrant(t *testing.T, k *access.Keeper, token string, want access.Grant) {
	t.Helper()
	if got, _ := k.Verify(token); got != want {
		t.Fatalf("the token stands for %+v, want %+v", got, want)
	}
}

func signIn(t *testing.T, k *access.Keeper, grant access.Grant) string {
	t.Helper()
	token, err := k.Redeem(k.Link(grant))
	wantCode(t, "a new link", err, "")
	return token
}

var owner, nobody = access.Grant{Rank: access.Owner}, access.Grant{}

func TestALinkWorksOnceAndIsNotItselfAToken(t *testing.T) {
	k := newKeeper(t)
	secret := k.Link(owner)
	wantGrant(t, k, secret, nobody)
	token, _ := k.Redeem(secret)
	wantGrant(t, k, token, owner)
	_, err := k.Redeem(secret)
	wantCode(t, "a used link", err, fault.Unknown)
}

func TestATokenOutlivesARestartWithoutBeingOnDisk(t *testing.T) {
	dir := t.TempDir()
	data := storetest.Open(t, dir)
	token := signIn(t, access.NewKeeper(data), owner)
	wantCode(t, "closing", data.Close(), "")
	stored, _ := os.ReadFile(filepath.Join(dir, "parlor.db"))
	if bytes.Contains(stored, []byte(token)) || !bytes.Contains(stored, []byte(access.Hash(token))) {
		t.Error("the database should hold the token's hash, and not the token")
	}
	k := access.NewKeeper(storetest.Open(t, dir))
	wantGrant(t, k, token, owner)
	wantGrant(t, k, access.Hash(token), nobody)
}

func TestANewWindowReplacesOnlyTheLastWindowsToken(t *testing.T) {
	k, window := newKeeper(t), access.Grant{Rank: access.Owner, Window: true}
	browser, first, second := signIn(t, k, owner), signIn(t, k, window), signIn(t, k, window)
	signIn(t, k, access.Grant{Rank: access.TV, Window: true})
	wantGrant(t, k, browser, owner)
	wantGrant(t, k, first, nobody)
	wantGrant(t, k, second, window)
}

func TestTheTVCodeChangesOnceItIsUsed(t *testing.T) {
	k := newKeeper(t)
	_, err := k.PairTV("")
	wantCode(t, "no code", err, fault.NotFound)
	codes := map[string]bool{}
	for range 3 {
		codes[k.TVCode()] = true
		token, _ := k.PairTV(k.TVCode())
		wantGrant(t, k, token, access.Grant{Rank: access.TV})
		wantCode(t, "revoking", k.Revoke(access.TV, ""), "")
		wantGrant(t, k, token, nobody)
	}
	if len(codes) == 1 {
		t.Error("three TVs were paired with one code")
	}
}

func TestACohostIsNobodyUntilTheOwnerTypesTheirNumber(t *testing.T) {
	k := newKeeper(t)
	secret := k.InviteCohost("room")
	wantCode(t, "confirming before a scan", k.ConfirmCohost("room", ""), fault.Invalid)
	token, number, _ := k.ClaimCohost(secret)
	_, _, err := k.ClaimCohost(secret)
	wantCode(t, "a second scan", err, fault.NotFound)
	wantCode(t, "a wrong number", k.ConfirmCohost("room", "no"), fault.Invalid)
	wantCode(t, "another room", k.ConfirmCohost("other", number), fault.Invalid)
	wantGrant(t, k, token, nobody)
	before, _ := k.CohostConfirmed(token)

	wantCode(t, "the right number", k.ConfirmCohost("room", number), "")
	if after, _ := k.CohostConfirmed(token); before || !after {
		t.Errorf("the phone was told %t, and then %t", before, after)
	}
	wantCode(t, "revoking another room's", k.Revoke(access.Cohost, "other"), "")
	wantGrant(t, k, token, access.Grant{Rank: access.Cohost, Room: "room"})
}

func TestAnInvitationEndsWithANewOneOrAfterTenMinutes(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		k := newKeeper(t)
		onlooker, _, _ := k.ClaimCohost(k.InviteCohost("room"))
		_, number, _ := k.ClaimCohost(k.InviteCohost("room"))
		_, err := k.CohostConfirmed(onlooker)
		wantCode(t, "waiting on a withdrawn invitation", err, fault.NotFound)
		time.Sleep(11 * time.Minute) // The bubble's clock jumps.
		wantCode(t, "an expired invitation", k.ConfirmCohost("room", number), fault.Invalid)
	})
}

func TestAfterTooManyWrongCodesAnAddressWaitsRightOrWrong(t *testing.T) {
	var throttle access.Throttle
	now := time.Unix(1e9, 0)
	right, wrong := func() error { return nil }, func() error { return fault.New(fault.NotFound, "No.") }
	for range 10 {
		wantCode(t, "a right code", throttle.Guess("a", now, right), "")
		wantCode(t, "a wrong code", throttle.Guess("a", now, wrong), fault.NotFound)
	}
	wantCode(t, "a wrong code from elsewhere", throttle.Guess("b", now, wrong), fault.NotFound)
	wantCode(t, "a right code, too soon", throttle.Guess("a", now.Add(14*time.Second), right), fault.Throttled)
	wantCode(t, "a right code, later", throttle.Guess("a", now.Add(16*time.Second), right), "")
}
