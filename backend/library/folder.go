package library

import (
	"archive/zip"
	"bytes"
	"errors"
	"io"
	"io/fs"
	"maps"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"

	"parlor/backend/fault"
)

// maxEntries ends the search of a folder that was dropped by mistake, such as the host's home.
const maxEntries = 5000

var (
	// documentName matches the files of a folder that are read. Pages choose what to send in the same way.
	documentName = regexp.MustCompile(`(?i)\.(json5?|csv|tsv|txt)$`)

	errEmptyFolder = fault.New(fault.Invalid, "This folder could not be read: it holds no JSON, CSV or text file.")
	errFullFolder  = fault.New(fault.TooLarge,
		"This folder holds more than %d files, or more than 100 MB of text. Choose a folder inside it.", maxEntries)
)

// A folder is imported as a zip of its documents, so that no format has to know of folders.
type folder struct {
	files map[string][]byte
	size  int
}

// OfferFolder is [Library.Offer] for a folder. Next returns each file with its path in the folder, and then [io.EOF].
func (l *Library) OfferFolder(name string, next func() (path string, file io.Reader, err error)) {
	data, err := new(folder).receive(next)
	l.take(Source{Name: name, Data: data}, err)
}

func (f *folder) receive(next func() (string, io.Reader, error)) ([]byte, error) {
	for range maxEntries {
		path, file, err := next()
		if err == io.EOF { //nolint:errorlint // A form that is cut short ends in an error that wraps it.
			return f.zip()
		} else if err != nil {
			return nil, unreadable(err)
		}
		if err := f.add(path, file); err != nil {
			return nil, err
		}
	}
	return nil, errFullFolder
}

// walk follows no link, and opens nothing but plain files.
func (f *folder) walk(dir string) ([]byte, error) {
	entries := 0
	err := fs.WalkDir(os.DirFS(dir), ".", func(path string, entry fs.DirEntry, err error) error {
		switch entries++; {
		case err != nil:
			return err
		case entries > maxEntries:
			return errFullFolder
		case entry.IsDir() && path != "." && (strings.HasPrefix(entry.Name(), ".") || entry.Name() == "node_modules"):
			return fs.SkipDir
		case !entry.Type().IsRegular() || !documentName.MatchString(path):
			return nil
		}
		file, err := os.Open(filepath.Join(dir, path))
		if err != nil {
			return err
		}
		defer file.Close()
		return f.add(path, file)
	})
	if failure, ok := errors.AsType[*fs.PathError](err); ok {
		return nil, fault.New(fault.Invalid, "In this folder, “%s” could not be read (%v).",
			filepath.Base(failure.Path), failure.Err)
	} else if err != nil {
		return nil, err
	}
	return f.zip()
}

func (f *folder) add(path string, file io.Reader) error {
	data, err := readAll(file, -1)
	if f.size += len(data); f.size > MaxFile || errors.Is(err, errTooLarge) {
		return errFullFolder
	}
	if f.files == nil {
		f.files = map[string][]byte{}
	}
	f.files[path] = data
	return err
}

// zip gives the same bytes in whatever order the files came, so that a drop which is reported twice is known again.
func (f *folder) zip() ([]byte, error) {
	if len(f.files) == 0 {
		return nil, errEmptyFolder
	}
	var zipped bytes.Buffer
	archive := zip.NewWriter(&zipped)
	for _, path := range slices.Sorted(maps.Keys(f.files)) {
		entry, err := archive.CreateHeader(&zip.FileHeader{Name: path, Method: zip.Store})
		if err != nil {
			return nil, unreadable(err)
		}
		_, _ = entry.Write(f.files[path]) // A buffer takes everything.
	}
	err := archive.Close()
	return zipped.Bytes(), err
}
