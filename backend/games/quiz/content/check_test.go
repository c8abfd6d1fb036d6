package content

import (
	"math"
	"slices"
	"strings"
	"testing"

	"parlor/backend/fault"
)

var (
	tile      = Place{Round: 1, Column: 2, Row: 3}
	final     = Place{Round: FinalRound, Column: 1, Row: 1}
	bothParts = [2]Part{{Text: "Salt"}, {Text: "Pepper"}}
)

// boardWith has one clue, which is given a question unless it has one.
func boardWith(at Place, twoPart bool, clue Clue) *Board {
	b := &Board{Settings: DefaultSettings()}
	if clue.Question == (Side{}) {
		clue.Question.Text = "What is on the table?"
	}
	*b.ClueAt(at) = clue
	b.Rounds[0].Categories[1].TwoPart = twoPart
	return b
}

func wantRefusal(t *testing.T, b *Board, place string) {
	t.Helper()
	if err := b.Check(); !fault.Is(err, fault.Invalid) || !strings.HasPrefix(fault.Of(err).Message, place+": ") {
		t.Errorf("got %v, want a refusal at %s", err, place)
	}
}

func TestTextsMayReachTheirLimitButNotPassIt(t *testing.T) {
	b := boardWith(tile, true, Clue{Parts: bothParts})
	clue := b.ClueAt(tile)
	for place, c := range map[string]struct {
		text  *string
		limit int
	}{
		"Board (name)":                                      {&b.Name, 1000},
		"Round 1, Category 2 (cat)":                         {&b.HeadingAt(tile).Title, 1000},
		"Final B (catDescription)":                          {&b.Finals[1].Description, 2000},
		"Round 1, Category 2, Clue 3 (clueText)":            {&clue.Question.Text, 20000},
		"Round 1, Category 2, Clue 3 (correctResponse)":     {&clue.Answer.Link, 20000},
		"Round 1, Category 2, Clue 3 (topCaption)":          {&clue.Question.TopCaption, 1000},
		"Round 1, Category 2, Clue 3 (answerBottomCaption)": {&clue.Answer.BottomCaption, 1000},
		"Round 1, Category 2, Clue 3 (partALabel)":          {&clue.Parts[0].Label, 60},
		"Round 1, Category 2, Clue 3 (partB)":               {&clue.Parts[1].Text, 20000},
	} {
		*c.text = strings.Repeat("é", c.limit+1)
		wantRefusal(t, b, place)
		*c.text = strings.Repeat("é", c.limit)
		if err := b.Check(); err != nil {
			t.Fatalf("at the limit: %v", err)
		}
	}
}

func TestBadValuesAreRefusedByField(t *testing.T) {
	for field, clue := range map[string]Clue{
		"customValue":          {CustomValue: 10000},
		"clueType":             {Question: Side{Medium: "smell"}},
		"answerType":           {Answer: Side{Medium: "smell"}},
		"clueText":             {Question: Side{Medium: Video, Link: "https://videos.example/1"}},
		"buzzerActivationMode": {BuzzerMode: "never"},
		"reveal":               {Reveal: "wipe"},
		"revealSeconds":        {RevealSeconds: 601},
		"zoomFocus":            {Focus: &Focus{X: 0.5, Y: 1.1}},
		"ballpark":             {Ballpark: new(math.Inf(1))},
	} {
		wantRefusal(t, boardWith(tile, false, clue), "Round 1, Category 2, Clue 3 ("+field+")")
	}
	wantRefusal(t, boardWith(tile, true, Clue{Parts: [2]Part{{Text: "Salt"}}}), "Round 1, Category 2, Clue 3 (partB)")
	if err := new(Board).Check(); !fault.Is(err, fault.Invalid) {
		t.Errorf("a board without settings: %v", err)
	}
}

func TestConflictsAreRefusedUntilDropped(t *testing.T) {
	for _, c := range []struct {
		at      Place
		twoPart bool
		clue    Clue
		field   string
	}{
		{final, false, Clue{Wager: true}, "isDailyDouble"},
		{final, false, Clue{Ballpark: new(7.0)}, "ballpark"},
		{final, false, Clue{Reveal: Blur}, "blurReveal"},
		{final, false, Clue{Reveal: Zoom}, "zoomReveal"},
		{final, false, Clue{Parts: bothParts}, "partA"},
		{tile, true, Clue{Parts: bothParts, Wager: true}, "isDailyDouble"},
		{tile, true, Clue{Parts: bothParts, Ballpark: new(7.0)}, "ballpark"},
		{tile, false, Clue{Wager: true, Ballpark: new(7.0)}, "isDailyDouble"},
	} {
		b := boardWith(c.at, c.twoPart, c.clue)
		wantRefusal(t, b, c.at.In(c.field).String())
		if dropped := b.DropConflicts(); len(dropped) != 1 || dropped[0].Place != c.at.In(c.field) || b.Check() != nil {
			t.Errorf("%v: dropped %v, leaving %v", c.at.In(c.field), dropped, b.Check())
		}
	}
}

func TestDropIdleKeepsWhatHasAnEffect(t *testing.T) {
	zoom := Clue{Question: Side{Medium: Image, TopCaption: "Who?"}, Reveal: Zoom, RevealSeconds: 5, Focus: &Focus{}}
	if dropped := boardWith(tile, false, zoom).DropIdle(); dropped != nil {
		t.Errorf("dropped %v from a picture", dropped)
	}
	zoom.Question, zoom.Parts = Side{Text: "Who?", TopCaption: "Look", AudioOnly: true}, bothParts
	b := boardWith(tile, false, zoom)
	var fields []string
	for _, problem := range b.DropIdle() {
		fields = append(fields, problem.Place.Field)
	}
	want := []string{"zoomReveal", "revealSeconds", "zoomFocus", "partA", "topCaption", "isAudioOnly"}
	if !slices.Equal(fields, want) || *b.ClueAt(tile) != (Clue{Question: Side{Text: "Who?"}}) {
		t.Errorf("dropped %v from a text, leaving %+v", fields, b.ClueAt(tile))
	}
}

func TestOnYouTube(t *testing.T) {
	for link, want := range map[string]bool{
		"https://www.youtube.com/watch?v=abc&start=5&end=9": true,
		"https://m.youtube.com/watch?t=5&v=abc":             true,
		"https://youtu.be/abc?t=5":                          true,
		"https://youtube.com/shorts/abc":                    true,
		"http://www.youtube.com/embed/abc":                  true,
		"https://www.youtube.com/":                          false,
		"https://youtube.com.example/watch?v=abc":           false,
		"https://videos.example/youtu.be/abc":               false,
		"javascript://youtu.be/abc":                         false,
	} {
		if got := (Side{Medium: Video, Link: link}).OnYouTube(); got != want {
			t.Errorf("%s: got %t", link, got)
		}
	}
}
