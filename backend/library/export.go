package library

import (
	"io"
	"slices"

	"parlor/backend/fault"
	"parlor/backend/library/media"
	"parlor/backend/store"
)

// Exports lists the ways in which a document can be exported.
func (l *Library) Exports(id string) ([]Export, error) {
	document, format, err := l.exportable(id)
	if err != nil {
		return nil, err
	}
	return format.Exports(document.Body)
}

// Export writes a document in one of those ways.
func (l *Library) Export(id, as string) (File, error) {
	document, format, err := l.exportable(id)
	if err != nil {
		return File{}, err
	}
	return format.Export(document.Body, as, l.readMedia)
}

// Template returns a blank document of a kind.
func (l *Library) Template(kind string) (File, error) {
	if format := l.format(kind); format.Template != nil {
		return format.Template()
	}
	return File{}, store.ErrNotFound
}

// format is empty for a kind that this Parlor does not know.
func (l *Library) format(kind string) Format {
	if at := slices.IndexFunc(l.formats, func(f Format) bool { return f.Kind == kind }); at >= 0 {
		return l.formats[at]
	}
	return Format{}
}

func (l *Library) exportable(id string) (store.Document, Format, error) {
	document, err := l.store.Document(id)
	format := l.format(document.Kind)
	if err == nil && format.Export == nil {
		err = fault.New(fault.Invalid, "This Parlor cannot export that.")
	}
	return document, format, err
}

func (l *Library) readMedia(id string) (media.File, error) {
	file, mimeType, err := l.store.OpenMedia(id)
	if err != nil {
		return media.File{}, err
	}
	defer file.Close()
	data, err := io.ReadAll(file)
	return media.File{ID: id, Type: mimeType, Data: data}, err
}
