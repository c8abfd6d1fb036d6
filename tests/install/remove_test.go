//go:build install

package install

import (
	"io/fs"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"parlor/bench/party"
)

func TestRemovalLeavesTheBoardsAndNothingElseOfParlor(t *testing.T) {
	prefix := filepath.Join(t.TempDir(), ".local")
	run(t, "cp", "-a", given(t, "PARLOR_GIT_PREFIX"), prefix)
	data := filepath.Join(prefix, "share", "parlor") // where it is under ~/.local
	run(t, filepath.Join(prefix, "bin", "parlor"), "import", "--data", data, "../window/testdata/two-clues.csv")

	run(t, "../../build/install", "--remove", prefix)

	must(t, filepath.WalkDir(prefix, func(path string, entry fs.DirEntry, err error) error {
		switch {
		case err != nil:
			return err
		case path == data:
			return fs.SkipDir
		}
		text, _ := os.ReadFile(path) // a folder has none
		if all := entry.Name() + string(text); strings.Contains(all, "parlor") || strings.Contains(all, "cluejack") {
			t.Errorf("%s is still of Parlor", path)
		}
		return nil
	}))

	server, err := party.Serve(filepath.Join(given(t, "PARLOR_DEB_PREFIX"), "bin", "parlor"), data)
	must(t, err)
	defer server.Stop()
	found, err := server.Search("")
	must(t, err)
	wantIn(t, "the library", string(found), "Two Clues")
}
