package library

import "parlor/backend/store"

// ToPlay returns what a game of the document begins with.
func (l *Library) ToPlay(id string) (store.Document, error) {
	document, err := l.store.Document(id)
	pack := l.format(document.Kind).Pack
	if err != nil || pack == nil {
		return document, err
	}
	shelf, err := l.store.DocumentsOf(document.Kind)
	if err != nil {
		return store.Document{}, err
	}
	packed, err := pack(document, shelf)
	packed.ID = id
	return packed, err
}
