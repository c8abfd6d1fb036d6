//go:build desktop

package desktop

import (
	"bufio"
	"context"
	"encoding/json"
	"fmt"
	"io"
	"log/slog"
	"os"
	"os/exec"
	"sync"
)

// tvOrder is what the TV window is told on its standard input. The URL holds a secret, which in an argument or the
// environment any process listing would show.
type tvOrder struct {
	URL         string `json:"url"`
	Fullscreen  bool   `json:"fullscreen"`  // fill a monitor other than the host's
	HostMonitor int    `json:"hostMonitor"` // an index into the system's list of monitors
	Storage     string `json:"storage"`
}

// tvPlaced is the line that the TV window prints once it shows its page on a monitor of its own.
const tvPlaced = "placed"

// tvProcess is the host's handle on the TV window, which is a second process because Wails has one window to each.
// The zero value has no window open.
type tvProcess struct {
	mu  sync.Mutex
	end func() // ends the current process and waits for it; nil if there is none
}

// start replaces the TV window with a new one, and calls placed when that reports [tvPlaced].
func (t *tvProcess) start(order tvOrder, placed func()) error {
	t.mu.Lock()
	defer t.mu.Unlock()
	t.stopLocked()

	ctx, kill := context.WithCancel(context.Background())
	cmd, reports, err := launchTV(ctx, order)
	if err != nil {
		kill()
		return fmt.Errorf("start the TV window: %w", err)
	}
	go func() {
		for lines := bufio.NewScanner(reports); lines.Scan(); {
			if lines.Text() == tvPlaced {
				placed()
			}
		}
	}()

	ended := make(chan struct{})
	go func() {
		defer close(ended)
		if err := cmd.Wait(); err != nil && ctx.Err() == nil {
			slog.Error("the TV window failed", "error", err)
		}
	}()
	t.end = func() {
		kill() // it has nothing to save
		<-ended
	}
	return nil
}

func (t *tvProcess) stop() {
	t.mu.Lock()
	defer t.mu.Unlock()
	t.stopLocked()
}

func (t *tvProcess) stopLocked() {
	if t.end != nil {
		t.end()
		t.end = nil
	}
}

// launchTV starts the process and gives it its order. Its standard input then stays open, as a lifeline: the system
// closes it however this process ends, and the TV window ends when it does.
func launchTV(ctx context.Context, order tvOrder) (cmd *exec.Cmd, reports io.Reader, err error) {
	self, err := os.Executable()
	if err != nil {
		return nil, nil, err
	}
	cmd = exec.CommandContext(ctx, self, TVCommand)
	cmd.Stderr = os.Stderr
	lifeline, err := cmd.StdinPipe()
	if err != nil {
		return nil, nil, err
	}
	if reports, err = cmd.StdoutPipe(); err != nil {
		return nil, nil, err
	}
	if err := cmd.Start(); err != nil {
		return nil, nil, err
	}
	// This fails only if the process has already ended, which Wait reports.
	_ = json.NewEncoder(lifeline).Encode(order)
	return cmd, reports, nil
}
