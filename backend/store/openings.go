package store

// Access says to whom a document is open: to scripts that have a key, and to assistants.
type Access struct {
	API bool `json:"api"`
	AI  bool `json:"ai"`
}

// Opening is a document's access, and what assistants have done to it.
type Opening struct {
	Access
	// MadeBy is the assistant that created it, if one did.
	MadeBy string `json:"madeBy,omitzero"`
	// ChangedBy is the last that wrote to it, and ChangedAt when, in Unix milliseconds.
	ChangedBy string `json:"changedBy,omitzero"`
	ChangedAt int64  `json:"changedAt,omitzero"`
}

// openingColumns are for a left join.
const openingColumns = `coalesce(api, 0), coalesce(ai, 0), coalesce(made_by, ''), coalesce(changed_by, ''),
	coalesce(changed_at, 0)`

func openingFields(o *Opening) []any {
	return []any{&o.API, &o.AI, &o.MadeBy, &o.ChangedBy, &o.ChangedAt}
}

// Opening returns that of a document, unless it is in the bin.
func (s *Store) Opening(id string) (Opening, error) {
	return one(s, openingFields, `SELECT `+openingColumns+` FROM documents LEFT JOIN openings ON document_id = id
		WHERE binned_at IS NULL AND id = ?`, id)
}

// SetAccess opens or closes a document.
func (s *Store) SetAccess(id string, to Access) error {
	return s.exec(`INSERT INTO openings (document_id, api, ai) VALUES (?1, ?2, ?3)
		ON CONFLICT DO UPDATE SET api = ?2, ai = ?3`, id, to.API, to.AI)
}

// CloseToAssistants leaves a document as it is for scripts.
func (s *Store) CloseToAssistants(id string) error {
	return s.exec(`UPDATE openings SET ai = 0 WHERE document_id = ?`, id)
}

// LastAssisted is when an assistant last wrote to any document, or 0.
func (s *Store) LastAssisted() (int64, error) {
	return one(s, whole[int64], `SELECT coalesce(max(changed_at), 0) FROM openings`)
}

// markAssisted opens a document to assistants only if this is its first revision.
func (b *batch) markAssisted(d Document) {
	b.exec(`INSERT INTO openings (document_id, ai, made_by, changed_by, changed_at)
		VALUES (?1, ?2, iif(?2, ?3, ''), ?3, ?4)
		ON CONFLICT DO UPDATE SET changed_by = ?3, changed_at = ?4`, d.ID, d.Revision == 1, d.SavedBy, d.UpdatedAt)
}
