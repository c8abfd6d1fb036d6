//go:build desktop

package desktop

import (
	"context"
	"image"
	"log/slog"
	"slices"

	"github.com/wailsapp/wails/v2/pkg/runtime"
)

// restoreCorner puts the window where it was last time.
func (h *host) restoreCorner() {
	if h.placement.Corner != nil {
		h.moveIfVisible(*h.placement.Corner)
	}
}

// restoreSize gives the window back its size. It opened at that size, but perhaps on a smaller monitor, which will
// have cut it down. This must not be asked too early: until GTK has heard of the cut, it sees nothing to do.
func (h *host) restoreSize() {
	h.resize(h.placement.Width, h.placement.Height)
	h.do(func(ctx context.Context) {
		if h.placement.Maximised || !h.fitsAMonitor(ctx) {
			runtime.WindowMaximise(ctx)
		}
	})
}

// fitsAMonitor is false on a small laptop, where the window's foot would hang off the screen.
func (h *host) fitsAMonitor(ctx context.Context) bool {
	screens, err := runtime.ScreenGetAll(ctx)
	return err != nil || slices.ContainsFunc(screens, func(s runtime.Screen) bool {
		return s.Size.Width >= h.placement.Width && s.Size.Height > h.placement.Height
	})
}

func (h *host) rememberPlacement(ctx context.Context) {
	if runtime.WindowIsFullscreen(ctx) || runtime.WindowIsMinimised(ctx) {
		return // neither says anything about how the window should open
	}
	now := h.placement
	// A maximised window keeps its earlier bounds, to have something to go back to.
	if now.Maximised = runtime.WindowIsMaximised(ctx); !now.Maximised {
		now.Width, now.Height = runtime.WindowGetSize(ctx)
		now.Corner = new(image.Pt(runtime.WindowGetPosition(ctx)))
	}
	if err := now.Save(h.data); err != nil {
		slog.Warn("could not remember the window's size", "error", err)
	}
}
