package content

import (
	"encoding/json"
	"fmt"
	"math"
	"math/rand/v2"
	"strings"
	"testing"
)

func playable(t *testing.T) *Hunt {
	t.Helper()
	h := New()
	h.Settings.Final.Answers = []string{"shed"}
	h.Pictures = []Picture{{Name: "oak.jpg", Media: "1"}}
	h.Quiz = []Question{{Text: "2 + 2?", Options: []string{"3", "4"}, Answer: 1}}
	for i, title := range []string{"Oak", "Pond"} {
		station := Station{Title: title, Task: "Count.", Answers: []string{"7"}}
		station.SetPin(Position{Lat: 50, Lng: 14 + float64(i)/1000})
		h.Stations = append(h.Stations, station)
	}
	tidy(t, h).GiveCodes(nil, rand.New(rand.NewPCG(1, 1)))
	return h
}

func tidy(t *testing.T, h *Hunt) *Hunt {
	t.Helper()
	if _, err := h.Tidy(); err != nil {
		t.Fatal(err)
	}
	return h
}

func TestEachProblemIsFoundAlone(t *testing.T) {
	for want, spoil := range map[string]func(*Hunt, *Station){
		"[]":                                 func(_ *Hunt, s *Station) { s.Answers, s.Disabled = nil, true },
		"stations: There is no station":      func(h *Hunt, _ *Station) { h.Stations = nil },
		"[1].lat: Station 2 (Pond) has no p": func(_ *Hunt, s *Station) { s.Lng = nil },
		"[1].answers:":                       func(_ *Hunt, s *Station) { s.Answers = []string{" ", "\u200b"} },
		"[1].task:":                          func(_ *Hunt, s *Station) { s.Task = "<p></p>" },
		"[1].nav_text:":                      func(_ *Hunt, s *Station) { s.Nav = ByText },
		"[1].nav_photo:":                     func(_ *Hunt, s *Station) { s.Nav = ByPhoto },
		"names “elm.jpg”":                    func(_ *Hunt, s *Station) { s.NavPhoto, s.Picture = "oak.jpg", "elm.jpg" },
		"[1].morse:":                         func(_ *Hunt, s *Station) { s.Tool, s.Morse = Morse, "море" },
		"same place code as station 1":       func(h *Hunt, s *Station) { s.Code = strings.ToLower(h.Stations[0].Code) },
		"The final has no password":          func(h *Hunt, _ *Station) { h.Settings.Final.Answers = nil },
		"settings.final.photo:":              func(h *Hunt, _ *Station) { h.Settings.Final.Photo = "x" },
		"quiz[0].a:":                         func(h *Hunt, _ *Station) { h.Quiz[0].Answer = 2 },
		"has an empty option":                func(h *Hunt, _ *Station) { h.Quiz[0].Options[0] = "" },
	} {
		h := playable(t)
		spoil(h, &h.Stations[1])
		if problems := tidy(t, h).Problems(); len(problems) > 1 || !strings.Contains(fmt.Sprint(problems), want) {
			t.Errorf("got %v, want %q", problems, want)
		}
	}
}

func TestAnswersIgnoreCaseAndDiacritics(t *testing.T) {
	for answer, typings := range map[string][2][]string{
		"Beruška":    {{"beruska", "BERUSKA", " berus\u030cka. "}, {"berusky", ""}},
		"Straße":     {{"STRASSE"}, {"strase"}},
		"Łódź":       {{"lodz"}, {"odz"}},
		"crow's egg": {{"Crow’s  egg!", "crow'segg"}, {"crow"}},
		"-1.5":       {{"−1.5"}, {"15", "1.5"}},
		"?":          {{"?"}, {"!", ""}},
		"कम":         {{"कम"}, {"काम", "कुम"}},
	} {
		for wrong, list := range typings {
			for _, typed := range list {
				if Accepts([]string{"other", answer}, typed) != (wrong == 0) {
					t.Errorf("%q for %q was judged wrongly", typed, answer)
				}
			}
		}
	}
}

func TestOnlySevenTagsSurvive(t *testing.T) {
	for typed, want := range map[string]string{
		`<B onclick="x()">Go</B><br/>on`:                "<b>Go</b><br>on",
		`<a href="x">Here</a><img src=x onerror=y> 🙂`:   "Here 🙂",
		"<script>alert(1)</script><!-- no -->Hi":        "Hi",
		"<<x>script>a":                                  "a",
		"3 < 5 & 7 > 2, <3":                             "3 < 5 & 7 > 2, <3",
		"\nOne\x1b[2J  two\r\n\n<small>three</small>\n": "One[2J two\n\n<small>three</small>",
	} {
		h := playable(t)
		h.Stations[0].Task = typed
		if got := tidy(t, h).Stations[0].Task; got != want {
			t.Errorf("%q became %q, want %q", typed, got, want)
		}
	}
}

func TestTidyingTwiceChangesNothing(t *testing.T) {
	lot := rand.New(rand.NewPCG(11, 0))
	pieces := []string{"<", ">", "b", "<p>", "</b>", " ", "\n", "e", "\u0301", "#abc", "s1", strings.Repeat("x", 499)}
	text := func() string {
		var made strings.Builder
		for range lot.IntN(8) {
			made.WriteString(pieces[lot.IntN(len(pieces))])
		}
		return made.String()
	}
	for range 1000 {
		h := playable(t)
		h.Settings.Colors.Card, h.Settings.TimeLimit, h.Settings.Taunts = text(), lot.Int(), []string{text(), text()}
		h.Stations[0] = Station{ID: text(), Title: text(), Task: text(), Success: text(), Nav: Nav(text())}
		h.Stations[1].ID = text()
		once, _ := json.Marshal(tidy(t, h))
		changed, _ := h.Tidy()
		if twice, _ := json.Marshal(h); string(once) != string(twice) || len(changed) > 0 {
			t.Fatalf("%s\nbecame\n%s\nwith %v", once, twice, changed)
		}
	}
}

func TestAPrintedCodeOutlivesADefinitionWithoutIt(t *testing.T) {
	before, pasted := playable(t), playable(t)
	pasted.Stations = append([]Station{{}}, pasted.Stations[1], pasted.Stations[0])
	pasted.Stations[1].Code, pasted.Stations[2].Code = "", "mine"
	tidy(t, pasted).GiveCodes(before, rand.New(rand.NewPCG(1, 1)))
	fresh, kept, typed := pasted.Stations[0], pasted.Stations[1], pasted.Stations[2]
	if fresh.ID != "s3" || len(fresh.Code) != CodeLength || kept.Code != before.Stations[1].Code || typed.Code != "mine" {
		t.Errorf("got %+v", pasted.Stations)
	}
}

func TestDistances(t *testing.T) {
	const aDegree = 111_195 // of the equator, in metres
	for _, c := range []struct {
		from, to Position
		want     float64
	}{
		{Position{0, 0}, Position{1, 0}, aDegree},
		{Position{60, 10}, Position{60, 10.01}, aDegree / 200.0},
		{Position{0, 179.5}, Position{0, -179.5}, aDegree},
	} {
		if got := c.from.Distance(c.to); math.Abs(got-c.want) > 1 {
			t.Errorf("from %v to %v: got %.1f m, want %.1f", c.from, c.to, got, c.want)
		}
	}
}
