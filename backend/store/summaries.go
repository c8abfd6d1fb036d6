package store

// Summary is what listing and searching need of a document. Edition says by which code it was made.
type Summary struct {
	Edition int
	Outline []byte
	// Lines are the document's words, and Folded the same lines as a search compares them.
	Lines, Folded string
}

func (b *batch) summarise(id string, s Summary) {
	b.exec(`INSERT OR REPLACE INTO summaries (document_id, edition, outline, folded, lines) VALUES (?, ?, ?, ?, ?)`,
		id, s.Edition, string(s.Outline), s.Folded, s.Lines)
}

// Unsummarised lists the documents of a kind, in the bin too, that have no summary of that edition.
func (s *Store) Unsummarised(kind string, edition int) ([]Document, error) {
	return list(s, documentFields, selectDocuments+
		`WHERE kind = ? AND id NOT IN (SELECT document_id FROM summaries WHERE edition = ?) AND body != ''`, kind, edition)
}

// Summarise stores summaries by the ids of their documents.
func (s *Store) Summarise(summaries map[string]Summary) error {
	return s.write(func(b *batch) {
		for id, summary := range summaries {
			b.summarise(id, summary)
		}
	})
}

// Listed is a document without its body. BinnedAt is 0 unless it is in the bin.
type Listed struct {
	ID, Kind, Name      string
	UpdatedAt, BinnedAt int64
	Summary
	Opening
}

// Listing lists the library or else the bin, newest first. With a text to look for, it lists only the documents whose
// Folded has it, and only then their Lines and Folded.
func (s *Store) Listing(bin bool, text string) ([]Listed, error) {
	fields := func(l *Listed) []any {
		own := []any{&l.ID, &l.Kind, &l.Name, &l.UpdatedAt, &l.BinnedAt, &l.Outline, &l.Folded, &l.Lines}
		return append(own, openingFields(&l.Opening)...)
	}
	return list(s, fields, `SELECT id, kind, name, updated_at, coalesce(binned_at, 0), coalesce(outline, ''),
			iif(?2 = '', '', folded), iif(?2 = '', '', lines), `+openingColumns+`
		FROM documents INDEXED BY listed_documents
		LEFT JOIN summaries s ON s.document_id = id LEFT JOIN openings o ON o.document_id = id
		WHERE (binned_at IS NOT NULL) = ?1 AND name != '' AND (?2 = '' OR instr(folded, ?2))
		ORDER BY coalesce(binned_at, updated_at) DESC, documents.rowid DESC`, bin, text)
}
