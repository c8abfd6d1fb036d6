package store

// erased is the stage of a game whose log is deleted. Its row stays, since its room may name it.
const erased = "erased"

// selectGames leaves out the outings, which are never over for good.
const selectGames = `
	SELECT g.id, kind, title, seed, stage, line, updated_at
	FROM games g JOIN rooms r ON r.id = g.room_id WHERE document_id = '' AND stage != '` + erased + `'`

func gameFields(g *Game) []any {
	return []any{&g.ID, &g.Kind, &g.Title, &g.Seed, &g.Stage, &g.Line, &g.UpdatedAt}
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

// EraseGame deletes a game's log, and what was said of it.
func (s *Store) EraseGame(id string) error {
	return s.write(func(b *batch) {
		b.exec(`DELETE FROM steps WHERE game_id = ?`, id)
		b.exec(`DELETE FROM wins WHERE game_id = ?`, id)
		b.exec(`UPDATE games SET stage = ?, title = '', line = '' WHERE id = ?`, erased, id)
	})
}
