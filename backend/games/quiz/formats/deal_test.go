package formats

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"parlor/backend/fault"
)

// places takes rows of "round,category,value", and returns where each went and what it is worth, in the file's order.
func places(t *testing.T, rows ...string) (string, []Warning) {
	t.Helper()
	file := "Round,Category,Value,Question,Answer"
	for i, row := range rows {
		file += fmt.Sprintf("\n%s,clue,%d", row, i)
	}
	imported, found := mustRead(t, file), make([]string, len(rows))
	for _, line := range sketch(imported) {
		var i int
		heading, rest, _ := strings.Cut(line, ": clue = ")
		_, _ = fmt.Sscan(rest, &i)
		words := strings.Fields(heading)
		found[i] = words[0] + "=" + words[len(words)-1]
	}
	return strings.Join(found, " "), imported.Warnings
}

func TestValuesChooseRows(t *testing.T) {
	for name, c := range map[string]struct{ rows, want, warning string }{
		"the usual ladder":         {"1,A,1000 1,A,400 2,B,400", "1.1.5=1000 1.1.2=400 2.1.1=400", ""},
		"another, with a gap":      {"1,A,50 1,A,10 1,B,50 1,B,20", "1.1.3=50 1.1.1=10 1.2.3=50 1.2.2=20", ""},
		"the first round's, later": {"2,A,200 2,A,400", "2.1.1=200 2.1.2=400", ""},
		"more than five": {
			"1,A,1 1,A,3 1,A,2 1,B,9 1,B,7 1,B,8",
			"1.1.1=1 1.1.3=3 1.1.2=2 1.2.3=9 1.2.1=7 1.2.2=8", "",
		},
		"one odd among many": {
			"1,A,250 1,A,400 1,B,200 1,B,600 1,B,800 1,B,1000",
			"1.1.1=250 1.1.2=400 1.2.1=200 1.2.3=600 1.2.4=800 1.2.5=1000", "",
		},
		"all the same": {"1,A,10 1,A,10", "1.1.1=10 1.1.2=10", ""},
		"one twice": {
			"1,A,200 1,A,400 1,A,400",
			"1.1.1=200 1.1.2=400 1.1.3=400", "the same value",
		},
		"one missing": {
			"1,A,100 1,A, 1,A,300 1,B,200",
			"1.1.1=100 1.1.2=200 1.1.3=300 1.2.2=200", "",
		},
		"millions": {"1,A,1000000 1,A,500", "1.1.2=400 1.1.1=200", "at most 9999"},
		"a sixth clue": {
			"1,A, 1,A, 1,A, 1,A, 1,A, 1,A,",
			"1.1.1=200 1.1.2=400 1.1.3=600 1.1.4=800 1.1.5=1000 2.1.1=400", "“A” went to round 2",
		},
		"the ladder twice": {
			"1,A,1 1,A,1 1,A,2 1,A,2 1,A,3 1,A,3",
			"1.1.1=1 2.1.1=1 1.1.2=2 2.1.2=2 1.1.3=3 2.1.3=3", "round 2",
		},
		"past a round that is taken": {
			"1,A, 1,B, 1,C, 1,D, 1,E, 1,F, 1,G, 2,H,",
			"1.1.1=200 1.2.1=200 1.3.1=200 1.4.1=200 1.5.1=200 1.6.1=200 3.1.1=600 2.1.1=400",
			"“G” went to round 3",
		},
		"a fourth round": {
			"1,A,1 1,B,1 2,C,1 3,D,1 4,E,1",
			"1.1.1=1 1.2.1=1 2.1.1=1 3.1.1=1 +1.1.1=1", "further board, “Quiz (2)”",
		},
		"a pub quiz": {
			"1,A, 2,B, 3,C, 4,D, 4,D,",
			"1.1.1=200 1.2.1=200 1.3.1=200 1.4.1=200 1.4.2=400", "became categories",
		},
		"two Finals":   {"1,A, F,B, F,C,", "1.1.1=200 F1=B F2=C", "Split Final"},
		"three Finals": {"1,A, F,B, F,C, F,D,", "1.1.1=200 F1=B  ", "skipped: “C”, “D”"},
	} {
		t.Run(name, func(t *testing.T) {
			got, warnings := places(t, strings.Fields(c.rows)...)
			wantSame(t, got, c.want)
			wantOneWarningOrNone(t, warnings, c.warning)
		})
	}
}

func TestABankOfQuestionsFillsWholeBoards(t *testing.T) {
	got := mustRead(t, "Category,Question,Answer\n"+strings.Repeat("Birds,It hoots,Owl\n", 100))
	wantSame(t, []int{Count(&got.Board).Clues, Count(&got.More[0]).Clues}, []int{90, 10})
	wantSame(t, got.Board.Rounds[0].Categories[5].Title, "Birds (6)")

	var many strings.Builder
	for i := range 2000 {
		fmt.Fprintf(&many, "Topic %d,It hoots,Owl\n", i)
	}
	wantRefusals(
		t,
		fault.TooLarge,
		map[string]string{"more than 100 boards": "Category,Question,Answer\n" + many.String()},
	)
}

func TestDealingLosesNoClueAndNoValue(t *testing.T) {
	row := rapid.Custom(func(t *rapid.T) string {
		return fmt.Sprintf("%d,%c,%d", rapid.IntRange(1, 5).Draw(t, "round"), rapid.IntRange('G', 'P').Draw(t, "category"),
			100*rapid.IntRange(1, 10).Draw(t, "value"))
	})
	for seed := range 100 {
		rows := rapid.SliceOfN(row, 1, 150).Example(seed)
		got, _ := places(t, rows...)
		found := strings.Fields(got)
		same := slices.EqualFunc(found, rows, func(place, row string) bool {
			return strings.HasSuffix(place, "="+strings.Split(row, ",")[2])
		})
		if !same {
			t.Fatalf("seed %d: %v became %v", seed, rows, found)
		}
	}
}
