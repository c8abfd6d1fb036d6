package store

import (
	"context"
	"crypto/sha256"
	"database/sql"
	"errors"
	"io/fs"
	"iter"
	"os"
	"strings"
	"time"
)

const (
	mediaIDLength = 2 * sha256.Size
	// grace spares a file that was added lately: the document that is to use it may not have been saved yet.
	grace = 24 * time.Hour
)

// selectTexts is all that may name a media file, read as of one moment.
const selectTexts = `SELECT body FROM documents UNION ALL SELECT record FROM steps`

// Collect deletes the media that no document, version, saved game or automatic backup uses, and the halves of files
// that a crash left. It knows no game: a file is in use if its id appears anywhere in their text.
func (s *Store) Collect(ctx context.Context, now time.Time) error {
	isOld := func(path string) bool {
		info, err := os.Stat(path)
		return err == nil && now.Sub(info.ModTime()) > grace
	}
	for _, folder := range []string{".", mediaFolder, backupsFolder} {
		parts, _ := fs.Glob(os.DirFS(s.path(folder)), "*.part") // The pattern is well formed.
		for _, part := range parts {
			if isOld(s.path(folder, part)) {
				_ = os.Remove(s.path(folder, part)) // If not now, then next time.
			}
		}
	}
	if s.hasDamaged() {
		return nil
	}
	unused, err := s.unusedMedia(ctx, isOld)
	if err != nil {
		return err
	}
	s.adding.Lock()
	defer s.adding.Unlock()
	for id := range unused {
		if path := s.path(mediaFolder, id); isOld(path) { // It may have been added again meanwhile.
			// The row goes first: a file without one is found again next time.
			if err := errors.Join(ctx.Err(), s.exec(`DELETE FROM media WHERE id = ?`, id)); err != nil {
				return err
			}
			if err := os.Remove(path); err != nil {
				return err
			}
		}
	}
	return nil
}

func (s *Store) unusedMedia(ctx context.Context, isOld func(path string) bool) (map[string]bool, error) {
	files, err := os.ReadDir(s.path(mediaFolder))
	if err != nil {
		return nil, err
	}
	unused := map[string]bool{}
	for _, file := range files {
		id := file.Name()
		if len(id) == mediaIDLength && !strings.ContainsFunc(id, notHex) && isOld(s.path(mediaFolder, id)) {
			unused[id] = true
		}
	}
	if err := strikeUsed(ctx, s.reader, unused); err != nil {
		return nil, err
	}
	return unused, s.strikeBackedUp(ctx, unused)
}

// hasDamaged spares every file: nobody knows what a damaged database uses, and someone may yet mend it.
func (s *Store) hasDamaged() bool {
	aside, _ := os.ReadDir(s.path(damagedFolder))
	return len(aside) > 0
}

func (s *Store) strikeBackedUp(ctx context.Context, unused map[string]bool) error {
	backups, err := s.Backups()
	for _, backup := range backups {
		if err == nil && len(unused) > 0 {
			err = visit(s.path(backupsFolder, backup.Name), readOnly, func(db *sql.DB) error {
				return strikeUsed(ctx, db, unused)
			})
		}
	}
	return err
}

// mediaIn yields whatever in a text could be the id of a file.
func mediaIn(text string) iter.Seq[string] {
	return func(yield func(string) bool) {
		for word := range strings.FieldsFuncSeq(text, notHex) {
			if len(word) == mediaIDLength && !yield(word) {
				return
			}
		}
	}
}

func notHex(r rune) bool { return (r < '0' || r > '9') && (r < 'a' || r > 'f') }

// strikeUsed takes the ids that a database mentions off the list.
func strikeUsed(ctx context.Context, db *sql.DB, unused map[string]bool) error {
	query := selectTexts
	// A backup from before an upgrade may be of the first format, which had no versions.
	if found, err := listIn(db, whole[int], `SELECT 1 FROM sqlite_schema WHERE name = 'versions'`); err != nil {
		return err
	} else if len(found) > 0 {
		query += ` UNION ALL SELECT body FROM versions`
	}
	rows, err := db.QueryContext(ctx, query)
	if err != nil {
		return err
	}
	defer rows.Close()
	for len(unused) > 0 && rows.Next() {
		var text string
		if err := rows.Scan(&text); err != nil {
			return err
		}
		for id := range mediaIn(text) {
			delete(unused, id)
		}
	}
	return rows.Err()
}
