package rules

import (
	"encoding/json"
	"slices"
	"strings"
	"testing"

	"parlor/backend/engine"
	"parlor/backend/games/heist/content"
	"parlor/backend/simulation"
	"parlor/themes"
)

var host, tv, theRoom = simulation.Host, simulation.TV, simulation.Room

var gpu = func() (theme content.Theme) {
	data, err := themes.Files.ReadFile("gpu.theme.json")
	if err != nil || json.Unmarshal(data, &theme) != nil {
		panic(err)
	}
	return theme
}()

func cards(ids string) []Card {
	list := []Card{}
	for id := range strings.FieldsSeq(ids) {
		list = append(list, gpu.Card(id))
	}
	return list
}

func theory(ids string) content.Theory {
	list := cards(ids)
	return content.Theory{Suspect: list[0], Weapon: list[1], Room: list[2]}
}

// theDeal is that of every story. Ada begins.
var theDeal = dealt{Solution: theory("huang crypto_ransom data_center"), Hands: []dealtHand{
	{"Ada", cards("altman brockman insider_trade openai_hq xai_bunker nvidia_hq"), gpu.Card("openai_hq")},
	{
		"Bo", cards("amodei hassabis social_engineering midnight_heist deepmind_lab anthropic_office"),
		gpu.Card("nvidia_hq"),
	},
	{
		"Cy", cards("musk supply_chain_attack shell_injection sequoia_capital y_combinator neurips_conference"),
		gpu.Card("anthropic_office"),
	},
}}

type table struct{ *simulation.Table[*table] }

func lobby(t *testing.T, seed string, box Box, players ...Seat) *table {
	t.Helper()
	g := &table{}
	box.Theme = gpu
	g.Table = simulation.NewTable(t, g, Rules, seed, box)
	return g.Join(players...)
}

// newGame stacks the deck, by changing the deal in the log.
func newGame(t *testing.T) *table {
	t.Helper()
	g := lobby(t, "seed", Box{}, "Ada", "Bo", "Cy").As(host, Start{})
	log := g.Unsaved()
	log[len(log)-1].Events[0].Data = simulation.Encoded(theDeal)
	return g.Load(log).As(host, engine.Resume{})
}

func (g *table) panel() HostView { return g.View(host).(HostView) }

func (g *table) tv() TVView { return g.View(tv).(TVView) }

func (g *table) phone(seat Seat) PlayerView { return g.View(simulation.Player(seat)).(PlayerView) }

func (g *table) row(seat Seat) PlayerRow {
	view := g.tv()
	return view.Players[view.Row(seat)]
}

func (g *table) names() (names []string) {
	for _, row := range g.tv().Players {
		names = append(names, row.Name)
	}
	return names
}

// last is the newest entry of a kind.
func (g *table) last(what What) Entry {
	for _, entry := range slices.Backward(g.tv().Log) {
		if entry.What == what {
			return entry
		}
	}
	return Entry{}
}

// waitsFor checks whose move it is.
func (g *table) waitsFor(seat Seat, phase Phase) *table {
	g.Helper()
	view := g.tv()
	g.Want("the move", []any{view.Awaited, view.Phase}, []any{seat, phase})
	return g
}

func move(room string) Move { return Move{Room: gpu.Card(room)} }

func suggest(ids string) Suggest { return Suggest(theory(ids)) }

func accuse(ids string) Accuse { return Accuse(theory(ids)) }

func show(id string) Show { return Show{Card: gpu.Card(id)} }
