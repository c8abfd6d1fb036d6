package library

import (
	"bytes"
	"crypto/sha256"
	"errors"
	"io"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"parlor/backend/fault"
	"parlor/backend/library/gather"
	"parlor/backend/library/media"
	"parlor/backend/library/unzip"
	"parlor/backend/store"
)

const (
	// MaxFile is the size of the largest file that can be imported, in bytes.
	MaxFile = 100 << 20
	// maxOffers bounds the memory that unconfirmed imports hold, and maxCompanions that of the media dropped with one.
	maxOffers     = 20
	maxCompanions = unzip.MaxUnpacked
)

var (
	errTooLarge = fault.New(fault.TooLarge, "This file is larger than 100 MB, which is the most that Parlor imports.")
	errTooMany  = fault.New(fault.TooLarge, "Parlor takes %d files at a time. Drop the rest again.", maxOffers)
	errBackup   = fault.New(fault.Invalid, "This is a backup of everything, not a board. Restore it from Settings.")
	errAlone    = fault.New(fault.Invalid,
		"This file is not a board, but a picture, a sound or a video. Drop it together with the board that names it.")
)

// OfferPaths is [Library.OfferPath] for files that were dropped together. The media go last, to find their boards.
func (l *Library) OfferPaths(paths ...string) {
	for _, last := range []bool{false, true} {
		for _, path := range paths {
			if holdsMedia(path) == last {
				l.OfferPath(path)
			}
		}
	}
}

func holdsMedia(path string) bool {
	if info, err := os.Stat(path); err != nil || !info.Mode().IsRegular() { // A pipe can be read only once.
		return false
	}
	file, err := os.Open(filepath.Clean(path))
	if err != nil {
		return false
	}
	defer file.Close()
	start, _ := io.ReadAll(io.LimitReader(file, 4<<10)) // Offering it will say what is wrong.
	return media.Is(start)
}

// OfferPath is [Library.Offer] for a file or a folder on this computer. Its media may lie in the same folder.
func (l *Library) OfferPath(path string) {
	source, err := SourceAt(path)
	if !isFolder(path) {
		path = filepath.Dir(path)
	}
	l.take(source, err, gather.Dir(path))
}

// SourceAt reads a file or a folder on this computer. Beside an error it returns the name.
func SourceAt(path string) (source Source, err error) {
	if whole, err := filepath.Abs(path); err == nil { // "." has a name too.
		path = whole
	}
	source = Source{Name: filepath.Base(path), Dir: filepath.Dir(path)}
	if isFolder(path) {
		source.Data, err = new(folder).walk(path)
	} else {
		source.Data, err = ReadPath(path)
	}
	return source, err
}

func isFolder(path string) bool {
	info, err := os.Stat(path)
	return err == nil && info.IsDir()
}

// Offer reads a file, and queues what it holds or what is wrong with it. Nothing is stored yet. A picture, a sound or
// a video goes to the files that wait. A size that is not known is negative.
func (l *Library) Offer(fileName string, file io.Reader, size int64) {
	data, err := readAll(file, size)
	l.take(Source{Name: fileName, Data: data}, err)
}

// ReadPath returns a file that is not too large to import.
func ReadPath(path string) ([]byte, error) {
	file, err := os.Open(filepath.Clean(path))
	if err != nil {
		return nil, unreadable(err)
	}
	defer file.Close()
	info, err := file.Stat()
	if err != nil {
		return nil, unreadable(err)
	}
	return readAll(file, info.Size())
}

func readAll(file io.Reader, size int64) ([]byte, error) {
	if size > MaxFile {
		return nil, errTooLarge
	}
	data := bytes.NewBuffer(make([]byte, 0, max(size, 0)+bytes.MinRead))
	if _, err := data.ReadFrom(io.LimitReader(file, MaxFile+1)); err != nil {
		return nil, unreadable(err)
	}
	if data.Len() > MaxFile {
		return nil, errTooLarge
	}
	return data.Bytes(), nil
}

func unreadable(err error) error {
	if !fault.Is(err, fault.Internal) { // It is in words for the host already.
		return err
	}
	if failure, ok := errors.AsType[*fs.PathError](err); ok {
		err = failure.Err
	}
	return fault.New(fault.Invalid, "This file could not be read (%v).", err)
}

func (l *Library) take(source Source, err error, folders ...gather.Folder) {
	if strings.HasSuffix(source.Name, store.ArchiveExtension) {
		err = errBackup
	}
	if err == nil && media.Is(source.Data) {
		if err = l.accompany(source.Name, source.Data); err == nil {
			return
		}
	}
	sum := sha256.Sum256(source.Data)
	l.taking.Lock()
	defer l.taking.Unlock()
	waiting := l.waiting()
	if slices.ContainsFunc(waiting, func(o *offer) bool { return o.absorb(source, sum, folders) }) {
		return
	}
	if len(waiting) >= maxOffers {
		err = errTooMany
	}
	source.Gatherer = gather.New(l.Web, folders...)
	o := newOffer(l.formats, source, sum, err)
	l.mu.Lock()
	defer l.mu.Unlock()
	l.offers = append(l.offers[:min(len(l.offers), maxOffers)], o)
}

func (l *Library) accompany(fileName string, data []byte) error {
	l.taking.Lock()
	defer l.taking.Unlock()
	err := errAlone
	for _, o := range l.waiting() {
		if o.unread == nil {
			if err = o.accompany(fileName, data); err != nil {
				return err
			}
		}
	}
	return err
}
