package boards_test

import (
	"io/fs"
	"slices"
	"strings"
	"testing"

	"parlor/backend/games/quiz/formats"
	"parlor/boards"
)

func read(t *testing.T, name string) *formats.Import {
	t.Helper()
	data, err := boards.Files.ReadFile(name)
	if err != nil {
		t.Fatal(err)
	}
	imported, err := formats.Read(name, data)
	if err != nil {
		t.Fatalf("%s: %v", name, err)
	}
	return imported
}

func TestEveryBoardIsWholeAndReadyToPlay(t *testing.T) {
	names, err := fs.Glob(boards.Files, "*")
	if err != nil || len(names) == 0 {
		t.Fatalf("found %v, error %v", names, err)
	}
	kinds := map[string]bool{}
	for _, name := range names {
		imported := read(t, name)
		for _, warning := range imported.Warnings {
			// These say how a kind of clue is played, and nothing against the board.
			if !strings.HasSuffix(warning.Message, "on this board).") {
				t.Errorf("%s: %v", name, warning)
			}
		}
		if findings := imported.Board.Review(func(string) bool { return true }); len(findings) > 0 {
			t.Errorf("%s: %v", name, findings)
		}
		for _, clue := range imported.Board.Clues() {
			kinds[string(clue.Question.Medium)], kinds[string(clue.Reveal)] = true, true
			for kind, is := range map[string]bool{
				"wager": clue.Wager, "ballpark": clue.Ballpark != nil, "two-part": clue.HasParts(),
				"rebus": clue.Question.Rebus != nil,
			} {
				kinds[kind] = kinds[kind] || is
			}
		}
	}
	for kind := range strings.FieldsSeq("image audio video blur zoom wager ballpark two-part rebus") {
		if !kinds[kind] {
			t.Errorf("no board has a %s clue", kind)
		}
	}
}

func TestHouseQuizIsAFullBoard(t *testing.T) {
	board := &read(t, "house-quiz.csv").Board
	want := formats.Counts{Rounds: 2, Categories: 12, Clues: 60, Finals: 1, Wagers: 3}
	if got := formats.Count(board); got != want || board.Name != "House Quiz" {
		t.Errorf("%q has %+v, want %+v", board.Name, got, want)
	}
	var wagerRounds []int
	for at, clue := range board.Clues() {
		if clue.Wager {
			wagerRounds = append(wagerRounds, at.Round)
		}
		if board.HeadingAt(at).Description == "" {
			t.Errorf("%v: its category has no description", at)
		}
	}
	if !slices.Equal(wagerRounds, []int{1, 2, 2}) {
		t.Errorf("the wager clues are in rounds %v", wagerRounds)
	}
}
