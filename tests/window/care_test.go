//go:build window

package window

import (
	"errors"
	"os"
	"path/filepath"
	"strings"
	"syscall"
	"testing"

	"github.com/godbus/dbus/v5"
)

func TestALaunchThatFailsSaysWhatToDo(t *testing.T) {
	d := newDesk(t, tvBeside)
	wantRefusal := func(parlor *process, reason string) {
		t.Helper()
		parlor.wantExit(1)
		if said := parlor.read("stderr"); !strings.Contains(said, reason) {
			t.Errorf("it said %q, want %q", said, reason)
		}
	}

	serve := d.launch("serve", "--json")
	serve.firstLine()
	parlor := d.launch()
	alert := d.window("Parlor cannot start")
	alert.wantShown(sight{anyRole, `(?s)Another Parlor.*Stop it.*The log is in .*parlor\.log`})
	d.screenshot("cannot-start")
	alert.activate()
	alert.press("Escape")
	wantRefusal(parlor, "`parlor serve` is using")
	if log, _ := os.ReadFile(filepath.Join(d.home, "data", "parlor.log")); !strings.Contains(string(log), "could not") {
		t.Errorf("the log says %q", log)
	}
	must(t, serve.cmd.Process.Signal(syscall.SIGTERM))
	serve.wantExit(0)

	d.env = append(d.env, "DISPLAY=")
	wantRefusal(d.launch(), "no display to open a window on; run `parlor serve`")
}

func TestEverythingIsBackedUpAndRestoredFromTheMenu(t *testing.T) {
	d := newDesk(t, tvBeside)
	_, host := d.open()
	path := filepath.Join(t.TempDir(), "all.parlorbackup")
	houseQuiz := sight{anyRole, `^More for House Quiz$`}

	host.chooseFromMenu("Back Up Everything")
	dialog := d.window("Back up everything")
	dialog.fill(sight{roleGTKField, ``}, path)
	dialog.choose(sight{roleButton, `^Save$`})
	waitFor(t, func() error { _, err := os.Stat(path); return err })

	host.choose(houseQuiz)
	host.choose(sight{anyRole, `^Delete$`})
	host.wantHidden(houseQuiz)

	host.chooseFromMenu("Restore a Backup")
	host.choose(sight{roleButton, `^Choose a file`})
	dialog = d.window("Select File")
	dialog.activate()
	dialog.press("ctrl+l")
	dialog.fill(sight{roleGTKField, ``}, path)
	dialog.choose(sight{roleButton, `^Open$`})
	host.wantShown(sight{anyRole, `^Restore “all`})
	d.screenshot("restore")
	host.activate()
	host.wantFocusOn(sight{roleButton, `^Cancel$`})
	host.press("Tab")
	host.press("Return")
	host.wantShown(houseQuiz)
}

// screenSaver stands in for the desktop's, and passes on who has asked it to wait.
type screenSaver chan dbus.Sender

func (s screenSaver) Inhibit(sender dbus.Sender, _, _ string) (uint32, *dbus.Error) {
	s <- sender
	return 1, nil
}

func TestTheComputerIsKeptAwakeDuringAGame(t *testing.T) {
	d := newDesk(t, tvBeside)
	address := d.startBus()
	d.env = append(d.env, "DBUS_SESSION_BUS_ADDRESS="+address)
	bus, err := dbus.Connect(address)
	must(t, err)
	defer bus.Close()
	asked := make(screenSaver, 10)
	const name = "org.freedesktop.ScreenSaver"
	must(t, bus.Export(asked, "/org/freedesktop/ScreenSaver", name))
	_, err = bus.RequestName(name, 0)
	must(t, err)
	held := func(by dbus.Sender) (held bool) {
		must(t, bus.BusObject().Call("org.freedesktop.DBus.NameHasOwner", 0, string(by)).Store(&held))
		return held
	}

	d.launch(threeClues)
	host := d.window(hostTitle)
	host.importAndPlay()
	tv := d.window(tvTitle)
	link := d.scanQR(tvBeside)
	if len(asked) > 0 {
		t.Error("it was kept awake with nobody there")
	}
	phone := d.join(link, "Ada", tv)
	host.wantShown(guestAda)
	var holder dbus.Sender
	waitFor(t, func() error {
		if len(asked) == 0 {
			return errors.New("the screen saver has not been asked")
		}
		holder = <-asked
		return nil
	})
	if !held(holder) {
		t.Error("it let go at once")
	}

	phone.stop()
	waitFor(t, func() error {
		if held(holder) {
			return errors.New("it is still kept awake")
		}
		return nil
	})
}
