package formats

import (
	"strings"
	"testing"
	"time"

	"parlor/backend/fault"
	"parlor/backend/library/unzip"
)

func fuzzText(f *testing.F, seeds ...string) {
	for _, seed := range seeds {
		f.Add(seed)
	}
	f.Fuzz(readsSoundly)
}

func FuzzCSV(f *testing.F) {
	fuzzText(f, everyColumn(f), sample(f, "buzzinga.csv"),
		"sep=;\r\nTitle\r\nRound;Cat;Clue Text\r\n1;\"Caf\xE9;\"\"\";\"Jaws\" was his\r\n")
}

func FuzzJSON(f *testing.F) {
	data, err := WriteJSON(&mustRead(f, everyColumn(f)).Board, nil, time.Time{})
	if err != nil {
		f.Fatal(err)
	}
	fuzzText(f, strings.Join(strings.Fields(string(data)), ""),
		boardFile(category(`{"row": 1, "clue": {"type": "AUDIO", "mediaId": "tune"}}`)))
}

func FuzzList(f *testing.F) {
	fuzzText(f, sample(f, "short-names.csv"), sample(f, "german-excel.csv"), sample(f, "no-header-seven-categories.csv"),
		"Round 2: Birds\nQ,A,Image,Row,Level\nx,y,z.png,1,easy\nFinal\nTopic,Q,A\na,b,c")
}

func FuzzKahoot(f *testing.F) { fuzzText(f, kahoot+`1,Which of these?,a,b,c,,20,"1,3"`) }

func FuzzGrid(f *testing.F) {
	fuzzText(f, sample(f, "grid-two-rounds.csv"), "a,b\nc,d\nAnswers\na,b\ne,f", ",100,Answer\na,b,c",
		",a,,,a\n1,b,,1,c\nFinal\nx,y,z")
}

func FuzzArchive(f *testing.F) { fuzzText(f, sample(f, "archive.tsv"), sample(f, "archive-shows.csv")) }

func FuzzRecords(f *testing.F) {
	fuzzText(f, sample(f, "open-trivia.json"), `[{"topic":"a","points":200,"q":"b","a":null,"x":[1]}]`)
}

// The zipped formats are fuzzed inside the zip, since hardly any change to one gets past its checksums.

func FuzzSIQ(f *testing.F) {
	f.Add(pack(version4 + version5))
	f.Fuzz(func(t *testing.T, content string) { readsSoundly(t, zipped(t, map[string]string{siqContent: content})) })
}

func FuzzWorkbook(f *testing.F) {
	const cells, texts, styles = "xl/worksheets/sheet2.xml", "xl/sharedStrings.xml", "xl/styles.xml"
	archive, _ := unzip.Open([]byte(workbook(f, nil, "Quiz", birdList)))
	parts := map[string]string{}
	for _, name := range archive.Names() {
		if data, _ := archive.Read(name, MaxFileSize); !strings.Contains(name, "theme") {
			parts[name] = string(data)
		}
	}
	f.Add(parts[cells], parts[texts], parts[styles])
	f.Fuzz(func(t *testing.T, newCells, newTexts, newStyles string) {
		parts[cells], parts[texts], parts[styles] = newCells, newTexts, newStyles
		readsSoundly(t, zipped(t, parts))
	})
}

func FuzzZip(f *testing.F) {
	fuzzText(f, zipped(f, map[string]string{"a.csv": "Q,A,Image\nx,y,b.png", "b.png": picture(1)}))
}

// readsSoundly wants a refusal that is fit to show, or a board that is valid and survives being written out.
func readsSoundly(t *testing.T, text string) {
	imported, err := Read("quiz", []byte(text))
	if err != nil {
		if !fault.Is(err, fault.Invalid) && !fault.Is(err, fault.TooLarge) {
			t.Fatal(err)
		}
		return
	}
	asJSON, err := WriteJSON(&imported.Board, imported.Media, time.Time{})
	if err != nil {
		t.Fatal(err)
	}
	wantSame(t, mustRead(t, string(asJSON)).Board, imported.Board)
	asCSV, _, err := WriteCSV(&imported.Board)
	if err != nil {
		t.Fatal(err)
	}
	if got, want := Count(&mustRead(t, string(asCSV)).Board), Count(&imported.Board); got.Clues != want.Clues {
		t.Errorf("as a CSV it has %d clues, want %d", got.Clues, want.Clues)
	}
}
