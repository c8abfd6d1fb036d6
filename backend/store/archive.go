package store

import (
	"archive/zip"
	"context"
	"database/sql"
	"errors"
	"io"
	"io/fs"
	"os"
	"path"
	"path/filepath"
	"time"

	"parlor/backend/fault"
)

// ArchiveExtension ends the name of a backup of everything: a zip file with the database and the media folder.
const ArchiveExtension = ".parlorbackup"

// ArchiveName is what a backup of everything is called, unless its owner says otherwise.
func ArchiveName(day time.Time) string {
	return "Parlor " + day.Format(time.DateOnly) + ArchiveExtension
}

// SaveArchive writes all that a data folder holds to one file, which appears whole or not at all. It takes no lock:
// a Parlor may be running there, in the middle of a game.
func SaveArchive(ctx context.Context, dir, file string) error {
	dir, err := Locate(dir)
	if err != nil {
		return err
	}
	if file, err = filepath.Abs(file); err != nil {
		return err
	}
	switch database := filepath.Join(dir, databaseFile); {
	case !exists(database):
		return fault.New(fault.NotFound, "There is nothing of Parlor's in %s to back up.", dir)
	case sameFile(file, database) || !isReplaceable(file): // Even to read the database would drop SQLite's locks.
		return fault.New(fault.Taken, "%s is there already, and is not a backup. Choose another name.", file)
	case !exists(filepath.Dir(file)):
		return fault.New(fault.NotFound, "There is no folder %s to put the backup in.", filepath.Dir(file))
	}
	// The scratch file goes beside it, since a backup matters most when the data's own disk is full.
	err = createAtomically(file, func(part *os.File) error { return archive(ctx, dir, filepath.Dir(file), part) })
	syncFolder(filepath.Dir(file))
	return unsaved(err)
}

// isReplaceable is true of an earlier backup, and of nothing else that a mistyped name could destroy.
func isReplaceable(file string) bool {
	info, err := os.Stat(file)
	if err != nil || !info.Mode().IsRegular() {
		return err != nil
	}
	if info.Size() == 0 || filepath.Ext(file) == ArchiveExtension {
		return true
	}
	earlier, err := zip.OpenReader(file)
	if err != nil {
		return false
	}
	defer earlier.Close()
	_, err = fs.Stat(earlier, databaseFile)
	return err == nil
}

// WriteArchive is [SaveArchive] to a stream.
func (s *Store) WriteArchive(ctx context.Context, to io.Writer) error {
	return unsaved(archive(ctx, s.dir, s.dir, to))
}

func archive(ctx context.Context, dir, scratchFolder string, to io.Writer) error {
	return withScratch(scratchFolder, func(copied string) error {
		if err := snapshot(ctx, filepath.Join(dir, databaseFile), copied); err != nil {
			return err
		}
		media, err := mediaOf(copied)
		if err != nil {
			return err
		}
		packed := zip.NewWriter(to)
		if err := pack(packed, databaseFile, copied, zip.Deflate); err != nil {
			return err
		}
		for _, id := range media {
			// Media are compressed already. One that has gone was unused, or is no reason to save nothing.
			err := pack(packed, path.Join(mediaFolder, id), filepath.Join(dir, mediaFolder, id), zip.Store)
			if errors.Is(err, fs.ErrNotExist) {
				err = nil
			}
			if err := errors.Join(err, ctx.Err()); err != nil {
				return err
			}
		}
		return packed.Close()
	})
}

// mediaOf lists the files that a database names. An id that is no hash could be a path, and is left out.
func mediaOf(database string) (ids []string, err error) {
	err = visit(database, readOnly, func(db *sql.DB) error {
		ids, err = listIn(db, whole[string], `SELECT id FROM media WHERE length(id) = ? AND id NOT GLOB '*[^0-9a-f]*'`,
			mediaIDLength)
		return err
	})
	return ids, err
}

func pack(packed *zip.Writer, name, source string, method uint16) error {
	file, err := os.Open(source)
	if err != nil {
		return err
	}
	defer file.Close()
	entry, err := packed.CreateHeader(&zip.FileHeader{Name: name, Method: method, Modified: time.Now()})
	if err == nil {
		_, err = io.Copy(entry, file)
	}
	return err
}

func exists(path string) bool {
	_, err := os.Stat(path)
	return err == nil
}

func sameFile(a, b string) bool {
	first, errFirst := os.Stat(a)
	second, errSecond := os.Stat(b)
	return errFirst == nil && errSecond == nil && os.SameFile(first, second)
}
