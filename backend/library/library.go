// Package library holds the host's content, whatever game it is for: documents, their media, and imports that wait
// for a yes.
package library

import (
	"errors"
	"fmt"
	"io/fs"
	"sync"

	"parlor/backend/library/gather"
	"parlor/backend/store"
)

// Entry is a document in a list of them.
type Entry struct {
	ID   string `json:"id"`
	Kind string `json:"kind"`
	Name string `json:"name"`
	// Outline is in the shape that the kind gives it. It is absent for a document that cannot be read.
	Outline any `json:"outline,omitzero"`
}

// Library is safe for concurrent use.
type Library struct {
	// Web is where imports download their links from. Without it they download none. Set it before the first offer.
	Web *gather.Web

	store   *store.Store
	formats []Format
	// taking is held while a file is being offered, and accepting while one is being stored.
	taking, accepting sync.Mutex

	mu     sync.Mutex
	offers []*offer
	// addresses maps media ids to their random addresses, and ids the other way.
	addresses, ids map[string]string
}

// Open returns the store's library, with any bundled content that it has not had before.
func Open(s *store.Store, formats ...Format) (*Library, error) {
	l := &Library{store: s, formats: formats, addresses: map[string]string{}, ids: map[string]string{}}
	for _, format := range formats {
		if err := l.addBundled(format); err != nil {
			return nil, fmt.Errorf("add the bundled content: %w", err)
		}
	}
	return l, nil
}

// addBundled gives each file a fixed id, so that one which the host has deleted stays deleted.
func (l *Library) addBundled(format Format) error {
	files, err := fs.Glob(format.Bundled, "*")
	for _, file := range files {
		id := "bundled-" + file
		if _, err := l.store.Document(id); !errors.Is(err, store.ErrNotFound) {
			continue
		}
		data, err := fs.ReadFile(format.Bundled, file)
		if err != nil {
			return err
		}
		draft, err := format.Read(file, data)
		if err != nil {
			return err
		}
		document := store.Document{ID: id, Kind: format.Kind, Name: draft.Name}
		if document.Body, err = draft.Body(draft.Name); err != nil {
			return err
		}
		if err := l.addMedia(draft); err != nil {
			return err
		}
		if err := l.store.AddDocument(document); err != nil {
			return err
		}
	}
	return err
}

// addMedia comes first, so that a document never names a file which is not there.
func (l *Library) addMedia(draft Draft) error {
	for _, file := range draft.Media {
		if err := l.store.AddMedia(file.ID, file.Type, file.Data); err != nil {
			return err
		}
	}
	return nil
}

// Close forgets the offers, and ends their downloads.
func (l *Library) Close() {
	for _, o := range l.waiting() {
		l.Decline(o.id)
	}
}

// List returns every document, newest first.
func (l *Library) List() ([]Entry, error) {
	documents, err := l.store.Documents()
	entries := make([]Entry, len(documents))
	for i, d := range documents {
		entries[i] = Entry{ID: d.ID, Kind: d.Kind, Name: d.Name}
		if format := l.format(d.Kind); format.Outline != nil {
			entries[i].Outline, _ = format.Outline(d.Body) // One damaged document must not hide the rest.
		}
	}
	return entries, err
}

// Document returns one document.
func (l *Library) Document(id string) (store.Document, error) { return l.store.Document(id) }

// Delete takes a document out of the library. Games that played it have their own copy.
func (l *Library) Delete(id string) error { return l.store.BinDocument(id) }
