package library_test

import (
	"fmt"
	"io"
	"path/filepath"
	"reflect"
	"strings"
	"testing"
	"testing/fstest"

	"parlor/backend/fault"
	"parlor/backend/library"
	"parlor/backend/library/media"
	"parlor/backend/store"
	"parlor/backend/store/storetest"
)

// notes is a format whose files hold a name, and come with one picture.
var notes = library.Format{
	Kind:    "note",
	Bundled: fstest.MapFS{"welcome.txt": {Data: []byte("Welcome")}},
	Outline: func(body []byte) (any, error) { return string(body), nil },
	Read: func(_ string, data []byte) (library.Draft, error) {
		if len(data) == 0 {
			return library.Draft{}, fault.New(fault.Invalid, "This file is empty.")
		}
		return library.Draft{
			Name:  string(data),
			Body:  func(name string) ([]byte, error) { return []byte(name), nil },
			Media: []media.File{{ID: "abc123", Type: "image/png", Data: []byte("pixels")}},
		}, nil
	},
}

func want[T any](t *testing.T, what string, got, want T) {
	t.Helper()
	if !reflect.DeepEqual(got, want) {
		t.Fatalf("%s: got %+v, want %+v", what, got, want)
	}
}

func open(t *testing.T, s *store.Store) *library.Library {
	l, err := library.Open(s, notes)
	want(t, "the error of opening", err, nil)
	return l
}

func newLibrary(t *testing.T) *library.Library { return open(t, storetest.Open(t, t.TempDir())) }

func offer(l *library.Library, fileName, text string) library.Offer {
	l.Offer(fileName, strings.NewReader(text), -1)
	return l.Offers()[len(l.Offers())-1]
}

func names(t *testing.T, l *library.Library) (names []string) {
	entries, err := l.List()
	want(t, "the error of listing", err, nil)
	for _, entry := range entries {
		want(t, "the name inside the document", entry.Outline, any(entry.Name))
		names = append(names, entry.Name)
	}
	return names
}

func TestBundledContentIsAddedOnceAndStaysDeleted(t *testing.T) {
	s := storetest.Open(t, t.TempDir())
	open(t, s)
	l := open(t, s)
	want(t, "the library", names(t, l), []string{"Welcome"})
	entries, _ := l.List()
	want(t, "the error of deleting", l.Delete(entries[0].ID), nil)
	want(t, "the library at the next start", names(t, open(t, s)), nil)
}

func TestAnImportWaitsForAYesAndNeverReplacesAnything(t *testing.T) {
	l := newLibrary(t)
	l.Decline(offer(l, "a.txt", "Declined").ID)
	for range 2 {
		o := offer(l, "a.txt", "Welcome")
		want(t, "a blank name is refused", fault.Is(l.Accept(o.ID, " "), fault.Invalid), true)
		want(t, "the error of accepting", l.Accept(o.ID, o.Name), nil)
		want(t, "the error of accepting again", l.Accept(o.ID, o.Name), store.ErrNotFound)
	}
	want(t, "the library", names(t, l), []string{"Welcome (imported 2)", "Welcome (imported)", "Welcome"})
	want(t, "offers left", len(l.Offers()), 0)
}

func TestAFileThatCannotBeImportedSaysWhy(t *testing.T) {
	l := newLibrary(t)
	l.Offer("empty.txt", strings.NewReader(""), 0)
	l.Offer("huge.txt", nil, library.MaxFile+1) // It is not even read.
	l.OfferPath(filepath.Join(t.TempDir(), "missing.txt"))
	l.OfferPath(t.TempDir())
	for i, words := range []string{"is empty", "100 MB", "could not be read", "could not be read"} {
		o := l.Offers()[i]
		want(t, o.Problem+" holds "+words, strings.Contains(o.Problem, words), true)
		want(t, "the error of accepting it", l.Accept(o.ID, "Name"), store.ErrNotFound)
	}
}

func TestOneDropReportedTwiceIsOfferedOnce(t *testing.T) {
	l := newLibrary(t)
	want(t, "the second offer", offer(l, "a.txt", "One"), offer(l, "a.txt", "One"))
	want(t, "the offer of an edited file", offer(l, "a.txt", "Two").Name, "Two")
}

func TestAFloodOfFilesEndsInOneNotice(t *testing.T) {
	l := newLibrary(t)
	for i := range 30 {
		offer(l, fmt.Sprint(i), "Name")
	}
	want(t, "the offers", len(l.Offers()), 21)
	want(t, "the last", l.Offers()[20].Problem, "Parlor takes 20 files at a time. Drop the rest again.")
}

func TestMediaIsFoundOnlyAtAnAddressThatSaysNothingAboutIt(t *testing.T) {
	l := newLibrary(t)
	url := l.MediaURL("abc123")
	want(t, "the address, asked for again", l.MediaURL("abc123"), url)
	want(t, "another library has the same address", newLibrary(t).MediaURL("abc123") == url, false)
	_, _, err := l.OpenMedia("abc123")
	want(t, "the error of asking by id", err, store.ErrNotFound)

	file, mimeType, err := l.OpenMedia(strings.TrimPrefix(url, library.MediaPath))
	want(t, "the error of asking by address", err, nil)
	defer file.Close()
	data, _ := io.ReadAll(file)
	want(t, "the file", mimeType+" "+string(data), "image/png pixels")
}
