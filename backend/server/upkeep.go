package server

import (
	"context"
	"log/slog"
	"time"

	"parlor/backend/store"
)

const (
	// upkeepDelay keeps the first round out of the way of a start, and of the phones that come back after one.
	upkeepDelay    = 10 * time.Second
	upkeepInterval = 15 * time.Minute
)

// upkeep makes the daily backup and collects unused media.
type upkeep struct {
	cancel context.CancelFunc
	done   chan struct{}
}

func startUpkeep(s *Server) upkeep {
	ctx, cancel := context.WithCancel(context.Background())
	u := upkeep{cancel, make(chan struct{})}
	go func() {
		defer close(u.done)
		for wait := upkeepDelay; ; wait = upkeepInterval {
			select {
			case <-ctx.Done():
				return
			case <-time.After(wait):
				s.tidy(ctx)
			}
		}
	}()
	return u
}

func (u upkeep) stop() {
	u.cancel()
	<-u.done
}

// tidy leaves the disk to a game, whose every step waits for it, unless the last backup is a day old.
func (s *Server) tidy(ctx context.Context) {
	s.changing.Lock()
	defer s.changing.Unlock()
	now := s.site.Load()
	playing := now.Hub.Playing()
	backups, _ := now.Store.Backups() // Making one will say what is wrong.
	if !playing || len(backups) == 0 || time.Since(time.UnixMilli(backups[0].MadeAt)) > 24*time.Hour {
		backUpDaily(ctx, now.Store)
	}
	if playing {
		return
	}
	if err := now.API.OAuth.Tidy(); err != nil {
		slog.Error("could not delete the tokens that have run out", "error", err)
	}
	if err := now.Store.Collect(ctx, time.Now()); err != nil && ctx.Err() == nil {
		slog.Error("could not collect unused media", "error", err)
	}
}

// backUpDaily waits for the host's answer to damage, or the newest backup on offer would be of an empty library.
func backUpDaily(ctx context.Context, data *store.Store) {
	if damage, _ := data.Damage(); damage != nil {
		return
	}
	if err := data.BackUpDaily(ctx, time.Now()); err != nil && ctx.Err() == nil {
		slog.Error("could not make the daily backup", "error", err)
	}
}
