package store

import (
	"cmp"
	"context"
	"database/sql"
	"errors"
	"io/fs"
	"math"
	"os"
	"slices"
	"strings"
	"time"
)

const backupsFolder = "backups"

// Occasion is why Parlor made a backup by itself. It starts the name of the file.
type Occasion string

// The occasions.
const (
	Daily         Occasion = "daily"
	BeforeUpgrade Occasion = "format"
	BeforeRestore Occasion = "replaced"
	// BeforeDamage is the last backup from before a database was found damaged. No later one takes its place.
	BeforeDamage Occasion = "undamaged"
)

// kept is how many backups of each occasion stay.
var kept = map[Occasion]int{Daily: 5, BeforeUpgrade: 3, BeforeRestore: 3, BeforeDamage: math.MaxInt}

// Backup is a copy of the database in the data folder. It shares the media there, which stay for as long as it does.
type Backup struct {
	Name     string   `json:"name"`
	Occasion Occasion `json:"occasion"`
	// MadeAt is in Unix milliseconds.
	MadeAt int64 `json:"madeAt"`
}

// Backups lists the automatic backups, newest first.
func (s *Store) Backups() ([]Backup, error) {
	files, err := os.ReadDir(s.path(backupsFolder))
	backups := []Backup{}
	for _, file := range files {
		occasion, _, _ := strings.Cut(file.Name(), "-")
		info, err := file.Info()
		if err == nil && kept[Occasion(occasion)] > 0 && strings.HasSuffix(file.Name(), ".db") {
			backups = append(backups, Backup{file.Name(), Occasion(occasion), info.ModTime().UnixMilli()})
		}
	}
	slices.SortFunc(backups, func(a, b Backup) int {
		return cmp.Or(cmp.Compare(b.MadeAt, a.MadeAt), cmp.Compare(b.Name, a.Name))
	})
	if errors.Is(err, fs.ErrNotExist) { // Someone has tidied up.
		err = nil
	}
	return backups, err
}

// BackupPath finds one of [Store.Backups] by its name.
func (s *Store) BackupPath(name string) (string, error) {
	backups, err := s.Backups()
	if err == nil && !slices.ContainsFunc(backups, func(b Backup) bool { return b.Name == name }) {
		err = ErrNotFound
	}
	return s.path(backupsFolder, name), err
}

// BackUpDaily makes a day's backup, or brings it up to date. It does not hold up any write.
func (s *Store) BackUpDaily(ctx context.Context, day time.Time) error {
	date := day.Format(time.DateOnly)
	if _, err := os.Stat(s.pathOf(Daily, date)); !s.changed.Swap(false) && err == nil {
		return nil
	}
	err := s.keep(ctx, Daily, date)
	if err != nil {
		s.changed.Store(true)
	}
	return err
}

func (s *Store) pathOf(occasion Occasion, label string) string {
	return s.path(backupsFolder, string(occasion)+"-"+label+".db")
}

func stamp() string { return time.Now().Format("20060102-150405.000") }

// keep makes a backup, and only then deletes the oldest of its occasion.
func (s *Store) keep(ctx context.Context, occasion Occasion, label string) error {
	if err := os.MkdirAll(s.path(backupsFolder), 0o700); err != nil {
		return err
	}
	made := s.pathOf(occasion, label)
	if err := snapshotAtomically(ctx, s.path(databaseFile), made); err != nil {
		return err
	}
	syncFolder(s.path(backupsFolder))
	older, err := s.Backups()
	// The new one is spared by its name, since the clock may have been put back.
	older = slices.DeleteFunc(older, func(b Backup) bool {
		return b.Occasion != occasion || s.path(backupsFolder, b.Name) == made
	})
	for _, backup := range older[min(len(older), kept[occasion]-1):] {
		err = errors.Join(err, os.Remove(s.path(backupsFolder, backup.Name)))
	}
	return err
}

// snapshot copies a database, as it is at one moment, into an empty file. Any process may go on writing to it.
func snapshot(ctx context.Context, from, to string) error {
	return visit(from, readOnly, func(db *sql.DB) error {
		_, err := db.ExecContext(ctx, `VACUUM INTO ?`, to)
		return err
	})
}

func snapshotAtomically(ctx context.Context, from, to string) error {
	return createAtomically(to, func(part *os.File) error { return snapshot(ctx, from, part.Name()) })
}
