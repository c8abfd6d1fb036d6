package store

import (
	"archive/zip"
	"bytes"
	"compress/flate"
	"context"
	"crypto/sha256"
	"database/sql"
	"encoding/hex"
	"errors"
	"io"
	"io/fs"
	"log/slog"
	"os"
	"path"
	"path/filepath"
	"slices"

	"parlor/backend/fault"
)

// The most that a backup's files may unpack to. Parlor writes none that comes near.
const (
	maxDatabase  = 4 << 30
	maxMediaFile = 100 << 20
)

var (
	errNoBackup  = fault.New(fault.Invalid, "That is not a backup of Parlor. Nothing was changed.")
	errBadBackup = fault.New(fault.Invalid, "That backup is damaged or cut short. Nothing was changed.")
	errNotItself = errors.New("the file is not what its name says")
)

// unpack makes a sound database of the newest format at staged, from an archive or an automatic backup, and adds its
// media to the folder. They are named by their content, so they take the place of nothing.
func (s *Store) unpack(ctx context.Context, backup, staged string) error {
	file, err := os.Open(backup)
	if err != nil {
		return fault.New(fault.NotFound, "The backup cannot be read (%v).", err)
	}
	defer file.Close()
	files, err := unpackDatabase(ctx, file, staged)
	if err == nil {
		err = visit(staged, "", makeFit)
	}
	if err == nil {
		err = s.unpackMedia(ctx, files, staged)
	}
	_, garbled := errors.AsType[flate.CorruptInputError](err)
	if garbled || isCorrupt(err) || errors.Is(err, zip.ErrFormat) || errors.Is(err, zip.ErrChecksum) ||
		errors.Is(err, zip.ErrAlgorithm) || errors.Is(err, io.ErrUnexpectedEOF) {
		return errBadBackup
	}
	return err
}

// unpackDatabase returns the files among which the backup's media folder is.
func unpackDatabase(ctx context.Context, backup *os.File, staged string) (fs.FS, error) {
	head := make([]byte, 16)
	_, _ = backup.ReadAt(head, 0) // What is too short is neither.
	if bytes.HasPrefix(head, []byte("SQLite format 3")) {
		folder := filepath.Dir(backup.Name())
		if filepath.Base(folder) == backupsFolder {
			folder = filepath.Dir(folder)
		}
		return os.DirFS(folder), snapshot(ctx, backup.Name(), staged)
	}
	if !bytes.HasPrefix(head, []byte("PK")) {
		return nil, errNoBackup
	}
	info, err := backup.Stat()
	if err != nil {
		return nil, err
	}
	files, err := zip.NewReader(backup, info.Size())
	if err != nil {
		return nil, errBadBackup
	}
	database, err := openUpTo(files, databaseFile, maxDatabase)
	if errors.Is(err, fs.ErrNotExist) {
		return nil, errNoBackup
	} else if err != nil {
		return nil, err
	}
	defer database.Close()
	return files, copyAtomically(staged, database)
}

// openUpTo trusts the size that an archive states, since archive/zip reads no further.
func openUpTo(files fs.FS, name string, limit int64) (fs.File, error) {
	info, err := fs.Stat(files, name)
	if err != nil {
		return nil, err
	}
	if info.Size() < 0 || info.Size() > limit {
		return nil, fault.New(fault.TooLarge,
			"A file in that backup unpacks to more than %d MB, the most that Parlor restores.", limit>>20)
	}
	return files.Open(name)
}

// makeFit upgrades a backup's database, and refuses one that is damaged or some other program's.
func makeFit(db *sql.DB) error {
	if err := check(db, "integrity_check"); err != nil {
		return err
	}
	const selectTables = `SELECT name FROM sqlite_schema WHERE type = 'table'`
	if tables, err := listIn(db, whole[string], selectTables); err != nil {
		return err
	} else if !slices.Contains(tables, "documents") || !slices.Contains(tables, "steps") {
		return errNoBackup
	}
	return upgrade(db, migrations, func(stored int64) error {
		if stored == 0 {
			return errNoBackup
		}
		return nil
	})
}

func (s *Store) unpackMedia(ctx context.Context, files fs.FS, staged string) error {
	ids, err := mediaOf(staged)
	if err != nil {
		return err
	}
	defer syncFolder(s.path(mediaFolder))
	for _, id := range ids {
		err := s.unpackMediaFile(files, id)
		if errors.Is(err, fs.ErrNotExist) || errors.Is(err, errNotItself) {
			// It was lost before the backup was made. The editor points out the clue that lacks it.
			slog.Warn("a backup lacks a media file", "id", id, "error", err)
		} else if err := errors.Join(err, ctx.Err()); err != nil {
			return err
		}
	}
	return nil
}

func (s *Store) unpackMediaFile(files fs.FS, id string) error {
	name := path.Join(mediaFolder, id)
	if copyIfItself(io.Discard, os.DirFS(s.dir), name) == nil {
		return nil
	}
	return createAtomically(s.path(name), func(part *os.File) error { return copyIfItself(part, files, name) })
}

// copyIfItself fails for a media file whose content does not have the hash that it is named by.
func copyIfItself(to io.Writer, files fs.FS, name string) error {
	file, err := openUpTo(files, name, maxMediaFile)
	if err != nil {
		return err
	}
	defer file.Close()
	sum := sha256.New()
	if _, err := io.Copy(io.MultiWriter(to, sum), file); err != nil {
		return err
	}
	if hex.EncodeToString(sum.Sum(nil)) != path.Base(name) {
		return errNotItself
	}
	return nil
}
