//go:build window

package window

import (
	"encoding/json"
	"os"
	"path/filepath"
)

// All that the tests know about the pages.
var (
	library     = sight{anyRole, `Import`}
	importTwo   = sight{roleButton, `^Import 2 clues`}
	importThree = sight{roleButton, `^Import 3 clues`}
	letGo       = sight{anyRole, `Let go to import it`}
	play        = sight{roleButton, `^Play`}
	startGame   = sight{roleButton, `^Start`}
	nameField   = sight{rolePageField, ``}
	guestAda    = sight{anyRole, `\bAda\b`}
	firstRound  = sight{anyRole, `(?i)Rivers`}
)

// And about the shell.
var (
	menuBar  = sight{roleMenuBar, ``}
	savedNow = sight{anyRole, `game is saved, and you can resume it`}
	yes      = sight{roleButton, `^Yes$`}
	no       = sight{roleButton, `^No$`}
)

const (
	hostTitle     = "Parlor"
	tvTitle       = "Parlor TV"
	questionTitle = "Quit Parlor?"
	pickerTitle   = "Import boards and decks"

	threeClues = "testdata/three clues.csv" // the space has to survive being a URI
	twoClues   = "testdata/two-clues.csv"
)

func (d *desk) binary() string {
	path := os.Getenv("PARLOR_DESKTOP_BIN")
	if path == "" {
		d.t.Fatal("PARLOR_DESKTOP_BIN is not set; run build/test-window")
	}
	return path
}

// launch starts Parlor on loopback, always with the same data folder.
func (d *desk) launch(args ...string) *process {
	d.t.Helper()
	args = append(args, "--addr", "127.0.0.1:0", "--advertise", "127.0.0.1", "--data", filepath.Join(d.home, "data"))
	parlor := d.start(d.binary(), args...)
	d.t.Cleanup(func() { // before Parlor is stopped
		if d.t.Failed() && !d.failureShot {
			d.failureShot = true
			d.screenshot("failed-" + d.t.Name())
		}
	})
	return parlor
}

// open starts Parlor, and waits for its page.
func (d *desk) open(files ...string) (*process, frame) {
	d.t.Helper()
	parlor := d.launch(files...)
	host := d.window(hostTitle)
	host.wantShown(library)
	return parlor, host
}

// importAndPlay goes from the preview of threeClues to its lobby, with the keyboard alone.
func (f frame) importAndPlay() {
	f.t.Helper()
	f.activate()
	f.wantFocusOn(importThree)
	f.press("Return")
	f.wantFocusOn(play)
	f.press("Return")
	f.wantShown(startGame)
}

// join seats a guest. Their phone is one more TV window, since that is a browser which shows whatever it is told to.
func (d *desk) join(link, name string, besides ...frame) *process {
	d.t.Helper()
	browser := d.start(d.binary(), "tv-window")
	must(d.t, json.NewEncoder(browser.stdin).Encode(map[string]string{"url": link}))
	phone := d.window(tvTitle, besides...)
	phone.activate()
	phone.focus(nameField)
	phone.typeText(name)
	phone.press("Return")
	return browser
}

func (d *desk) absolute(path string) string {
	path, err := filepath.Abs(path)
	must(d.t, err)
	return path
}
