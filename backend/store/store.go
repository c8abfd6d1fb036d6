// Package store keeps everything that must last, in one data folder: a SQLite database and media files.
package store

import (
	"context"
	"database/sql"
	"errors"
	"fmt"
	"log/slog"
	"net/url"
	"os"
	"path/filepath"
	"runtime"
	"strings"
	"sync"
	"sync/atomic"
	"syscall"

	"github.com/gofrs/flock"
	"modernc.org/sqlite"
	sqlite3 "modernc.org/sqlite/lib"

	"parlor/backend/fault"
)

// ErrLocked is returned for a data folder that another process has open.
var ErrLocked = fault.New(fault.Unavailable, "Parlor is already running with this data folder.")

// ErrNotFound is returned for a row that does not exist.
var ErrNotFound = fault.New(fault.NotFound, "That is not here any more.")

// ErrFull is returned for a write that the disk has no room for.
var ErrFull = fault.New(fault.Unavailable, "The disk is full, so that was not saved. Free some space and try again.")

const (
	databaseFile = "parlor.db"
	lockFile     = "lock"

	pragmas = "_pragma=busy_timeout(5000)&_pragma=journal_mode(WAL)&_pragma=synchronous(FULL)&_pragma=foreign_keys(1)" +
		"&_pragma=secure_delete(1)"
	// readOnly never writes to the database, not even to fold its journal into it.
	readOnly = "_pragma=busy_timeout(5000)&mode=ro"
	// maxReaders bounds the memory of a hall that reconnects all at once.
	maxReaders = 4
)

// Store is an open data folder. It is safe for concurrent use. Its calls take no context: a write that has begun
// must not be given up because the page that asked for it has gone.
type Store struct {
	dir            string
	lock           *flock.Flock
	writer, reader *sql.DB

	changed atomic.Bool  // since the last daily backup
	adding  sync.RWMutex // shared by those who add media, and held alone to delete any
}

// Open locks the folder, creating it if need be, and brings its database up to date. It follows data that has been
// moved, and starts afresh beside a damaged database; see [Store.Damage].
func Open(dir string) (*Store, error) {
	dir, err := Locate(dir)
	if err != nil {
		return nil, err
	}
	s, err := claim(dir)
	if err != nil {
		return nil, err
	}
	if err = s.setAsideIfDamaged(); err == nil {
		err = s.connect()
	}
	if err != nil {
		return nil, errors.Join(err, s.Close())
	}
	return s, nil
}

// claim returns a store that has its folder, and no database yet.
func claim(dir string) (*Store, error) {
	for _, folder := range []string{mediaFolder, backupsFolder} {
		if err := os.MkdirAll(filepath.Join(dir, folder), 0o700); err != nil {
			return nil, fmt.Errorf("create the data folder: %w", err)
		}
	}
	s := &Store{dir: dir, lock: flock.New(filepath.Join(dir, lockFile))}
	if locked, err := s.lock.TryLock(); err != nil {
		return nil, fmt.Errorf("lock the data folder: %w", err)
	} else if !locked {
		return nil, ErrLocked
	}
	return s, nil
}

// Dir is where the data is.
func (s *Store) Dir() string { return s.dir }

func (s *Store) path(names ...string) string { return filepath.Join(s.dir, filepath.Join(names...)) }

// uri names the database at an absolute path.
func uri(path, options string) string {
	return (&url.URL{Scheme: "file", Path: "/" + strings.TrimPrefix(filepath.ToSlash(path), "/"), RawQuery: options}).
		String()
}

// visit opens a database for the length of one job.
func visit(path, options string, job func(db *sql.DB) error) error {
	db, err := sql.Open("sqlite", uri(path, options))
	if err != nil {
		return err
	}
	db.SetMaxOpenConns(1)
	return errors.Join(job(db), db.Close())
}

