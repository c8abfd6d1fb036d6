package instance

import (
	"encoding/json"
	"errors"
	"os"
	"path/filepath"
	"runtime"
	"slices"
	"testing"
)

func claim(t *testing.T, dir string) *Instance {
	t.Helper()
	first, err := Claim(dir, nil)
	if err != nil {
		t.Fatal(err)
	}
	t.Cleanup(first.Release)
	return first
}

func receive(first *Instance) <-chan []string {
	received := make(chan []string, 16)
	first.Receive(func(files []string) { received <- files })
	return received
}

func TestALaterLaunchHandsOverItsFiles(t *testing.T) {
	dir := filepath.Join(t.TempDir(), "not yet there")
	received := receive(claim(t, dir))

	for _, files := range [][]string{{"/boards/Zoë's night.csv", "/boards/latin-1 \xe9.csv"}, nil} {
		if _, err := Claim(dir, files); !errors.Is(err, ErrHandedOver) {
			t.Fatalf("Claim: %v", err)
		}
		if got := <-received; !slices.Equal(got, files) {
			t.Errorf("received %q, want %q", got, files)
		}
	}
}

func TestOfLaunchesAtTheSameMomentOneIsFirst(t *testing.T) {
	const launches = 8
	dir := t.TempDir()
	firsts := make(chan *Instance, launches)
	refusals := make(chan error, launches)
	for range launches {
		go func() {
			if first, err := Claim(dir, []string{"/a.csv"}); err == nil {
				firsts <- first
			} else {
				refusals <- err
			}
		}()
	}

	first := <-firsts
	defer first.Release()
	received := receive(first)
	for range launches - 1 {
		select {
		case <-firsts:
			t.Fatal("two launches were first")
		case err := <-refusals:
			if !errors.Is(err, ErrHandedOver) {
				t.Fatal(err)
			}
			<-received
		}
	}
}

func TestALaunchWhileTheFirstIsStoppingTakesItsPlace(t *testing.T) {
	dir := t.TempDir()
	first := claim(t, dir)
	stop := first.Receive(func([]string) { t.Error("a stopping launch took files") })
	stop()

	go first.Release()
	claim(t, dir)
}

func TestAnAddressLeftByACrashIsReplaced(t *testing.T) {
	dir := t.TempDir()
	if err := os.WriteFile(filepath.Join(dir, addressName), []byte(`{"addr":`), 0o600); err != nil {
		t.Fatal(err)
	}
	receive(claim(t, dir))
	if _, err := Claim(dir, nil); !errors.Is(err, ErrHandedOver) {
		t.Fatalf("Claim: %v", err)
	}
}

func TestFilesAreTakenOnlyWithTheToken(t *testing.T) {
	dir := t.TempDir()
	first := claim(t, dir)
	first.Receive(func(files []string) { t.Errorf("took %q", files) })

	info, err := os.Stat(filepath.Join(dir, addressName))
	if err != nil || (runtime.GOOS != "windows" && info.Mode().Perm() != 0o600) {
		t.Errorf("the token's file: %v, %v", info, err)
	}

	guess := filepath.Join(t.TempDir(), addressName)
	for _, token := range []string{"", "wrong"} {
		text, _ := json.Marshal(address{Addr: first.inbox.listener.Addr().String(), Token: token})
		if err := os.WriteFile(guess, text, 0o600); err != nil {
			t.Fatal(err)
		}
		if handOver(t.Context(), guess, []string{"/a.csv"}) == nil {
			t.Errorf("the token %q was given a receipt", token)
		}
	}
}
