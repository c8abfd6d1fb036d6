//go:build window

package window

import (
	"testing"
	"time"
)

const (
	// patience matters only when a test fails, so it is long enough for the busiest machine.
	patience  = 90 * time.Second
	pollPause = 100 * time.Millisecond
)

// waitFor polls until check returns nil, and fails the test with its last error if it never does.
func waitFor(t *testing.T, check func() error) {
	t.Helper()
	deadline := time.Now().Add(patience)
	for {
		err := check()
		if err == nil {
			return
		}
		if time.Now().After(deadline) {
			t.Fatalf("after %v: %v", patience, err)
		}
		time.Sleep(pollPause)
	}
}

func must(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}
