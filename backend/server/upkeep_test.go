package server

import (
	"os"
	"path/filepath"
	"strings"
	"testing"
	"time"
)

func TestUpkeepBacksUpAndCollects(t *testing.T) {
	config := Config{Data: t.TempDir(), Addr: "127.0.0.1:0"}
	s, err := Start(config)
	if err != nil {
		t.Fatal(err)
	}
	defer s.Close()
	data, unused := s.site.Load().Store, strings.Repeat("a", 64)
	if err := data.AddMedia(unused, "image/png", nil); err != nil {
		t.Fatal(err)
	}
	all, _ := filepath.Glob(filepath.Join(config.Data, "media", "*"))
	for _, file := range all {
		_ = os.Chtimes(file, time.Time{}, time.Now().AddDate(0, 0, -2))
	}

	s.tidy(t.Context())
	backups, _ := data.Backups()
	left, _ := filepath.Glob(filepath.Join(config.Data, "media", "*"))
	if len(backups) == 0 || data.HasMedia(unused) || len(left) != len(all)-1 || len(left) == 0 {
		t.Errorf("there are %d backups, and %d of %d media files; want all of the bundled boards' and no other",
			len(backups), len(left), len(all))
	}
}

func TestAnEmptyLibraryIsNotBackedUpWhileDamageIsUnanswered(t *testing.T) {
	config := Config{Data: t.TempDir(), Addr: "127.0.0.1:0"}
	noise := []byte(strings.Repeat("noise", 999))
	if err := os.WriteFile(filepath.Join(config.Data, "parlor.db"), noise, 0o600); err != nil {
		t.Fatal(err)
	}
	s, err := Start(config)
	if err != nil {
		t.Fatal(err)
	}
	defer s.Close()
	data := s.site.Load().Store
	for _, want := range []int{0, 1} {
		s.tidy(t.Context())
		if backups, _ := data.Backups(); len(backups) != want {
			t.Fatalf("got the backups %v, want %d", backups, want)
		}
		if err := data.DismissDamage(); err != nil {
			t.Fatal(err)
		}
	}
}
