package store

import (
	"context"
	"database/sql"
	"errors"
	"fmt"
	"io/fs"
	"log/slog"
	"os"
	"path/filepath"

	sqlite3 "modernc.org/sqlite/lib"
)

const (
	// damagedFolder has a folder for each database that was set aside. Parlor never deletes one.
	damagedFolder = "damaged"
	// unansweredFile is there until the host has taken the backup or declined it. It holds the name of that folder.
	unansweredFile = "unanswered"
)

var errUnsound = errors.New("the database is damaged")

// Damage is a database that could not be used, and that the host has yet to hear of.
type Damage struct {
	// Folder is where it was set aside.
	Folder string `json:"folder"`
	// Backup is the last from before, if there is a sound one.
	Backup *Backup `json:"backup,omitzero"`
}

// Damage returns nil unless [Open] has had to start afresh, now or earlier, and nothing has been done about it.
func (s *Store) Damage() (*Damage, error) {
	name, err := os.ReadFile(s.path(damagedFolder, unansweredFile))
	if errors.Is(err, fs.ErrNotExist) {
		return nil, nil
	} else if err != nil {
		return nil, err
	}
	damage := &Damage{Folder: s.path(damagedFolder, string(name))}
	backups, err := s.Backups()
	for _, backup := range backups {
		if s.path(backupsFolder, backup.Name) == s.pathOf(BeforeDamage, string(name)) {
			damage.Backup = &backup
		}
	}
	return damage, err
}

// DismissDamage records that the host knows. The damaged database and the backup both stay.
func (s *Store) DismissDamage() error {
	if err := os.Remove(s.path(damagedFolder, unansweredFile)); !errors.Is(err, fs.ErrNotExist) {
		return unsaved(err)
	}
	return nil
}

func isCorrupt(err error) bool {
	code := sqliteCode(err)
	return errors.Is(err, errUnsound) || code == sqlite3.SQLITE_CORRUPT || code == sqlite3.SQLITE_NOTADB
}

// check runs one of SQLite's two checks, up to its first finding.
func check(db *sql.DB, pragma string) error {
	var verdict string
	err := db.QueryRowContext(context.Background(), "PRAGMA "+pragma+"(1)").Scan(&verdict)
	if err == nil && verdict != "ok" {
		err = fmt.Errorf("%w: %s", errUnsound, verdict)
	}
	return err
}

// examine reads every page of a database, and changes none.
func examine(path string) error {
	info, err := os.Stat(path)
	if errors.Is(err, fs.ErrNotExist) || (err == nil && info.Size() == 0) { // SQLite would take either for a new one.
		return fs.ErrNotExist
	}
	return visit(path, readOnly, func(db *sql.DB) error { return check(db, "quick_check") })
}

// setAsideIfDamaged leaves any other trouble, such as a file that may not be read, for opening it to report.
func (s *Store) setAsideIfDamaged() error {
	finding := examine(s.path(databaseFile))
	backups, _ := s.Backups()
	vanished := errors.Is(finding, fs.ErrNotExist) && len(backups) > 0
	if !isCorrupt(finding) && (!vanished || exists(s.path(damagedFolder, unansweredFile))) {
		return nil
	}
	name := stamp()
	slog.Error("the database is set aside", "folder", s.path(damagedFolder, name), "finding", finding)
	if err := s.setAside(name, backups); err != nil {
		return fmt.Errorf("set the damaged database aside: %w", err)
	}
	return nil
}

// setAside moves the database last, so that if it is cut short, the next start finds the damage again.
func (s *Store) setAside(name string, backups []Backup) error {
	folder := s.path(damagedFolder, name)
	if err := os.MkdirAll(folder, 0o700); err != nil {
		return err
	}
	for _, backup := range backups {
		if path := s.path(backupsFolder, backup.Name); examine(path) == nil {
			if err := os.Rename(path, s.pathOf(BeforeDamage, name)); err != nil {
				return err
			}
			break
		}
	}
	if err := os.WriteFile(s.path(damagedFolder, unansweredFile), []byte(name), 0o600); err != nil {
		return err
	}
	for _, file := range databaseFiles {
		if err := os.Rename(s.path(file), filepath.Join(folder, file)); err != nil && !errors.Is(err, fs.ErrNotExist) {
			return err
		}
	}
	return nil
}

// databaseFiles are SQLite's, with the database itself last.
var databaseFiles = []string{databaseFile + "-wal", databaseFile + "-shm", databaseFile}
