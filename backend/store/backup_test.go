package store

import (
	"archive/zip"
	"bytes"
	"crypto/sha256"
	"database/sql"
	"fmt"
	"io"
	"io/fs"
	"os"
	"path/filepath"
	"reflect"
	"strings"
	"sync"
	"testing"
	"testing/fstest"
	"time"

	"parlor/backend/fault"
)

func want[T any](t *testing.T, what string, got, want T) {
	t.Helper()
	if !reflect.DeepEqual(got, want) {
		t.Fatalf("%s: got %+v, want %+v", what, got, want)
	}
}

func wantRefusal(t *testing.T, err error, words string) {
	t.Helper()
	if err == nil || !strings.Contains(fault.Of(err).Message, words) {
		t.Fatalf("got %v, want a refusal with %q", err, words)
	}
}

func addPicture(t *testing.T, s *Store, pixels string) (id string) {
	id = fmt.Sprintf("%x", sha256.Sum256([]byte(pixels)))
	must(t, s.AddMedia(id, "image/png", []byte(pixels)))
	return id
}

func wantPicture(t *testing.T, s *Store, id, pixels string) {
	t.Helper()
	file, _, err := s.OpenMedia(id)
	must(t, err)
	defer file.Close()
	data, _ := io.ReadAll(file)
	want(t, "the picture", string(data), pixels)
}

// stocked has a setting, and a board with a picture.
func stocked(t *testing.T, setting string) (s *Store, picture string) {
	s = open(t, t.TempDir())
	picture = addPicture(t, s, setting+" pixels")
	must(t, s.AddDocument(Document{ID: "board", Name: "Board", Body: []byte(`{"media":"` + picture + `"}`)}))
	must(t, s.SaveSetting("key", setting))
	return s, picture
}

func archiveOf(t *testing.T, s *Store) string {
	file := filepath.Join(t.TempDir(), "Zoë’s #1 100%.parlorbackup")
	must(t, SaveArchive(t.Context(), s.dir, file))
	return file
}

func restore(t *testing.T, s *Store, file string) error {
	return s.Restore(t.Context(), file, func() {})
}

func backupsOf(t *testing.T, s *Store, occasion Occasion) (paths []string) {
	backups, err := s.Backups()
	must(t, err)
	for _, backup := range backups {
		if backup.Occasion == occasion {
			paths = append(paths, s.path(backupsFolder, backup.Name))
		}
	}
	return paths
}

func TestARestoreReplacesEverythingAndCanBeTakenBack(t *testing.T) {
	theirs, theirPicture := stocked(t, "theirs")
	mine, myPicture := stocked(t, "mine")
	must(t, restore(t, mine, archiveOf(t, theirs)))
	wantSetting(t, mine, "theirs")
	wantPicture(t, mine, theirPicture, "theirs pixels")

	must(t, mine.Collect(t.Context(), time.Now().Add(2*grace)))
	must(t, restore(t, mine, backupsOf(t, mine, BeforeRestore)[0]))
	must(t, mine.Close())
	mine = open(t, mine.dir)
	wantSetting(t, mine, "mine")
	wantPicture(t, mine, myPicture, "mine pixels")
}

func TestAnAutomaticBackupBringsItsMediaToAnotherFolder(t *testing.T) {
	old, picture := stocked(t, "old")
	must(t, old.BackUpDaily(t.Context(), time.Now()))
	s := open(t, t.TempDir())
	must(t, restore(t, s, backupsOf(t, old, Daily)[0]))
	wantPicture(t, s, picture, "old pixels")
}

