package library

import (
	"io/fs"
	"runtime/debug"
	"slices"

	"parlor/backend/store"
)

// addBundled gives each file a fixed id, so that one which the host has deleted stays deleted.
func (l *Library) addBundled(format Format) error {
	files, err := fs.Glob(format.Bundled, "*")
	if err != nil {
		return err
	}
	for _, file := range slices.Backward(files) { // The newest is listed first.
		id := "bundled-" + file
		if had, err := l.store.HadDocument(id); err != nil {
			return err
		} else if had {
			continue
		}
		if err := l.install(format, file, id); err != nil {
			return err
		}
		// Checking a file's pictures leaves more garbage than a whole game, and would set the peak of the night.
		debug.FreeOSMemory()
	}
	return nil
}

func (l *Library) install(format Format, file, id string) error {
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
	return l.store.AddDocument(document)
}
