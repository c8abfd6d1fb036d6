package library

import (
	"bytes"
	"encoding/json"
	"time"

	"parlor/backend/fault"
	"parlor/backend/store"
)

const (
	// MaxBody is the size of the largest document, in bytes.
	MaxBody = 8 << 20
	// Saves make one version until the author rests for burstGap, or has gone on for burstLimit.
	burstGap   = 30 * time.Second
	burstLimit = 5 * time.Minute
)

var (
	errNotEditable = fault.New(fault.Invalid, "This Parlor cannot edit that.")
	errChanged     = fault.New(fault.Stale, "This was changed in another window.")
)

// Opened is a document in an editor. After a save it has no Body.
type Opened struct {
	ID       string          `json:"id"`
	Kind     string          `json:"kind"`
	Revision int             `json:"revision"`
	Body     json.RawMessage `json:"body,omitzero"`
	// Review is what is to be said of the document, in the shape that its kind gives it.
	Review any `json:"review"`
	// Media has the address of each file that the document uses and the library holds, by its id.
	Media map[string]string `json:"media"`
}

// Edit is an editor's save.
type Edit struct {
	// Revision is the one that was edited. Author is a name that the editor made up for itself: its own last save never
	// stands in its way, although the answer to that may have been lost.
	Revision int             `json:"revision"`
	Author   string          `json:"author"`
	Body     json.RawMessage `json:"body"`
	// Milestone keeps what was there as a version, even in the middle of a burst of typing.
	Milestone bool `json:"milestone,omitzero"`
	// By is who is editing, unless it is the owner.
	By string `json:"-"`
}

// Open returns a document to be edited.
func (l *Library) Open(id string) (Opened, error) {
	document, err := l.store.Document(id)
	if err != nil {
		return Opened{}, err
	}
	inspected, err := l.inspect(document.Kind, document.Body)
	opened := l.opened(document, inspected)
	opened.Body = inspected.Body
	return opened, err
}

// Save stores an edit, whatever problems it has, unless someone else has saved since.
func (l *Library) Save(id string, edit Edit) (Opened, error) {
	l.writing.Lock()
	defer l.writing.Unlock()
	document, err := l.store.Document(id)
	if err != nil {
		return Opened{}, err
	}
	if carry := l.format(document.Kind).Carry; carry != nil {
		edit.Body = carry(document.Body, edit.Body)
	}
	inspected, err := l.inspect(document.Kind, edit.Body)
	own := edit.Author != "" && edit.Author == document.Author && edit.By == document.SavedBy
	switch {
	case err != nil:
		return Opened{}, err
	case bytes.Equal(inspected.Body, document.Body):
		return l.opened(document, inspected), nil
	case edit.Revision != document.Revision && !own:
		return Opened{}, errChanged
	}
	revision := l.revision(document, inspected.Name, inspected.Body)
	since := func(moment int64) time.Duration { return time.Duration(revision.UpdatedAt-moment) * time.Millisecond }
	revision.Continues = own && !edit.Milestone && since(document.UpdatedAt) < burstGap &&
		since(document.BurstAt) < burstLimit
	revision.Author, revision.SavedBy, revision.BurstAt = edit.Author, edit.By, revision.UpdatedAt
	if revision.Continues {
		revision.BurstAt = document.BurstAt
	}
	return l.opened(revision.Document, inspected), l.store.Revise(revision)
}

func (l *Library) inspect(kind string, body []byte) (Inspected, error) {
	format := l.format(kind)
	if format.Inspect == nil {
		return Inspected{}, errNotEditable
	}
	return format.Inspect(body, l.store.HasMedia)
}

func (l *Library) opened(document store.Document, inspected Inspected) Opened {
	opened := Opened{
		ID: document.ID, Kind: document.Kind, Revision: document.Revision, Review: inspected.Review,
		Media: map[string]string{},
	}
	for _, id := range inspected.Media {
		opened.Media[id] = l.MediaURL(id)
	}
	return opened
}

// revision is a change that makes a version of its own. The document need not be stored yet.
func (l *Library) revision(of store.Document, name string, body []byte) store.Revision {
	next := store.Document{
		ID: of.ID, Kind: of.Kind, Name: name, Body: body, UpdatedAt: l.now().UnixMilli(), Revision: of.Revision + 1,
	}
	return store.Revision{Document: next, Summary: l.format(of.Kind).summarise(next)}
}
