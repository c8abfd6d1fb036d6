// Package access knows who someone is: tokens, the ways of getting one, and the brake on guessing.
// Where a request comes from grants nothing.
package access

import (
	"crypto/rand"
	"crypto/sha256"
	"encoding/hex"
	"errors"
	"fmt"
	"math/big"
	"sync"

	"parlor/backend/fault"
	"parlor/backend/store"
)

// Rank is what a token lets its holder be.
type Rank string

// The ranks.
const (
	Owner  Rank = "owner"  // everything
	Cohost Rank = "cohost" // runs one room
	TV     Rank = "tv"     // sees what the room on stage may see
	Player Rank = "player" // one seat
	// These two are invited to one outing, and to its document.
	Editor  Rank = "editor"
	Watcher Rank = "watcher"
	// Local is a command that can read the data folder of a running Parlor. Its token is never stored.
	Local Rank = "local"
)

// Grant is who a token stands for.
type Grant struct {
	Rank Rank
	Room string // for a co-host, a player or someone invited
	Name string // of someone invited
	Seat string // for a player
	// Window is true for the app's own windows, which need no pairing and have one token each at a time.
	Window bool
}

// Invited is true of an editor and a watcher.
func (g Grant) Invited() bool { return g.Rank == Editor || g.Rank == Watcher }

const windowDevice = "window"

// ErrUnknown is returned for a token that was never given, or was revoked.
var ErrUnknown = fault.New(fault.Unknown, "This device is not signed in to Parlor.")

// Keeper gives out tokens and checks them. It is safe for concurrent use.
type Keeper struct {
	store *store.Store

	mu      sync.Mutex
	links   map[string]Grant   // by the hash of their secret
	invites map[string]*invite // by room
	tvCode  string
}

// NewKeeper returns a keeper of the store's tokens. Links and codes last only as long as it does.
func NewKeeper(s *store.Store) *Keeper {
	return &Keeper{store: s, links: map[string]Grant{}, invites: map[string]*invite{}, tvCode: Digits(tvCodeDigits)}
}

// Mint returns a new token, and the row that makes it valid once it is stored.
func Mint(grant Grant) (token string, row store.Grant) {
	token = rand.Text()
	return token, grant.row(token)
}

func (g Grant) row(token string) store.Grant {
	row := store.Grant{Hash: Hash(token), Role: string(g.Rank), Room: g.Room, Seat: g.Seat, Name: g.Name}
	if g.Window {
		row.Device = windowDevice
	}
	return row
}

func (k *Keeper) issue(grant Grant) (string, error) {
	token, row := Mint(grant)
	if err := k.store.AddGrant(row); err != nil {
		return "", err
	}
	return token, nil
}

// Verify returns who a token stands for.
func (k *Keeper) Verify(token string) (Grant, error) {
	row, err := k.store.Grant(Hash(token))
	if errors.Is(err, store.ErrNotFound) {
		return Grant{}, ErrUnknown
	}
	return Grant{
		Rank: Rank(row.Role), Room: row.Room, Seat: row.Seat, Name: row.Name, Window: row.Device == windowDevice,
	}, err
}

// Revoke ends every token of a rank: a room's co-hosts, or with no room, all TVs.
func (k *Keeper) Revoke(rank Rank, room string) error {
	return k.store.RevokeGrants(string(rank), room)
}

// Hash is the form in which a secret is kept. Secrets are long and random, so a fast hash will do.
func Hash(secret string) string {
	sum := sha256.Sum256([]byte(secret))
	return hex.EncodeToString(sum[:])
}

// Pick returns n characters drawn from an ASCII alphabet, unpredictably.
func Pick(alphabet string, n int) string {
	picked := make([]byte, n)
	for i := range picked {
		at, err := rand.Int(rand.Reader, big.NewInt(int64(len(alphabet))))
		if err != nil {
			panic(fmt.Sprintf("access: the system has no randomness: %v", err))
		}
		picked[i] = alphabet[at.Int64()]
	}
	return string(picked)
}

// Digits is [Pick] for a number that a person will type.
func Digits(n int) string { return Pick("0123456789", n) }
