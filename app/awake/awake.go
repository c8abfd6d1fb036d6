// Package awake keeps the computer and its screens on. A host who runs the game from a phone never touches it.
package awake

import (
	"context"
	"log/slog"
	"time"
)

const interval = 5 * time.Second

// While keeps the computer awake whenever needed says so, and returns once the context has ended. The system lets go
// by itself if the process dies.
func While(ctx context.Context, needed func() bool) { follow(ctx, time.Tick(interval), needed) }

func follow(ctx context.Context, looks <-chan time.Time, needed func() bool) {
	until := func(wanted bool) (reached bool) {
		for {
			select {
			case <-ctx.Done():
				return false
			case <-looks:
				if needed() == wanted {
					return true
				}
			}
		}
	}
	for warned := false; until(true); {
		release, err := hold(ctx)
		if err != nil && !warned {
			warned = true
			slog.Warn("cannot keep the computer awake", "error", err)
		}
		until(false)
		release()
	}
}
