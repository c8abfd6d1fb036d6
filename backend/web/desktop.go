package web

// Desktop is what only a desktop app can do. The owner's pages reach it through /api/desktop.
type Desktop interface {
	// Screens counts the monitors. A mirrored pair is one.
	Screens() int
	// OpenTV shows the page at url in a window of its own: full screen on another monitor if there is one.
	// It replaces a TV window that is already open.
	OpenTV(url string) error
	// CloseTV closes the TV window, if it is open.
	CloseTV()
	// Fullscreen fills the screen with the host's own window and hides its menus, or undoes that.
	Fullscreen(on bool)
	// PickFiles asks for board files with the system's dialog, and offers them for import. It does not wait.
	PickFiles()
}
