package store

import "time"

// MaxVersions of a document are kept, besides the one that it is now.
const MaxVersions = 20

// Document is a piece of content in the library: a board, say.
type Document struct {
	ID, Kind, Name string
	Body           []byte // JSON, in the shape that its kind gives it
	UpdatedAt      int64
	// Revision counts saves. Author is the editor that made the last, and BurstAt when its run of saves began.
	Revision int
	Author   string
	BurstAt  int64
	// SavedBy is who made the last save, unless it was the owner.
	SavedBy string
	// Assisted is set if that was an assistant.
	Assisted bool
}

const selectDocuments = `SELECT id, kind, name, body, updated_at, revision, author, burst_at, saved_by, assisted
	FROM documents `

func documentFields(d *Document) []any {
	return []any{
		&d.ID, &d.Kind, &d.Name, &d.Body, &d.UpdatedAt, &d.Revision, &d.Author, &d.BurstAt, &d.SavedBy, &d.Assisted,
	}
}

// Documents lists the library, newest first.
func (s *Store) Documents() ([]Document, error) {
	return list(s, documentFields, selectDocuments+`WHERE binned_at IS NULL ORDER BY updated_at DESC, rowid DESC`)
}

// DocumentsOf lists the documents of one kind, oldest first.
func (s *Store) DocumentsOf(kind string) ([]Document, error) {
	return list(s, documentFields, selectDocuments+`WHERE binned_at IS NULL AND kind = ? ORDER BY rowid`, kind)
}

// DocumentNames lists the names in use by a kind.
func (s *Store) DocumentNames(kind string) ([]string, error) {
	return list(s, whole[string], `SELECT name FROM documents WHERE binned_at IS NULL AND kind = ?`, kind)
}

// CountDocuments counts the library, without the bin.
func (s *Store) CountDocuments() (int, error) {
	return one(s, whole[int], `SELECT count(*) FROM documents WHERE binned_at IS NULL`)
}

// Document returns one document, unless it is in the bin.
func (s *Store) Document(id string) (Document, error) {
	return one(s, documentFields, selectDocuments+`WHERE binned_at IS NULL AND id = ?`, id)
}

// RevisionOf is the Revision of a [Store.Document].
func (s *Store) RevisionOf(id string) (int, error) {
	return one(s, whole[int], `SELECT revision FROM documents WHERE binned_at IS NULL AND id = ?`, id)
}

// HadDocument reports whether a document with that id is or ever was in the library.
func (s *Store) HadDocument(id string) (bool, error) {
	return one(s, whole[bool], `SELECT EXISTS (SELECT 1 FROM documents WHERE id = ?)`, id)
}

// AddDocument stores a document, unless one with its id is or was in the library.
func (s *Store) AddDocument(d Document) error {
	return s.exec(`INSERT INTO documents (id, kind, name, body, updated_at) VALUES (?, ?, ?, ?, ?) ON CONFLICT DO NOTHING`,
		d.ID, d.Kind, d.Name, string(d.Body), time.Now().UnixMilli())
}

// Revision is a document as it is to be from now on.
type Revision struct {
	Document
	Summary Summary
	// Continues is set if what it replaces is not worth keeping as a version.
	Continues bool
}

// Revise stores all the revisions or none.
func (s *Store) Revise(revisions ...Revision) error {
	return s.write(func(b *batch) {
		for _, r := range revisions {
			if !r.Continues {
				b.keepVersion(r.ID)
			}
			b.exec(`INSERT INTO documents (id, kind, name, body, updated_at, revision, author, burst_at, saved_by, assisted)
				VALUES (?1, ?2, ?3, ?4, ?5, ?6, ?7, ?8, ?9, ?10) ON CONFLICT DO UPDATE SET name = ?3, body = ?4,
					updated_at = ?5, revision = ?6, author = ?7, burst_at = ?8, saved_by = ?9, assisted = ?10`,
				r.ID, r.Kind, r.Name, string(r.Body), r.UpdatedAt, r.Revision, r.Author, r.BurstAt, r.SavedBy, r.Assisted)
			b.summarise(r.ID, r.Summary)
			if r.Assisted {
				b.markAssisted(r.Document)
			}
		}
	})
}

// keepVersion spares the last version that a person saved, however many changes an assistant makes after it.
func (b *batch) keepVersion(id string) {
	b.exec(`INSERT INTO versions (document_id, revision, saved_at, body, saved_by, assisted)
		SELECT id, revision, updated_at, body, saved_by, assisted FROM documents WHERE id = ?`, id)
	b.exec(`DELETE FROM versions WHERE document_id = ?1
		AND revision NOT IN (SELECT revision FROM versions WHERE document_id = ?1 ORDER BY revision DESC LIMIT ?2)
		AND revision IS NOT (SELECT max(revision) FROM versions WHERE document_id = ?1 AND NOT assisted)`, id, MaxVersions)
}

// Version is what a document once was.
type Version struct {
	Revision int
	SavedAt  int64
	SavedBy  string
	Assisted bool
	Body     []byte
}

// Versions lists a document's, newest first.
func (s *Store) Versions(id string) ([]Version, error) {
	return list(s, func(v *Version) []any { return []any{&v.Revision, &v.SavedAt, &v.SavedBy, &v.Assisted, &v.Body} },
		`SELECT revision, saved_at, saved_by, assisted, body FROM versions WHERE document_id = ? ORDER BY revision DESC`, id)
}

// BinDocument takes a document out of the library. Its row stays.
func (s *Store) BinDocument(id string) error {
	return s.exec(`UPDATE documents SET binned_at = ? WHERE id = ? AND binned_at IS NULL`, time.Now().UnixMilli(), id)
}

// UnbinDocument puts a document back.
func (s *Store) UnbinDocument(id string) error {
	return s.exec(`UPDATE documents SET binned_at = NULL WHERE id = ? AND body != ''`, id)
}

// EraseDocument leaves nothing of a document in the bin but its id, by which bundled content knows to stay away.
func (s *Store) EraseDocument(id string) error {
	return s.write(func(b *batch) { b.eraseDocument(id) })
}

func (b *batch) eraseDocument(id string) {
	const binned = `(SELECT id FROM documents WHERE id = ? AND binned_at IS NOT NULL)`
	for _, table := range []string{"versions", "summaries", "openings", "calls"} {
		b.exec(`DELETE FROM `+table+` WHERE document_id IN `+binned, id)
	}
	b.exec(`UPDATE documents SET name = '', body = '', saved_by = '' WHERE id IN `+binned, id)
}
