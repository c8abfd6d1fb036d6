package formats

import (
	"strings"
	"testing"

	"golang.org/x/text/encoding"
	"golang.org/x/text/encoding/charmap"
	"golang.org/x/text/encoding/unicode"

	"parlor/backend/fault"
	"parlor/backend/games/quiz/content"
)

func TestHoweverItWasSavedTheBoardIsTheSame(t *testing.T) {
	const rows = "1,Cafés,1,\"Two lines:\nthe \"\"second\"\"\",Crème brûlée\n1,Cafés,5,It costs 5 €,Tea\n"
	const file = header + rows
	swap := func(old, replacement string) string { return strings.ReplaceAll(file, old, replacement) }
	saved := func(as encoding.Encoding) string {
		encoded, err := as.NewEncoder().String(file)
		if err != nil {
			t.Fatal(err)
		}
		return encoded
	}
	want := mustRead(t, file).Board
	wantSame(t, want.Clue(content.Slot{}).Question.Text, "Two lines:\nthe \"second\"")
	for name, c := range map[string]struct{ file, warning string }{
		"byte order mark":      {file: "\uFEFF" + file},
		"UTF-16":               {file: saved(unicode.UTF16(unicode.LittleEndian, unicode.UseBOM))},
		"UTF-16, big-endian":   {file: saved(unicode.UTF16(unicode.BigEndian, unicode.UseBOM))},
		"UTF-16, unmarked":     {file: saved(unicode.UTF16(unicode.LittleEndian, unicode.IgnoreBOM))},
		"Windows-1252":         {saved(charmap.Windows1252), "not in UTF-8"},
		"two encodings":        {swap("€", "\x80"), "not in UTF-8"},
		"CRLF":                 {file: swap("\n", "\r\n")},
		"CR":                   {file: swap("\n", "\r")},
		"no last line end":     {file: strings.TrimSpace(file)},
		"semicolons":           {file: swap(",", ";")},
		"tabs":                 {file: swap(",", "\t")},
		"sep line":             {file: "sep=;\n" + swap(",", ";")},
		"spaces":               {file: swap(",", " , ")},
		"title":                {"[Draft] Our quiz; round one,,\n\n" + file, "“[Draft] Our quiz; round one”"},
		"blank rows":           {file: "\n" + swap("brûlée\n", "brûlée\n\n,,,,\n \n")},
		"separator after rows": {file: strings.NewReplacer("brûlée", "brûlée,", "Tea", "Tea,").Replace(file)},
		"copied from a chat":   {file: "```csv\n" + file + "```\n"},
		"a stray zero byte":    {file: swap("Tea", "Tea\x00")},
		"colour codes":         {file: swap("Tea", "\x1b[32mTea\x1b[0m")},
		"full-width digits":    {file: swap(",5,", ",５,")},
		"a combining accent":   {file: swap("Cafés,5", "Cafe\u0301s,5")},
		"header twice":         {file: file + header},
		"header as prose":      {file: "Round,CAT,Row,Clue Text,correct_response\n" + rows},
		"values for rows":      {file: swap(",5,", `,"$1,000 ",`)},
	} {
		t.Run(name, func(t *testing.T) {
			got := mustRead(t, c.file)
			wantSame(t, got.Board, want)
			wantOneWarningOrNone(t, got.Warnings, c.warning)
		})
	}
}

func wantOneWarningOrNone(t *testing.T, got []Warning, want string) {
	t.Helper()
	if want == "" {
		wantWarnings(t, got)
	} else {
		wantWarnings(t, got, want)
	}
}

func TestStrayQuotationMarksStayInTheirCell(t *testing.T) {
	for typed, warning := range map[string]string{
		`A 12" record`:        "",
		`"Jaws" was his`:      "",
		`"Jaws" and "Alien"`:  "",
		`"It is never closed`: "Line 2: A quotation mark",
	} {
		got := mustRead(t, header+"1,Films,1,"+typed+",Yes\n1,Films,2,\"Next, please\",No\n")
		wantSame(t, got.Board.Clue(content.Slot{}).Question.Text, typed)
		wantSame(t, got.Board.Clue(content.Slot{Row: 1}).Question.Text, "Next, please")
		wantOneWarningOrNone(t, got.Warnings, warning)
	}
}

func TestQuotationMarksThatPairUpAcrossRowsAreWarnedOf(t *testing.T) {
	got := mustRead(t, header+"1,Records,1,\"Unclosed,Yes\n1,Records,2,A 12\",No\n")
	wantWarnings(t, got.Warnings, "several lines that look like rows")
}

func TestCellsOutOfLineAreRefused(t *testing.T) {
	const twoLines = "1,Birds,1,\"It\nhoots\",Owl"
	wantRefusals(t, fault.Invalid, map[string]string{
		"Line 4: This row has 6 cells": header + twoLines + "\n1,Birds,2,Small, brown,Wren",
		"Line 3: This row has 6 cells": "sep=,\n" + header + "1,Birds,2,Small, brown,Wren",
		"Line 4: This row has 7 cells": withColumns("notes", twoLines+",", "1,Birds,2,Small, brown,Wren,"),
		"only 5 columns have a name":   withColumns(",", "1,Birds,2,Small, brown,Wren,"),
		"Line 2: A quotation mark":     header + `1,Birds,1,"The file ends he`,
	})
}
