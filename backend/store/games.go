package store

// erased is the stage of a game whose log is deleted. Its row stays, since its room may name it.
const erased = "erased"

// selectGames leaves out the outings, which are never over for good.
const selectGames = `
	SELECT g.id, kind, title, seed, stage, line, updated_at, source_id
	FROM games g JOIN rooms r ON r.id = g.room_id WHERE document_id = '' AND stage != '` + erased + `'`

func gameFields(g *Game) []any {
	return []any{&g.ID, &g.Kind, &g.Title, &g.Seed, &g.Stage, &g.Line, &g.UpdatedAt, &g.Source}
}

// History lists the games that got past their lobby, rehearsals aside, the last played first.
func (s *Store) History() ([]Game, error) {
	return list(s, gameFields, selectGames+` AND stage != 'lobby' AND NOT rehearsal ORDER BY updated_at DESC`)
}

// Game finds a saved game: of that room, or if none is named, of any.
func (s *Store) Game(id, room string) (Game, error) {
	return one(s, gameFields, selectGames+` AND g.id = ?1 AND ?2 IN ('', r.id)`, id, room)
}

// RoomOfGame finds the open room that is on a game.
func (s *Store) RoomOfGame(id string) (Room, error) {
	return one(s, roomFields, selectRooms+` AND g.id = ?`, id)
}

// RoomPlaying finds the open room that is on a game of a document, rehearsals aside: the last played, of several.
func (s *Store) RoomPlaying(document string) (Room, error) {
	return one(s, roomFields, selectRooms+` AND source_id = ? AND stage != ? AND NOT rehearsal ORDER BY updated_at DESC`,
		document, erased)
}

// Play sums up the games of a document that got past their lobby. Line and PlayedAt are those of the last.
type Play struct {
	ID   string `json:"id"`
	Kind string `json:"kind"`
	Name string `json:"name"`
	Line string `json:"line"`
	// PlayedAt is in Unix milliseconds.
	PlayedAt int64 `json:"playedAt"`
	Times    int   `json:"times"`
}

// Plays lists the documents that have been played, the last first.
func (s *Store) Plays() ([]Play, error) {
	fields := func(p *Play) []any { return []any{&p.ID, &p.Kind, &p.Name, &p.Line, &p.PlayedAt, &p.Times} }
	return list(s, fields, `SELECT d.id, d.kind, name, line, max(g.updated_at) AS played, count(*)
		FROM games g JOIN rooms r ON r.id = g.room_id JOIN documents d ON d.id = source_id
		WHERE stage NOT IN ('lobby', ?) AND NOT rehearsal AND binned_at IS NULL GROUP BY d.id ORDER BY played DESC`, erased)
}

// EraseGame deletes a game's log, and what was said of it.
func (s *Store) EraseGame(id string) error {
	return s.write(func(b *batch) {
		b.exec(`DELETE FROM steps WHERE game_id = ?`, id)
		b.exec(`DELETE FROM wins WHERE game_id = ?`, id)
		b.exec(`UPDATE games SET stage = ?, title = '', line = '' WHERE id = ?`, erased, id)
	})
}

// LastGame finds the latest game of a kind that a room has begun.
func (s *Store) LastGame(room, kind string) (Game, error) {
	return one(s, gameFields, selectGames+` AND r.id = ? AND kind = ? ORDER BY g.rowid DESC`, room, kind)
}
