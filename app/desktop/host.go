//go:build desktop

package desktop

import (
	"context"
	"errors"
	"log/slog"
	"path/filepath"
	"sync"

	"github.com/wailsapp/wails/v2/pkg/options"
	"github.com/wailsapp/wails/v2/pkg/runtime"

	"parlor/app/awake"
	"parlor/app/desktop/instance"
	"parlor/app/desktop/placement"
	"parlor/backend/server"
)

// host is the host's window, and the server's [parlor/backend/web.Desktop].
type host struct {
	*window
	server    *server.Server
	data      string
	placement placement.Placement // as it was at the start
	tv        tvProcess
	picking   sync.Mutex // held while the file dialog is open
	quitting  sync.Mutex // held while a request to quit is being decided
}

// Check says why there can be no window, if there cannot. The caller must be the main goroutine.
func Check() error { return connectDisplay("parlor") }

// Run starts the server, opens the host's window with files offered for import, and returns when the window has
// closed. If a window is already open on that data folder, it gets the files instead, and Run returns at once.
// If `parlor serve` holds the folder, the error is [server.ErrRunning].
//
// The files' paths must be absolute, and the caller must be the main goroutine.
func Run(config server.Config, files []string) error {
	if err := Check(); err != nil {
		return err
	}
	only, err := instance.Claim(config.Data, files)
	if errors.Is(err, instance.ErrHandedOver) {
		slog.Info("Parlor is already open; its window has been brought to the front")
		return nil
	}
	if err != nil {
		return err
	}
	defer only.Release()

	h := &host{window: newWindow(), data: config.Data, placement: placement.Load(config.Data)}
	h.fileOpened = h.openFile
	config.Desktop = h
	if h.server, err = server.Start(config); err != nil {
		return err
	}
	h.server.OfferFiles(files...)
	stopReceiving := only.Receive(func(files []string) {
		h.offer(files)
		h.raise()
	})

	open, closed := context.WithCancel(context.Background())
	go awake.While(open, h.server.Needed)

	err = h.run(h.options(), page{ready: h.restoreSize, link: h.server.WindowLink, storage: h.storage("host")})
	closed()
	stopReceiving()
	h.CloseTV()
	return errors.Join(err, h.server.Close())
}

func (h *host) options() *options.App {
	return &options.App{
		Title:         "Parlor",
		Width:         h.placement.Width,
		Height:        h.placement.Height,
		MinWidth:      placement.MinWidth,
		MinHeight:     placement.MinHeight,
		Menu:          h.menus(),
		DragAndDrop:   &options.DragAndDrop{EnableFileDrop: true},
		OnBeforeClose: h.preventQuit,
		OnStartup: func(ctx context.Context) {
			runtime.OnFileDrop(ctx, func(x, y int, files []string) {
				h.pointOut(x, y)
				h.offer(files)
			})
			h.restoreCorner()
		},
	}
}

func (h *host) storage(window string) string {
	return filepath.Join(h.data, "webview", window)
}

// Screens counts the monitors. A mirrored pair is one.
func (h *host) Screens() int {
	count, _ := h.monitors()
	return count
}

// OpenTV starts the TV window, in place of any that is open. It does not wait for the window to appear.
func (h *host) OpenTV(url string) error {
	count, own := h.monitors()
	order := tvOrder{URL: url, Fullscreen: count > 1, HostMonitor: own, Storage: h.storage("tv")}
	// A new window takes the keyboard, and the host runs the game with it.
	return h.tv.start(order, h.raise)
}

// CloseTV closes the TV window, if it is open.
func (h *host) CloseTV() { h.tv.stop() }

// Fullscreen fills the screen with the host's window and hides its menus, or undoes that.
func (h *host) Fullscreen(on bool) {
	h.showMenus(!on, h.menus)
	h.setFullscreen(on)
}
