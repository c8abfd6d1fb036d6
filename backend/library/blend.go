package library

import (
	"encoding/json"
	"io"

	"parlor/backend/library/gather"
)

// Blended is what a document would be with a file taken into it.
type Blended struct {
	Body json.RawMessage `json:"body"`
	// Preview is what an import of that file would show.
	Preview any `json:"preview"`
}

// Blend reads a file as the document's own kind. It stores only the file's media: the editor saves the rest, as a
// step that can be undone. A size that is not known is negative.
func (l *Library) Blend(id, fileName string, file io.Reader, size int64) (Blended, error) {
	document, err := l.store.Document(id)
	if err != nil {
		return Blended{}, err
	}
	data, err := readAll(file, size)
	if err != nil {
		return Blended{}, err
	}
	format := l.format(document.Kind)
	if format.Inspect == nil {
		return Blended{}, errNotEditable
	}
	draft, err := format.read(Source{Name: fileName, Data: data, Gatherer: gather.New(nil)})
	if err != nil {
		return Blended{}, err
	} else if draft.Over == nil {
		return Blended{}, errNotEditable
	}
	body, err := draft.Over(document.Body)
	if err != nil {
		return Blended{}, err
	}
	return Blended{body, draft.Preview}, l.addMedia(draft)
}
