//go:build window

package window

import (
	"image"
	"path/filepath"
	"strings"
	"syscall"
	"testing"
)

func TestASecondLaunchHandsItsFileToTheFirst(t *testing.T) {
	d := newDesk(t, tvBeside)
	parlor, host := d.open()
	d.run("xdotool", "windowminimize", host.hex())
	host.wantState(minimised, true)

	d.launch(twoClues).wantExit(0)
	host.wantKeyboard()
	host.wantShown(importTwo)

	must(t, parlor.cmd.Process.Signal(syscall.SIGTERM))
	parlor.wantExit(0)
}

func TestTheFilePickerOffersAFileForImport(t *testing.T) {
	d := newDesk(t, tvBeside)
	_, host := d.open()

	host.press("ctrl+o")
	picker := d.window(pickerTitle)
	picker.press("ctrl+l")
	picker.fill(sight{roleGTKField, ``}, d.absolute(twoClues))
	picker.choose(sight{roleButton, `^Open$`})
	host.wantShown(importTwo)
}

func TestTheWindowOpensAsItWasLeft(t *testing.T) {
	d := newDesk(t, tvBeside)
	parlor, host := d.open()
	if size := host.bounds().Size(); size != image.Pt(1280, 800) {
		t.Errorf("the first window is %v", size)
	}
	reopen := func() {
		t.Helper()
		host.press("ctrl+q") // no game is under way, so there is no question
		parlor.wantExit(0)
		parlor, host = d.open()
	}

	left := image.Rect(0, 0, 1700, 700).Add(tvBeside.Min).Add(image.Pt(120, 90)) // wider than the laptop
	host.place(left)
	reopen()
	host.wantBounds(left)

	d.run("wmctrl", "-ir", host.hex(), "-b", "add,maximized_vert,maximized_horz")
	host.wantState(maximised, true)
	reopen()
	host.wantState(maximised, true)
}

func TestAnExportIsSavedThroughTheSystemsDialog(t *testing.T) {
	d := newDesk(t, tvBeside)
	_, host := d.open()
	path := filepath.Join(t.TempDir(), "kept.cluejack.json")

	host.choose(sight{anyRole, `^More for House Quiz$`})
	host.choose(sight{anyRole, `^Export$`})
	host.wantShown(sight{anyRole, `^Board file`})
	host.choose(sight{roleButton, `^Save the file`})
	dialog := d.window("Export")
	dialog.fill(sight{roleGTKField, ``}, path)
	dialog.choose(sight{roleButton, `^Save$`})
	host.wantShown(sight{roleButton, `^Done`})
	if said := d.run(d.binary(), "board", "check", path); !strings.HasPrefix(said, "House Quiz") {
		t.Errorf("the file holds %q", said)
	}
}
