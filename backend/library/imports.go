package library

import (
	"crypto/rand"
	"fmt"
	"slices"

	"parlor/backend/fault"
	"parlor/backend/store"
)

// Offers lists the files that wait, oldest first.
func (l *Library) Offers() []Offer {
	offers := []Offer{}
	for _, o := range l.waiting() {
		offers = append(offers, o.view())
	}
	return offers
}

// SettledOffers is [Library.Offers] once their downloads are over.
func (l *Library) SettledOffers() []Offer {
	for _, o := range l.waiting() {
		o.final()
	}
	return l.Offers()
}

func (l *Library) waiting() []*offer {
	l.mu.Lock()
	defer l.mu.Unlock()
	return slices.Clone(l.offers)
}

func (l *Library) find(id string) (*offer, error) {
	for _, o := range l.waiting() {
		if o.id == id {
			return o, nil
		}
	}
	return nil, store.ErrNotFound
}

// Choose reads an offer's file again, with these choices in place of any before.
func (l *Library) Choose(id string, choices map[string]string) error {
	o, err := l.find(id)
	if err == nil {
		o.change(func(source *Source) { source.Choices = choices })
	}
	return err
}

// StopDownloads leaves an offer without the links that it has not got yet.
func (l *Library) StopDownloads(id string) {
	if o, err := l.find(id); err == nil {
		o.stopDownloads(false)
		o.final()
	}
}

// Decline forgets an offer.
func (l *Library) Decline(id string) {
	if o, err := l.find(id); err == nil {
		o.stopDownloads(true)
	}
	l.mu.Lock()
	defer l.mu.Unlock()
	l.offers = slices.DeleteFunc(l.offers, func(o *offer) bool { return o.id == id })
}

// Accept stores an offer as a new document, which has the offer's id. It waits for the offer's downloads. If it fails,
// nothing has changed and the offer stays.
func (l *Library) Accept(id, name string) error {
	name, err := checkName(name)
	if err != nil {
		return err
	}
	return l.accept(id, func(kind string, draft Draft, taken []string) (store.Document, error) {
		document := store.Document{ID: id, Kind: kind, Name: freeName(name, "imported", taken)}
		var err error
		document.Body, err = draft.Body(document.Name)
		return document, err
	})
}

// Replace is [Library.Accept], but puts the offer into a document that is there. What that held becomes a version.
func (l *Library) Replace(id, documentID string) error {
	return l.accept(id, func(kind string, draft Draft, _ []string) (store.Document, error) {
		document, err := l.store.Document(documentID)
		if err == nil && (document.Kind != kind || draft.Over == nil) {
			err = fault.New(fault.Invalid, "This file cannot replace “%s”.", document.Name)
		}
		if err == nil {
			document.Body, err = draft.Over(document.Body)
		}
		return document, err
	})
}

func (l *Library) accept(id string, first func(string, Draft, []string) (store.Document, error)) error {
	o, err := l.find(id)
	if err != nil {
		return err
	}
	shown, draft := o.final()
	l.writing.Lock()
	defer l.writing.Unlock()
	if _, err := l.find(id); err != nil || shown.Problem != "" { // It may have been declined meanwhile.
		return store.ErrNotFound
	}
	taken, err := l.store.DocumentNames(shown.Kind)
	if err != nil {
		return err
	}
	document, err := first(shown.Kind, draft, taken)
	if err != nil {
		return err
	}
	taken = append(taken, document.Name)
	revisions := []store.Revision{l.revision(document, document.Name, document.Body)}
	for _, other := range draft.others(document.Name) {
		further := store.Document{ID: rand.Text(), Kind: shown.Kind, Name: freeName(other.Name, "imported", taken)}
		if further.Body, err = other.Body(further.Name); err != nil {
			return err
		}
		taken = append(taken, further.Name)
		revision := l.revision(further, further.Name, further.Body)
		revision.UpdatedAt = revisions[0].UpdatedAt
		revisions = slices.Insert(revisions, 0, revision) // Of two as new, the one that is added last is listed first.
	}
	if err := l.addMedia(draft); err != nil {
		return err
	}
	if err := l.store.Revise(revisions...); err != nil {
		return err
	}
	l.Decline(id)
	return nil
}

// others returns the further documents, given the name of the first.
func (d Draft) others(first string) (others []Draft) {
	for i, body := range d.More {
		others = append(others, Draft{Name: withSuffix(first, fmt.Sprintf(" (%d)", i+2), maxName), Body: body})
	}
	return append(others, d.Beside...)
}
