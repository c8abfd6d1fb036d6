package cli

import (
	"bytes"
	"image"
	"image/gif"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"parlor/backend/fault"
	"parlor/backend/games/quiz/formats"
	"parlor/backend/store/storetest"
)

const pubBoard = "round,cat,row,clueText,correctResponse,isDailyDouble\n" +
	"1,Birds,1,It says its own name,Cuckoo,TRUE\n" +
	"1,Birds,2,It cannot fly,,\n"

func boardFile(t *testing.T, name, text string) string {
	t.Helper()
	path := filepath.Join(t.TempDir(), name)
	if err := os.WriteFile(path, []byte(text), 0o600); err != nil {
		t.Fatal(err)
	}
	return path
}

func runBoard(args ...string) (stdout, stderr string, err error) {
	var out, errOut strings.Builder
	board := boardCommand()
	board.SilenceErrors, board.SilenceUsage = true, true
	board.SetArgs(args)
	board.SetOut(&out)
	board.SetErr(&errOut)
	err = board.Execute()
	return out.String(), errOut.String(), err
}

func TestBoardCheckCountsAndWarns(t *testing.T) {
	stdout, stderr, err := runBoard("check", boardFile(t, "pub-night.csv", pubBoard))
	if err != nil {
		t.Fatal(err)
	}
	want := "Pub Night Rounds 1 Categories 1 Clues 2 Wager clues 1 Finals 0 Media files 0 of 0"
	if got := strings.Join(strings.Fields(stdout), " "); got != want {
		t.Errorf("stdout is %q, want %q", got, want)
	}
	if !strings.HasPrefix(stderr, "Warning: Round 1, Category 1, Clue 2, line 3: This clue has no answer") {
		t.Errorf("stderr is %q", stderr)
	}
}

func TestBoardConvertGoesThereAndBack(t *testing.T) {
	original, asJSON := boardFile(t, "pub.csv", pubBoard), filepath.Join(t.TempDir(), "pub.cluejack.json")
	stdout, _, err := runBoard("convert", original, "--to", "json", "-o", asJSON)
	if err != nil || stdout != "" {
		t.Fatalf("to JSON: stdout %q, error %v", stdout, err)
	}
	direct, _, _ := runBoard("convert", original, "--to", "csv")
	back, stderr, err := runBoard("convert", asJSON, "--to", "CSV", "--offline")
	if err != nil || back != direct || !strings.Contains(back, "It says its own name,Cuckoo,TRUE") {
		t.Errorf("back to CSV: error %v\n%s\nwant\n%s", err, back, direct)
	}
	if !strings.Contains(stderr, "no answer") {
		t.Errorf("stderr is %q, want the import's warning", stderr)
	}
}

func TestBoardCommandsRefuse(t *testing.T) {
	good, bad := boardFile(t, "good.csv", pubBoard), boardFile(t, "bad.csv", pubBoard+"1,Birds,2,Again,Emu,\n")
	huge := boardFile(t, "huge.csv", "")
	if err := os.Truncate(huge, formats.MaxFileSize+1); err != nil {
		t.Fatal(err)
	}
	for want, args := range map[string][]string{
		"Round 1, Category 1, Clue 2, line 4": {"check", bad},
		"taken by the clue on line 3":         {"convert", bad, "--to", "json"},
		"larger than 100 MB":                  {"check", huge},
		"Cannot read":                         {"check", good + ".absent"},
		"Cannot write":                        {"convert", good, "--to", "csv", "-o", t.TempDir()},
		"--to csv or --to json":               {"convert", good, "--to", "pdf"},
	} {
		stdout, _, err := runBoard(args...)
		if err == nil || !strings.Contains(fault.Of(err).Message, want) || stdout != "" {
			t.Errorf("%v: stdout %q, error %v, want %q", args, stdout, err, want)
		}
	}
}

func TestBoardFlagsMakeThePreviewsChoices(t *testing.T) {
	path := boardFile(t, "shows.csv", "Show Number,Round,Category,Value,Question,Answer\n"+
		"7,Jeopardy!,BIRDS,$200,It hoots,Owl\n8,Jeopardy!,FISH,$200,It is flat,Sole\n")
	stdout, _, err := runBoard("check", path)
	if err != nil || !strings.HasSuffix(stdout, "Show (choose with --show)\n* 7 · BIRDS\n  8 · FISH\n") {
		t.Errorf("stdout %q, error %v", stdout, err)
	}
	stdout, _, err = runBoard("convert", path, "--to=csv", "--show=8", "--columns=,round,cat,,correctResponse,clueText")
	if err != nil || !strings.Contains(stdout, "FISH,,1,,Sole,It is flat") {
		t.Errorf("stdout %q, error %v", stdout, err)
	}
}

