package formats

import (
	"strings"
	"testing"

	"parlor/backend/fault"
	"parlor/backend/games/quiz/content"
	"parlor/backend/number"
)

const header = "round,cat,row,clueText,correctResponse\n"

func text(words string) content.Side { return content.Side{Text: words} }

// withColumns is a file whose rows have further columns after the usual five.
func withColumns(names string, rows ...string) string {
	return strings.TrimSpace(header) + "," + names + "\n" + strings.Join(rows, "\n")
}

func TestEveryColumnIsRead(t *testing.T) {
	want := content.Board{Name: "Quiz", ThirdRound: true, SplitFinal: true, Settings: content.DefaultSettings()}
	put := func(round, column, row int, title string, clue content.Clue) {
		at := content.Place{Round: round, Column: column, Row: row}
		want.HeadingAt(at).Title, *want.ClueAt(at) = title, clue
	}
	put(1, 1, 1, "Birds", content.Clue{
		Question: content.Side{
			Medium: content.Image, Link: "https://pictures.example/owl.jpg", TopCaption: "Look", BottomCaption: "Who?",
		},
		Answer: text("Owl"), CustomValue: 150, Wager: true, BuzzerMode: content.Manual,
		Reveal: content.Zoom, RevealSeconds: 20, Focus: &content.Focus{X: 0.3, Y: 0.8},
	})
	put(1, 2, 1, "Tunes", content.Clue{
		Question: content.Side{Medium: content.Video, Link: "https://youtu.be/abc?t=5", AudioOnly: true},
		Answer: content.Side{
			Medium: content.Video, Link: "https://youtu.be/abc", TopCaption: "It was", BottomCaption: "A waltz", AudioOnly: true,
		},
		CustomValue: 150, BuzzerMode: content.Automatic,
	})
	put(2, 1, 3, "Guesses", content.Clue{
		Question: text("Seconds in a day"), Answer: text("86,400"), Ballpark: new(86400.0),
	})
	put(2, 2, 1, "Pairs", content.Clue{
		Question: text("On every table"), Answer: text("Salt · Pepper"),
		Parts: [2]content.Part{{Label: "White", Text: "Salt"}, {Label: "Black", Text: "Pepper"}},
	})
	put(3, 6, 5, "Fog", content.Clue{
		Question: content.Side{Medium: content.Image, Link: "fog.png"}, Answer: text("Fog"),
		BuzzerMode: content.ByMedium, Reveal: content.Blur,
	})
	put(content.FinalRound, 1, 1, "Ends", content.Clue{Question: text("The last letter"), Answer: text("Z")})
	put(content.FinalRound, 2, 1, "Starts", content.Clue{Question: text("The first letter"), Answer: text("A")})
	want.Rounds[0].Categories[0].Description = "Mind the beaks"
	want.Rounds[1].Categories[1].TwoPart = true

	got := mustRead(t, everyColumn(t))
	wantSame(t, got.Board, want)
	wantWarnings(t, got.Warnings,
		"Round 1, Category 1, Clue 1 (clueText), line 2: This clue plays without its picture", "“fog.png”. The file did not")
	wantSame(t, got.Warnings[1].Slot, &content.Slot{Round: 2, Column: 5, Row: 4})
}

func TestCategoriesTakeTheFreeColumnsInOrder(t *testing.T) {
	board := mustRead(t, withColumns("col",
		"1,Fish,1,Flat,Sole,", "1,Birds,1,Hoots,Owl,1", "1,Trees,1,Acorns,Oak,", "1,FISH,2,Long,Eel,", "1,,2,Coos,Dove,1",
	)).Board
	var got []string
	for at, clue := range board.Clues() {
		got = append(got, board.HeadingAt(at).Title+" "+clue.Answer.Text)
	}
	wantSame(t, got, []string{"Birds Owl", "Birds Dove", "Fish Sole", "Fish Eel", "Trees Oak"})
}

