package store

import (
	"errors"
	"os"
	"path/filepath"

	"golang.org/x/sync/errgroup"
)

const mediaFolder = "media"

// Media is a file, whose ID is its SHA-256.
type Media struct {
	ID, Type string
	Data     []byte
}

// AddMedia is [Store.AddAllMedia] for one file.
func (s *Store) AddMedia(id, mimeType string, data []byte) error {
	return s.AddAllMedia([]Media{{id, mimeType, data}})
}

// AddAllMedia stores files. They are whole on disk before the database names them.
func (s *Store) AddAllMedia(files []Media) error {
	if len(files) == 0 {
		return nil
	}
	const atOnce = 8 // Each waits for the disk, which can serve several such waits together.
	folder := filepath.Join(s.dir, mediaFolder)
	var writing errgroup.Group
	writing.SetLimit(atOnce)
	for _, file := range files {
		writing.Go(func() error { return writeAtomically(folder, file.ID, file.Data) })
	}
	if err := writing.Wait(); err != nil {
		return unsaved(err)
	}
	// The new names must survive a power cut too. Windows cannot sync a folder, and does not need to.
	if dir, err := os.Open(filepath.Clean(folder)); err == nil {
		_, _ = dir.Sync(), dir.Close()
	}
	return s.write(func(b *batch) {
		for _, file := range files {
			b.exec(`INSERT INTO media (id, type) VALUES (?, ?) ON CONFLICT DO NOTHING`, file.ID, file.Type)
		}
	})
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
