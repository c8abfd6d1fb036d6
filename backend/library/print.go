package library

import (
	"crypto/rand"

	"parlor/backend/store"
)

// PrintPath starts the address of every printout.
const PrintPath = "/print/"

// PrintURL gives a document's printout a random address, which lasts while the server runs. The system's browser,
// which does the printing, has no token to show.
func (l *Library) PrintURL(id string) (string, error) {
	if _, err := l.store.Document(id); err != nil {
		return "", err
	}
	address := rand.Text()
	l.printouts.Store(address, id)
	return PrintPath + address, nil
}

// Printout returns the page at an address, given without [PrintPath]. Its style and script carry the nonce.
func (l *Library) Printout(address, nonce string) ([]byte, error) {
	known, _ := l.printouts.Load(address)
	id, _ := known.(string)
	document, err := l.store.Document(id)
	if err != nil {
		return nil, err
	}
	format := l.format(document.Kind)
	if format.Print == nil {
		return nil, store.ErrNotFound
	}
	return format.Print(document.Body, l.MediaURL, nonce)
}

// Papers returns what a page needs besides a document to print it, or nil if the document has a [Library.Printout].
func (l *Library) Papers(id string) (any, error) {
	document, err := l.store.Document(id)
	if papers := l.format(document.Kind).Papers; err == nil && papers != nil {
		return papers(document.Body)
	}
	return nil, err
}
