package cli

import (
	"archive/zip"
	"encoding/json"
	"fmt"
	"strings"
	"testing"
)

// The escapes would set the window's title, clear the screen and turn the line around.
const escapes = "\x1b]0;title\a\u009b2J\u202e"

func TestNoNameInAFileDrivesTheTerminalFromAnyCommand(t *testing.T) {
	var zipped strings.Builder
	archive := zip.NewWriter(&zipped)
	for _, name := range []string{"Marked" + escapes + ".csv", "Other" + escapes + ".csv"} {
		entry, _ := archive.Create(name) // A builder takes everything.
		fmt.Fprintf(entry, "Category,Question,Answer,Image\nMarked%[1]s,Who%[1]s,,owl%[1]s.png\n", escapes)
	}
	if err := archive.Close(); err != nil {
		t.Fatal(err)
	}
	marked, _ := json.Marshal("Marked" + escapes)
	for what, file := range map[string]string{
		"a zip":     zipped.String(),
		"a refusal": "round,cat,row,clueText\nMarked" + escapes + ",Birds,1,Who\n",
		"a board file": fmt.Sprintf(`{"format": "cluejack-board", "v": 1, "board": {"name": %[1]s, "content": {
			"categories": [{"round": 1, "position": 1, "title": %[1]s, "clues": [
				{"row": 1, "clue": {"type": "IMAGE", "mediaId": %[1]s}, "answer": {"text": %[1]s}}]}]}}}`, marked),
	} {
		for _, command := range [][]string{
			{"board", "check"},
			{"board", "convert", "--to", "csv"},
			{"board", "convert", "--to", "json"},
			{"import", "--data", t.TempDir()},
		} {
			var out, errOut strings.Builder
			Run(t.Context(), append(command, "--offline", boardFile(t, "file", file)), &out, &errOut)
			said := out.String()
			if command[1] == "convert" { // The board itself keeps its direction marks, which Hebrew and Arabic need.
				said = strings.ReplaceAll(said, "\u202e", "")
			}
			if said += errOut.String(); !strings.Contains(said, "Marked") || strings.ContainsAny(said, "\x1b\a\u009b\u202e") {
				t.Errorf("%s of %s printed %q", command, what, said)
			}
		}
	}
}
