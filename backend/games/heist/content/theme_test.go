package content

import (
	"encoding/json"
	"io/fs"
	"strings"
	"testing"

	"parlor/themes"
)

func bundled(t *testing.T, name string) *Theme {
	t.Helper()
	data, err := themes.Files.ReadFile(name)
	theme := new(Theme)
	if err == nil {
		err = json.Unmarshal(data, theme)
	}
	if err != nil {
		t.Fatal(err)
	}
	return theme
}

func TestBundledThemesCanBePlayed(t *testing.T) {
	names, _ := fs.Glob(themes.Files, "*")
	for _, name := range names {
		if err := bundled(t, name).Check(); err != nil {
			t.Errorf("%s: %v", name, err)
		}
	}
	if notice := bundled(t, "gpu.theme.json").Notice; len(names) != 2 || !strings.Contains(notice, "parody") {
		t.Errorf("found %v, and the notice %q", names, notice)
	}
}

func TestAThemeThatCannotBePlayedSaysWhy(t *testing.T) {
	for want, spoil := range map[string]func(*Theme){
		"has 6, 5 and 9":           func(th *Theme) { th.Weapons = th.Weapons[1:] },
		`no look called "neon"`:    func(th *Theme) { th.Look = "neon" },
		`"Miss X" must be`:         func(th *Theme) { th.Suspects[0].ID = "Miss X" },
		`have the id "pell"`:       func(th *Theme) { th.Rooms[4].ID = "pell" },
		"Weapon 2 needs a name":    func(th *Theme) { th.Weapons[1].Name = "\x1b[2J" },
		"The question must":        func(th *Theme) { th.Question = "" },
		"The notice must":          func(th *Theme) { th.Notice = "two\nlines" },
		"at most 2 secret":         func(th *Theme) { th.Passages = append(th.Passages, th.Passages[0]) },
		`to "quill" must join two`: func(th *Theme) { th.Passages[0][1] = "quill" },
	} {
		theme := bundled(t, "house.theme.json")
		spoil(theme)
		if err := theme.Check(); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("got %v, want %q", err, want)
		}
	}
}

func TestRoomsLieRowByRowWithPassagesBothWays(t *testing.T) {
	theme := bundled(t, "gpu.theme.json")
	for from, want := range map[string]string{
		"nvidia_hq":        "xai_bunker sequoia_capital data_center",
		"deepmind_lab":     "openai_hq anthropic_office y_combinator",
		"anthropic_office": "xai_bunker deepmind_lab sequoia_capital neurips_conference",
		"y_combinator":     "openai_hq deepmind_lab neurips_conference",
	} {
		var ids []string
		for room := range theme.Plan().Exits(theme.Card(from)).Each() {
			ids = append(ids, theme.Faces()[room].ID)
		}
		if got := strings.Join(ids, " "); got != want {
			t.Errorf("from %s: %s, want %s", from, got, want)
		}
	}
	if moves := theme.Plan().Distance(theme.Card("openai_hq"), SetOf(theme.Card("data_center"))); moves != 3 {
		t.Errorf("corner to corner takes %d moves", moves)
	}
}
