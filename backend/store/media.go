package store

import (
	"bytes"
	"os"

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
	s.adding.RLock()
	defer s.adding.RUnlock()
	var writing errgroup.Group
	writing.SetLimit(atOnce)
	for _, file := range files {
		writing.Go(func() error { return copyAtomically(s.path(mediaFolder, file.ID), bytes.NewReader(file.Data)) })
	}
	if err := writing.Wait(); err != nil {
		return unsaved(err)
	}
	syncFolder(s.path(mediaFolder))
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
	file, err = os.OpenInRoot(s.path(mediaFolder), id)
	return file, mimeType, err
}

// HasMedia reports whether a file is stored, and still on disk.
func (s *Store) HasMedia(id string) bool {
	file, _, err := s.OpenMedia(id)
	if err == nil {
		_ = file.Close() // It was only opened.
	}
	return err == nil
}
