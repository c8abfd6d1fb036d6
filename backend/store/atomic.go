package store

import (
	"errors"
	"io"
	"os"
	"path/filepath"
)

// partPattern names files that are being written. A crash may leave one behind, for [Store.Collect].
const partPattern = "parlor-*.part"

// createAtomically leaves at path either what was there, or all that fill wrote. The new name survives a power cut
// only after [syncFolder].
func createAtomically(path string, fill func(part *os.File) error) error {
	part, err := os.CreateTemp(filepath.Dir(path), partPattern)
	if err != nil {
		return err
	}
	if err = fill(part); err == nil {
		err = part.Sync()
	}
	if err = errors.Join(err, part.Close()); err == nil {
		err = os.Rename(part.Name(), path)
	}
	if err != nil {
		_ = os.Remove(part.Name()) // The first error is the one that matters.
	}
	return err
}

func copyAtomically(path string, from io.Reader) error {
	return createAtomically(path, func(part *os.File) error {
		_, err := io.Copy(part, from)
		return err
	})
}

// syncFolder has no error: Windows cannot sync a folder, and does not need to.
func syncFolder(path string) {
	if folder, err := os.Open(filepath.Clean(path)); err == nil {
		_, _ = folder.Sync(), folder.Close()
	}
}

// withScratch lends an empty file in a folder.
func withScratch(folder string, use func(path string) error) error {
	scratch, err := os.CreateTemp(folder, partPattern)
	if err != nil {
		return err
	}
	defer os.Remove(scratch.Name())
	if err := scratch.Close(); err != nil {
		return err
	}
	return use(scratch.Name())
}
