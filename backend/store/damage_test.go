package store

import (
	"bytes"
	"os"
	"path/filepath"
	"testing"
	"time"
)

const pageSize = 4096

var mishaps = map[string]func(database []byte) []byte{
	"no header":  func(d []byte) []byte { return append(make([]byte, 100), d[100:]...) },
	"cut short":  func(d []byte) []byte { return d[:len(d)/2] },
	"emptied":    func([]byte) []byte { return []byte{} },
	"other text": func([]byte) []byte { return []byte("This file is in the cloud.") },
	"a bad page": func(d []byte) []byte { return append(d[:len(d)-pageSize], bytes.Repeat([]byte{7}, pageSize)...) },
}

func TestADamagedDatabaseIsSetAsideAndTheLastBackupOffered(t *testing.T) {
	for name, mishap := range mishaps {
		t.Run(name, func(t *testing.T) {
			s, _ := stocked(t, "precious")
			must(t, s.BackUpDaily(t.Context(), time.Now()))
			unbacked := addPicture(t, s, "since the backup")
			must(t, s.Close())
			damaged := mishap(read(t, s.path(databaseFile)))
			must(t, os.WriteFile(s.path(databaseFile), damaged, 0o600))

			// A week of use goes by, in which the host does not answer.
			for day := range 7 {
				s = open(t, s.dir)
				wantSetting(t, s, "")
				must(t, s.BackUpDaily(t.Context(), time.Now().AddDate(0, 0, day)))
				must(t, s.Collect(t.Context(), time.Now().AddDate(0, 0, day)))
				must(t, s.Close())
			}
			s = open(t, s.dir)
			damage, err := s.Damage()
			must(t, err)
			want(t, "what was set aside", read(t, filepath.Join(damage.Folder, databaseFile)), damaged)
			want(t, "its media are kept", exists(s.path(mediaFolder, unbacked)), true)
			backup, err := s.BackupPath(damage.Backup.Name)
			must(t, err)
			must(t, restore(t, s, backup))
			wantSetting(t, s, "precious")
			damage, _ = s.Damage()
			want(t, "the damage afterwards", damage, nil)
		})
	}
}

func TestAMissingDatabaseIsOfferedTheLastBackupThatIsSound(t *testing.T) {
	s, _ := stocked(t, "older")
	must(t, s.BackUpDaily(t.Context(), time.Now().AddDate(0, 0, -1)))
	must(t, s.BackUpDaily(t.Context(), time.Now()))
	must(t, s.Close())
	must(t, os.Truncate(backupsOf(t, s, Daily)[0], 2*pageSize))
	must(t, os.Remove(s.path(databaseFile)))

	s = open(t, s.dir)
	damage, err := s.Damage()
	must(t, err)
	must(t, restore(t, s, s.path(backupsFolder, damage.Backup.Name)))
	wantSetting(t, s, "older")
}

func TestDamageWithoutABackupIsToldUntilItIsDismissed(t *testing.T) {
	dir := t.TempDir()
	must(t, os.WriteFile(filepath.Join(dir, databaseFile), bytes.Repeat([]byte("?"), pageSize), 0o600))
	s := open(t, dir)
	damage, err := s.Damage()
	must(t, err)
	want(t, "the backup", damage.Backup, nil)
	must(t, s.DismissDamage())
	after, _ := s.Damage()
	want(t, "the damage afterwards", after, nil)
	want(t, "it is still set aside", exists(filepath.Join(damage.Folder, databaseFile)), true)
}
