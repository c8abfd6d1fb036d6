package formats

import (
	"encoding/json"
	"fmt"
	"reflect"
	"strings"
	"testing"

	"golang.org/x/text/encoding/charmap"
	"golang.org/x/text/encoding/unicode"

	"parlor/backend/fault"
	"parlor/backend/games/hunt/content"
)

const small = `{
  "settings": {
    "villain": "Šedivák", "time_limit_sec": 2700, "hint_penalty_sec": [60, 90],
    "final": {"answers": ["kůlna"], "hint": "Bydlí tam sekačka."},
    "intro": {"title": "Přísně tajné", "letter": "Ahoj!", "rules": ["Držte se spolu."]}
  },
  "stations": [{
    "id": "s1", "title": "Lípa", "lat": 50.08, "lng": 14.42, "radius": 45, "nav": "map", "nav_text": "Za kostelem",
    "task": "Přečtěte <b>dopis</b>.", "tool": "mirror", "answers": ["beruška"], "hints": ["Zrcadlo"], "letter": "K"
  }],
  "quiz": [{"q": "2 + 2?", "o": ["3", "4"], "a": 1}]
}`

func mustRead(t *testing.T, text string) (*content.Hunt, string) {
	t.Helper()
	hunt, changed, err := Read([]byte(text))
	if err != nil {
		t.Fatal(err)
	}
	return hunt, fmt.Sprint(changed)
}

func TestWhatIsMissingKeepsItsDefault(t *testing.T) {
	hunt, changed := mustRead(t, small)
	s := hunt.Settings
	got := fmt.Sprint(s.TimeLimit, s.HintCost(0), s.HintCost(2), s.Freeze, s.Dice, s.RequireArrival, hunt.Problems())
	if got != "2700 60 90 300 {3 120} true []" || changed != "[]" || hunt.Language != content.English {
		t.Errorf("got %s, with changes %s", got, changed)
	}
	if empty, _ := mustRead(t, `{"settings": {"dice": null}}`); !reflect.DeepEqual(empty.Settings.Dice, s.Dice) {
		t.Errorf("a null became %v", empty.Settings.Dice)
	}
}

func TestADefinitionReadsTheSameHoweverItWasSaved(t *testing.T) {
	want, _ := mustRead(t, small)
	written, _ := json.Marshal(want)
	wide, _ := unicode.UTF16(unicode.LittleEndian, unicode.UseBOM).NewEncoder().String(small)
	windows, _ := charmap.Windows1250.NewEncoder().String(small)
	for how, text := range map[string]string{
		"by Parlor":       string(written),
		"by Notepad":      "\ufeff" + strings.ReplaceAll(small, "\n", "\r\n"),
		"as UTF-16":       wide,
		"in a code page":  windows,
		"with comments":   "// Mine\n" + strings.Replace(small, `"a": 1}]`, `"a": 1,},] // last`, 1),
		"by an assistant": "Here it is:\n\n```json\n" + small + "\n```\nHave fun!",
		"loosely": strings.NewReplacer(`45`, `"45"`, `["beruška"]`, `"beruška"`, `["3", "4"]`, `[3, 4]`,
			`"mirror"`, `"Mirror"`, `"title"`, `"Title"`, `2700`, `2700.0`).Replace(small),
	} {
		if got, changed := mustRead(t, text); !reflect.DeepEqual(got, want) || changed != "[]" {
			t.Errorf("saved %s: got %+v, with changes %s", how, got, changed)
		}
	}
}

func TestWhatIsLostIsSaid(t *testing.T) {
	hunt, changed := mustRead(t, `{"settings": {"time_limit_sec": 1e99, "vilain": "X", "face": {"parts": {"hat": "fez"}}},
		"stations": [{"id": "a", "lat": 91, "radius": -1, "nav": "sonar", "hints": [1, 2, 3, 4], "task": "<p>Go</p>"},
		{"id": "a"}], "quiz": [{"q": "Why?", "o": ["a", "b"]}, {"q": "How?", "o": ["a", "b"], "a": 2}]}`)
	for _, want := range []string{
		"settings.vilain: A hunt has no such field", "time_limit_sec: 2147483647 became 86400", `no "hat" called "fez"`,
		"stations[0].lat: 91 became 90", "radius: -1 became 5", `nav: "sonar" is not one of`,
		"stations[0].hints: Only the first 3", "stations[0].task: Tags other than", "stations[1].id: Another station",
	} {
		if !strings.Contains(changed, want) {
			t.Errorf("%q is not in %s", want, changed)
		}
	}
	for _, question := range hunt.Quiz {
		if question.Answer != content.Unanswered {
			t.Errorf("%q was given the answer %d", question.Text, question.Answer)
		}
	}
}

func TestRefusalsNameTheCause(t *testing.T) {
	for text, want := range map[string]string{
		"":                                      "This is not a hunt",
		"a,b\n1,2":                              "This is not a hunt",
		`[{"id": "s1"}]`:                        "This is not a hunt",
		`{"suspects": []}`:                      "This is not a hunt",
		`{"a":` + strings.Repeat("[", 500_000):  "This is not a hunt",
		small[:200]:                             "cut short",
		strings.Replace(small, `45,`, `45`, 1):  "Line 8: This JSON file is damaged",
		`{"stations": [{"lat": "north"}]}`:      "stations[0].lat: This must be a number",
		`{"stations": [{"lat": "NaN"}]}`:        "stations[0].lat: This must be a number",
		`{"stations": ["the oak"]}`:             "stations[0]: This must be an object",
		`{"stations": [{"task": ["a"]}]}`:       "stations[0].task: This must be text",
		`{"stations": [{"disabled": "maybe"}]}`: "must be true or false",
		`{"stations": [` + strings.Repeat("{},", 101) + `]}`: "has 101 stations, and a hunt holds 100",
		`{"quiz": [` + strings.Repeat("null,", 5000) + `]}`:  "This list has 5000 entries",
		small + strings.Repeat(" ", MaxDefinition):           "at most 1 MB",
	} {
		if _, _, err := Read([]byte(text)); err == nil || !strings.Contains(fault.Of(err).Message, want) {
			t.Errorf("%.40q: got %v, want %q", text, err, want)
		}
	}
}

func TestAngleBracketsThatAreNoTagStayAndStrayLettersAreNoticed(t *testing.T) {
	const task = "Is 3<x and x>1? Write <your name>."
	hunt, changed := mustRead(t, strings.Replace(small, "Přečtěte <b>dopis</b>.", task, 1))
	if hunt.Stations[0].Task != task || changed != "[]" {
		t.Errorf("got %q, with changes %s", hunt.Stations[0].Task, changed)
	}
	before := len(hunt.Advice())
	if hunt.Stations[0].Letter = "ANLUK"; before != 1 || len(hunt.Advice()) != 0 {
		t.Errorf("%d pieces of advice for too few letters, and %v for all of them", before, hunt.Advice())
	}
}
