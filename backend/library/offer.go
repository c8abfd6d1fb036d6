package library

import (
	"crypto/rand"
	"crypto/sha256"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"parlor/backend/fault"
	"parlor/backend/store"
)

const (
	// MaxFile is the size of the largest file that can be imported, in bytes.
	MaxFile = 100 << 20
	// maxOffers bounds the memory that unconfirmed imports hold.
	maxOffers = 20
	maxName   = 1000
)

var errTooLarge = fault.New(fault.TooLarge, "This file is larger than 100 MB, which is the most that Parlor imports.")

// Offer is a file that waits for the host's yes. It has a Problem, or else a Kind, a Name and a Preview.
type Offer struct {
	ID       string `json:"id"`
	FileName string `json:"fileName"`
	Problem  string `json:"problem,omitzero"`
	Kind     string `json:"kind,omitzero"`
	Name     string `json:"name,omitzero"`
	Preview  any    `json:"preview,omitzero"`
}

type offer struct {
	Offer
	sum   [sha256.Size]byte
	draft Draft
}

// OfferPath is [Library.Offer] for a file on this computer.
func (l *Library) OfferPath(path string) {
	file, err := os.Open(filepath.Clean(path))
	if err != nil {
		l.queue(filepath.Base(path), nil, unreadable(err))
		return
	}
	defer file.Close()
	info, err := file.Stat()
	if err != nil {
		l.queue(filepath.Base(path), nil, unreadable(err))
		return
	}
	l.Offer(filepath.Base(path), file, info.Size())
}

// Offer reads a file, and queues what it holds or what is wrong with it. Nothing is stored yet.
// A size that is not known is negative.
func (l *Library) Offer(fileName string, file io.Reader, size int64) {
	if size > MaxFile {
		l.queue(fileName, nil, errTooLarge)
		return
	}
	data, err := io.ReadAll(io.LimitReader(file, MaxFile+1))
	if err != nil {
		err = unreadable(err)
	} else if len(data) > MaxFile {
		err = errTooLarge
	}
	l.queue(fileName, data, err)
}

func unreadable(err error) error {
	if failure, ok := errors.AsType[*fs.PathError](err); ok {
		err = failure.Err
	}
	return fault.New(fault.Invalid, "This file could not be read (%v).", err)
}

func (l *Library) queue(fileName string, data []byte, err error) {
	o := &offer{Offer: Offer{ID: rand.Text(), FileName: fileName}, sum: sha256.Sum256(data)}
	if err == nil {
		err = l.read(o, data)
	}
	l.mu.Lock()
	defer l.mu.Unlock()
	// Some systems report one drop twice: to the page, and to the app.
	if slices.ContainsFunc(l.offers, func(old *offer) bool { return old.FileName == fileName && old.sum == o.sum }) {
		return
	}
	if len(l.offers) >= maxOffers {
		l.offers = l.offers[:maxOffers]
		err = fault.New(fault.TooLarge, "Parlor takes %d files at a time. Drop the rest again.", maxOffers)
	}
	if err != nil {
		o = &offer{Offer: Offer{ID: o.ID, FileName: fileName, Problem: fault.Of(err).Message}, sum: o.sum}
	}
	l.offers = append(l.offers, o)
}

// read tries each format. If none can read the file, the first one's reason is given.
func (l *Library) read(o *offer, data []byte) (problem error) {
	for _, format := range l.formats {
		draft, err := format.Read(o.FileName, data)
		if err == nil {
			o.draft, o.Kind, o.Name, o.Preview = draft, format.Kind, draft.Name, draft.Preview
			return nil
		}
		if problem == nil {
			problem = err
		}
	}
	return problem
}

// Offers lists the files that wait, oldest first.
func (l *Library) Offers() []Offer {
	l.mu.Lock()
	defer l.mu.Unlock()
	offers := make([]Offer, len(l.offers))
	for i, o := range l.offers {
		offers[i] = o.Offer
	}
	return offers
}

// Decline forgets an offer.
func (l *Library) Decline(id string) {
	l.mu.Lock()
	defer l.mu.Unlock()
	l.offers = slices.DeleteFunc(l.offers, func(o *offer) bool { return o.ID == id })
}

// Accept stores an offer as a new document, which has the offer's id. If that fails, the offer stays.
func (l *Library) Accept(id, name string) error {
	if name = strings.TrimSpace(name); name == "" || len([]rune(name)) > maxName {
		return fault.New(fault.Invalid, "Give it a name of up to %d characters.", maxName)
	}
	o := l.find(id)
	if o == nil {
		return store.ErrNotFound
	}
	taken, err := l.store.DocumentNames(o.Kind)
	if err != nil {
		return err
	}
	if err := l.add(id, o.Kind, freeName(name, taken), o.draft); err != nil {
		return err
	}
	l.Decline(id)
	return nil
}

func (l *Library) find(id string) *offer {
	l.mu.Lock()
	defer l.mu.Unlock()
	if at := slices.IndexFunc(l.offers, func(o *offer) bool { return o.ID == id && o.Problem == "" }); at >= 0 {
		return l.offers[at]
	}
	return nil
}

func freeName(name string, taken []string) string {
	free := name
	for n := 1; slices.Contains(taken, free); n++ {
		if free = name + " (imported)"; n > 1 {
			free = fmt.Sprintf("%s (imported %d)", name, n)
		}
	}
	return free
}