func TestARestoreKeepsThePortAndLetsNoRevokedDeviceBackIn(t *testing.T) {
	s := open(t, t.TempDir())
	for _, grant := range []Grant{{Hash: "revoked", Role: "tv"}, {Hash: "player", Role: "player", Seat: "s1"}} {
		must(t, s.AddGrant(grant))
	}
	must(t, s.SaveSetting(PortSetting, 7070))
	file := archiveOf(t, s)
	must(t, s.RevokePairing("revoked"))
	must(t, s.AddGrant(Grant{Hash: "newer", Role: "owner"}))
	must(t, s.SaveSetting(PortSetting, 8080))

	fresh := open(t, t.TempDir())
	for into, hashes := range map[*Store][]string{s: {"newer", "player"}, fresh: {"player", "revoked"}} {
		must(t, restore(t, into, file))
		got, err := list(into, whole[string], `SELECT hash FROM grants ORDER BY hash`)
		must(t, err)
		want(t, "the grants", got, hashes)
	}
	var port int
	must(t, s.Setting(PortSetting, &port))
	want(t, "the port", port, 8080)
}

func TestABackupMadeDuringWritesIsOfOneMoment(t *testing.T) {
	s := open(t, t.TempDir())
	must(t, s.Commit(Change{Room: lobby("a")}))
	stop := make(chan struct{})
	var writing sync.WaitGroup
	writing.Go(func() {
		for n := 0; ; n++ {
			select {
			case <-stop:
				return
			default:
			}
			change := Change{Room: lobby("a"), Seats: []Seat{{ID: fmt.Sprint(n)}}, Steps: [][]byte{{'x'}}, Logged: n}
			if err := s.Commit(change); err != nil {
				t.Error(err)
			}
		}
	})
	defer writing.Wait()
	defer close(stop)
	other := open(t, t.TempDir())
	for range 5 {
		before, _ := s.Steps("a")
		must(t, restore(t, other, archiveOf(t, s)))
		seats, _ := other.Seats("a")
		if steps, _ := other.Steps("a"); len(steps) != len(seats) || len(steps) < len(before) {
			t.Errorf("it has %d steps and %d seats, and %d had been saved", len(steps), len(seats), len(before))
		}
	}
}

func read(t *testing.T, path string) []byte {
	data, err := os.ReadFile(path)
	must(t, err)
	return data
}

func zipped(t *testing.T, files map[string][]byte) []byte {
	var packed bytes.Buffer
	archive := zip.NewWriter(&packed)
	for name, data := range files {
		entry, err := archive.Create(name)
		must(t, err)
		_, _ = entry.Write(data)
	}
	must(t, archive.Close())
	return packed.Bytes()
}

func databaseOf(t *testing.T, s *Store) []byte {
	file := filepath.Join(t.TempDir(), "copy.db")
	must(t, snapshot(t.Context(), s.path(databaseFile), file))
	return read(t, file)
}

func saved(t *testing.T, data []byte) string {
	file := filepath.Join(t.TempDir(), "backup")
	must(t, os.WriteFile(file, data, 0o600))
	return file
}

func TestWhatIsNoSoundBackupIsRefusedAndChangesNothing(t *testing.T) {
	source, _ := stocked(t, "theirs")
	sound, database := read(t, archiveOf(t, source)), databaseOf(t, source)
	must(t, source.migrate(nextRelease(t, "CREATE TABLE novelty (x);")))
	foreign := filepath.Join(t.TempDir(), "foreign.db")
	must(t, visit(foreign, "", func(db *sql.DB) error { _, err := db.Exec(`CREATE TABLE t (x)`); return err }))
	var bomb bytes.Buffer
	claims := zip.NewWriter(&bomb)
	_, _ = claims.CreateRaw(&zip.FileHeader{Name: databaseFile, UncompressedSize64: maxDatabase + 1})
	must(t, claims.Close())

	s, _ := stocked(t, "mine")
	for name, c := range map[string]struct{ file, words string }{
		"missing":           {filepath.Join(t.TempDir(), "gone"), "cannot be read"},
		"a folder":          {t.TempDir(), "not a backup"},
		"empty":             {saved(t, nil), "not a backup"},
		"a board":           {saved(t, []byte("Category,Value\n")), "not a backup"},
		"another zip":       {saved(t, zipped(t, map[string][]byte{"board.csv": nil})), "not a backup"},
		"another database":  {foreign, "not a backup"},
		"cut short":         {saved(t, sound[:len(sound)-9]), "cut short"},
		"a changed picture": {saved(t, bytes.Replace(sound, []byte("theirs pixels"), []byte("theirs pixies"), 1)), "damaged"},
		"half a database":   {saved(t, zipped(t, map[string][]byte{databaseFile: database[:len(database)/2]})), "damaged"},
		"newer":             {archiveOf(t, source), "newer Parlor"},
		"too large":         {saved(t, bomb.Bytes()), "4096 MB"},
		"the one in use":    {s.path(databaseFile), "in use"},
	} {
		t.Run(name, func(t *testing.T) {
			wantRefusal(t, s.Restore(t.Context(), c.file, func() { t.Error("the games were stopped") }), c.words)
			wantSetting(t, s, "mine")
			left, _ := filepath.Glob(s.path("*.part*"))
			want(t, "left behind", left, nil)
		})
	}
}

