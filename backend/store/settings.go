package store

import (
	"encoding/json"
	"errors"
)

// Setting reads a setting into value, which is left alone if there is none.
func (s *Store) Setting(key string, value any) error {
	stored, err := one(s, whole[[]byte], `SELECT value FROM settings WHERE key = ?`, key)
	if errors.Is(err, ErrNotFound) {
		return nil
	} else if err != nil {
		return err
	}
	return json.Unmarshal(stored, value)
}

// SaveSetting stores a value as JSON.
func (s *Store) SaveSetting(key string, value any) error {
	encoded, err := json.Marshal(value)
	if err != nil {
		return err
	}
	return s.exec(`INSERT OR REPLACE INTO settings (key, value) VALUES (?, ?)`, key, string(encoded))
}
