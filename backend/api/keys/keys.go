// Package keys makes API keys, and says what each allows.
package keys

import (
	"cmp"
	"crypto/rand"
	"encoding/json"
	"errors"
	"time"

	"parlor/backend/access"
	"parlor/backend/fault"
	"parlor/backend/store"
)

const (
	// Prefix starts every key, so that people and secret scanners know one when they see it.
	Prefix = "parlor_"
	// IDPrefix starts every key's id, which is also its OAuth client ID.
	IDPrefix = "key-"

	hintLength = 4
	// soon is how long before its end the owner is told of a key.
	soon = 14 * 24 * time.Hour
)

// ErrUnknown is returned for a key that was never made, or is no more.
var ErrUnknown = fault.New(fault.Unknown, "Parlor does not know this key.")

// Key is all that is known of one, which its secret is not.
type Key struct {
	ID string `json:"id"`
	Terms
	// Hint is the end of the secret.
	Hint     string   `json:"hint"`
	Standing Standing `json:"standing"`
	// Expiring is set for a valid key in its last two weeks.
	Expiring bool `json:"expiring,omitzero"`
	// CreatedAt and UsedAt are in Unix milliseconds.
	CreatedAt int64 `json:"createdAt"`
	UsedAt    int64 `json:"usedAt,omitzero"`
}

// Minted is a key at the one moment when its secret can be seen.
type Minted struct {
	Key
	Secret string `json:"secret"`
}

// Ring holds the keys.
type Ring struct {
	Store *store.Store
	Now   func() time.Time
}

func mint() (secret, hash, hint string) {
	secret = Prefix + rand.Text()
	return secret, access.Hash(secret), secret[len(secret)-hintLength:]
}

// Create makes a key.
func (r Ring) Create(terms Terms) (Minted, error) {
	encoded, err := encode(terms)
	if err != nil {
		return Minted{}, err
	}
	secret, hash, hint := mint()
	row := store.Key{ID: IDPrefix + rand.Text(), Hash: hash, Hint: hint, Terms: encoded, CreatedAt: r.Now().UnixMilli()}
	key, err := r.decode(row, r.Store.AddKey(row))
	return Minted{key, secret}, err
}

// Change gives a key other terms, which hold from its next call.
func (r Ring) Change(id string, terms Terms) (Key, error) {
	encoded, err := encode(terms)
	if err == nil {
		err = r.Store.SetTerms(id, encoded)
	}
	if err != nil {
		return Key{}, err
	}
	return r.Get(id)
}

// Regenerate gives a key a new secret, and ends for good every connection that was made with it.
func (r Ring) Regenerate(id string) (Minted, error) {
	secret, hash, hint := mint()
	if err := r.Store.ReplaceKey(id, hash, hint); err != nil {
		return Minted{}, err
	}
	key, err := r.Get(id)
	return Minted{key, secret}, err
}

// Get finds a key by its id.
func (r Ring) Get(id string) (Key, error) { return r.decode(r.Store.Key(id)) }

// Find finds a key by its secret, whether or not it is valid.
func (r Ring) Find(secret string) (Key, error) {
	key, err := r.decode(r.Store.KeyByHash(access.Hash(secret)))
	if errors.Is(err, store.ErrNotFound) {
		err = ErrUnknown
	}
	return key, err
}

// List returns the keys, newest first.
func (r Ring) List() ([]Key, error) {
	rows, err := r.Store.Keys()
	all := make([]Key, len(rows))
	for i, row := range rows {
		var unread error
		all[i], unread = r.decode(row, nil)
		err = cmp.Or(err, unread)
	}
	return all, err
}

func encode(terms Terms) ([]byte, error) {
	terms, err := terms.checked()
	if err != nil {
		return nil, err
	}
	return json.Marshal(terms)
}

func (r Ring) decode(row store.Key, err error) (Key, error) {
	key := Key{ID: row.ID, Hint: row.Hint, CreatedAt: row.CreatedAt, UsedAt: row.UsedAt}
	if err == nil {
		err = json.Unmarshal(row.Terms, &key.Terms)
	}
	if err != nil {
		return Key{}, err
	}
	key.Standing = key.standing(r.Now())
	key.Expiring = key.Standing == Valid && key.standing(r.Now().Add(soon)) == Expired
	return key, nil
}
