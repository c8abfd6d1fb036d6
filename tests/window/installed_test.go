//go:build window && install

package window

import (
	"os"
	"path/filepath"
	"strings"
	"syscall"
	"testing"
)

// oneClue has its clocks switched off, so that a slow machine cannot run out of time.
const oneClue = "testdata/one clue.cluejack.json"

func TestInstalledFromTheDebItOpensABoardFileAndHostsIt(t *testing.T) {
	prefix := installedIn(t, "PARLOR_DEB_PREFIX")
	t.Setenv("PATH", filepath.Join(prefix, "bin")+":"+os.Getenv("PATH")) // as /usr/bin is
	hostFromAFile(t, prefix)
}

func TestInstalledFromAGitURLItOpensABoardFileAndHostsIt(t *testing.T) {
	hostFromAFile(t, installedIn(t, "PARLOR_GIT_PREFIX"))
}

func installedIn(t *testing.T, variable string) (prefix string) {
	if prefix = os.Getenv(variable); prefix == "" {
		t.Fatalf("%s is not set; run build/test-package", variable)
	}
	t.Setenv("PARLOR_DESKTOP_BIN", filepath.Join(prefix, "bin", "parlor"))
	return prefix
}

func hostFromAFile(t *testing.T, prefix string) {
	d := newDesk(t, tvBeside)
	d.env = append(d.env, "XDG_DATA_DIRS="+filepath.Join(prefix, "share")+":/usr/share")
	board := d.absolute(oneClue)
	t.Chdir(d.home)
	d.wantOnlyItsOwnFileTypes()

	// It has the usual data folder, since that is where the launcher's Parlor will look for it.
	parlor := d.start(d.binary(), "--addr", "127.0.0.1:0", "--advertise", "127.0.0.1")
	host := d.window(hostTitle)
	host.wantShown(library)
	d.run("gio", "open", board) // what a double click does: the file's type, its launcher, and that one's Exec line
	host.choose(sight{roleButton, `^Import 1 clue`})
	host.choose(sight{roleButton, `^Play One Clue`})

	tv := d.window(tvTitle)
	d.join(d.scanQR(tvBeside), "Ada", tv)
	phone := d.window(tvTitle, tv)
	tv.wantShown(guestAda)
	host.choose(startGame)
	host.choose(sight{roleButton, `^Show the board`})
	host.choose(sight{roleButton, `^Rivers 200`})
	host.choose(sight{roleButton, `^Open buzzers`})
	phone.choose(sight{roleButton, `^Buzz!$`})
	host.choose(sight{roleButton, `^Right`})
	phone.wantShown(sight{anyRole, `\+\$200`})
	d.screenshot(t.Name())

	must(t, parlor.cmd.Process.Signal(syscall.SIGTERM))
	parlor.wantExit(0)
}

func (d *desk) wantOnlyItsOwnFileTypes() {
	d.t.Helper()
	for name, want := range map[string]bool{
		"a.cluejack.json": true, "a.cluejack": true, "a.siq": true,
		"a.json": false, "a.csv": false, "a.xlsx": false, "a.zip": false,
	} {
		must(d.t, os.WriteFile(filepath.Join(d.home, name), []byte("{}"), 0o600))
		about := strings.Fields(d.run("gio", "info", "-a", "standard::content-type", filepath.Join(d.home, name)))
		programs := d.run("gio", "mime", about[len(about)-1])
		if strings.Contains(programs, "parlor.desktop") != want {
			d.t.Errorf("%s should open with Parlor: %v, but:\n%s", name, want, programs)
		}
	}
}
