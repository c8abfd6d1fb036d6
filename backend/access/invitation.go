package access

import (
	"slices"

	"parlor/backend/engine"
	"parlor/backend/fault"
)

const maxInvitations = 50

// Invite returns the token of an editor or a watcher. It is the whole invitation, and lasts until it is revoked.
func (k *Keeper) Invite(grant Grant) (string, error) {
	var err error
	if grant.Name, err = engine.CleanName(grant.Name); err != nil {
		return "", err
	}
	switch made, err := k.Invitations(grant.Room); {
	case err != nil:
		return "", err
	case !grant.Invited():
		return "", fault.New(fault.Invalid, "An invitation is for an %s or a %s.", Editor, Watcher)
	case len(made) >= maxInvitations:
		return "", fault.New(fault.TooLarge, "There are %d invitations already. Withdraw some.", maxInvitations)
	}
	return k.issue(grant)
}

// Invitations lists those to a room, newest first.
func (k *Keeper) Invitations(room string) ([]Pairing, error) {
	pairings, err := k.Pairings()
	return slices.DeleteFunc(pairings, func(p Pairing) bool { return p.room != room || p.Rank == Cohost }), err
}