func TestABackupWritesNothingOutsideTheMediaFolder(t *testing.T) {
	source := open(t, t.TempDir())
	climbing := "../" + strings.Repeat("a", mediaIDLength-3)
	must(t, source.exec(`INSERT INTO media VALUES (?, 'image/png')`, climbing))
	s := open(t, filepath.Join(t.TempDir(), "data"))
	must(t, restore(t, s, saved(t, zipped(t, map[string][]byte{
		databaseFile: databaseOf(t, source), "media/" + climbing: {1}, "../stray": {1}, "backups/stray": {1},
	}))))
	must(t, filepath.WalkDir(filepath.Dir(s.dir), func(path string, _ fs.DirEntry, err error) error {
		if name := filepath.Base(path); name == "stray" || name == filepath.Base(climbing) {
			t.Errorf("%s was written", path)
		}
		return err
	}))
}

func TestABackupOfTheFirstFormatIsUpgradedAndKeepsItsMedia(t *testing.T) {
	s := open(t, t.TempDir())
	picture := addPicture(t, s, "pixels")
	first, err := migrations.ReadFile("migrations/00001_first.sql")
	must(t, err)
	must(t, visit(s.pathOf(BeforeUpgrade, "1"), "", func(db *sql.DB) error {
		must(t, upgrade(db, fstest.MapFS{"migrations/00001_first.sql": {Data: first}}, func(int64) error { return nil }))
		_, err := db.Exec(`INSERT INTO documents VALUES ('a', 'quiz', 'Kept', ?1, 7, NULL);
			INSERT INTO media VALUES (?1, 'image/png')`, picture)
		return err
	}))
	must(t, s.Collect(t.Context(), time.Now().Add(2*grace)))
	must(t, restore(t, s, s.pathOf(BeforeUpgrade, "1")))
	document, err := s.Document("a")
	must(t, err)
	want(t, "the revision", document.Revision, 1)
	wantPicture(t, s, picture, "pixels")
}

func TestADaysBackupFollowsChangesAndAFewDaysAreKept(t *testing.T) {
	s, _ := stocked(t, "")
	day := time.Date(2026, 1, 1, 20, 0, 0, 0, time.UTC)
	for n := range 8 {
		day = day.AddDate(0, 0, 1)
		for _, when := range []string{"morning ", "evening "} {
			must(t, s.SaveSetting("key", fmt.Sprint(when, n)))
			must(t, s.BackUpDaily(t.Context(), day))
		}
	}
	dailies := backupsOf(t, s, Daily)
	want(t, "backups kept", len(dailies), 5)

	before, _ := os.Stat(dailies[0])
	must(t, s.BackUpDaily(t.Context(), day))
	after, _ := os.Stat(dailies[0])
	want(t, "left alone when nothing has changed", os.SameFile(before, after), true)

	must(t, restore(t, s, dailies[4]))
	wantSetting(t, s, "evening 3")
}

func TestABackupReplacesAnEarlierOneAndNoOtherFile(t *testing.T) {
	s, _ := stocked(t, "mine")
	must(t, SaveArchive(t.Context(), s.dir, saved(t, read(t, archiveOf(t, s)))))
	for _, file := range []string{saved(t, []byte("Category,Value\n")), saved(t, zipped(t, nil)), s.path(databaseFile)} {
		wantRefusal(t, SaveArchive(t.Context(), s.dir, file), "is not a backup")
	}
}
