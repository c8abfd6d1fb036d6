//go:build window

package window

import (
	"bytes"
	"image"
	"image/png"
	"os"
	"path/filepath"
	"testing"
)

func TestAPictureDroppedOnAClueBecomesThatClue(t *testing.T) {
	d := newDesk(t, tvBeside)
	_, host := d.open()
	var picture bytes.Buffer
	must(t, png.Encode(&picture, image.NewGray(image.Rect(0, 0, 400, 300))))
	path := filepath.Join(t.TempDir(), "night.png")
	must(t, os.WriteFile(path, picture.Bytes(), 0o600))

	host.choose(sight{roleButton, `^New board`})
	host.wantFocusOn(sight{roleButton, `^\s*Category$`})
	host.activate()
	for _, text := range []string{"Birds", "It hoots"} {
		host.typeText(text)
		host.press("Return")
	}
	host.typeText("Owl")
	host.press("Escape")
	host.wantFocusOn(sight{roleButton, `\$200.*It hoots.*Owl`})
	host.press("ctrl+c")
	host.wantFocusOn(sight{roleButton, `\$200.*It hoots`})
	host.press("Down")
	host.wantFocusOn(sight{roleButton, `^\$400`})
	host.press("ctrl+v")
	host.wantFocusOn(sight{roleButton, `\$400.*It hoots.*Owl`})

	// The middle of the window is a clue of a lower row, and not the one that the cursor is on.
	host.drop(path)
	host.wantShown(sight{roleButton, `^\$(600|800) Picture`})
	d.screenshot("editor")
}
