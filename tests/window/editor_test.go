//go:build window

package window

import (
	"bytes"
	"fmt"
	"image"
	"image/png"
	"io"
	"net/http"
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

func TestClipsComeByThePickerAndByDrop(t *testing.T) {
	d := newDesk(t, tvBeside)
	_, host := d.open()
	host.choose(sight{roleButton, `^New board`})
	host.wantFocusOn(sight{roleButton, `^\s*Category$`})
	host.activate()
	host.press("Down")
	host.wantFocusOn(sight{roleButton, `^\$200`})

	host.choose(sight{roleRadio, `^Audio`})
	host.choose(sight{roleButton, `Choose a sound`})
	picker := d.window("Select File")
	picker.press("ctrl+l")
	picker.fill(sight{roleGTKField, ``}, d.absolute("testdata/tone.mp3"))
	picker.choose(sight{roleButton, `^(Open|Select)$`})
	host.wantShown(sight{roleButton, `Another sound`})

	host.drop(d.absolute("testdata/bars.mp4"))
	host.wantShown(sight{roleButton, `Another video`})
	d.screenshot("clip")
}

func TestTheAnswerSheetOpensInTheSystemsBrowser(t *testing.T) {
	d := newDesk(t, tvBeside)
	programs := t.TempDir()
	opened := filepath.Join(programs, "opened")
	browser := fmt.Sprintf("#!/bin/sh\nprintf %%s \"$1\" >'%[1]s.part' && mv '%[1]s.part' '%[1]s'\n", opened)
	must(t, os.WriteFile(filepath.Join(programs, "xdg-open"), []byte(browser), 0o700))
	d.env = append(d.env, "PATH="+programs+":"+os.Getenv("PATH"))
	_, host := d.open()

	host.choose(sight{anyRole, `^More for House Quiz$`})
	host.choose(sight{anyRole, `^Print answer sheet$`})
	var link []byte
	waitFor(t, func() (err error) {
		link, err = os.ReadFile(opened)
		return err
	})

	// That browser is not paired, so the link has to be enough.
	request, err := http.NewRequestWithContext(t.Context(), http.MethodGet, string(link), nil)
	must(t, err)
	response, err := http.DefaultClient.Do(request)
	must(t, err)
	defer response.Body.Close()
	sheet, err := io.ReadAll(response.Body)
	must(t, err)
	if !bytes.Contains(sheet, []byte("House Quiz")) {
		t.Errorf("%s answered %s: %.200s", link, response.Status, sheet)
	}
}
