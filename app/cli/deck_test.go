package cli

import (
	"encoding/json"
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"parlor/backend/store/storetest"
)

func said(t *testing.T, args ...string) (status int, words string) {
	var out strings.Builder
	status = Run(t.Context(), args, &out, &out)
	return status, strings.Join(strings.Fields(out.String()), " ")
}

func TestDeckCheckCountsAndFailsOnAProblem(t *testing.T) {
	questions := boardFile(t, "questions.json", `{"title": "Sea", "questions": [{"text": "Ahoy, _!", "blanks": 1}]}`)
	folder := filepath.Dir(questions)
	answers := filepath.Join(folder, "answers.json")
	if err := os.WriteFile(answers, []byte(`["a gull", "rope"]`), 0o600); err != nil {
		t.Fatal(err)
	}
	const sea = "Sea Limited variant: a full one has 91 questions and 80 answers Questions 1 Answers 2 Unplayable 0"
	packs := boardFile(t, "packs.json", `[{"name": "One", "white": ["jam"]}, {"name": "Two", "white": ["a", "b"]}]`)
	for _, c := range []struct {
		args   []string
		status int
		want   string
	}{
		{[]string{folder}, 0, sea},
		{[]string{answers, questions}, 0, sea},
		{[]string{"../../decks/base.deck.json"}, 0, "Full variant"},
		{[]string{packs, "--packs", "2"}, 0, "Two Extension of base Questions 0 Answers 2 Unplayable 0 " +
			"Packs (choose with --packs) 1 · One · 0 questions, 1 answer * 2 · Two"},
		{
			[]string{boardFile(t, "a.txt", "Why _?\njam\nJam")},
			1,
			"Unplayable 1 Problem: Answer 2: It repeats answer 1. “Jam” parlor: Found 1 problem.",
		},
		{[]string{boardFile(t, "a.txt", "jam\n[img]a.png[/img]")}, 1, "Problem: Line 2: This card has a picture"},
		{[]string{boardFile(t, "a.csv", pubBoard)}, 1, "parlor: This looks like a quiz board"},
		{[]string{questions + ".absent"}, 1, "parlor: Cannot read"},
	} {
		status, words := said(t, append([]string{"deck", "check"}, c.args...)...)
		if status != c.status || !strings.Contains(words, c.want) {
			t.Errorf("%q: status %d, and it said %q, want %q", c.args, status, words, c.want)
		}
	}
}

func TestImportTakesDecksAndIsToldWhatAFileIs(t *testing.T) {
	data := t.TempDir()
	status, words := said(t, "import", "--data", data, boardFile(t, "picnic.txt", "Why _?\njam\nJam"))
	if status != 0 || !strings.Contains(words, "Deck “Picnic”: 1 question, 1 answer Warning: Picnic, Answer 2: It") {
		t.Errorf("status %d: %s", status, words)
	}
	either := boardFile(t, "either.csv", "Question,Answer\nWho rang?,Elvis")
	if status, words := said(t, "import", "--data", data, "--as", "deck", either); status != 0 {
		t.Errorf("status %d: %s", status, words)
	}
	names, err := storetest.Open(t, data).DocumentNames("blanks")
	if err != nil || !slices.Contains(names, "Picnic") || !slices.Contains(names, "Either") {
		t.Errorf("the decks are %q, error %v", names, err)
	}
}

func TestNoCardDrivesTheTerminal(t *testing.T) {
	marked, _ := json.Marshal("Marked" + escapes + "\nProblem")
	for _, file := range []string{
		`{"title": %[1]s, "theme": %[1]s, "variants": [%[1]s], "answers": [%[1]s, %[1]s, {"x": %[1]s}]}`,
		`[{"name": %[1]s, "white": [%[1]s, null]}, {"name": %[1]s, "white": []}]`,
		`{"calls": [{"x": %[1]s}], "responses": []}`,
	} {
		for _, command := range [][]string{{"deck", "check"}, {"import", "--data", t.TempDir()}} {
			_, words := said(t, append(command, boardFile(t, "file", fmt.Sprintf(file, marked)))...)
			if !strings.Contains(words, "Marked") || strings.ContainsAny(words, "\x1b\a\u009b\u202e") {
				t.Errorf("%s of %s printed %q", command, file, words)
			}
		}
	}
}
