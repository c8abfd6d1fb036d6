// Package library holds the host's content, whatever game it is for: documents, their history and media, and
// imports that wait for a yes.
package library

import (
	"context"
	"fmt"
	"sync"
	"time"

	"parlor/backend/library/gather"
	"parlor/backend/store"
)

// Library is safe for concurrent use.
type Library struct {
	// Web is where imports download their links from. Without it they download none. Set it before the first offer.
	Web *gather.Web

	store   *store.Store
	formats []Format
	now     func() time.Time
	// taking is held while a file is being offered, and writing from reading a document to storing what follows from it.
	taking, writing sync.Mutex
	printouts       sync.Map // of documents' ids, by their random addresses

	mu     sync.Mutex
	offers []*offer
	// addresses maps media ids to their random addresses, and ids the other way.
	addresses, ids map[string]string
}

// Open returns the store's library, with any bundled content that it has not had before.
func Open(s *store.Store, formats ...Format) (*Library, error) {
	l := &Library{store: s, formats: formats, now: time.Now, addresses: map[string]string{}, ids: map[string]string{}}
	for _, format := range formats {
		if err := l.addBundled(format); err != nil {
			return nil, fmt.Errorf("add the bundled content: %w", err)
		}
		if err := l.catchUp(format); err != nil {
			return nil, fmt.Errorf("summarise the library: %w", err)
		}
	}
	return l, nil
}

// addMedia comes first, so that a document never names a file which is not there.
func (l *Library) addMedia(draft Draft) error {
	files := make([]store.Media, len(draft.Media))
	for i, file := range draft.Media {
		files[i] = store.Media(file)
	}
	return l.store.AddAllMedia(files)
}

// Close forgets the offers, and ends their downloads.
func (l *Library) Close() {
	for _, o := range l.waiting() {
		l.Decline(o.id)
	}
}

// Document returns one document.
func (l *Library) Document(id string) (store.Document, error) { return l.store.Document(id) }

// Delete puts a document in the bin. Games that played it have their own copy.
func (l *Library) Delete(id string) error { return l.store.BinDocument(id) }

// IsPrivate reports whether a document is to be shredded, rather than put in the bin.
func (l *Library) IsPrivate(id string) bool {
	document, _ := l.store.Document(id) // One that is not there is of no kind.
	return l.format(document.Kind).Private
}

// Shred deletes a document for good, with all that was played of it.
func (l *Library) Shred(id string) error {
	l.writing.Lock()
	defer l.writing.Unlock()
	return l.store.Shred(context.Background(), id)
}

// Undelete takes a document out of the bin.
func (l *Library) Undelete(id string) error { return l.store.UnbinDocument(id) }

// Erase deletes a document that is in the bin for good, with its versions.
func (l *Library) Erase(id string) error { return l.store.EraseDocument(id) }
