package store

import (
	"crypto/rand"
	"time"
)

// Document is a piece of content in the library: a board, say.
type Document struct {
	ID, Kind, Name string
	Body           []byte // JSON, in the shape that its kind gives it
	UpdatedAt      int64
}

const selectDocuments = `SELECT id, kind, name, body, updated_at FROM documents WHERE binned_at IS NULL`

func documentFields(d *Document) []any { return []any{&d.ID, &d.Kind, &d.Name, &d.Body, &d.UpdatedAt} }

// Documents lists the library, newest first.
func (s *Store) Documents() ([]Document, error) {
	return list(s, documentFields, selectDocuments+` ORDER BY updated_at DESC, rowid DESC`)
}

// DocumentNames lists the names in use by a kind.
func (s *Store) DocumentNames(kind string) ([]string, error) {
	return list(s, whole[string], `SELECT name FROM documents WHERE binned_at IS NULL AND kind = ?`, kind)
}

// Document returns one document.
func (s *Store) Document(id string) (Document, error) {
	return one(s, documentFields, selectDocuments+` AND id = ?`, id)
}

// AddDocument stores a document, unless one with its id is or was in the library.
func (s *Store) AddDocument(d Document) error {
	return s.exec(`INSERT INTO documents (id, kind, name, body, updated_at) VALUES (?, ?, ?, ?, ?) ON CONFLICT DO NOTHING`,
		d.ID, d.Kind, d.Name, string(d.Body), time.Now().UnixMilli())
}

// BinDocument takes a document out of the library. Its row stays.
func (s *Store) BinDocument(id string) error {
	return s.exec(`UPDATE documents SET binned_at = ? WHERE id = ?`, time.Now().UnixMilli(), id)
}

// PutDocuments stores all the documents or none. What one of them replaces is kept in the bin, under a new id.
func (s *Store) PutDocuments(documents ...Document) error {
	now := time.Now().UnixMilli()
	return s.write(func(b *batch) {
		for _, d := range documents {
			b.exec(`INSERT INTO documents (id, kind, name, body, updated_at, binned_at)
				SELECT ?, kind, name, body, updated_at, ? FROM documents WHERE id = ?`, rand.Text(), now, d.ID)
			b.exec(`INSERT INTO documents (id, kind, name, body, updated_at) VALUES (?, ?, ?, ?, ?) ON CONFLICT DO UPDATE
				SET name = excluded.name, body = excluded.body, updated_at = excluded.updated_at, binned_at = NULL`,
				d.ID, d.Kind, d.Name, string(d.Body), now)
		}
	})
}
