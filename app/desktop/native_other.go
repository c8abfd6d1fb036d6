//go:build desktop && !linux

package desktop

// This file does for Windows and macOS what native_linux.go does for Linux, with only what Wails offers.

import (
	"context"
	"image"
	"log/slog"
	goruntime "runtime"
	"slices"
	"time"

	"github.com/wailsapp/wails/v2/pkg/menu"
	"github.com/wailsapp/wails/v2/pkg/runtime"

	"parlor/app/desktop/placement"
)

// moveTime is how long macOS is given to move a window, which it does after the call has returned.
const moveTime = 100 * time.Millisecond

// connectDisplay has nothing to find out: these systems always have a display.
func connectDisplay(string) error { return nil }

// screens returns the monitors, and the index of the one that the window is on, which is -1 if that is unknown.
func (w *window) screens() (screens []runtime.Screen, own int) {
	w.do(func(ctx context.Context) {
		var err error
		if screens, err = runtime.ScreenGetAll(ctx); err != nil {
			slog.Warn("could not list the monitors", "error", err)
		}
	})
	return screens, slices.IndexFunc(screens, func(s runtime.Screen) bool { return s.IsCurrent })
}

// monitors counts the monitors, and says which the window is on. Both systems list a mirrored pair as one.
func (w *window) monitors() (count, own int) {
	screens, own := w.screens()
	return len(screens), own
}

// fillOtherMonitor goes full screen anywhere but on the monitor taken, and reports whether there was such a place.
// Wails does not say where the monitors are, so it steps off each side of its own until it stands on another.
func (w *window) fillOtherMonitor(taken int) bool {
	screens, own := w.screens()
	if own < 0 {
		return false
	}
	var size image.Point
	w.do(func(ctx context.Context) { size = image.Pt(runtime.WindowGetSize(ctx)) })
	size = size.Mul(extent(screens[own]).X).Div(screens[own].Size.Width)

	for _, step := range placement.StepsOff(extent(screens[own]), size) {
		if own != taken {
			break
		}
		w.moveOnOwnMonitor(step)
		_, own = w.screens()
	}
	if own == taken || own < 0 {
		w.do(runtime.WindowCenter)
		return false
	}
	w.setFullscreen(true)
	return true
}

// extent is a monitor's size in the units that windows are moved by.
func extent(s runtime.Screen) image.Point {
	if goruntime.GOOS == "windows" {
		return image.Pt(s.PhysicalSize.Width, s.PhysicalSize.Height)
	}
	return image.Pt(s.Size.Width, s.Size.Height)
}

// moveOnOwnMonitor moves the window's corner to an offset from that of the monitor that it is on.
func (w *window) moveOnOwnMonitor(offset image.Point) {
	w.do(func(ctx context.Context) { runtime.WindowSetPosition(ctx, offset.X, offset.Y) })
	time.Sleep(moveTime)
}

// moveIfVisible moves the window's corner, if that is on the monitor where the window opened. Of any other place it
// cannot be known whether a monitor is still there.
func (w *window) moveIfVisible(corner image.Point) {
	screens, own := w.screens()
	if own >= 0 && (placement.Monitors{{Max: extent(screens[own])}}).Show(corner) {
		w.moveOnOwnMonitor(corner)
	}
}

// resize sets the window's size.
func (w *window) resize(width, height int) {
	w.do(func(ctx context.Context) { runtime.WindowSetSize(ctx, width, height) })
}

// showMenus shows or hides the menu bar. macOS hides it in full screen by itself.
func (w *window) showMenus(show bool, build func() *menu.Menu) {
	if goruntime.GOOS == "darwin" {
		return
	}
	bar := menu.NewMenu()
	if show {
		bar = build()
	}
	w.do(func(ctx context.Context) { runtime.MenuSetApplicationMenu(ctx, bar) })
}

// raise brings the window to the front, restoring it if it is minimised.
func (w *window) raise() { w.do(runtime.WindowShow) }

// prepareWebView has nothing to do: here the web view is set up by Wails' options alone.
func (w *window) prepareWebView() {}
