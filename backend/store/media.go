package store

import (
	"errors"
	"os"
	"path/filepath"
)

const mediaFolder = "media"

// AddMedia stores a file under its id, which is its SHA-256. The file is whole on disk before the database names it.
func (s *Store) AddMedia(id, mimeType string, data []byte) error {
	if err := writeAtomically(filepath.Join(s.dir, mediaFolder), id, data); err != nil {
		return unsaved(err)
	}
	return s.exec(`INSERT INTO media (id, type) VALUES (?, ?) ON CONFLICT DO NOTHING`, id, mimeType)
}

// OpenMedia opens a stored file. The caller closes it.
func (s *Store) OpenMedia(id string) (file *os.File, mimeType string, err error) {
	if mimeType, err = one(s, whole[string], `SELECT type FROM media WHERE id = ?`, id); err != nil {
		return nil, "", err
	}
	file, err = os.OpenInRoot(filepath.Join(s.dir, mediaFolder), id)
	return file, mimeType, err
}

func writeAtomically(folder, name string, data []byte) error {
	part, err := os.CreateTemp(folder, "*.part")
	if err != nil {
		return err
	}
	_, err = part.Write(data)
	if err = errors.Join(err, part.Sync(), part.Close()); err == nil {
		err = os.Rename(part.Name(), filepath.Join(folder, name))
	}
	if err != nil {
		return errors.Join(err, os.Remove(part.Name()))
	}
	// The new name must survive a power cut too. Windows cannot sync a folder, and does not need to.
	if dir, err := os.Open(filepath.Clean(folder)); err == nil {
		_, _ = dir.Sync(), dir.Close()
	}
	return nil
}

// HasMedia reports whether a file is stored, and still on disk.
func (s *Store) HasMedia(id string) bool {
	file, _, err := s.OpenMedia(id)
	if err == nil {
		_ = file.Close() // It was only opened.
	}
	return err == nil
}
