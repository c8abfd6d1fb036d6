// Package storetest gives tests a real store.
package storetest

import (
	"testing"

	"parlor/backend/store"
)

// Open opens a data folder until the test ends.
func Open(t *testing.T, dir string) *store.Store {
	t.Helper()
	s, err := store.Open(dir)
	if err != nil {
		t.Fatal(err)
	}
	t.Cleanup(func() {
		if err := s.Close(); err != nil {
			t.Error(err)
		}
	})
	return s
}
