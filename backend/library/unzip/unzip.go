// Package unzip reads zip files from strangers: in memory, and only once their sizes are known to be within limits.
package unzip

import (
	"archive/zip"
	"bytes"
	"errors"
	"io"
	"io/fs"
	"maps"
	"path"
	"slices"
	"strings"
	"sync/atomic"
	"unicode/utf8"

	"golang.org/x/text/encoding/charmap"

	"parlor/backend/fault"
)

const (
	// MaxUnpacked is the most bytes that an archive's files may come to.
	MaxUnpacked = 500 << 20
	maxFiles    = 10_000
)

var (
	errDamaged  = fault.New(fault.Invalid, "This file is damaged or cut short. Save or download it again.")
	errTooLarge = fault.New(fault.TooLarge,
		"This archive unpacks to more than %d MB, the most that Parlor imports.", MaxUnpacked>>20)
)

// Archive is an opened zip file.
type Archive struct {
	Data  []byte
	files map[string]*zip.File
	// opened counts a file each time, since a board can ask for one file under any number of names.
	opened atomic.Uint64
}

// Is reports whether a file starts as a zip file does, even an empty one.
func Is(data []byte) bool {
	return bytes.HasPrefix(data, []byte("PK\x03\x04")) || bytes.HasPrefix(data, []byte("PK\x05\x06"))
}

// Open unpacks nothing yet. The sizes that an archive states can be trusted, since archive/zip reads no further.
func Open(data []byte) (*Archive, error) {
	reader, err := zip.NewReader(bytes.NewReader(data), int64(len(data)))
	if err != nil && !errors.Is(err, zip.ErrInsecurePath) { // No name is ever used as a path.
		return nil, errDamaged
	}
	if len(reader.File) > maxFiles {
		return nil, fault.New(fault.TooLarge, "This archive holds more than %d files.", maxFiles)
	}
	archive := &Archive{Data: data, files: map[string]*zip.File{}}
	var size uint64
	for _, file := range reader.File {
		const encrypted = 1
		if size += min(file.UncompressedSize64, MaxUnpacked+1); size > MaxUnpacked {
			return nil, errTooLarge
		}
		if file.Flags&encrypted != 0 {
			return nil, fault.New(fault.Invalid, "This archive has a password. Unpack it, and import what is inside.")
		}
		if name := nameOf(file); !isClutter(name) && file.Mode()&fs.ModeSymlink == 0 {
			archive.files[name] = file
		}
	}
	return archive, nil
}

func nameOf(file *zip.File) string {
	name := file.Name
	if !utf8.ValidString(name) { // Windows names files as DOS did.
		name, _ = charmap.CodePage850.NewDecoder().String(name)
	}
	return strings.ReplaceAll(name, `\`, "/")
}

// isClutter is true of folders, and of the files that macOS and Office leave beside the real ones.
func isClutter(name string) bool {
	base := path.Base(name)
	return strings.HasSuffix(name, "/") || strings.HasPrefix(name, "__MACOSX/") ||
		base == ".DS_Store" || strings.HasPrefix(base, "._") || strings.HasPrefix(base, "~$")
}

// Names lists the files, in order.
func (a *Archive) Names() []string { return slices.Sorted(maps.Keys(a.files)) }

// Has reports whether there is a file of exactly that name.
func (a *Archive) Has(name string) bool { return a.files[name] != nil }

// Size is what some of the files come to, unpacked.
func (a *Archive) Size(counts func(name string) bool) (size int64) {
	for name, file := range a.files {
		if counts(name) {
			size += int64(file.UncompressedSize64)
		}
	}
	return size
}

// Open opens a file, unless all that were opened would come to more than [MaxUnpacked]. The caller closes it.
func (a *Archive) Open(name string) (io.ReadCloser, error) {
	if !a.Has(name) {
		return nil, fs.ErrNotExist
	}
	if a.opened.Add(a.files[name].UncompressedSize64) > MaxUnpacked {
		return nil, errTooLarge
	}
	return a.files[name].Open()
}

// Read returns a file, unless it has more bytes than the limit.
func (a *Archive) Read(name string, limit int) ([]byte, error) {
	file, err := a.Open(name)
	if errors.Is(err, errTooLarge) {
		return nil, err
	} else if err != nil {
		return nil, errDamaged
	}
	defer file.Close()
	size := a.files[name].UncompressedSize64
	if size > uint64(limit) {
		return nil, fault.New(fault.TooLarge,
			"A file in this archive unpacks to more than %d MB, the most that Parlor reads.", limit>>20)
	}
	data := bytes.NewBuffer(make([]byte, 0, size+bytes.MinRead))
	if _, err := data.ReadFrom(file); err != nil {
		return nil, errDamaged
	}
	return data.Bytes(), nil
}
