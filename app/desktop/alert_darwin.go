//go:build desktop

package desktop

import "os/exec"

// Alert shows an error in a dialog of the system's, and waits until it is closed. The words are arguments, so that
// they are never read as a script.
func Alert(title, text string) {
	const script = "on run words_\ndisplay alert (item 1 of words_) message (item 2 of words_) as critical\nend run"
	_ = exec.Command("/usr/bin/osascript", "-e", script, title, text).Run() // The log has the error too.
}
