// Package instance keeps the desktop app to one window for each data folder.
//
// The first launch holds a lock, listens on loopback, and leaves its port and a token in a file that only its user can
// read. A later launch finds the lock taken, and hands its files over. Wails' own lock would not do: it is for the
// whole machine, and on Linux does nothing without D-Bus.
package instance

import (
	"context"
	"errors"
	"fmt"
	"log/slog"
	"os"
	"path/filepath"
	"time"

	"github.com/gofrs/flock"
)

const (
	lockName    = "instance.lock"
	addressName = "instance.json"

	patience   = 30 * time.Second // for a first launch that is still starting, or already stopping
	retryPause = 50 * time.Millisecond
)

// ErrHandedOver says that another launch has the data folder, and has taken the files.
var ErrHandedOver = errors.New("the files were handed to the window that is already open")

// ErrNoAnswer says that another launch has the data folder, and seems to hang.
var ErrNoAnswer = errors.New("does not answer")

// Instance is the one launch that has a data folder.
type Instance struct {
	lock  *flock.Flock
	inbox *inbox
}

// Claim makes this launch the one for dir, which it creates if need be. If another launch already is, it gives that
// one the files and returns [ErrHandedOver].
func Claim(dir string, files []string) (*Instance, error) {
	if err := os.MkdirAll(dir, 0o700); err != nil {
		return nil, fmt.Errorf("create the data folder: %w", err)
	}
	ctx, cancel := context.WithTimeout(context.Background(), patience)
	defer cancel()

	lock := flock.New(filepath.Join(dir, lockName))
	for {
		first, err := lock.TryLock()
		if err != nil {
			return nil, fmt.Errorf("lock the data folder: %w", err)
		}
		if first {
			return become(dir, lock)
		}
		if err = handOver(ctx, filepath.Join(dir, addressName), files); err == nil {
			return nil, ErrHandedOver
		}
		select {
		case <-ctx.Done():
			return nil, fmt.Errorf("another Parlor window is using %s, and %w: %w", dir, ErrNoAnswer, err)
		case <-time.After(retryPause):
		}
	}
}

func become(dir string, lock *flock.Flock) (*Instance, error) {
	inbox, err := openInbox(filepath.Join(dir, addressName))
	if err != nil {
		return nil, errors.Join(fmt.Errorf("listen for later launches: %w", err), lock.Unlock())
	}
	return &Instance{lock: lock, inbox: inbox}, nil
}

// Receive calls take for each later launch, with its files, of which there may be none. Launches that came since
// [Claim] have been waiting, and those that come after stop wait for [Instance.Release].
// It returns at once, and must be called no more than once.
func (i *Instance) Receive(take func(files []string)) (stop func()) {
	go i.inbox.serve(take)
	return i.inbox.close
}

// Release lets the next launch have the folder.
func (i *Instance) Release() {
	i.inbox.close()
	if err := i.lock.Unlock(); err != nil {
		slog.Warn("could not release the data folder", "error", err)
	}
}
