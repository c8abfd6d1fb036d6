package store

import (
	"bytes"
	"database/sql"
	"errors"
	"io"
	"io/fs"
	"os"
	"path/filepath"
	"reflect"
	"strings"
	"testing"
	"testing/fstest"

	"parlor/backend/fault"
)

func open(t *testing.T, dir string) *Store {
	t.Helper()
	s, err := Open(dir)
	must(t, err)
	t.Cleanup(func() { must(t, s.Close()) })
	return s
}

func must(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

func wantSetting(t *testing.T, s *Store, want string) {
	t.Helper()
	var got string
	if must(t, s.Setting("key", &got)); got != want {
		t.Errorf("the setting is %q, want %q", got, want)
	}
}

// nextRelease is today's migrations and one more.
func nextRelease(t *testing.T, statements string) fs.FS {
	files := fstest.MapFS{"migrations/09999_next.sql": {Data: []byte("-- +goose Up\n" + statements)}}
	names, err := fs.Glob(migrations, "migrations/*")
	must(t, err)
	for _, name := range names {
		data, err := migrations.ReadFile(name)
		must(t, err)
		files[name] = &fstest.MapFile{Data: data}
	}
	return files
}

func TestAnyFolderNameWillDo(t *testing.T) {
	for _, name := range []string{"Quiz night", "100%20 #1 & more=", "Zoë’s 東京"} {
		dir := filepath.Join(t.TempDir(), name)
		s := open(t, dir)
		must(t, s.SaveSetting("key", name))
		must(t, s.Close())
		_, err := os.Stat(filepath.Join(dir, "parlor.db"))
		must(t, err)
		wantSetting(t, open(t, dir), name)
	}
}

func TestTheWriterIsDurable(t *testing.T) {
	s := open(t, t.TempDir())
	for pragma, want := range map[string]string{"journal_mode": "wal", "synchronous": "2", "foreign_keys": "1"} {
		var got string
		if must(t, s.writer.QueryRow("PRAGMA "+pragma).Scan(&got)); got != want {
			t.Errorf("%s is %s, want %s", pragma, got, want)
		}
	}
}

func TestOneFolderHasOneServer(t *testing.T) {
	dir := t.TempDir()
	first := open(t, dir)
	if _, err := Open(dir); !errors.Is(err, ErrLocked) {
		t.Fatalf("a second Open gave %v", err)
	}
	must(t, first.Close())
	open(t, dir)
}

func TestAnUpgradeIsBackedUpFirst(t *testing.T) {
	s := open(t, t.TempDir())
	must(t, s.SaveSetting("key", "before"))
	must(t, s.migrate(nextRelease(t, "DELETE FROM settings;")))
	wantSetting(t, s, "")

	backups, _ := filepath.Glob(filepath.Join(s.dir, "backups", "*.db"))
	if len(backups) != 1 {
		t.Fatalf("the backups are %v", backups)
	}
	restored := t.TempDir()
	must(t, os.Rename(backups[0], filepath.Join(restored, "parlor.db")))
	wantSetting(t, open(t, restored), "before")
}

func TestTheFirstFormatsDocumentsAreKeptAndCanBeRevised(t *testing.T) {
	dir := t.TempDir()
	first, err := migrations.ReadFile("migrations/00001_first.sql")
	must(t, err)
	old := &Store{dir: dir}
	old.writer, err = sql.Open("sqlite", filepath.Join(dir, "parlor.db"))
	must(t, err)
	must(t, old.migrate(fstest.MapFS{"migrations/00001_first.sql": {Data: first}}))
	must(t, old.exec(`INSERT INTO documents VALUES ('a', 'quiz', 'Kept', '{}', 7, NULL),
		('b', 'quiz', 'Old', '{}', 5, 6)`))
	must(t, old.writer.Close())

	s := open(t, dir)
	kept, err := s.Document("a")
	must(t, err)
	kept.Revision, kept.Body = kept.Revision+1, []byte("[]")
	must(t, s.Revise(Revision{Document: kept}))
	versions, _ := s.Versions("a")
	binned, _ := s.Listing(true, "")
	past := []Version{{Revision: 1, SavedAt: 7, Body: []byte("{}")}}
	if !reflect.DeepEqual(versions, past) || len(binned) != 1 || binned[0].Name != "Old" {
		t.Errorf("the versions are %v, and the bin has %v", versions, binned)
	}
}

func TestAFailedUpgradeChangesNothing(t *testing.T) {
	s := open(t, t.TempDir())
	must(t, s.SaveSetting("key", "before"))
	if s.migrate(nextRelease(t, "DELETE FROM settings;\nDROP TABLE missing;")) == nil {
		t.Fatal("the upgrade did not fail")
	}
	wantSetting(t, s, "before")
}

func TestANewerDatabaseIsRefusedUntouched(t *testing.T) {
	s := open(t, t.TempDir())
	must(t, s.migrate(nextRelease(t, "CREATE TABLE novelty (x);")))
	must(t, s.Close())
	before, err := os.ReadFile(filepath.Join(s.dir, "parlor.db"))
	must(t, err)

	if _, err := Open(s.dir); err == nil || !strings.Contains(fault.Of(err).Message, "newer Parlor") {
		t.Fatalf("Open gave %v", err)
	}
	if after, _ := os.ReadFile(filepath.Join(s.dir, "parlor.db")); !bytes.Equal(before, after) {
		t.Error("the database was changed")
	}
}

func lobby(id string) Room {
	return Room{ID: id, Code: "BCDF", Secret: id, Game: Game{ID: id, Seed: []byte("seed")}}
}

func limitPages(t *testing.T, db *sql.DB, pages string) {
	_, err := db.Exec("PRAGMA max_page_count = " + pages)
	must(t, err)
}

func TestAFullDiskSavesNoneOfAChangeAndSaysSo(t *testing.T) {
	s := open(t, t.TempDir())
	must(t, s.Commit(Change{Room: lobby("a"), Steps: [][]byte{[]byte("first")}}))
	large := bytes.Repeat([]byte("x"), 1<<16)
	change := Change{Room: lobby("a"), Seats: []Seat{{ID: "s1"}}, Steps: [][]byte{large}, Logged: 1}

	limitPages(t, s.writer, "1") // SQLite takes that to mean the pages it has.
	if err := s.Commit(change); err == nil || !strings.Contains(fault.Of(err).Message, "disk is full") {
		t.Fatalf("Commit gave %v", err)
	}
	if seats, err := s.Seats("a"); err != nil || len(seats) != 0 {
		t.Errorf("the seats are %v, error %v", seats, err)
	}
	limitPages(t, s.writer, "100000")
	must(t, s.Commit(change))
	if steps, _ := s.Steps("a"); !reflect.DeepEqual(steps, [][]byte{[]byte("first"), large}) {
		t.Errorf("the log has %d steps, want the two that were saved", len(steps))
	}
}

func TestAStepIsNeverOverwritten(t *testing.T) {
	s := open(t, t.TempDir())
	change := Change{Room: lobby("a"), Steps: [][]byte{[]byte("first")}}
	if must(t, s.Commit(change)); s.Commit(change) == nil {
		t.Error("a step was saved in the place of another")
	}
}

func TestClosingARoomFreesItsCode(t *testing.T) {
	s := open(t, t.TempDir())
	if must(t, s.Commit(Change{Room: lobby("a")})); s.Commit(Change{Room: lobby("b")}) == nil {
		t.Fatal("two open rooms have one code")
	}
	must(t, s.CloseRoom("a"))
	must(t, s.Commit(Change{Room: lobby("b")}))
	if room, err := s.RoomByCode("BCDF"); err != nil || room.ID != "b" {
		t.Errorf("the code leads to %q, error %v", room.ID, err)
	}
}

func TestMediaComesBackWithItsTypeAndLeavesNoPartBehind(t *testing.T) {
	s := open(t, t.TempDir())
	for range 2 {
		must(t, s.AddMedia("abc", "image/png", []byte("pixels")))
	}
	file, mimeType, err := s.OpenMedia("abc")
	must(t, err)
	defer file.Close()
	data, _ := io.ReadAll(file)
	files, _ := os.ReadDir(filepath.Join(s.dir, mediaFolder))
	if string(data) != "pixels" || mimeType != "image/png" || len(files) != 1 {
		t.Errorf("got %q as %s, among %v", data, mimeType, files)
	}
	if _, _, err := s.OpenMedia("../parlor.db"); !errors.Is(err, ErrNotFound) {
		t.Errorf("a file that is not media gave %v", err)
	}
}