func TestBoardConvertWritesOneOfSeveralBoards(t *testing.T) {
	path := boardFile(t, "bank.csv", "Q,A\n"+strings.Repeat("It hoots,Owl\n", 90)+"It coos,Dove\n")
	stdout, stderr, err := runBoard("convert", path, "--to", "csv", "--board", "2")
	if err != nil || strings.Contains(stdout, "Owl") || !strings.Contains(stdout, "Dove") ||
		!strings.Contains(stderr, "board 2 of 2") {
		t.Errorf("stdout %q, stderr %q, error %v", stdout, stderr, err)
	}
}

func TestAZipTakesTheMediaFromTheBoardsFolderAndACSVKeepsTheirNames(t *testing.T) {
	path := boardFile(t, "birds.csv", "Q,A,Image\nWho?,Owl,owl.gif\n")
	var owl bytes.Buffer
	_ = gif.Encode(&owl, image.NewGray(image.Rect(0, 0, 1, 1)), nil)
	if err := os.WriteFile(filepath.Join(filepath.Dir(path), "owl.gif"), owl.Bytes(), 0o600); err != nil {
		t.Fatal(err)
	}
	if stdout, _, _ := runBoard("convert", path, "--to", "csv"); !strings.Contains(stdout, ",owl.gif,Owl,") {
		t.Errorf("the CSV is %q", stdout)
	}
	zip := filepath.Join(t.TempDir(), "birds.zip")
	_, _, _ = runBoard("convert", path, "--to", "csv", "-o", zip)
	if stdout, stderr, err := runBoard("check", zip); !strings.Contains(stdout, "1 of 1") || stderr != "" {
		t.Errorf("stdout %q, stderr %q, error %v", stdout, stderr, err)
	}
}

func TestImportAddsAllTheFilesOrNone(t *testing.T) {
	data, good := t.TempDir(), boardFile(t, "pub.csv", pubBoard)
	run := func(files ...string) (status int, said string) {
		var out strings.Builder
		return Run(t.Context(), append([]string{"import", "--data", data}, files...), &out, &out), out.String()
	}
	if status, said := run(good, boardFile(t, "bad.csv", "")); status != 1 || !strings.Contains(said, "bad.csv: This") {
		t.Errorf("status %d: %s", status, said)
	}
	if status, said := run(good); status != 0 || !strings.Contains(said, "no answer") {
		t.Errorf("status %d: %s", status, said)
	}
	names, err := storetest.Open(t, data).DocumentNames("quiz")
	imported := slices.DeleteFunc(slices.Clone(names), func(name string) bool {
		return !strings.HasPrefix(name, "Pub") && !strings.HasPrefix(name, "Bad")
	})
	if err != nil || !slices.Equal(imported, []string{"Pub"}) {
		t.Errorf("the library has %q, error %v", names, err)
	}
}

func TestFailedBoardConvertKeepsTheOutputFile(t *testing.T) {
	output := boardFile(t, "kept.csv", pubBoard)
	_, _, err := runBoard("convert", boardFile(t, "empty.csv", ""), "--to", "csv", "-o", output)
	if kept, _ := os.ReadFile(output); err == nil || string(kept) != pubBoard {
		t.Errorf("error %v, and the file now holds %q", err, kept)
	}
}

func TestBoardFileCannotDriveTheTerminal(t *testing.T) {
	path := boardFile(t, "b.csv", "round,cat,row,clueText,\x1b[2J\u202enotes\n1,\u009b31mBirds,1,\x1b]0;title\aClue,x\n")
	stdout, stderr, err := runBoard("convert", path, "--to", "csv")
	if err != nil || !strings.Contains(stderr, "notes") || strings.ContainsAny(stdout+stderr, "\x1b\a\u009b\u202e") {
		t.Errorf("stdout %q, stderr %q, error %v", stdout, stderr, err)
	}
}
