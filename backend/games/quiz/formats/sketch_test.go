package formats

import (
	"archive/zip"
	"bytes"
	"cmp"
	"fmt"
	"image"
	"image/png"
	"maps"
	"slices"
	"strings"
	"testing"

	"parlor/backend/games/quiz/content"
)

// sketch writes each clue as "ROUND.COLUMN.ROW Category VALUE: clue = answer", with a star for a wager clue, F for
// the Final, and a plus for each board before its own.
func sketch(imported *Import) (lines []string) {
	words := func(side content.Side) string {
		if side.Medium == content.Text {
			return side.Text
		}
		return strings.TrimSpace(fmt.Sprintf("[%s %s] %s", side.Medium, cmp.Or(side.Link, "held"), side.BottomCaption))
	}
	for n, board := range slices.Concat([]content.Board{imported.Board}, imported.More) {
		for at, clue := range board.Clues() {
			line := fmt.Sprintf("F%d %s", at.Column, board.HeadingAt(at).Title)
			if slot, ok := at.Slot(); ok {
				line = fmt.Sprintf("%d.%d.%d %s %d", at.Round, at.Column, at.Row, board.HeadingAt(at).Title, board.Value(slot))
			}
			if clue.Wager {
				line += "*"
			}
			lines = append(lines, strings.Repeat("+", n)+line+": "+words(clue.Question)+" = "+words(clue.Answer))
		}
	}
	return lines
}

// A reading is a file, the sketch of all its clues, and a part of each of its warnings.
type reading struct {
	file     string
	clues    []string
	warnings []string
}

func wantReadings(t *testing.T, readings map[string]reading) {
	t.Helper()
	for name, want := range readings {
		t.Run(name, func(t *testing.T) {
			got := mustRead(t, want.file)
			wantSame(t, sketch(got), want.clues)
			wantWarnings(t, got.Warnings, want.warnings...)
		})
	}
}

func are(texts ...string) []string { return texts }

func lines(texts ...string) string { return strings.Join(texts, "\n") }

func choosing(t *testing.T, file string, choices Choices) *Import {
	t.Helper()
	imported, err := Source{Name: "quiz", Data: []byte(file), Choices: choices}.Read()
	if err != nil {
		t.Fatal(err)
	}
	return imported
}

func zipped(t testing.TB, files map[string]string) string {
	t.Helper()
	var out bytes.Buffer
	archive := zip.NewWriter(&out)
	for _, name := range slices.Sorted(maps.Keys(files)) {
		entry, _ := archive.Create(name)
		_, _ = entry.Write([]byte(files[name]))
	}
	if err := archive.Close(); err != nil {
		t.Fatal(err)
	}
	return out.String()
}

// picture is a different one for each width.
func picture(width int) string {
	var out strings.Builder
	_ = png.Encode(&out, image.NewGray(image.Rect(0, 0, width, 1)))
	return out.String()
}
