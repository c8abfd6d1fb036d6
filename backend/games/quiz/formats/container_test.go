package formats

import (
	"archive/zip"
	"bytes"
	"strings"
	"testing"

	"github.com/xuri/excelize/v2"

	"parlor/backend/fault"
	"parlor/backend/library/sheet"
)

// workbook takes a name and comma-separated cells for each sheet.
func workbook(t testing.TB, edit func(*excelize.File), sheets ...string) string {
	t.Helper()
	book := excelize.NewFile()
	for i := 0; i < len(sheets); i += 2 {
		_, _ = book.NewSheet(sheets[i])
		for row := range sheet.Delimited("sep=,\n" + sheets[i+1])[0].Rows {
			cell, _ := excelize.CoordinatesToCellName(1, row.Number)
			_ = book.SetSheetRow(sheets[i], cell, &row.Cells)
		}
	}
	if edit != nil {
		edit(book)
	}
	out, err := book.WriteToBuffer()
	if err != nil {
		t.Fatal(err)
	}
	return out.String()
}

const birdList = "Category,Value,Question,Answer\nBirds,200,It hoots,Owl\nBirds,400,It coos,Dove"

func TestWorkbooks(t *testing.T) {
	wantReadings(t, map[string]reading{
		"cells as they are shown": {
			workbook(t, func(book *excelize.File) {
				style := func(cell string, value any, format string) {
					id, _ := book.NewStyle(&excelize.Style{CustomNumFmt: &format})
					_, _ = book.SetCellValue("Quiz", cell, value), book.SetCellStyle("Quiz", cell, cell, id)
				}
				style("B3", 1000, `"$"#,##0_)`)
				style("D2", 0.25, "0%")
				style("D3", 25404, "d mmmm yyyy")
				_ = book.MergeCell("Quiz", "A2", "A3")
				_ = book.SetCellValue("Quiz", "F2", "ask Ada")
			}, "Quiz", birdList),
			are("1.1.1 Birds 200: It hoots = 25%", "1.1.5 Birds 1000: It coos = 20 July 1969"),
			are("skipped: column F", "the one above"),
		},
		"after a sheet of notes": {
			workbook(t, nil, "Read me", "Fill it in,please", "Quiz", birdList), twoBirds, are("not read: “Read me”"),
		},
		"a hidden sheet": {
			workbook(
				t,
				func(book *excelize.File) { _ = book.SetSheetVisible("Old", false) },
				"Old",
				"Q,A\nx,y",
				"Quiz",
				birdList,
			),
			twoBirds,
			nil,
		},
		"a sheet for each round": {
			workbook(t, nil, "Round 1", birdList, "Final", "Category,Question,Answer\nTrees,Acorns,Oak"),
			append(twoBirds, "F1 Trees: Acorns = Oak"), nil,
		},
		"a sheet of answers for each round": {
			workbook(t, nil, "Jeopardy", clueGrid, "Jeopardy Answers", answerGrid), fourAnimals, nil,
		},
		"a list of answers": {
			workbook(t, nil, "Questions", "Topic,Question\nBirds,It hoots\nBirds,It coos",
				"Answers", "Topic,Answer\nBirds,Owl\nBirds,Dove"), twoBirds, nil,
		},
		"a sheet for each category": {
			workbook(t, nil, "Birds", "Q,A\nIt hoots,Owl\nIt coos,Dove", "Fish", "Q,A\nIt is flat,Sole\nIt is long,Eel"),
			fourAnimals, are("“Birds”, “Fish”"),
		},
		"a sheet of answers": {workbook(t, nil, "Questions", clueGrid, "Answers", answerGrid), fourAnimals, nil},
	})
	two := workbook(t, nil, "May", "Q,A\nx,y", "June", birdList)
	wantSame(t, sketch(choosing(t, two, Choices{ChooseSheet: "June"})), twoBirds)
}

func TestAZipBringsItsMedia(t *testing.T) {
	const board = "Category,Question,Answer,Image\nBirds,Who?,Owl,OWL.png\nBirds,Who?,Dove,C:\\Quiz\\dove.png"
	got := mustRead(t, zipped(t, map[string]string{
		"night/birds.csv": board, "night/media/owl.png": picture(1), "night/dove.png": picture(2),
		"__MACOSX/night/._birds.csv": "\x00", "night/about.txt": "Enjoy",
	}))
	wantSame(t, sketch(got), are("1.1.1 Birds 200: [image held] Who? = Owl", "1.1.2 Birds 400: [image held] Who? = Dove"))
	wantSame(t, []any{got.Board.Name, len(got.Media)}, []any{"Birds", 2})
	wantWarnings(t, got.Warnings, "only “night/birds.csv” was read")
}

// bomb states sizes that its few bytes do not have. Nothing may be unpacked to find that out.
func bomb(sizes map[string]uint64) string {
	var out bytes.Buffer
	archive := zip.NewWriter(&out)
	for name, size := range sizes {
		_, _ = archive.CreateRaw(&zip.FileHeader{Name: name, Method: zip.Deflate, UncompressedSize64: size})
	}
	_ = archive.Close()
	return out.String()
}

func TestArchivesPastALimitAreRefused(t *testing.T) {
	wantRefusals(t, fault.TooLarge, map[string]string{
		"more than 500 MB":         bomb(map[string]uint64{"a.csv": 1, "b.png": 1 << 63, "c.png": 1 << 63}),
		"more than 100 MB":         bomb(map[string]uint64{"a.csv": 101 << 20}),
		"workbook unpacks to more": bomb(map[string]uint64{"xl/workbook.xml": 1, "xl/sharedStrings.xml": 60 << 20}),
		"more than 8 MB":           bomb(map[string]uint64{siqContent: 9 << 20}),
		"millions of cells":        zipped(t, map[string]string{"xl/workbook.xml": strings.Repeat("<a>", 3_000_000)}),
		"5000 rows":                workbook(t, nil, "Quiz", "Q,A\n"+strings.Repeat("x,y\n", 5001)),
	})
	inner := zipped(t, map[string]string{"a.csv": birdList})
	wantRefusals(t, fault.Invalid, map[string]string{
		"a zip inside a zip":         zipped(t, map[string]string{"a.csv": inner}),
		"This file is not a board":   zipped(t, map[string]string{"a.zip": inner}),
		"This file is damaged":       bomb(map[string]uint64{"a.csv": 5}),
		"This workbook is damaged":   zipped(t, map[string]string{"xl/workbook.xml": strings.Repeat("<a>", 100_000)}),
		"program's own kind of file": zipped(t, map[string]string{"mimetype": "", siqContent: "<office/>"}),
	})
}
