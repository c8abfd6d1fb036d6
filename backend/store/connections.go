package store

// Client is an OAuth client that registered itself. Hash is that of its secret, if it has one.
type Client struct {
	ID, Hash  string
	Metadata  []byte // JSON
	CreatedAt int64
	Approved  bool
}

// Client finds one.
func (s *Store) Client(id string) (Client, error) {
	fields := func(c *Client) []any { return []any{&c.ID, &c.Hash, &c.Metadata, &c.CreatedAt, &c.Approved} }
	return one(s, fields, `SELECT id, hash, metadata, created_at, approved FROM clients WHERE id = ?`, id)
}

// AddClient stores one, and keeps only the newest of those that nobody has approved.
func (s *Store) AddClient(c Client, unapproved int) error {
	return s.write(func(b *batch) {
		b.exec(`INSERT INTO clients (id, hash, metadata, created_at) VALUES (?, ?, ?, ?)`,
			c.ID, c.Hash, string(c.Metadata), c.CreatedAt)
		b.exec(`DELETE FROM clients WHERE rowid IN
			(SELECT rowid FROM clients WHERE NOT approved ORDER BY rowid DESC LIMIT -1 OFFSET ?)`, unapproved)
	})
}

// Connection is what the owner has allowed a client. One without a Redirect is a key's own.
type Connection struct {
	ID, Client, Key, Name string
	// Method is how the client proves itself, and Challenge is that of the code which it was given.
	Redirect, Method, Challenge string
	CreatedAt, UsedAt           int64
}

// Token is a code, an access token or a refresh token. SpentAt is 0 until it has been exchanged.
type Token struct {
	Hash, Connection, Kind string
	ExpiresAt, SpentAt     int64
}

const (
	selectConnections = `SELECT id, client_id, key_id, name, redirect, method, challenge, created_at, used_at
		FROM connections `
	// isLive holds of a connection that has a token which is still good at ?1.
	isLive = `EXISTS (SELECT 1 FROM tokens WHERE connection_id = connections.id AND spent_at = 0 AND expires_at > ?1)`
)

func connectionFields(c *Connection) []any {
	return []any{&c.ID, &c.Client, &c.Key, &c.Name, &c.Redirect, &c.Method, &c.Challenge, &c.CreatedAt, &c.UsedAt}
}

// Connections lists those that the owner allowed and that have not run out, newest first.
func (s *Store) Connections(now int64) ([]Connection, error) {
	return list(s, connectionFields, selectConnections+`WHERE redirect != '' AND `+isLive+` ORDER BY rowid DESC`, now)
}

// Token finds one of a kind by its hash, with its connection.
func (s *Store) Token(hash, kind string) (Token, Connection, error) {
	fields := func(t *Token) []any { return []any{&t.Hash, &t.Connection, &t.Kind, &t.ExpiresAt, &t.SpentAt} }
	token, err := one(s, fields,
		`SELECT hash, connection_id, kind, expires_at, spent_at FROM tokens WHERE hash = ? AND kind = ?`, hash, kind)
	if err != nil {
		return Token{}, Connection{}, err
	}
	connection, err := one(s, connectionFields, selectConnections+`WHERE id = ?`, token.Connection)
	return token, connection, err
}

// Connect stores a connection with its first token.
func (s *Store) Connect(c Connection, first Token) error {
	return s.write(func(b *batch) {
		b.exec(`INSERT INTO connections (id, client_id, key_id, name, redirect, method, challenge, created_at)
			VALUES (?, ?, ?, ?, ?, ?, ?, ?)`, c.ID, c.Client, c.Key, c.Name, c.Redirect, c.Method, c.Challenge, c.CreatedAt)
		b.exec(`UPDATE clients SET approved = 1 WHERE id = ?`, c.Client)
		b.addToken(first)
		b.noteCredential()
	})
}

// Exchange spends a token on new ones.
func (s *Store) Exchange(spent string, now int64, tokens ...Token) error {
	return s.write(func(b *batch) {
		b.exec(`UPDATE tokens SET spent_at = ? WHERE hash = ?`, now, spent)
		for _, token := range tokens {
			b.addToken(token)
		}
	})
}

func (b *batch) addToken(t Token) {
	b.exec(`INSERT INTO tokens (hash, connection_id, kind, expires_at) VALUES (?, ?, ?, ?)`,
		t.Hash, t.Connection, t.Kind, t.ExpiresAt)
}

// Disconnect ends a connection and all its tokens.
func (s *Store) Disconnect(id string) error {
	return s.exec(`DELETE FROM connections WHERE id = ?`, id)
}

// Asserted reports whether an assertion has been used.
func (s *Store) Asserted(hash string) (bool, error) {
	return one(s, whole[bool], `SELECT EXISTS (SELECT 1 FROM assertions WHERE hash = ?)`, hash)
}

// AddAssertion notes that one has been used.
func (s *Store) AddAssertion(hash string, expiresAt int64) error {
	return s.exec(`INSERT INTO assertions (hash, expires_at) VALUES (?, ?)`, hash, expiresAt)
}

// ExpireConnections deletes what has run out by now, and the unapproved clients from before a time. A spent token
// lasts as long as its connection. If there is nothing to delete, nothing is written.
func (s *Store) ExpireConnections(now, clientsBefore int64) error {
	for _, stale := range []struct {
		rows string
		time int64
	}{
		{`connections WHERE NOT ` + isLive, now},
		{`tokens WHERE spent_at = 0 AND expires_at <= ?1`, now},
		{`assertions WHERE expires_at <= ?1`, now},
		{`clients WHERE NOT approved AND created_at <= ?1`, clientsBefore},
	} {
		found, err := one(s, whole[bool], `SELECT EXISTS (SELECT 1 FROM `+stale.rows+`)`, stale.time)
		if err == nil && found {
			err = s.exec(`DELETE FROM `+stale.rows, stale.time)
		}
		if err != nil {
			return err
		}
	}
	return nil
}
