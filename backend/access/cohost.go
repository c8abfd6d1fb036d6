package access

import (
	"crypto/rand"
	"time"

	"parlor/backend/fault"
)

const (
	inviteLife   = 10 * time.Minute
	numberDigits = 4
)

// invite is a co-host's pairing. Its QR may be on a projector, where anyone can scan it first, so it grants nothing
// until the owner has typed the number that the phone shows.
type invite struct {
	secret  string
	expires time.Time
	// token and number are set once a phone has claimed it.
	token, number string
}

var errInviteGone = fault.New(fault.NotFound, "This code has been used or has expired. Ask the host for a new one.")

// InviteCohost returns the secret for a room's pairing QR, and withdraws any earlier one.
func (k *Keeper) InviteCohost(room string) string {
	k.mu.Lock()
	defer k.mu.Unlock()
	k.invites[room] = &invite{secret: rand.Text(), expires: time.Now().Add(inviteLife)}
	return k.invites[room].secret
}

// ClaimCohost gives the first phone to scan the QR a number to show, and a token that is not yet valid.
func (k *Keeper) ClaimCohost(secret string) (token, number string, err error) {
	k.mu.Lock()
	defer k.mu.Unlock()
	invite := k.findInvite(func(i *invite) bool { return i.token == "" && Hash(i.secret) == Hash(secret) })
	if invite == nil {
		return "", "", errInviteGone
	}
	invite.token, invite.number = rand.Text(), Digits(numberDigits)
	return invite.token, invite.number, nil
}

// CohostConfirmed reports whether a claimed token has become valid, and fails if it never will.
func (k *Keeper) CohostConfirmed(token string) (bool, error) {
	k.mu.Lock()
	defer k.mu.Unlock()
	if k.findInvite(func(i *invite) bool { return i.token != "" && Hash(i.token) == Hash(token) }) != nil {
		return false, nil
	}
	if grant, err := k.Verify(token); err != nil || grant.Rank != Cohost {
		return false, errInviteGone
	}
	return true, nil
}

// ConfirmCohost makes the claimed token valid, if the owner typed the number that its phone shows.
func (k *Keeper) ConfirmCohost(room, number string) error {
	k.mu.Lock()
	defer k.mu.Unlock()
	invite := k.invites[room]
	switch {
	case invite == nil || time.Now().After(invite.expires):
		return fault.New(fault.Invalid, "This QR code has expired. Make a new one.")
	case invite.token == "":
		return fault.New(fault.Invalid, "No phone has scanned the code yet.")
	case invite.number != number:
		return fault.New(fault.Invalid, "That is not the number on the phone that scanned the code.")
	}
	if err := k.store.AddGrant(Grant{Rank: Cohost, Room: room}.row(invite.token)); err != nil {
		return err
	}
	delete(k.invites, room)
	return nil
}

func (k *Keeper) findInvite(match func(*invite) bool) *invite {
	for _, invite := range k.invites {
		if time.Now().Before(invite.expires) && match(invite) {
			return invite
		}
	}
	return nil
}
