package store

import (
	"context"
	"errors"
	"io/fs"
	"log/slog"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"parlor/backend/fault"
)

// forwardingFile is left in a folder whose data has moved, and holds the path of where it went.
const forwardingFile = "moved-to.txt"

var dataFolders = []string{mediaFolder, backupsFolder, damagedFolder}

// Locate returns the absolute path of the folder that holds the data of home: itself, unless that has been moved.
func Locate(home string) (string, error) {
	home, err := filepath.Abs(home)
	forwarding := filepath.Join(home, forwardingFile)
	if err != nil || !exists(forwarding) {
		return home, err
	}
	address, err := os.ReadFile(forwarding)
	if err != nil {
		return "", err
	}
	// Starting afresh would look as if every board were lost, when a drive is only unplugged.
	dir := strings.TrimSpace(string(address))
	if !filepath.IsAbs(dir) || !exists(filepath.Join(dir, mediaFolder)) {
		return "", fault.New(fault.Unavailable, "Your boards and games were moved to %s, which is not there now. "+
			"Connect its drive and try again. To start with an empty library instead, delete %s.", dir, forwarding)
	}
	return dir, nil
}

// Destination says which folder the data of home would move to if its owner chose one, or why it cannot. A folder
// that has other files gets one inside it.
func (s *Store) Destination(home, chosen string) (string, error) {
	if !filepath.IsAbs(chosen) {
		return "", fault.New(fault.Invalid, "Give the whole path of a folder, like %s.", s.dir)
	}
	dir := filepath.Clean(chosen)
	taken := func() bool { return exists(filepath.Join(dir, databaseFile)) }
	occupied := func() bool {
		files, _ := os.ReadDir(dir) // Creating it will say what is wrong.
		return len(files) > 0 && !sameFile(dir, home)
	}
	if !taken() && occupied() {
		dir = filepath.Join(dir, "Parlor")
	}
	for parent, child := dir, ""; parent != child; parent, child = filepath.Dir(parent), parent {
		if sameFile(parent, s.dir) {
			return "", fault.New(fault.Invalid, "Your data is in that folder already. Choose one outside it.")
		}
	}
	if taken() || occupied() {
		return "", fault.New(fault.Taken, "%s has files in it already. Choose an empty folder.", dir)
	}
	return dir, nil
}

// Move takes the data of home to a [Store.Destination], where [Open] finds it from then on. It returns the store
// there, and this one is closed. If it fails, nothing has changed. After a crash the data is whole in one place or
// the other.
func (s *Store) Move(home, dir string) (*Store, error) {
	moved, err := claim(dir)
	if err == nil {
		if err = s.handOver(home, moved); err != nil {
			moved.abandon()
		}
	}
	if IsFull(err) {
		return nil, fault.New(fault.Unavailable, "There is not enough room in %s. Nothing was moved.", dir)
	} else if err != nil {
		return nil, fault.New(fault.Unavailable, "Nothing was moved: %v.", err)
	}
	s.abandon()
	return moved, nil
}

// handOver has the one writer to itself, so that no write is left behind.
func (s *Store) handOver(home string, to *Store) error {
	ctx := context.Background()
	writer, err := s.writer.Conn(ctx)
	if err != nil {
		return err
	}
	defer writer.Close()
	for _, folder := range dataFolders {
		if err := copyFolder(s.path(folder), to.path(folder)); err != nil {
			return err
		}
	}
	if err := snapshotAtomically(ctx, s.path(databaseFile), to.path(databaseFile)); err != nil {
		return err
	}
	syncFolder(to.dir)
	if err := to.connect(); err != nil {
		return err
	}
	if forwarding := filepath.Join(home, forwardingFile); sameFile(home, to.dir) {
		err = os.Remove(forwarding)
	} else {
		err = copyAtomically(forwarding, strings.NewReader(to.dir+"\n"))
	}
	if err == nil {
		syncFolder(home)
		_ = s.writer.Close() // Writes that have been waiting must fail.
	}
	return err
}

// copyFolder keeps the files' times, which say how old a backup is.
func copyFolder(from, to string) error {
	if !exists(from) {
		return nil
	}
	defer syncFolder(to)
	return fs.WalkDir(os.DirFS(from), ".", func(name string, entry fs.DirEntry, err error) error {
		if err != nil || strings.HasSuffix(name, ".part") {
			return err
		}
		if entry.IsDir() {
			return os.MkdirAll(filepath.Join(to, name), 0o700)
		}
		return copyFile(filepath.Join(from, name), filepath.Join(to, name))
	})
}

func copyFile(from, to string) error {
	file, err := os.Open(from)
	if err != nil {
		return err
	}
	defer file.Close()
	info, err := file.Stat()
	if err == nil {
		err = copyAtomically(to, file)
	}
	if err == nil {
		_ = os.Chtimes(to, info.ModTime(), info.ModTime()) // Some network drives refuse.
	}
	return err
}

// abandon closes a store whose data is whole elsewhere, and deletes its files.
func (s *Store) abandon() {
	err := s.Close()
	for _, name := range slices.Concat(databaseFiles, dataFolders, []string{lockFile}) {
		err = errors.Join(err, os.RemoveAll(s.path(name)))
	}
	if err != nil {
		slog.Warn("could not delete a spare copy of the data", "folder", s.dir, "error", err)
	}
	_ = os.Remove(s.dir) // It stays if anything else is in it.
}
