package main

import (
	"bytes"
	"errors"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"syscall"
	"time"

	"parlor/bench/party"
)

const launchMethod = `
The desktop binary on an Xvfb screen, whose pixels are read every 20 ms: from starting the process to the last
change of the picture, which must then be the library. The first launch has an empty home and data folder.`

const (
	launches = 9
	glance   = 20 * time.Millisecond
	// stillness is how long the library must stay the same to count as drawn.
	stillness     = time.Second
	longestLaunch = 20 * time.Second
)

// sidebar is a run of pixels in the colour of the library's sidebar, as Xvfb stores them: blue, green, red, unused.
var sidebar = bytes.Repeat([]byte{0xe0, 0xed, 0xf2, 0xff}, 100)

// screen is an X server of the benchmark's own, and a home folder for what runs on it.
type screen struct {
	home, display string
}

func timeLaunches(r rig) error {
	home, err := r.folder()
	if err != nil {
		return err
	}
	s := screen{home: home}
	x := exec.Command("Xvfb", "-displayfd", "1", "-screen", "0", "1280x800x24", "-fbdir", home, "-nolisten", "tcp")
	announcement, err := x.StdoutPipe()
	if err != nil {
		return err
	}
	if err := x.Start(); err != nil {
		return err
	}
	defer stop(x)
	if _, err := fmt.Fscan(announcement, &s.display); err != nil {
		return fmt.Errorf("start Xvfb: %w", err)
	}

	times := make([]float64, launches)
	for i := range times {
		took, err := s.launch(r.desktop)
		if err != nil {
			return err
		}
		times[i] = took.Seconds()
	}
	figure{"launch to the library, median", percentile(times, 50), "%.2f s"}.atMost(1.5)
	note("first %.2f s, worst %.2f s, of %d", times[0], percentile(times, 100), launches)
	return nil
}

func (s screen) launch(binary string) (time.Duration, error) {
	app := exec.Command(binary, append([]string{"--data", filepath.Join(s.home, "data")}, party.Loopback...)...)
	// Nothing else is inherited, so that the app cannot find its way to the desktop of whoever runs this.
	app.Env = []string{
		"PATH=" + os.Getenv("PATH"), "HOME=" + s.home, "XDG_RUNTIME_DIR=" + s.home, "DISPLAY=:" + s.display,
		"LANG=C.UTF-8", "DBUS_SESSION_BUS_ADDRESS=disabled:", "GSETTINGS_BACKEND=memory", "GIO_USE_VFS=local",
		"NO_AT_BRIDGE=1",
	}
	started := time.Now()
	if err := app.Start(); err != nil {
		return 0, err
	}
	defer stop(app)
	drawn, err := s.awaitLibrary()
	return drawn.Sub(started), err
}

// awaitLibrary returns when the picture last changed.
func (s screen) awaitLibrary() (changed time.Time, err error) {
	pixels, err := os.Open(filepath.Join(s.home, "Xvfb_screen0"))
	if err != nil {
		return changed, err
	}
	defer pixels.Close()
	file, err := pixels.Stat()
	if err != nil {
		return changed, err
	}
	before, now := make([]byte, file.Size()), make([]byte, file.Size())
	for began := time.Now(); time.Since(began) < longestLaunch; time.Sleep(glance) {
		if _, err := pixels.ReadAt(now, 0); err != nil {
			return changed, err
		}
		if !bytes.Equal(now, before) {
			before, now, changed = now, before, time.Now()
		} else if time.Since(changed) > stillness && bytes.Contains(now, sidebar) {
			return changed, nil
		}
	}
	return changed, errors.New("the library did not appear")
}

// stop asks, so that the program tidies up after itself.
func stop(program *exec.Cmd) {
	_ = program.Process.Signal(syscall.SIGTERM)
	_ = program.Wait() // How it ended is no part of the figure.
}
