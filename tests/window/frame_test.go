//go:build window

package window

import (
	"fmt"
	"image"
	"regexp"
	"slices"
	"strconv"
	"strings"
)

// States of a window, as the window manager names them.
const (
	fullscreen = "_NET_WM_STATE_FULLSCREEN"
	maximised  = "_NET_WM_STATE_MAXIMIZED_VERT"
	minimised  = "_NET_WM_STATE_HIDDEN"
)

// frame is a window, as the window manager sees it.
type frame struct {
	*desk
	id    int
	pid   int
	title string
}

var (
	listedWindow = regexp.MustCompile(`(?m)^0x(\w+) +\S+ +(\d+) +\S+ +(.*)$`)
	windowBounds = regexp.MustCompile(`(?s)Absolute upper-left X: +(-?\d+).*?Y: +(-?\d+).*Width: (\d+).*Height: (\d+)`)
)

// frames lists the windows that have that title.
func (d *desk) frames(title string) ([]frame, error) {
	list, err := d.try("wmctrl", "-lp") // fails if a window closes meanwhile
	var found []frame
	for _, fields := range listedWindow.FindAllStringSubmatch(list, -1) {
		if fields[3] == title {
			id, _ := strconv.ParseInt(fields[1], 16, 0)
			pid, _ := strconv.Atoi(fields[2])
			found = append(found, frame{desk: d, id: int(id), pid: pid, title: title})
		}
	}
	return found, err
}

// window waits until there is just one window with that title, not counting those given, and returns it.
func (d *desk) window(title string, besides ...frame) frame {
	d.t.Helper()
	var found []frame
	waitFor(d.t, func() (err error) {
		found, err = d.frames(title)
		found = slices.DeleteFunc(found, func(f frame) bool { return slices.Contains(besides, f) })
		if err == nil && len(found) != 1 {
			err = fmt.Errorf("%d windows are called %q, want 1", len(found), title)
		}
		return err
	})
	return found[0]
}

func (f frame) String() string { return fmt.Sprintf("window %q", f.title) }

func (f frame) hex() string { return fmt.Sprintf("%#x", f.id) }

// bounds leaves out the title bar and the borders.
func (f frame) bounds() image.Rectangle {
	f.t.Helper()
	var n [4]int
	for i, field := range windowBounds.FindStringSubmatch(f.run("xwininfo", "-id", f.hex()))[1:] {
		n[i], _ = strconv.Atoi(field)
	}
	return image.Rect(n[0], n[1], n[0]+n[2], n[1]+n[3])
}

func (f frame) wantBounds(want image.Rectangle) {
	f.t.Helper()
	waitFor(f.t, func() error {
		if got := f.bounds(); got != want {
			return fmt.Errorf("%v is at %v, want %v", f, got, want)
		}
		return nil
	})
}

func (f frame) wantState(state string, want bool) {
	f.t.Helper()
	waitFor(f.t, func() error {
		if strings.Contains(f.run("xprop", "-id", f.hex(), "_NET_WM_STATE"), state) != want {
			return fmt.Errorf("%v has %s: %v, want %v", f, state, !want, want)
		}
		return nil
	})
}

func (f frame) wantKeyboard() {
	f.t.Helper()
	waitFor(f.t, func() error {
		if focus, _ := f.try("xdotool", "getwindowfocus"); strings.TrimSpace(focus) != strconv.Itoa(f.id) {
			return fmt.Errorf("%v does not have the keyboard", f)
		}
		return nil
	})
}

func (f frame) wantClosed() {
	f.t.Helper()
	waitFor(f.t, func() error {
		open, err := f.frames(f.title)
		if slices.Contains(open, f) {
			return fmt.Errorf("%v is still open", f)
		}
		return err
	})
}

// place moves and resizes the window, as dragging it would.
func (f frame) place(bounds image.Rectangle) {
	f.t.Helper()
	const staticGravity = 10 // the position is that of the content, not of the title bar
	f.run("wmctrl", "-ir", f.hex(), "-e",
		fmt.Sprintf("%d,%d,%d,%d,%d", staticGravity, bounds.Min.X, bounds.Min.Y, bounds.Dx(), bounds.Dy()))
	f.wantBounds(bounds)
}

func (f frame) activate() {
	f.t.Helper()
	f.run("wmctrl", "-ia", f.hex())
	f.wantKeyboard()
}

// press sends one key, such as "Return" or "ctrl+q".
func (f frame) press(key string) {
	f.t.Helper()
	f.activate()
	f.run("xdotool", "key", "--delay", "0", key)
}

func (f frame) typeText(text string) {
	f.t.Helper()
	f.activate()
	f.run("xdotool", "type", text)
}

// clickClose does what the button in the title bar does.
func (f frame) clickClose() {
	f.t.Helper()
	f.run("wmctrl", "-ic", f.hex())
}