func (s *Store) connect() (err error) {
	path := s.path(databaseFile)
	if s.writer, err = sql.Open("sqlite", uri(path, pragmas+"&_txlock=immediate")); err != nil {
		return err
	}
	s.writer.SetMaxOpenConns(1)
	if s.reader, err = sql.Open("sqlite", uri(path, pragmas+"&_pragma=query_only(1)")); err != nil {
		return err
	}
	s.reader.SetMaxOpenConns(maxReaders)
	s.reader.SetMaxIdleConns(maxReaders)
	if err := s.migrate(migrations); err != nil {
		return fmt.Errorf("open %s: %w", path, err)
	}
	return nil
}

// Close releases the folder.
func (s *Store) Close() (err error) {
	for _, db := range []*sql.DB{s.reader, s.writer} {
		if db != nil {
			err = errors.Join(err, db.Close())
		}
	}
	return errors.Join(err, s.lock.Unlock())
}

// batch is a transaction that remembers its first failure.
type batch struct {
	tx  *sql.Tx
	err error
}

func (b *batch) exec(query string, args ...any) {
	if b.err == nil {
		_, b.err = b.tx.ExecContext(context.Background(), query, args...)
	}
}

// write is on disk when it returns nil, and has changed nothing when it does not.
func (s *Store) write(fill func(b *batch)) error {
	tx, err := s.writer.BeginTx(context.Background(), nil)
	if err != nil {
		return unsaved(err)
	}
	b := &batch{tx: tx}
	fill(b)
	if b.err != nil {
		_ = tx.Rollback() // SQLite may have rolled back already, and the first error is the one that matters.
		return unsaved(b.err)
	}
	defer s.changed.Store(true)
	return unsaved(tx.Commit())
}

func (s *Store) exec(query string, args ...any) error {
	return s.write(func(b *batch) { b.exec(query, args...) })
}

// unsaved puts a failed write in words for the host.
func unsaved(err error) error {
	if err == nil {
		return nil
	}
	slog.Error("could not save", "error", err)
	switch {
	case IsFull(err):
		return ErrFull
	case isCorrupt(err):
		return fault.New(fault.Unavailable,
			"Parlor's data is damaged, so that was not saved. Start Parlor again, and it will offer its last backup.")
	default:
		return fault.New(fault.Unavailable, "That could not be saved (%v).", err)
	}
}

// IsFull reports whether the cause of an error is a full disk.
func IsFull(err error) bool {
	const windowsDiskFull = syscall.Errno(112)
	return errors.Is(err, ErrFull) || errors.Is(err, syscall.ENOSPC) || errors.Is(err, syscall.EDQUOT) ||
		(runtime.GOOS == "windows" && errors.Is(err, windowsDiskFull)) || sqliteCode(err) == sqlite3.SQLITE_FULL
}

// sqliteCode is the primary result code in an error, or 0.
func sqliteCode(err error) int {
	if failure, ok := errors.AsType[*sqlite.Error](err); ok {
		return failure.Code() & 0xff
	}
	return 0
}

// list runs a query. For each row, fields returns where its columns go.
func list[T any](s *Store, fields func(*T) []any, query string, args ...any) ([]T, error) {
	return listIn(s.reader, fields, query, args...)
}

func listIn[T any](db *sql.DB, fields func(*T) []any, query string, args ...any) ([]T, error) {
	rows, err := db.QueryContext(context.Background(), query, args...)
	if err != nil {
		return nil, err
	}
	defer rows.Close()
	var all []T
	for rows.Next() {
		var row T
		if err := rows.Scan(fields(&row)...); err != nil {
			return nil, err
		}
		all = append(all, row)
	}
	return all, rows.Err()
}

// one is [list] for a single row.
func one[T any](s *Store, fields func(*T) []any, query string, args ...any) (row T, err error) {
	err = s.reader.QueryRowContext(context.Background(), query, args...).Scan(fields(&row)...)
	if errors.Is(err, sql.ErrNoRows) {
		err = ErrNotFound
	}
	return row, err
}

func whole[T any](value *T) []any { return []any{value} }
