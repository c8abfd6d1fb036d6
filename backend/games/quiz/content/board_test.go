package content

import (
	"encoding/json"
	"slices"
	"testing"
)

func TestValues(t *testing.T) {
	for name, c := range map[string]struct {
		board Board
		want  []Points // of each round's last row
	}{
		"usual":                     {Board{ThirdRound: true}, []Points{1000, 2000, 3000}},
		"celebrity":                 {Board{ThirdRound: true, Celebrity: true}, []Points{500, 1000, 2000}},
		"celebrity without a third": {Board{Celebrity: true}, []Points{1000, 2000}},
	} {
		for round, want := range c.want {
			if got := c.board.Value(Slot{Round: round, Row: Rows - 1}); got != want {
				t.Errorf("%s, round %d: got %d, want %d", name, round+1, got, want)
			}
		}
	}
	if got := boardWith(tile, false, Clue{CustomValue: 7}).TopValue(0); got != 7 {
		t.Errorf("the top value is %d, want that of the only clue", got)
	}
}

func TestThirdRoundIsPlayedOnlyWhenSwitchedOn(t *testing.T) {
	b := boardWith(Place{Round: 3, Column: 6, Row: 5}, false, Clue{})
	if slots := b.Slots(2); slots != nil {
		t.Errorf("switched off: %v", slots)
	}
	b.ThirdRound = true
	if slots := b.Slots(2); !slices.Equal(slots, []Slot{{Round: 2, Column: 5, Row: 4}}) {
		t.Errorf("switched on: %v", slots)
	}
}

func TestOnlyCompleteFinalsArePlayed(t *testing.T) {
	whole := Final{Heading: Heading{Title: "Tables"}, Clue: Clue{Question: Side{Text: "Legs?"}, Answer: Side{Text: "4"}}}
	for want, b := range []Board{
		{Finals: [2]Final{{Clue: whole.Clue}, {Heading: whole.Heading}}, SplitFinal: true},
		{Finals: [2]Final{whole, whole}},
		{Finals: [2]Final{whole, whole}, SplitFinal: true},
	} {
		if got := len(b.PlayedFinals()); got != want {
			t.Errorf("got %d Finals, want %d", got, want)
		}
	}
}

func TestOpensAtOnce(t *testing.T) {
	for name, c := range map[string]struct {
		category BuzzerMode
		clue     Clue
		want     bool
	}{
		"text":               {Inherit, Clue{}, false},
		"picture":            {Inherit, Clue{Question: Side{Medium: Image, Media: "id"}}, true},
		"captioned picture":  {Inherit, Clue{Question: Side{Medium: Image, Media: "id", TopCaption: "Who?"}}, false},
		"captioned sound":    {Inherit, Clue{Question: Side{Medium: Audio, Media: "id", TopCaption: "Who?"}}, true},
		"missing sound":      {Inherit, Clue{Question: Side{Medium: Audio, Link: "song.mp3"}}, false},
		"automatic category": {Automatic, Clue{}, true},
		"manual clue in one": {Automatic, Clue{BuzzerMode: Manual}, false},
	} {
		b := boardWith(tile, false, c.clue)
		b.HeadingAt(tile).BuzzerMode = c.category
		if slot, _ := tile.Slot(); b.OpensAtOnce(slot) != c.want {
			t.Errorf("%s: want %t", name, c.want)
		}
	}
}

func TestPlaceString(t *testing.T) {
	for want, at := range map[string]Place{
		"":               {},
		"Round 2":        {Round: 2},
		"Line 7 (round)": {Line: 7, Field: "round"},
		"Final, line 9":  {Round: FinalRound, Column: 1, Row: 1, Line: 9},

		"Round 1, Category 2, Clue 3 (clueType), line 4": {Round: 1, Column: 2, Row: 3, Field: "clueType", Line: 4},
	} {
		if got := at.String(); got != want {
			t.Errorf("got %q, want %q", got, want)
		}
	}
}

func TestSettingsStoredWithoutTheExtrasGetTheUsualOnes(t *testing.T) {
	var settings Settings
	stored := `{"buzzerMode":"default","buzzSeconds":10,"answerSeconds":10,"finalSeconds":30,"lockoutMillis":250,
		"strictBuzzer":false,"penalties":true,"playersPick":false,"tvRules":false,"currency":"$"}`
	if err := json.Unmarshal([]byte(stored), &settings); err != nil || settings != DefaultSettings() {
		t.Errorf("got %+v, %v", settings, err)
	}
}
