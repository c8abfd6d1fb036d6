// Package desktop is Parlor's native shell: the host's window, its menus and dialogs, and the TV window.
//
// Both windows load the same pages from the same server as a browser would, because Wails' own asset server carries
// neither WebSockets nor media. The pages reach the shell only through [parlor/backend/web.Desktop], and the shell
// reaches them only through DOM events.
//
// The windows are built only with the "desktop" tag, so that the rest of Parlor builds and tests without cgo or GTK.
package desktop

import "errors"

// TVCommand is the hidden command with which Parlor starts its own binary as the TV window. It must call [RunTV].
const TVCommand = "tv-window"

// The reasons why there can be no window.
var (
	ErrNoDisplay = errors.New("there is no display to open a window on")
	ErrHeadless  = errors.New("this build has no window")
)
