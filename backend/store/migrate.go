package store

import (
	"context"
	"embed"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"time"

	"github.com/pressly/goose/v3"

	"parlor/backend/fault"
)

// A migration that has been released is never edited: add the next one.
//
//go:embed migrations/*.sql
var migrations embed.FS

func (s *Store) migrate(files fs.FS) error {
	ctx := context.Background()
	folder, err := fs.Sub(files, "migrations")
	if err != nil {
		return err
	}
	provider, err := goose.NewProvider(goose.DialectSQLite3, s.writer, folder)
	if err != nil {
		return err
	}
	stored, known, err := provider.GetVersions(ctx)
	switch {
	case err != nil || stored == known:
		return err
	case stored > known:
		return fault.New(fault.Unavailable, "This data was saved by a newer Parlor. Update Parlor to open it.")
	case stored > 0:
		if err := s.backUp(ctx, stored); err != nil {
			return fmt.Errorf("back up before the upgrade: %w", err)
		}
	}
	_, err = provider.Up(ctx)
	return err
}

func (s *Store) backUp(ctx context.Context, version int64) error {
	folder := filepath.Join(s.dir, "backups")
	if err := os.MkdirAll(folder, 0o700); err != nil {
		return err
	}
	name := fmt.Sprintf("format-%d-%s.db", version, time.Now().Format("20060102-150405.000"))
	_, err := s.writer.ExecContext(ctx, `VACUUM INTO ?`, filepath.Join(folder, name))
	return err
}
