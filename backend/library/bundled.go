package library

import (
	"io/fs"
	"slices"

	"golang.org/x/sync/errgroup"

	"parlor/backend/store"
)

// addBundled gives each file a fixed id, so that one which the host has deleted stays deleted.
func (l *Library) addBundled(format Format) error {
	files, err := fs.Glob(format.Bundled, "*")
	if err != nil {
		return err
	}
	documents := make([]*store.Document, len(files))
	var reading errgroup.Group
	for i, file := range files {
		reading.Go(func() (err error) {
			documents[i], err = l.readBundled(format, file)
			return err
		})
	}
	if err := reading.Wait(); err != nil {
		return err
	}
	for _, document := range slices.Backward(documents) { // The newest is listed first.
		if document != nil && err == nil {
			err = l.store.AddDocument(*document)
		}
	}
	return err
}

// readBundled stores the file's media. It returns nil for one that the library has had before.
func (l *Library) readBundled(format Format, file string) (*store.Document, error) {
	document := &store.Document{ID: "bundled-" + file, Kind: format.Kind}
	if had, err := l.store.HadDocument(document.ID); had || err != nil {
		return nil, err
	}
	data, err := fs.ReadFile(format.Bundled, file)
	if err != nil {
		return nil, err
	}
	draft, err := format.Read(file, data)
	if err != nil {
		return nil, err
	}
	document.Name = draft.Name
	if document.Body, err = draft.Body(draft.Name); err != nil {
		return nil, err
	}
	return document, l.addMedia(draft)
}
