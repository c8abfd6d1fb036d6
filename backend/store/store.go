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
	"strings"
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

const (
	pragmas = "_pragma=busy_timeout(5000)&_pragma=journal_mode(WAL)&_pragma=synchronous(FULL)&_pragma=foreign_keys(1)"
	// maxReaders bounds the memory of a hall that reconnects all at once.
	maxReaders = 4
)

// Store is an open data folder. It is safe for concurrent use. Its calls take no context: a write that has begun
// must not be given up because the page that asked for it has gone.
type Store struct {
	dir            string
	lock           *flock.Flock
	writer, reader *sql.DB
}

// Open locks the folder, creating it if need be, and brings its database up to date.
func Open(dir string) (*Store, error) {
	dir, err := filepath.Abs(dir)
	if err == nil {
		err = os.MkdirAll(filepath.Join(dir, mediaFolder), 0o700)
	}
	if err != nil {
		return nil, fmt.Errorf("create the data folder: %w", err)
	}
	s := &Store{dir: dir, lock: flock.New(filepath.Join(dir, "lock"))}
	if locked, err := s.lock.TryLock(); err != nil {
		return nil, fmt.Errorf("lock the data folder: %w", err)
	} else if !locked {
		return nil, ErrLocked
	}
	if err := s.connect(); err != nil {
		return nil, errors.Join(err, s.Close())
	}
	return s, nil
}

func (s *Store) connect() (err error) {
	path := filepath.Join(s.dir, "parlor.db")
	uri := url.URL{Scheme: "file", Path: "/" + strings.TrimPrefix(filepath.ToSlash(path), "/"), RawQuery: pragmas}
	if s.writer, err = sql.Open("sqlite", uri.String()+"&_txlock=immediate"); err != nil {
		return err
	}
	s.writer.SetMaxOpenConns(1)
	if s.reader, err = sql.Open("sqlite", uri.String()+"&_pragma=query_only(1)"); err != nil {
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
	failure, ok := errors.AsType[*sqlite.Error](err)
	if errors.Is(err, syscall.ENOSPC) || (ok && failure.Code() == sqlite3.SQLITE_FULL) {
		return fault.New(fault.Unavailable, "The disk is full, so that was not saved. Free some space and try again.")
	}
	return fault.New(fault.Unavailable, "That could not be saved (%v).", err)
}

// list runs a query. For each row, fields returns where its columns go.
func list[T any](s *Store, fields func(*T) []any, query string, args ...any) ([]T, error) {
	rows, err := s.reader.QueryContext(context.Background(), query, args...)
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
