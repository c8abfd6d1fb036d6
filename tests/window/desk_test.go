//go:build window

package window

import (
	"bytes"
	"context"
	"fmt"
	"image"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"
)

// Where the monitors can be. The TV is the larger, as it is in a living room.
var (
	laptop      = image.Rect(0, 0, 1600, 900)
	tvBeside    = image.Rect(1600, 0, 3520, 1080)
	tvMirroring = laptop
)

// desk is a desktop of the test's own: an X server, a window manager, an accessibility bus and an empty home folder.
type desk struct {
	t      *testing.T
	env    []string
	home   string
	reader *screenReader

	failureShot bool // the failure's screenshot has been taken
}

// newDesk sets up a laptop with a TV plugged in.
func newDesk(t *testing.T, tv image.Rectangle) *desk {
	t.Helper()
	d := &desk{t: t, home: t.TempDir()}
	// Nothing else is inherited, so that no program finds its way to the desktop of whoever runs the tests.
	d.env = []string{
		"PATH=" + os.Getenv("PATH"), "HOME=" + d.home, "XDG_RUNTIME_DIR=" + d.home, "LANG=C.UTF-8",
		"DBUS_SESSION_BUS_ADDRESS=disabled:", "GSETTINGS_BACKEND=memory", "GIO_USE_VFS=local",
	}

	d.startX()
	d.plugIn("DUMMY0", laptop)
	d.plugIn("DUMMY1", tv)
	d.run("xrandr", "--output", "DUMMY0", "--primary")
	d.run("xrandr", "--query")                // until it is probed, an output counts as disconnected
	d.run("xset", "r", "off")                 // on a busy machine a key can be down for long enough to repeat
	d.run("xdotool", "mousemove", "10", "10") // new windows open on the monitor that has the pointer

	// Openbox claims the screen a moment before it listens for windows, and runs this command only afterwards.
	d.start("openbox", "--sm-disable", "--startup", "echo ready").firstLine()

	bus := d.startBus()
	d.env = append(d.env, "AT_SPI_BUS_ADDRESS="+bus)
	d.reader = newScreenReader(t, bus)
	return d
}

// startBus returns the address of a D-Bus that starts none of the system's own services.
func (d *desk) startBus() string {
	return d.start("dbus-daemon", "--nofork", "--print-address",
		"--config-file=/usr/share/defaults/at-spi2/accessibility.conf").firstLine()
}

// startX runs Xorg, because Xvfb shows GTK only one monitor.
func (d *desk) startX() {
	config := d.absolute("testdata/xorg.conf")
	// Debian's wrapper on the PATH may refuse anyone who is not at the console.
	x := d.start("/usr/lib/xorg/Xorg", "-displayfd", "1", "-config", config, "-configdir", d.home,
		"-quiet", "-logfile", filepath.Join(d.home, "xorg.log"), "-nolisten", "tcp",
		"-noreset", "-novtswitch", "-sharevts")
	d.env = append(d.env, "DISPLAY=:"+x.firstLine())
}

func (d *desk) plugIn(output string, area image.Rectangle) {
	mode := fmt.Sprintf("%dx%d", area.Dx(), area.Dy())
	d.run("xrandr", "--addmode", output, mode)
	d.run("xrandr", "--output", output, "--mode", mode, "--pos", fmt.Sprintf("%dx%d", area.Min.X, area.Min.Y))
}

// try runs a program to its end, and returns what it printed.
func (d *desk) try(name string, args ...string) (string, error) {
	ctx, cancel := context.WithTimeout(context.Background(), patience)
	defer cancel()
	var stderr bytes.Buffer
	cmd := exec.CommandContext(ctx, name, args...)
	cmd.Env, cmd.Stderr = d.env, &stderr
	out, err := cmd.Output()
	if err != nil {
		return "", fmt.Errorf("%s: %w: %s", cmd, err, strings.TrimSpace(stderr.String()))
	}
	return string(out), nil
}

// run is try for a program that must succeed.
func (d *desk) run(name string, args ...string) string {
	d.t.Helper()
	out, err := d.try(name, args...)
	must(d.t, err)
	return out
}
