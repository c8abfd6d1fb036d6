package access

import (
	"crypto/rand"
	"crypto/subtle"

	"parlor/backend/fault"
)

const tvCodeDigits = 6

// Link returns a secret that can be exchanged for a token once.
func (k *Keeper) Link(grant Grant) string {
	k.mu.Lock()
	defer k.mu.Unlock()
	secret := rand.Text()
	k.links[Hash(secret)] = grant
	return secret
}

// Redeem exchanges a link's secret for a token.
func (k *Keeper) Redeem(secret string) (string, error) {
	k.mu.Lock()
	defer k.mu.Unlock()
	grant, ok := k.links[Hash(secret)]
	if !ok {
		return "", fault.New(fault.Unknown, "This link has been used, or is from an earlier start of Parlor.")
	}
	token, err := k.issue(grant)
	if err == nil {
		delete(k.links, Hash(secret))
	}
	return token, err
}

// TVCode is what the host's screens show, to be typed on a TV. It is all digits, which suits a remote.
func (k *Keeper) TVCode() string {
	k.mu.Lock()
	defer k.mu.Unlock()
	return k.tvCode
}

// PairTV exchanges the code for a TV's token. The code then changes, so that an onlooker cannot use it too.
func (k *Keeper) PairTV(code string) (string, error) {
	k.mu.Lock()
	defer k.mu.Unlock()
	if subtle.ConstantTimeCompare([]byte(code), []byte(k.tvCode)) == 0 {
		return "", fault.New(fault.NotFound, "That is not the code on the host's screen.")
	}
	token, err := k.issue(Grant{Rank: TV})
	if err == nil {
		k.tvCode = Digits(tvCodeDigits)
	}
	return token, err
}
