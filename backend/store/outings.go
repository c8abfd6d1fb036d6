package store

import (
	"context"
	"os"
	"time"
)

// Outing finds the open room of a document: the real one, or the one in which it is tried out.
func (s *Store) Outing(document string, rehearsal bool) (Room, error) {
	return one(s, roomFields, selectRooms+` AND document_id != '' AND document_id = ? AND rehearsal = ?`,
		document, rehearsal)
}

// Outings lists the real ones, the last played first.
func (s *Store) Outings() ([]Room, error) {
	return list(s, roomFields, selectRooms+` AND document_id != '' AND NOT rehearsal ORDER BY updated_at DESC`)
}

// EraseRoom leaves nothing of a room that is no longer loaded.
func (s *Store) EraseRoom(id string) error {
	return s.write(func(b *batch) { b.eraseRooms(`id = ?`, id) })
}

func (b *batch) eraseRooms(condition, value string) {
	rooms := `(SELECT id FROM rooms WHERE ` + condition + `)`
	b.exec(`DELETE FROM steps WHERE game_id IN (SELECT id FROM games WHERE room_id IN `+rooms+`)`, value)
	for _, table := range []string{"games", "seats", "grants"} {
		b.exec(`DELETE FROM `+table+` WHERE room_id IN `+rooms, value)
	}
	b.exec(`DELETE FROM rooms WHERE `+condition, value)
}

// Shred erases a document at once, with its versions, its outings, and the media that nothing else uses. Only backups
// keep any of it. None of its outings may be loaded.
func (s *Store) Shred(ctx context.Context, id string) error {
	texts, err := list(s, whole[string], `SELECT body FROM documents WHERE id = ?1
		UNION ALL SELECT body FROM versions WHERE document_id = ?1
		UNION ALL SELECT record FROM steps WHERE game_id IN (SELECT game_id FROM rooms WHERE document_id = ?1)`, id)
	if err != nil || len(texts) == 0 {
		return err
	}
	if err := s.write(func(b *batch) {
		b.exec(`UPDATE documents SET binned_at = ? WHERE id = ?`, time.Now().UnixMilli(), id)
		b.eraseDocument(id)
		b.eraseRooms(`document_id = ?`, id)
	}); err != nil {
		return err
	}
	named := map[string]bool{}
	for _, text := range texts {
		for media := range mediaIn(text) {
			named[media] = true
		}
	}
	if err := s.discard(ctx, named); err != nil {
		return err
	}
	// The journal still has the pages as they were. A reader may keep it from being emptied, until the next time.
	_, err = s.writer.ExecContext(ctx, `PRAGMA wal_checkpoint(TRUNCATE)`)
	return err
}

// discard is [Store.Collect] for some media, without the grace. A file that only a backup uses is no longer served.
func (s *Store) discard(ctx context.Context, unused map[string]bool) error {
	s.adding.Lock()
	defer s.adding.Unlock()
	if err := strikeUsed(ctx, s.reader, unused); err != nil {
		return err
	}
	if err := s.write(func(b *batch) {
		for id := range unused {
			b.exec(`DELETE FROM media WHERE id = ?`, id)
		}
	}); err != nil || s.hasDamaged() {
		return err
	}
	if err := s.strikeBackedUp(ctx, unused); err != nil {
		return err
	}
	for id := range unused {
		_ = os.Remove(s.path(mediaFolder, id)) // If not now, then when media are next collected.
	}
	return nil
}
