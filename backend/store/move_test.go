package store

import (
	"errors"
	"os"
	"path/filepath"
	"testing"
	"time"
)

func move(t *testing.T, s *Store, home, chosen string) *Store {
	t.Helper()
	dir, err := s.Destination(home, chosen)
	must(t, err)
	moved, err := s.Move(home, dir)
	must(t, err)
	t.Cleanup(func() { must(t, moved.Close()) })
	return moved
}

func TestDataMovesAwayOnAndBack(t *testing.T) {
	s, picture := stocked(t, "kept")
	must(t, s.BackUpDaily(t.Context(), time.Now()))
	backups, _ := s.Backups()
	home, documents := s.dir, t.TempDir()
	must(t, os.WriteFile(filepath.Join(documents, "letter.txt"), nil, 0o600))
	unmade := filepath.Join(t.TempDir(), "Zoë’s", "drive")

	for _, to := range [][2]string{{documents, filepath.Join(documents, "Parlor")}, {unmade, unmade}, {home, home}} {
		left := s
		s = move(t, s, home, to[0])
		want(t, "a write to the store that was left fails", left.SaveSetting("key", "lost") != nil, true)
		want(t, "something is left behind", exists(left.path(databaseFile)) || exists(left.path(mediaFolder)), false)
		_, err := Open(home)
		want(t, "a second Parlor is kept out", errors.Is(err, ErrLocked), true)

		must(t, s.Close())
		s = open(t, home)
		want(t, "the folder", s.Dir(), to[1])
		wantSetting(t, s, "kept")
		wantPicture(t, s, picture, "kept pixels")
		now, _ := s.Backups()
		want(t, "the backups", now, backups)
	}
	want(t, "the host's own file is there", exists(filepath.Join(documents, "letter.txt")), true)
}

func TestDataDoesNotMoveWhereItCouldDoHarm(t *testing.T) {
	s, _ := stocked(t, "mine")
	other, _ := stocked(t, "theirs")
	for chosen, words := range map[string]string{
		"boards": "whole path", s.dir: "already", s.path("media", "in"): "outside it", other.dir: "has files in it",
	} {
		_, err := s.Destination(s.dir, chosen)
		wantRefusal(t, err, words)
	}
	_, err := s.Move(s.dir, filepath.Join(saved(t, nil), "under a file"))
	wantRefusal(t, err, "Nothing was moved")
	must(t, s.SaveSetting("key", "still mine"))
}

func TestADriveThatIsMissingIsNotTakenForAnEmptyLibrary(t *testing.T) {
	s, _ := stocked(t, "kept")
	home, drive := s.dir, filepath.Join(t.TempDir(), "drive")
	must(t, move(t, s, home, drive).Close())
	must(t, os.Rename(drive, drive+" unplugged"))
	_, err := Open(home)
	wantRefusal(t, err, "Connect its drive")
	must(t, os.Rename(drive+" unplugged", drive))
	wantSetting(t, open(t, home), "kept")
}
