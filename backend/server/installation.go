package server

import (
	"context"
	"errors"
	"log/slog"

	"parlor/backend/fault"
	"parlor/backend/store"
	"parlor/backend/web"
)

// installation is the server's [web.Installation].
type installation struct{ *Server }

// change runs one change at a time.
func (s *Server) change(work func(now *site) error) error {
	s.changing.Lock()
	defer s.changing.Unlock()
	if s.closed {
		return fault.New(fault.Unavailable, "Parlor is closing.")
	}
	return work(s.site.Load())
}

func (i installation) Settings() web.Settings {
	now := i.site.Load()
	return web.Settings{
		Port: int(now.Network.Listening().Port()), FixedPort: i.config.Addr != "",
		Folder: now.Store.Dir(), Log: LogFile(i.config.Data), Playing: now.Hub.Playing(),
	}
}

func (i installation) SetPort(port int) error {
	if i.config.Addr != "" {
		return fault.New(fault.Invalid, "The port was fixed with --addr when Parlor was started.")
	}
	return i.change(func(now *site) error {
		if err := i.listenAlso(port); err != nil {
			return err
		}
		if err := now.Store.SaveSetting(store.PortSetting, port); err != nil {
			return err
		}
		now.Network.SetPort(uint16(port))
		return nil
	})
}

func (i installation) MoveData(folder string) error {
	return i.change(func(now *site) error {
		dir, err := now.Store.Destination(i.config.Data, folder)
		if err != nil {
			return err
		}
		if now.Hub.Playing() {
			return fault.New(fault.Invalid, "A game is under way. Move the data once it is over.")
		}
		retire(now)
		moved, err := now.Store.Move(i.config.Data, dir)
		if err != nil {
			moved = now.Store
		}
		logOutcome("moving the data to "+dir, err)
		return errors.Join(err, i.openSite(moved, now.Network.Listening()))
	})
}

func (i installation) Restore(ctx context.Context, file string) error {
	return i.change(func(now *site) error {
		retired := false
		err := now.Store.Restore(ctx, file, func() {
			retire(now)
			retired = true
		})
		logOutcome("restoring a backup", err)
		if !retired { // A file that is refused disturbs no game.
			return err
		}
		return errors.Join(err, i.openSite(now.Store, now.Network.Listening()))
	})
}

func logOutcome(change string, err error) {
	if err != nil {
		slog.Warn(change+" failed", "error", err)
	} else {
		slog.Info(change + " succeeded")
	}
}

// retire goes on after a failure: a game that could not save its pause comes back paused all the same.
func retire(old *site) {
	if err := old.close(); err != nil {
		slog.Warn("could not pause every game", "error", err)
	}
}
