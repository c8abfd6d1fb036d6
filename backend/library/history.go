package library

import (
	"slices"

	"parlor/backend/store"
)

// Version is what a document is or once was.
type Version struct {
	Revision int `json:"revision"`
	// SavedAt is in Unix milliseconds.
	SavedAt int64 `json:"savedAt"`
	// By is who saved it, unless it was the owner.
	By string `json:"by,omitzero"`
	// Assisted is set if that was an assistant.
	Assisted bool `json:"assisted,omitzero"`
	// Changes say how it differs from the one before. The oldest has none.
	Changes []string `json:"changes,omitzero"`
}

// Versions lists a document's versions, starting with the present one.
func (l *Library) Versions(id string) ([]Version, error) {
	document, err := l.store.Document(id)
	if err != nil {
		return nil, err
	}
	past, err := l.store.Versions(id)
	present := store.Version{
		Revision: document.Revision, SavedAt: document.UpdatedAt, SavedBy: document.SavedBy, Body: document.Body,
		Assisted: document.Assisted,
	}
	all := slices.Insert(past, 0, present)
	versions := make([]Version, len(all))
	for i, version := range all {
		versions[i] = Version{
			Revision: version.Revision, SavedAt: version.SavedAt, By: version.SavedBy, Assisted: version.Assisted,
		}
		if changes := l.format(document.Kind).Changes; changes != nil && i+1 < len(all) {
			versions[i].Changes = changes(all[i+1].Body, version.Body)
		}
	}
	return versions, err
}

// Restore makes a document what it was. What it is now becomes a version, so that nothing is lost.
func (l *Library) Restore(id string, revision int) (Opened, error) {
	return l.RestoreAs("", id, revision)
}

// RestoreAs is [Library.Restore] for someone who may not be the owner.
func (l *Library) RestoreAs(by, id string, revision int) (Opened, error) {
	document, err := l.store.Document(id)
	if err != nil {
		return Opened{}, err
	}
	past, err := l.store.Versions(id)
	if err != nil {
		return Opened{}, err
	}
	at := slices.IndexFunc(past, func(version store.Version) bool { return version.Revision == revision })
	if at < 0 {
		return Opened{}, store.ErrNotFound
	}
	body := past[at].Body
	if revert := l.format(document.Kind).Revert; revert != nil {
		body = revert(document.Body, body)
	}
	if _, err := l.Save(id, Edit{Revision: document.Revision, Body: body, By: by}); err != nil {
		return Opened{}, err
	}
	return l.Open(id)
}
