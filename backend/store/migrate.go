package store

import (
	"context"
	"database/sql"
	"embed"
	"fmt"
	"io/fs"

	"github.com/pressly/goose/v3"

	"parlor/backend/fault"
)

// A migration that has been released is never edited: add the next one.
//
//go:embed migrations/*.sql
var migrations embed.FS

var errNewer = fault.New(fault.Unavailable, "This data was saved by a newer Parlor. Update Parlor to open it.")

func (s *Store) migrate(files fs.FS) error {
	return upgrade(s.writer, files, func(stored int64) error {
		if stored == 0 {
			return nil
		}
		if err := s.keep(context.Background(), BeforeUpgrade, fmt.Sprint(stored, "-", stamp())); err != nil {
			return fmt.Errorf("back up before the upgrade: %w", err)
		}
		return nil
	})
}

// upgrade brings a database to the newest format. If there is anything to do, it first calls before with the format
// that is stored, which is 0 for an empty database.
func upgrade(db *sql.DB, files fs.FS, before func(stored int64) error) error {
	ctx := context.Background()
	folder, err := fs.Sub(files, "migrations")
	if err != nil {
		return err
	}
	provider, err := goose.NewProvider(goose.DialectSQLite3, db, folder)
	if err != nil {
		return err
	}
	stored, known, err := provider.GetVersions(ctx)
	switch {
	case err != nil || stored == known:
		return err
	case stored > known:
		return errNewer
	}
	if err := before(stored); err != nil {
		return err
	}
	_, err = provider.Up(ctx)
	return err
}