func TestCSVRefusalsNameThePlace(t *testing.T) {
	const owl, clue = "1,Birds,1,It hoots,Owl", "Round 1, Category 1, Clue 1"
	const noRows = "round,cat,clueText\n"
	wantRefusals(t, fault.Invalid, map[string]string{
		"Line 1: Two columns are named cat":       withColumns("CAT", owl),
		"Line 2 (round): “4”":                     header + "4,Birds,1,It hoots,Owl",
		"Round 1 (col), line 2: “7”":              withColumns("col", owl+",7"),
		"Final (col), line 2: “3”":                withColumns("col", "final,Birds,,It hoots,Owl,3"),
		"Round 1 (cat), line 2: This row has no":  header + "1,,1,It hoots,Owl",
		"line 8: “g” would be the round's":        noRows + "1,a,x\n1,b,x\n1,c,x\n1,d,x\n1,e,x\n1,f,x\n1,g,x",
		"line 7: This would be the category's":    noRows + strings.Repeat("1,a,x\n", 6),
		"Category 1 (row), line 2: This clue has": header + "1,Birds,,It hoots,Owl",
		"(row), line 2: “200”":                    header + "2,Birds,200,It hoots,Owl",
		"line 3: This row calls the category":     withColumns("col", owl+",1", "1,Fish,2,Flat,Sole,1"),
		"line 3: This says 7, but line 2 says 5":  withColumns("customValue", owl+",5", "1,Fish,1,Flat,Sole,7"),
		"Final, line 3: This place is taken":      header + "final,A,,x,y\nfinal,B,,x,y",
		"Final (isDailyDouble), line 2":           withColumns("isDailyDouble", "final,Birds,,It hoots,Owl,TRUE"),
		"Clue 2 (partA), line 3":                  withColumns("partA,partB", owl+",a,b", "1,Birds,2,Coos,Dove"),
		"Category 1 (cat), line 2: This has 1001": header + "1," + strings.Repeat("x", 1001) + ",1,It hoots,Owl",

		clue + ", line 3: This place is taken by the clue on line 2": header + owl + "\n1,Birds,200,Coos,Dove",

		clue + " (clueType), line 2":      withColumns("clueType", owl+",HOLOGRAM"),
		clue + " (isDailyDouble), line 2": withColumns("isDailyDouble", owl+",maybe"),
		clue + " (customValue), line 2":   withColumns("customValue", owl+",2.5"),
		clue + " (zoomReveal), line 2":    withColumns("blurReveal,zoomReveal", owl+",TRUE,TRUE"),
		clue + " (zoomFocus), line 2":     withColumns("zoomFocus", owl+",middle"),
		clue + " (ballpark), line 2":      withColumns("ballpark", owl+",12 km"),
	})
}

func TestWhatACSVLosesOrLacksIsWarnedOf(t *testing.T) {
	const owl = "1,Birds,1,It hoots,Owl"
	for want, file := range map[string]string{
		"know were skipped: “Notes”":        withColumns("Notes", owl+",easy"),
		"were skipped: column A":            "," + header + "0," + owl,
		"without a round were skipped: l":   header + owl + "\n,Birds,2,Coos,Dove",
		"rise in the order of the file":     "round,cat,clueText,correctResponse\n1,Birds,It hoots,Owl",
		"line 2: This clue has no answer":   header + "1,Birds,1,It hoots,",
		"line 3: The clue itself is empty":  header + owl + "\n1,Birds,2,,Dove",
		"line 2: This category has no":      withColumns("col", "1,,1,It hoots,Owl,1"),
		"has no title and no answer":        header + owl + "\nfinal,,,It coos,",
		"The Final has no rows":             header + "final,Birds,5,It coos,Dove",
		"Final (customValue)":               withColumns("customValue", "final,Birds,,It coos,Dove,5"),
		"(topCaption), line 2: A caption":   withColumns("topCaption", owl+",Listen"),
		"(revealSeconds), line 2":           withColumns("revealSeconds", owl+",9"),
		"already has a description":         withColumns("catDescription", owl+",A", "1,Birds,2,Coos,Dove,B"),
		"No file is given, so this clue pl": withColumns("clueType,topCaption", "1,Birds,1,,Owl,AUDIO,Listen"),
	} {
		wantWarnings(t, mustRead(t, file).Warnings, want)
	}
}

func TestAmbiguousTargetInAFileWithSemicolonsIsWarnedOf(t *testing.T) {
	file := strings.ReplaceAll(withColumns("ballpark", "1,Hills,1,How high?,Very,8.849"), ",", ";")
	wantWarnings(t, mustRead(t, file).Warnings, "“8.849” was read as 8.849")
}

func TestNumbers(t *testing.T) {
	for written, want := range map[string]float64{
		"$1,000 ": 1000, "1,280,000.5": 1280000.5, "12,34,567": 1234567, "1.280.000": 1280000, "1.234,5 €": 1234.5,
		"1\u202f000": 1000, "1'000": 1000, "3,14": 3.14, "0,125": 0.125, "1.234": 1.234, "−40": -40, "1.2E+09": 1.2e9,
	} {
		if got, ok := number.Parse(written); !ok || got != want {
			t.Errorf("%q: got %v, want %v", written, got, want)
		}
	}
	for _, written := range []string{"", "NaN", "Inf", "0x10", "1e999", "1,2,3", "1 2", "5%", "1/2"} {
		if got, ok := number.Parse(written); ok {
			t.Errorf("%q: got %v", written, got)
		}
	}
	for written, want := range map[string]int{"1.000": 1000, "200.00": 200, "02": 2, "0": 0, "-1": 0, "1.5": 0} {
		if got, _ := parseCount(written); got != want {
			t.Errorf("the count %q: got %d, want %d", written, got, want)
		}
	}
}
