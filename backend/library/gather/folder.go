package gather

import (
	"io"
	"io/fs"
	"net/url"
	"os"
	"path"
	"strings"

	"golang.org/x/text/unicode/norm"
)

// Folder opens a file by the name that a document gives it, or returns [fs.ErrNotExist].
type Folder func(name string) (io.ReadCloser, error)

// Listed is a folder of the files with those names. A name that fits none of them exactly may differ in case or in
// percent-encoding, and then in its folders.
func Listed(names []string, open func(name string) (io.ReadCloser, error)) Folder {
	return func(wanted string) (io.ReadCloser, error) {
		if name, ok := match(names, wanted); ok {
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
		name, ok := match(names, wanted)
		// Opening a named pipe would wait for ever.
		if info, err := root.Stat(name); !ok || err != nil || !info.Mode().IsRegular() {
			return nil, fs.ErrNotExist
		}
		return root.Open(name)
	}
}

func match(names []string, wanted string) (string, bool) {
	base := func(name string) string { return path.Base(folded(name)) }
	for _, key := range []func(string) string{slashed, folded, base} {
		wantedKey := key(wanted)
		for _, name := range names {
			if wanted != "" && key(name) == wantedKey {
				return name, true
			}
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
