package formats

import (
	"strings"
	"testing"
	"time"

	"parlor/backend/games/quiz/content"
)

func TestABareNameInABuzzingaFileIsAStorageKey(t *testing.T) {
	row := func(row, link string) string { return "\n1,1,Birds,," + row + ",," + link + ",Owl,FALSE,IMAGE" }
	file := strings.Join(csvColumns[:buzzingaColumns], ",") + row("1", "a1b2") + row("2", "owl.png") + row("3", "../x")
	got := mustRead(t, zipped(t, map[string]string{"board.csv": file, "owl.png": picture(1)}))
	wantSame(t, sketch(got), are(
		"1.1.1 Birds 200: [image "+buzzingaStorage+"a1b2] = Owl",
		"1.1.2 Birds 400: [image held] = Owl",
		"1.1.3 Birds 600: [image ../x] = Owl",
	))
	elsewhere := mustRead(t, strings.Join(csvColumns, ",")+row("1", "a1b2"))
	wantSame(t, elsewhere.Board.Clue(content.Slot{}).Question.Link, "a1b2")
}

func TestMediaSurviveAZipAndABoardFile(t *testing.T) {
	want := mustRead(t, zipped(t, map[string]string{
		"A: b?.csv": withColumns("clueType,answerType", "1,Birds,1,a.png,b.png,IMAGE,IMAGE", "1,Birds,2,a.png,Owl,IMAGE,"),
		"a.png":     picture(1), "b.png": picture(2),
	}))
	want.Board.Name = "Birds"
	for format, name := range map[string]string{AsZip: "Birds.zip", AsJSON: "Birds.cluejack.json"} {
		exported, err := Export(&want.Board, want.Media, format, time.Now())
		if err != nil {
			t.Fatal(err)
		}
		got := mustRead(t, string(exported.Data))
		wantSame(t, []any{exported.Name, got.Board, got.Media}, []any{name, want.Board, want.Media})
		wantWarnings(t, append(exported.Losses, got.Warnings...))
	}
}

func TestExportedNamesAreSafeOnEverySystem(t *testing.T) {
	for name, want := range map[string]string{
		`../a\b: "c"?`: "a b c.csv", "\r\n.": "Board.csv", "Été 80's": "Été 80's.csv",
	} {
		wantSame(t, ExportName(&content.Board{Name: name}, AsCSV), want)
	}
}

func TestTheTemplateImportsOnceACellIsFilledIn(t *testing.T) {
	template, err := Template()
	if err != nil {
		t.Fatal(err)
	}
	filled := strings.Replace(string(template), "\n2,3,,,4,,,,", "\n2,3,Birds,,4,,It hoots,Owl,", 1)
	wantReadings(t, map[string]reading{"filled in": {filled, are("2.3.4 Birds 1600: It hoots = Owl"), nil}})
}
