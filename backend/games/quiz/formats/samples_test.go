package formats

import (
	"bytes"
	"encoding/csv"
	"encoding/json"
	"fmt"
	"os"
	"regexp"
	"slices"
	"strings"
	"testing"
)

func sample(t testing.TB, name string) string {
	t.Helper()
	data, err := os.ReadFile("testdata/samples/" + name)
	if err != nil {
		t.Fatal(err)
	}
	return string(data)
}

// expected.json says, for each sample, how many clues it has and what some of them are once written as a CSV.
func TestSamples(t *testing.T) {
	var expected map[string]struct {
		Clues          int
		Cells          []map[string]string
		Warns, Refused string
	}
	if err := json.Unmarshal([]byte(sample(t, "expected.json")), &expected); err != nil {
		t.Fatal(err)
	}
	for name, want := range expected {
		t.Run(name, func(t *testing.T) {
			imported, err := Read(name, []byte(sample(t, name)))
			if want.Refused != "" || err != nil {
				if want.Refused == "" || !regexp.MustCompile("(?i)"+want.Refused).MatchString(fmt.Sprint(err)) {
					t.Fatalf("got the error %v, want %q", err, want.Refused)
				}
				return
			}
			written, _ := mustWriteCSV(t, &imported.Board)
			rows, _ := csv.NewReader(bytes.NewBufferString(written[len("\uFEFF"):])).ReadAll()
			wantSame(t, len(rows)-1, want.Clues)
			for _, cells := range want.Cells {
				if !slices.ContainsFunc(rows, func(row []string) bool { return rowHas(row, cells) }) {
					t.Errorf("no row has %v in\n%s", cells, written)
				}
			}
			if !strings.Contains(fmt.Sprint(imported.Warnings), want.Warns) {
				t.Errorf("got warnings %q, want %q", imported.Warnings, want.Warns)
			}
		})
	}
}

func rowHas(row []string, cells map[string]string) bool {
	for column, cell := range cells {
		if row[slices.Index(csvColumns, column)] != cell {
			return false
		}
	}
	return true
}
