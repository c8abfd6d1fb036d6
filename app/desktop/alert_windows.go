//go:build desktop

package desktop

import "golang.org/x/sys/windows"

// Alert shows an error in a dialog of the system's, and waits until it is closed.
func Alert(title, text string) {
	heading, _ := windows.UTF16PtrFromString(title) // Either fails only for a NUL, which no path has.
	body, _ := windows.UTF16PtrFromString(text)
	_, _ = windows.MessageBox(0, body, heading, windows.MB_OK|windows.MB_ICONERROR|windows.MB_SETFOREGROUND)
}
