package store

import "time"

// Grant is what the holder of a token may do. Only the token's hash is kept.
type Grant struct {
	Hash, Role, Room, Seat string
	// Device tells the app's own windows from browsers.
	Device string
}

// Grant finds a grant by its token's hash.
func (s *Store) Grant(hash string) (Grant, error) {
	fields := func(g *Grant) []any { return []any{&g.Hash, &g.Role, &g.Room, &g.Seat, &g.Device} }
	return one(s, fields, `SELECT hash, role, room_id, seat_id, device FROM grants WHERE hash = ?`, hash)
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
	b.exec(`INSERT INTO grants (hash, role, room_id, seat_id, device, created_at) VALUES (?, ?, ?, ?, ?, ?)`,
		g.Hash, g.Role, g.Room, g.Seat, g.Device, time.Now().UnixMilli())
}

// RevokeGrants deletes every grant of a role in a room, or outside any room if that is empty.
func (s *Store) RevokeGrants(role, room string) error {
	return s.exec(`DELETE FROM grants WHERE role = ? AND room_id = ?`, role, room)
}
