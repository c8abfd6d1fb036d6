package awake

import (
	"context"
	"os"
	"os/exec"
	"strconv"
)

// hold has the system's own tool do it, for no longer than this process lives.
func hold(ctx context.Context) (release func(), err error) {
	ctx, kill := context.WithCancel(ctx)
	caffeinate := exec.CommandContext(ctx, "/usr/bin/caffeinate", "-d", "-i", "-w", strconv.Itoa(os.Getpid()))
	return func() {
		kill()
		_ = caffeinate.Wait() // It was killed.
	}, caffeinate.Start()
}
