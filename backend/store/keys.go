package store

// Key is an API key. Only its hash is kept, and the Hint by which a person can tell it from the others.
type Key struct {
	ID, Hash, Hint    string
	Terms             []byte // JSON
	CreatedAt, UsedAt int64
}

const selectKeys = `SELECT id, hash, hint, terms, created_at, used_at FROM api_keys `

func keyFields(k *Key) []any {
	return []any{&k.ID, &k.Hash, &k.Hint, &k.Terms, &k.CreatedAt, &k.UsedAt}
}

// Keys lists them, newest first.
func (s *Store) Keys() ([]Key, error) { return list(s, keyFields, selectKeys+`ORDER BY rowid DESC`) }

// Key finds one by its id.
func (s *Store) Key(id string) (Key, error) { return one(s, keyFields, selectKeys+`WHERE id = ?`, id) }

// KeyByHash finds one by its hash.
func (s *Store) KeyByHash(hash string) (Key, error) {
	return one(s, keyFields, selectKeys+`WHERE hash = ?`, hash)
}

// AddKey stores a new one.
func (s *Store) AddKey(k Key) error {
	return s.write(func(b *batch) {
		b.exec(`INSERT INTO api_keys (id, hash, hint, terms, created_at) VALUES (?, ?, ?, ?, ?)`,
			k.ID, k.Hash, k.Hint, string(k.Terms), k.CreatedAt)
		b.noteCredential()
	})
}

// credentialsSetting is there once any key or connection has been made, even if all have been revoked since.
const credentialsSetting = "credentials"

func (b *batch) noteCredential() {
	b.exec(`INSERT OR IGNORE INTO settings (key, value) VALUES (?, 'true')`, credentialsSetting)
}

// SetTerms changes those of a key.
func (s *Store) SetTerms(id string, terms []byte) error {
	return s.exec(`UPDATE api_keys SET terms = ? WHERE id = ?`, string(terms), id)
}

// ReplaceKey gives a key another secret, and ends the connections that were made with the old one.
func (s *Store) ReplaceKey(id, hash, hint string) error {
	return s.write(func(b *batch) {
		b.exec(`UPDATE api_keys SET hash = ?, hint = ? WHERE id = ?`, hash, hint, id)
		b.disconnectKey(id)
	})
}

// DeleteKey ends its connections too.
func (s *Store) DeleteKey(id string) error {
	return s.write(func(b *batch) {
		b.exec(`DELETE FROM api_keys WHERE id = ?`, id)
		b.disconnectKey(id)
	})
}

func (b *batch) disconnectKey(id string) {
	b.exec(`DELETE FROM connections WHERE key_id = ? AND key_id != ''`, id)
}
