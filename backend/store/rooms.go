package store

import "time"

// Room is a room, and the game that it is playing.
type Room struct {
	ID, Code, Secret string
	Locked, Approve  bool
	// Rehearsal is fixed when the room is first saved.
	Rehearsal bool
	// Unhosted is set for a room that a guest opened, until the host takes it over.
	Unhosted bool
	// Outdoors is set if it may be joined from the internet.
	Outdoors bool
	// Document is set for that document's outing, and fixed. Admission is JSON.
	Document, Admission string
	Game                Game
}

// Game is a game without its log. Stage and Line sum it up, so that a list of games need not replay them.
type Game struct {
	ID, Kind, Title string
	Seed            []byte
	Stage, Line     string
	UpdatedAt       int64
	// Source is the document that it was begun from, if any.
	Source string
}

// Seat is a player's place in a room.
type Seat struct {
	ID, Name, Portrait, Status string
	// Device is the hash of a random name that the player's browser keeps.
	Device string
	// Key is the key or button on the host's computer that buzzes for this seat, if any.
	Key string
	// Program is set if no person plays it.
	Program bool
}

// Change is what a room saves in one commit.
type Change struct {
	Room  Room
	Seats []Seat // new and changed ones
	// Revoked are seats whose earlier tokens end, before the new Grants begin.
	Revoked []string
	Grants  []Grant
	// Steps are appended to the game's log, which must hold exactly Logged steps before them.
	Steps  [][]byte
	Logged int
	// Win counts once, however often it is saved.
	Win *Win
}

const selectRooms = `
	SELECT r.id, code, secret, locked, approve, rehearsal, unhosted, outdoors, document_id, admission,
		g.id, kind, title, seed, stage, line, updated_at, source_id
	FROM rooms r JOIN games g ON g.id = r.game_id WHERE NOT closed`

func roomFields(r *Room) []any {
	own := []any{
		&r.ID, &r.Code, &r.Secret, &r.Locked, &r.Approve, &r.Rehearsal, &r.Unhosted, &r.Outdoors, &r.Document, &r.Admission,
	}
	return append(own, gameFields(&r.Game)...)
}

// Rooms lists the open rooms, outings aside, the last played first.
func (s *Store) Rooms() ([]Room, error) {
	return list(s, roomFields, selectRooms+` AND document_id = '' ORDER BY updated_at DESC`)
}

// Room finds an open room.
func (s *Store) Room(id string) (Room, error) {
	return one(s, roomFields, selectRooms+` AND r.id = ?`, id)
}

// RoomByCode finds an open room by the code that people type.
func (s *Store) RoomByCode(code string) (Room, error) {
	return one(s, roomFields, selectRooms+` AND document_id = '' AND code = ?`, code)
}

// RoomBySecret finds an open room by the secret in its QR.
func (s *Store) RoomBySecret(secret string) (Room, error) {
	return one(s, roomFields, selectRooms+` AND secret = ?`, secret)
}

// Rehearsal finds the open room that is a rehearsal.
func (s *Store) Rehearsal() (Room, error) {
	return one(s, roomFields, selectRooms+` AND document_id = '' AND rehearsal`)
}

// UnhostedRooms lists the open rooms that guests opened, the last played first.
func (s *Store) UnhostedRooms() ([]Room, error) {
	return list(s, roomFields, selectRooms+` AND unhosted ORDER BY updated_at DESC, r.rowid DESC`)
}

// Seats lists a room's seats in the order they were taken.
func (s *Store) Seats(room string) ([]Seat, error) {
	fields := func(s *Seat) []any {
		return []any{&s.ID, &s.Name, &s.Portrait, &s.Status, &s.Device, &s.Key, &s.Program}
	}
	const query = `SELECT id, name, portrait, status, device, key, program FROM seats WHERE room_id = ? ORDER BY rowid`
	return list(s, fields, query, room)
}

// Steps returns a game's log.
func (s *Store) Steps(game string) ([][]byte, error) {
	return list(s, whole[[]byte], `SELECT record FROM steps WHERE game_id = ? ORDER BY seq`, game)
}

// Commit saves all of a change, or none of it.
func (s *Store) Commit(c Change) error {
	now, r, g := time.Now().UnixMilli(), c.Room, c.Room.Game
	return s.write(func(b *batch) {
		b.exec(`INSERT INTO rooms (id, code, secret, locked, approve, game_id, rehearsal, unhosted,
				outdoors, document_id, admission)
			VALUES (?1, ?2, ?3, ?4, ?5, ?6, ?7, ?8, ?9, ?10, ?11) ON CONFLICT (id) DO UPDATE
			SET secret = ?3, locked = ?4, approve = ?5, game_id = ?6, unhosted = ?8, outdoors = ?9, admission = ?11`,
			r.ID, r.Code, r.Secret, r.Locked, r.Approve, g.ID, r.Rehearsal, r.Unhosted, r.Outdoors, r.Document, r.Admission)
		b.exec(`INSERT INTO games (id, room_id, kind, title, seed, stage, line, updated_at, source_id)
			VALUES (?1, ?2, ?3, ?4, ?5, ?6, ?7, ?8, ?9)
			ON CONFLICT (id) DO UPDATE SET title = ?4, stage = ?6, line = ?7, updated_at = ?8`,
			g.ID, r.ID, g.Kind, g.Title, g.Seed, g.Stage, g.Line, now, g.Source)
		for _, seat := range c.Seats {
			b.exec(`INSERT INTO seats (room_id, id, name, portrait, status, device, key, program)
				VALUES (?1, ?2, ?3, ?4, ?5, ?6, ?7, ?8)
				ON CONFLICT (room_id, id) DO UPDATE SET name = ?3, portrait = ?4, status = ?5, device = ?6, key = ?7, program = ?8`,
				r.ID, seat.ID, seat.Name, seat.Portrait, seat.Status, seat.Device, seat.Key, seat.Program)
		}
		if w := c.Win; w != nil {
			b.exec(`INSERT OR IGNORE INTO wins (game_id, name, program, score) VALUES (?, ?, ?, ?)`,
				g.ID, w.Name, w.Program, w.Score)
		}
		for _, seat := range c.Revoked {
			b.exec(`DELETE FROM grants WHERE room_id = ? AND seat_id = ?`, r.ID, seat)
		}
		for _, grant := range c.Grants {
			b.addGrant(grant)
		}
		for i, step := range c.Steps {
			b.exec(`INSERT INTO steps (game_id, seq, saved_at, record) VALUES (?, ?, ?, ?)`, g.ID, c.Logged+i, now, string(step))
		}
	})
}

// CloseRoom ends a room without loading it, which a damaged game may not allow. Its games stay saved.
func (s *Store) CloseRoom(id string) error {
	return s.exec(`UPDATE rooms SET closed = 1 WHERE id = ?`, id)
}
