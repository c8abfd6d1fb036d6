package formats

import (
	"encoding/json"
	"os"
	"reflect"
	"strings"
	"testing"

	"parlor/backend/fault"
	"parlor/backend/games/quiz/content"
)

func mustRead(t testing.TB, text string) *Import {
	t.Helper()
	imported, err := Read("quiz.csv", []byte(text))
	if err != nil {
		t.Fatalf("%v\nin %q", err, cut(text, 500))
	}
	return imported
}

func everyColumn(t testing.TB) string {
	t.Helper()
	data, err := os.ReadFile("testdata/every-column.csv")
	if err != nil {
		t.Fatal(err)
	}
	return string(data)
}

// wantSame shows what differs as JSON, which follows pointers and leaves out what is empty.
func wantSame(t interface{ Errorf(string, ...any) }, got, want any) {
	if !reflect.DeepEqual(got, want) {
		gotJSON, _ := json.Marshal(got)
		wantJSON, _ := json.Marshal(want)
		t.Errorf("got  %s\nwant %s", gotJSON, wantJSON)
	}
}

// wantWarnings takes a part of each warning, in order.
func wantWarnings(t *testing.T, got []Warning, want ...string) {
	t.Helper()
	same := len(got) == len(want)
	for i := 0; same && i < len(want); i++ {
		same = strings.Contains(got[i].String(), want[i])
	}
	if !same {
		t.Errorf("got warnings %q\nwant %q", got, want)
	}
}

// wantRefusals takes files by a part of the message that refuses them.
func wantRefusals(t *testing.T, code fault.Code, files map[string]string) {
	t.Helper()
	for want, text := range files {
		_, err := Read("quiz.csv", []byte(text))
		if !fault.Is(err, code) || !strings.Contains(fault.Of(err).Message, want) {
			t.Errorf("got %v\nwant %s: %s", err, code, want)
		}
	}
}

func TestFilesThatAreNotBoardsSayWhatToDo(t *testing.T) {
	wantRefusals(t, fault.Invalid, map[string]string{
		"empty":                           "\uFEFF \r\n",
		"damaged or cut short. Save":      "PK\x03\x04\x14\x00[Content_Types].xml",
		"an old Office file":              "\xD0\xCF\x11\xE0\xA1\xB1",
		"not a board. Parlor imports":     "\x89PNG\r\n\x1a\n\x00\x00\x00\rIHDR",
		"does not recognise the layout":   "Dear all\nThe quiz is on Friday\nLove, Ada\n",
		"This file is not a board":        "<!DOCTYPE html>\n<p>Sign in, please</p>",
		"This JSON file is not a board":   `{"results": [{"question": "It hoots"}]}`,
		`lacks "format"`:                  `[{"clueText": "It hoots"}]`,
		"invalid character '/'":           "// My quiz\n" + sample(t, "open-trivia.json"),
		"no clues":                        strings.Join(csvColumns, ","),
		"Line 1: The file is damaged or ": strings.Repeat("[", 1_000_000),
	})
}

func TestOversizedFilesAreRefused(t *testing.T) {
	wantRefusals(t, fault.TooLarge, map[string]string{
		"100 MB":      string(make([]byte, MaxFileSize+1)),
		"5000 rows":   header + strings.Repeat("1,Birds,1,It hoots,Owl\n", 5001),
		"16 MB":       header + strings.Repeat("x", 17<<20),
		"200 columns": header + strings.Repeat("x,", 201),
		"8 MB":        boardFile(`{"title": "` + strings.Repeat("x", 8<<20) + `"}`),
	})
}

func TestBoardName(t *testing.T) {
	for fileName, want := range map[string]string{
		"house-quiz.csv":                   "House Quiz",
		`C:\Quiz\été_80s.CSV`:              "Été 80s",
		"/tmp/NASA and Sci-Fi vol. 2.csv":  "NASA and Sci-Fi vol. 2",
		"Mum's birthday.cluejack.json":     "Mum's birthday",
		".csv":                             "Untitled Board",
		strings.Repeat("É", 1001) + ".csv": strings.Repeat("É", 1000),
	} {
		if got := boardName(fileName); got != want {
			t.Errorf("%s: got %q, want %q", fileName, got, want)
		}
	}
}

func TestCount(t *testing.T) {
	board := &mustRead(t, everyColumn(t)).Board
	board.Clue(content.Slot{}).Question.Media = "id"
	wantSame(t, Count(board), Counts{Rounds: 3, Categories: 5, Clues: 5, Finals: 2, Wagers: 1, Media: 1, MediaWanted: 2})
}
