package formats

import (
	"encoding/json"
	"strings"
	"testing"
	"time"

	"pgregory.net/rapid"

	"parlor/backend/games/quiz/content"
	"parlor/backend/library/sheet"
)

func mustWriteCSV(t *testing.T, b *content.Board) (string, []Warning) {
	t.Helper()
	data, warnings, err := WriteCSV(b)
	if err != nil {
		t.Fatal(err)
	}
	return string(data), warnings
}

func TestFormulasAreEscapedAndOnlyFormulas(t *testing.T) {
	for answer, cell := range map[string]string{
		"=1+1": "'=1+1", "@home": "'@home", "-ing": "'-ing", "+44 20": "'+44 20", "'=x": "''=x",
		"-40": "-40", "'90s": "'90s", "'-40": "'-40", "a=b": "a=b",
	} {
		board := &mustRead(t, header+"1,Signs,1,Which?,x").Board
		board.Clue(content.Slot{}).Answer.Text = answer
		written, _ := mustWriteCSV(t, board)
		if !strings.Contains(written, ",Which?,"+cell+",") {
			t.Errorf("%s: want the cell %s in\n%s", answer, cell, written)
		}
		wantSame(t, mustRead(t, written).Board, *board)
	}
}

func TestCSVSaysWhatItLeavesOut(t *testing.T) {
	board := &mustRead(t, everyColumn(t)).Board
	board.Settings.Currency, board.ThirdRound, board.SplitFinal = "€", false, false
	board.Clue(content.Slot{}).Question = content.Side{Medium: content.Image, Media: "id"}
	board.Clue(content.Slot{}).CustomValue = 1
	written, warnings := mustWriteCSV(t, board)
	wantWarnings(t, warnings, "settings", "their files", "Round 3: ", "Final B: ", "Round 1: The clues of row 1")
	wantSame(t, Count(&mustRead(t, written).Board),
		Counts{Rounds: 2, Categories: 4, Clues: 4, Finals: 1, Wagers: 1, MediaWanted: 1})
}

func TestCSVPlaysTheSameWithoutCelebrityValuesOrCategoryModes(t *testing.T) {
	board := &mustRead(t, header+"3,Birds,5,It hoots,Owl").Board
	at := content.Slot{Round: 2, Row: 4}
	board.Celebrity, board.Category(at).BuzzerMode = true, content.Automatic
	written, warnings := mustWriteCSV(t, board)
	if got := &mustRead(t, written).Board; got.Value(at) != 2000 || !got.OpensAtOnce(at) || warnings != nil {
		t.Errorf("warnings %v for\n%s", warnings, written)
	}
}

func TestJSONListsFilesThatItLacks(t *testing.T) {
	board := &mustRead(t, header+"1,Birds,1,It hoots,Owl").Board
	board.Clue(content.Slot{}).Answer = content.Side{Medium: content.Audio, Media: "hoot"}
	written, err := WriteJSON(board, nil, time.UnixMilli(42))
	if err != nil {
		t.Fatal(err)
	}
	var got map[string]any
	if err := json.Unmarshal(written, &got); err != nil {
		t.Fatal(err)
	}
	delete(got, "board")
	wantSame(t, got, map[string]any{
		"format": "cluejack-board", "v": 1.0, "exportedAt": 42.0, "media": map[string]any{}, "missingMedia": []any{"hoot"},
	})
}

func TestRoundTrip(t *testing.T) {
	for seed := range 200 {
		board := rapid.Custom(drawBoard).Example(seed)
		written, warnings := mustWriteCSV(t, board)
		wantSame(t, mustRead(t, written).Board, *board)
		wantWarnings(t, warnings)
		if seed%5 == 0 { // A workbook is much slower.
			exported, err := Export(board, nil, AsXLSX, time.Time{})
			if err != nil {
				t.Fatal(err)
			}
			wantSame(t, mustRead(t, string(exported.Data)).Board, *board)
		}

		// What only JSON can hold.
		board.Name, board.Celebrity, board.Settings.FinalSeconds = "Another", seed%2 == 0, seed
		board.Finals[0].BuzzerMode, board.Clue(content.Slot{}).CustomValue = content.Manual, content.Points(seed)
		board.Rounds[1].Categories[5] = content.Category{Clues: [5]content.Clue{{
			Question: content.Side{Medium: content.Audio, Link: "a.mp3", Start: float64(seed) / 10, End: 30},
			Answer: content.Side{
				Medium: content.Image, Link: "b.png", Rebus: &content.Rebus{Tiles: []content.RebusTile{{Text: "🐝"}}},
			},
		}}}
		data, err := WriteJSON(board, nil, time.Time{})
		if err != nil {
			t.Fatal(err)
		}
		wantSame(t, mustRead(t, string(data)).Board, *board)
		if t.Failed() {
			t.Fatalf("seed %d", seed)
		}
	}
}

