package gather

import (
	"io"
	"io/fs"
	"net/url"
	"os"
	"path"
	"slices"
	"strings"

	"golang.org/x/text/unicode/norm"
)

// Folder opens a file by the name that a document gives it, or returns [fs.ErrNotExist].
type Folder func(name string) (io.ReadCloser, error)

// Listed is a folder of the files with those names. A name that fits none of them exactly may differ in case or in
// percent-encoding, and then in its folders.
func Listed(names []string, open func(name string) (io.ReadCloser, error)) Folder {
	listed := indexOf(names)
	return func(wanted string) (io.ReadCloser, error) {
		if name, ok := listed.match(wanted); ok {
			return open(name)
		}
		return nil, fs.ErrNotExist
	}
}

// Dir is a folder on this computer. No name leads out of it, by dots or by a symbolic link.
func Dir(dir string) Folder {
	return func(wanted string) (io.ReadCloser, error) {
		root, err := os.OpenRoot(dir)
		if err != nil || wanted == "" {
			return nil, fs.ErrNotExist
		}
		defer root.Close()
		var names []string
		for _, folder := range []string{path.Dir(slashed(wanted)), "."} {
			entries, _ := fs.ReadDir(root.FS(), folder) // One that cannot be read has nothing to offer.
			for _, entry := range entries {
				names = append(names, path.Join(folder, entry.Name()))
			}
		}
		name, ok := indexOf(names).match(wanted)
		// Opening a named pipe would wait for ever.
		if info, err := root.Stat(name); !ok || err != nil || !info.Mode().IsRegular() {
			return nil, fs.ErrNotExist
		}
		return root.Open(name)
	}
}

// likenesses are the ways in which two names can be the same, the strictest first.
var likenesses = [...]func(string) string{slashed, folded, func(name string) string { return path.Base(folded(name)) }}

// index holds the first name of each likeness, so that a look-up takes no longer in a large archive.
type index [len(likenesses)]map[string]string

func indexOf(names []string) (x index) {
	for i, likeness := range likenesses {
		x[i] = map[string]string{}
		for _, name := range slices.Backward(names) {
			x[i][likeness(name)] = name
		}
	}
	return x
}

func (x index) match(wanted string) (string, bool) {
	for i, likeness := range likenesses {
		if name, ok := x[i][likeness(wanted)]; ok && wanted != "" {
			return name, true
		}
	}
	return "", false
}

func slashed(name string) string { return path.Clean(strings.ReplaceAll(name, `\`, "/")) }

// folded also evens out accents, which macOS writes as letters of their own.
func folded(name string) string {
	if plain, err := url.PathUnescape(name); err == nil {
		name = plain
	}
	return strings.ToLower(norm.NFC.String(slashed(name)))
}
