package heist

import (
	"bytes"
	"encoding/json"
	"fmt"
	"reflect"
	"strings"
	"testing"

	"golang.org/x/text/encoding/charmap"
	"golang.org/x/text/encoding/unicode"

	"parlor/backend/library"
	"parlor/themes"
)

func houseFile(t *testing.T, changes ...string) string {
	t.Helper()
	data, err := themes.Files.ReadFile("house.theme.json")
	if err != nil {
		t.Fatal(err)
	}
	return strings.NewReplacer(changes...).Replace(string(data))
}

func TestAThemeIsReadHoweverItWasSaved(t *testing.T) {
	text := houseFile(t, "Chef Marrow", "Chef Crème")
	utf16, _ := unicode.UTF16(unicode.LittleEndian, unicode.UseBOM).NewEncoder().String(text)
	western, _ := charmap.Windows1252.NewEncoder().String(text)
	want := bundled("house.theme.json")
	want.Suspects[5].Name = "Chef Crème"
	for how, file := range map[string]string{
		"plainly": text, "in UTF-16": utf16, "in a code page": western,
		"by Notepad":       "\uFEFF" + strings.ReplaceAll(text, "\n", "\r\n"),
		"with a comment":   "// Mine.\n" + strings.Replace(text, `"orangery"]`, `"orangery"],`, 1),
		"with stray space": strings.Replace(text, "Dowager Pell", ` Dowager \t Pell\u0007`, 1),
	} {
		draft, err := read("mine.json", []byte(file))
		if claim(library.Source{Data: []byte(file)}) != library.Certain || err != nil {
			t.Fatalf("saved %s: %v", how, err)
		}
		body, _ := draft.Body(draft.Name)
		exported, _ := export(body, asJSON, nil)
		if got, _ := parse(exported.Data); !reflect.DeepEqual(got, want) || exported.Name != "Thistlewick Hall.theme.json" {
			t.Errorf("saved %s, it is exported as %s: %+v", how, exported.Name, got)
		}
	}
}

func TestABadThemeIsRefusedWithItsCause(t *testing.T) {
	for want, file := range map[string]string{
		"Line 6: This JSON file is damaged": houseFile(t, `"Dowager Pell" },`, `"Dowager Pell" }`),
		"This JSON file is cut short":       houseFile(t)[:300],
		`"suspects" is of the wrong`:        houseFile(t, `{ "id": "pell", "name": "Dowager Pell" }`, `"Dowager Pell"`),
		"This one has 5, 6 and 9":           houseFile(t, `{ "id": "pell", "name": "Dowager Pell" },`, ""),
		"Room 8 needs a name of 1 to":       houseFile(t, "Pantry", strings.Repeat("x", 25)),
		"at most 64 kB":                     houseFile(t) + strings.Repeat(" ", maxBytes),
	} {
		_, err := read("mine.json", []byte(file))
		claimed := claim(library.Source{Data: []byte(file)})
		if claimed != library.Certain || err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("got %v, want %q", err, want)
		}
	}
}

func TestAnEmptyThemeIsKnownByItsName(t *testing.T) {
	claimed := claim(library.Source{Name: "Mine.theme.json"})
	_, err := read("Mine.theme.json", nil)
	if claimed != library.Certain || !strings.Contains(fmt.Sprint(err), "theme again") {
		t.Errorf("got claim %v and %v", claimed, err)
	}
}

func TestOtherGamesFilesAreLeftAlone(t *testing.T) {
	for _, file := range []string{
		"", "Category,Clue\nsuspects: [,x", `{"answers": ["the usual suspects: [redacted]"]}`,
		`{"answers": ["\"weapons\": [{"]}`,
	} {
		if claim(library.Source{Data: []byte(file)}) != library.Foreign {
			t.Errorf("%q is taken for a theme", file)
		}
	}
}

func TestADraftIsKeptWithItsProblem(t *testing.T) {
	_, before := blank()
	inspected, err := inspect(bytes.Replace(before, []byte("Aviary"), nil, 1), nil)
	if err != nil || !strings.HasPrefix(inspected.Review.(Review).Problem, "Room 3 needs a name") {
		t.Fatalf("got %+v, %v", inspected.Review, err)
	}
	if said, _ := json.Marshal(changes(before, inspected.Body)); string(said) != `["“Aviary” became “”"]` {
		t.Errorf("the changes are %s", said)
	}
	if _, err := inspect([]byte(`{"name": "No cards"}`), nil); err == nil {
		t.Error("a document without cards was kept")
	}
}