// awkwardWords favours the characters that mean something to a CSV or to a spreadsheet.
var awkwardWords = rapid.Map(rapid.StringOfN(rapid.RuneFrom([]rune("\"',;|\t\n =+-@\\<{1aé漢🎲")), 0, 8, -1), sheet.Tidy)

var someWords = awkwardWords.Filter(func(words string) bool { return words != "" })

// drawBoard draws a valid board that a CSV can hold whole.
func drawBoard(t *rapid.T) *content.Board {
	b := &content.Board{Name: "Quiz", Settings: content.DefaultSettings()}
	b.ThirdRound, b.SplitFinal = rapid.Bool().Draw(t, "third round"), rapid.Bool().Draw(t, "split")
	value := content.Points(rapid.IntRange(0, 9999).Draw(t, "value of the second rows"))
	for at, heading := range b.Headings() {
		_, rows := content.RoundSize(at.Round)
		final, first := at.Round == content.FinalRound, at.Round == 1 && at.Column == 1
		off := (at.Round == content.MaxRounds && !b.ThirdRound) || (final && at.Column == 2 && !b.SplitFinal)
		if off || (!first && rapid.Bool().Draw(t, "empty")) {
			continue
		}
		heading.Title, heading.Description = awkwardWords.Draw(t, "title"), awkwardWords.Draw(t, "description")
		twoPart := !final && rapid.Bool().Draw(t, "two-part")
		for _, at.Row = range rapid.SliceOfN(rapid.IntRange(1, rows), 1, rows).Draw(t, "rows") {
			*b.ClueAt(at) = drawClue(t, twoPart)
			if slot, ok := at.Slot(); ok {
				b.Category(slot).TwoPart = twoPart
			}
			if at.Row == 2 {
				b.ClueAt(at).CustomValue = value
			}
		}
	}
	b.DropConflicts()
	b.DropIdle()
	return b
}

func drawClue(t *rapid.T, twoPart bool) content.Clue {
	modes := []content.BuzzerMode{content.Inherit, content.ByMedium, content.Automatic, content.Manual}
	fraction := rapid.Float64Range(0, 1)
	clue := content.Clue{
		Question:      drawSide(t),
		Answer:        drawSide(t),
		Wager:         rapid.Bool().Draw(t, "wager"),
		BuzzerMode:    rapid.SampledFrom(modes).Draw(t, "mode"),
		Reveal:        rapid.SampledFrom([]content.Reveal{content.NoReveal, content.Blur, content.Zoom}).Draw(t, "reveal"),
		RevealSeconds: rapid.IntRange(0, 600).Draw(t, "seconds"),
		Focus:         &content.Focus{X: fraction.Draw(t, "x"), Y: fraction.Draw(t, "y")},
		Ballpark:      rapid.Ptr(rapid.Float64Range(-1e15, 1e15), true).Draw(t, "target"),
	}
	for i := 0; twoPart && i < len(clue.Parts); i++ {
		clue.Parts[i] = content.Part{Label: awkwardWords.Draw(t, "label"), Text: someWords.Draw(t, "part")}
	}
	return clue
}

func drawSide(t *rapid.T) content.Side {
	side := rapid.SampledFrom([]content.Side{
		text(someWords.Draw(t, "text")),
		{Medium: content.Image, Link: "https://pictures.example/a,b.jpg"},
		{Medium: content.Audio, Link: "-tune.mp3"},
		{Medium: content.Video, Link: "https://youtu.be/abc?t=5", AudioOnly: true},
	}).Draw(t, "side")
	side.TopCaption, side.BottomCaption = awkwardWords.Draw(t, "top"), awkwardWords.Draw(t, "bottom")
	return side
}
