package library

import (
	"bytes"
	"crypto/rand"

	"parlor/backend/fault"
	"parlor/backend/store"
)

// Proposal is what an assistant wants to write. Nothing else is saved between its Write and its Vet.
type Proposal struct {
	// By is the assistant's name.
	By string
	// Write returns the body as it is to be.
	Write func(present store.Document) ([]byte, error)
	// Vet may still refuse it.
	Vet func(before, after Inspected) error
}

// Outcome is what came of a [Proposal].
type Outcome struct {
	store.Document
	Before, After Inspected
	// Changes say how the two differ.
	Changes []string
}

// Inspect looks a document over. The Body is as programs see it.
func (l *Library) Inspect(document store.Document) (Inspected, error) {
	inspected, err := l.inspect(document.Kind, document.Body)
	inspected.Body = l.format(document.Kind).abridged(inspected.Body)
	return inspected, err
}

func (f Format) abridged(body []byte) []byte {
	if f.Abridge == nil {
		return body
	}
	return f.Abridge(body)
}

// Obstacles say what the rest of the library lacks for a document to be played. It may have to read all of its kind.
func (l *Library) Obstacles(id string) []Note {
	if _, err := l.ToPlay(id); fault.Is(err, fault.Invalid) {
		return []Note{{Message: fault.Of(err).Message}}
	}
	return nil
}

// Amend saves a proposal as a version of its own, whatever problems it has.
func (l *Library) Amend(id string, p Proposal) (Outcome, error) {
	l.writing.Lock()
	defer l.writing.Unlock()
	document, err := l.store.Document(id)
	if err != nil {
		return Outcome{}, err
	}
	outcome, err := l.consider(document, p)
	if err != nil || bytes.Equal(outcome.After.Body, outcome.Before.Body) {
		return outcome, err
	}
	if changes := l.format(document.Kind).Changes; changes != nil {
		outcome.Changes = changes(document.Body, outcome.After.Body)
	}
	return l.adopt(outcome, p.By)
}

// Compose adds a document: the proposal is written over another one, or if that has no Body, over a blank of its Kind.
func (l *Library) Compose(over store.Document, p Proposal) (Outcome, error) {
	l.writing.Lock()
	defer l.writing.Unlock()
	format, mark := l.format(over.Kind), "copy"
	if format.Blank == nil {
		return Outcome{}, errNotEditable
	}
	if over.Body == nil {
		_, over.Body = format.Blank()
		mark = ""
	}
	outcome, err := l.consider(store.Document{ID: rand.Text(), Kind: over.Kind, Body: over.Body}, p)
	if err != nil {
		return Outcome{}, err
	}
	taken, err := l.store.DocumentNames(over.Kind)
	if err != nil {
		return Outcome{}, err
	}
	after := &outcome.After
	after.Name = freeName(after.Name, mark, taken)
	if after.Body, err = format.Rename(after.Body, after.Name); err != nil {
		return Outcome{}, err
	}
	return l.adopt(outcome, p.By)
}

func (l *Library) consider(document store.Document, p Proposal) (outcome Outcome, err error) {
	if outcome.Before, err = l.inspect(document.Kind, document.Body); err != nil {
		return Outcome{}, err
	}
	format := l.format(document.Kind)
	document.Body = format.abridged(outcome.Before.Body)
	body, err := p.Write(document)
	if err != nil {
		return Outcome{}, err
	}
	if len(body) > MaxBody {
		return Outcome{}, fault.New(fault.TooLarge, "A document holds at most %d MB.", MaxBody>>20)
	}
	document.Body = outcome.Before.Body
	for _, amend := range []func(present, next []byte) []byte{format.Propose, format.Carry} {
		if amend != nil {
			body = amend(document.Body, body)
		}
	}
	if outcome.After, err = l.inspect(document.Kind, body); err != nil {
		return Outcome{}, err
	}
	if _, err := checkName(outcome.After.Name); err != nil && outcome.After.Name != outcome.Before.Name {
		return Outcome{}, err
	}
	outcome.Document = document
	return outcome, p.Vet(outcome.Before, outcome.After)
}

func (l *Library) adopt(outcome Outcome, by string) (Outcome, error) {
	revision := l.revision(outcome.Document, outcome.After.Name, outcome.After.Body)
	revision.SavedBy, revision.Assisted = by, true
	outcome.Document = revision.Document
	return outcome, l.store.Revise(revision)
}
