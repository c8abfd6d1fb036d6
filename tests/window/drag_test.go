//go:build window

package window

import (
	"errors"
	"image"
	"path/filepath"
	"strconv"
	"strings"
)

// drop drags a file with the mouse from another program's window onto this one, and lets go once it shows those sights.
func (f frame) drop(path string, meanwhile ...sight) {
	f.t.Helper()
	program := filepath.Join(f.home, "dragsource")
	flags := strings.Fields(f.run("pkg-config", "--cflags", "--libs", "gtk+-3.0"))
	f.run("cc", append([]string{"-o", program, "testdata/dragsource.c"}, flags...)...)

	source := f.start(program, path)
	from := f.window("Drag source")
	from.place(image.Rect(10, 40, 130, 160))
	from.activate()

	// A drag advances only as the mouse moves, so keep it moving until the source reports each stage.
	moveUntil := func(over image.Rectangle, stage string) {
		f.t.Helper()
		sway := 20
		waitFor(f.t, func() error {
			if strings.Contains(source.read("stdout"), stage) {
				return nil
			}
			sway = -sway
			f.pointAt(centre(over).Add(image.Pt(sway, 0)))
			return errors.New("the drag never " + stage)
		})
	}
	f.pointAt(centre(from.bounds()))
	f.run("xdotool", "mousedown", "1")
	moveUntil(from.bounds(), "began")
	moveUntil(f.bounds(), "was welcomed")
	for _, s := range meanwhile {
		f.wantShown(s)
		f.screenshot("dragging")
	}
	f.run("xdotool", "mouseup", "1")
	source.wantExit(0)
}

func (d *desk) pointAt(p image.Point) {
	d.run("xdotool", "mousemove", strconv.Itoa(p.X), strconv.Itoa(p.Y))
}

func centre(r image.Rectangle) image.Point { return r.Min.Add(r.Max).Div(2) }
