package store

// Call is a line of the log of what scripts and assistants have asked for.
type Call struct {
	ID int64 `json:"id"`
	// At is in Unix milliseconds.
	At      int64  `json:"at"`
	Channel string `json:"channel"`
	// Credential is the id of the key or the connection, and Caller what that was then called.
	Credential string `json:"-"`
	Caller     string `json:"caller"`
	Address    string `json:"address"`
	What       string `json:"what"`
	// Document is the one that it was about, and Name what that is now called.
	Document string `json:"document,omitzero"`
	Name     string `json:"name,omitzero"`
	// Refusal is empty if it was done.
	Refusal string `json:"refusal,omitzero"`
}

// LogCalls adds to the log, and notes when each credential was used. It keeps only each channel's newest calls, and
// none from before a time.
func (s *Store) LogCalls(calls []Call, keep int, since int64) error {
	return s.write(func(b *batch) {
		used, channels := map[string]int64{}, map[string]bool{}
		for _, c := range calls {
			b.exec(`INSERT INTO calls (at, channel, credential, caller, address, what, document_id, refusal)
				VALUES (?, ?, ?, ?, ?, ?, ?, ?)`, c.At, c.Channel, c.Credential, c.Caller, c.Address, c.What, c.Document, c.Refusal)
			used[c.Credential], channels[c.Channel] = c.At, true
		}
		for id, at := range used {
			b.exec(`UPDATE api_keys SET used_at = ?2 WHERE id IN (?1, (SELECT key_id FROM connections WHERE id = ?1))`, id, at)
			b.exec(`UPDATE connections SET used_at = ?2 WHERE id = ?1`, id, at)
		}
		for channel := range channels {
			b.exec(`DELETE FROM calls WHERE at < ?3 OR (channel = ?1 AND id <=
				(SELECT id FROM calls WHERE channel = ?1 ORDER BY id DESC LIMIT 1 OFFSET ?2))`, channel, keep, since)
		}
	})
}

// Calls lists some of the log, newest first: of a channel, if one is named, and before an id, unless that is 0.
func (s *Store) Calls(channel string, before int64, most int) ([]Call, error) {
	fields := func(c *Call) []any {
		return []any{&c.ID, &c.At, &c.Channel, &c.Caller, &c.Address, &c.What, &c.Document, &c.Name, &c.Refusal}
	}
	return list(s, fields, `SELECT c.id, at, channel, caller, address, what, document_id, coalesce(name, ''), refusal
		FROM calls c LEFT JOIN documents d ON d.id = document_id
		WHERE ?1 IN ('', channel) AND (?2 = 0 OR c.id < ?2) ORDER BY c.id DESC LIMIT ?3`, channel, before, most)
}
