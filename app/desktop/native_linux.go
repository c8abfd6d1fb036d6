//go:build desktop

package desktop

// On Linux, Wails cannot tell where a monitor is, change a menu bar or let sound start by itself, so this file asks
// GTK directly. native_other.go has the same functions for Windows and macOS.

/*
#cgo pkg-config: gtk+-3.0 webkit2gtk-4.1
#include <stdlib.h>
#include "native_linux.h"
*/
import "C"

import (
	"context"
	"image"
	goruntime "runtime"
	"runtime/cgo"
	"unsafe"

	"github.com/wailsapp/wails/v2/pkg/menu"

	"parlor/app/desktop/placement"
)

// GTK must stay on the thread that started it, and connectDisplay starts it before Wails pins one.
func init() { goruntime.LockOSThread() }

// connectDisplay finds out whether a window can be opened; Wails would panic. The name is the window's class, and
// that of the folder where WebKit keeps its storage.
func connectDisplay(name string) error {
	program := C.CString(name)
	defer C.free(unsafe.Pointer(program))
	C.g_set_prgname(program)
	if C.gtk_init_check(nil, nil) == C.FALSE {
		return ErrNoDisplay
	}
	return nil
}

// onGTK runs f on GTK's thread and waits for it, unless the window closes first.
func (w *window) onGTK(f func()) {
	w.do(func(context.Context) {
		done := make(chan struct{})
		C.parlor_schedule(C.uintptr_t(cgo.NewHandle(func() {
			defer close(done)
			f()
		})))
		select {
		case <-done:
		case <-w.closed:
		}
	})
}

//export parlorRunScheduled
func parlorRunScheduled(call C.uintptr_t) {
	handle := cgo.Handle(call)
	defer handle.Delete()
	if f, ok := handle.Value().(func()); ok {
		f()
	}
}

// layout returns the monitors, and the index of the one that the window is on.
//
// Once it has returned, the main loop is running. Wails centres the window as that begins, so only a move that
// is asked for afterwards lasts.
func (w *window) layout() (monitors placement.Monitors, own int) {
	w.onGTK(func() {
		display := C.gdk_display_get_default()
		surface := C.gtk_widget_get_window((*C.GtkWidget)(unsafe.Pointer(C.parlor_window())))
		current := C.gdk_display_get_monitor_at_window(display, surface)
		for i := range C.gdk_display_get_n_monitors(display) {
			monitor := C.gdk_display_get_monitor(display, i)
			if monitor == current {
				own = int(i)
			}
			var r C.GdkRectangle
			C.gdk_monitor_get_geometry(monitor, &r)
			monitors = append(monitors, image.Rect(int(r.x), int(r.y), int(r.x+r.width), int(r.y+r.height)))
		}
	})
	return monitors, own
}

// monitors counts the monitors, a mirrored pair as one, and says which of the system's the window is on.
func (w *window) monitors() (count, own int) {
	monitors, own := w.layout()
	return monitors.Distinct(), own
}

// fillOtherMonitor goes full screen anywhere but on the monitor taken, and reports whether there was such a place.
func (w *window) fillOtherMonitor(taken int) bool {
	monitors, _ := w.layout()
	other, ok := monitors.Other(taken)
	if ok {
		w.onGTK(func() {
			C.gtk_window_fullscreen_on_monitor(C.parlor_window(), C.gdk_screen_get_default(), C.gint(other))
		})
	}
	return ok
}

// moveIfVisible moves the window's corner, unless no monitor is there any more. Wayland ignores it.
func (w *window) moveIfVisible(corner image.Point) {
	if monitors, _ := w.layout(); monitors.Show(corner) {
		w.onGTK(func() { C.gtk_window_move(C.parlor_window(), C.gint(corner.X), C.gint(corner.Y)) })
	}
}

// resize sets the window's size. Wails' own function calls GTK from the wrong thread.
func (w *window) resize(width, height int) {
	w.onGTK(func() { C.gtk_window_resize(C.parlor_window(), C.gint(width), C.gint(height)) })
}

// showMenus shows or hides the menu bar, and its shortcuts with it.
func (w *window) showMenus(show bool, _ func() *menu.Menu) {
	visible := C.gboolean(C.FALSE)
	if show {
		visible = C.TRUE
	}
	w.onGTK(func() { C.parlor_show_menus(visible) })
}

// raise brings the window to the front and gives it the keyboard.
func (w *window) raise() {
	w.onGTK(func() { C.parlor_raise() })
}

// prepareWebView lets the pages play sound without a click, and keeps a dropped file from replacing a page that has
// not yet begun to listen for drops.
func (w *window) prepareWebView() {
	w.onGTK(func() { C.parlor_set_navigation_policy() })
}
