package library

import (
	"crypto/rand"
	"os"

	"parlor/backend/store"
)

// MediaPath starts the address of every media file.
const MediaPath = "/media/"

// MediaURL gives a file a random address, which lasts while the server runs. Knowing the address is the right to
// fetch the file, since a picture cannot send a token; so it goes only into views that may show the file.
func (l *Library) MediaURL(id string) string {
	l.mu.Lock()
	defer l.mu.Unlock()
	if l.addresses[id] == "" {
		address := rand.Text()
		l.addresses[id], l.ids[address] = address, id
	}
	return MediaPath + l.addresses[id]
}

// OpenMedia opens the file at an address, given without [MediaPath]. The caller closes it.
func (l *Library) OpenMedia(address string) (file *os.File, mimeType string, err error) {
	l.mu.Lock()
	id, ok := l.ids[address]
	l.mu.Unlock()
	if !ok {
		return nil, "", store.ErrNotFound
	}
	return l.store.OpenMedia(id)
}
