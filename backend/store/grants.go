package store

import "time"

// Grant is what the holder of a token may do. Only the token's hash is kept.
type Grant struct {
	Hash, Role, Room, Seat string
	// Device tells the app's own windows from browsers.
	Device string
	// Name is whom an invitation is for.
	Name string
	// ExpiresAt is 0 for never.
	ExpiresAt int64
}

// Grant finds a grant by its token's hash, unless it has expired.
func (s *Store) Grant(hash string) (Grant, error) {
	fields := func(g *Grant) []any {
		return []any{&g.Hash, &g.Role, &g.Room, &g.Seat, &g.Device, &g.Name, &g.ExpiresAt}
	}
	return one(s, fields, `SELECT hash, role, room_id, seat_id, device, name, expires_at FROM grants
		WHERE hash = ? AND (expires_at = 0 OR expires_at > ?)`, hash, time.Now().UnixMilli())
}

// AddGrant stores a grant. One with a Device replaces that device's earlier grant of the same role.
func (s *Store) AddGrant(g Grant) error {
	return s.write(func(b *batch) {
		if g.Device != "" {
			b.exec(`DELETE FROM grants WHERE role = ? AND device = ?`, g.Role, g.Device)
		}
		b.addGrant(g)
	})
}

func (b *batch) addGrant(g Grant) {
	b.exec(`INSERT INTO grants (hash, role, room_id, seat_id, device, created_at, name, expires_at)
		VALUES (?, ?, ?, ?, ?, ?, ?, ?)`,
		g.Hash, g.Role, g.Room, g.Seat, g.Device, time.Now().UnixMilli(), g.Name, g.ExpiresAt)
}

// RevokeGrants deletes every grant of a role in a room, or outside any room if that is empty.
func (s *Store) RevokeGrants(role, room string) error {
	return s.exec(`DELETE FROM grants WHERE role = ? AND room_id = ?`, role, room)
}

// Pairing is a grant that is not for a seat, nor for one of the app's own windows.
type Pairing struct {
	Hash, Role     string
	Room, Name     string
	Label, Address string
	// Game is the title of what a co-host's room is playing, or played last.
	Game      string
	CreatedAt int64
}

const paired = `seat_id = '' AND device = ''`

// Pairings lists them, newest first.
func (s *Store) Pairings() ([]Pairing, error) {
	fields := func(p *Pairing) []any {
		return []any{&p.Hash, &p.Role, &p.Room, &p.Name, &p.Label, &p.Address, &p.Game, &p.CreatedAt}
	}
	return list(s, fields, `SELECT hash, role, grants.room_id, name, label, address, coalesce(title, ''), created_at
		FROM grants LEFT JOIN rooms r ON r.id = grants.room_id LEFT JOIN games g ON g.id = r.game_id
		WHERE `+paired+` ORDER BY grants.rowid DESC`)
}

// DescribePairing writes nothing if it knew that already, or the grant is no pairing.
func (s *Store) DescribePairing(hash, label, address string) error {
	const news = ` WHERE hash = ?1 AND (label != ?2 OR address != ?3) AND ` + paired
	if found, err := list(s, whole[int], `SELECT 1 FROM grants`+news, hash, label, address); len(found) == 0 {
		return err
	}
	return s.exec(`UPDATE grants SET label = ?2, address = ?3`+news, hash, label, address)
}

// RevokePairing deletes one.
func (s *Store) RevokePairing(hash string) error {
	return s.exec(`DELETE FROM grants WHERE hash = ? AND `+paired, hash)
}
