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

// table is a game, played through the door that a room uses. A player's seat is their name.
type table struct {
	*engine.Game
	*testing.T
	now engine.Millis
}

func encoded(value any) string {
	data, _ := json.Marshal(value)
	return string(data)
}

func lobby(t *testing.T, seed string, box Box, players ...Seat) *table {
	t.Helper()
	box.Theme = gpu
	game, err := engine.Start(Rules, []byte(seed), []byte(encoded(box)), 0)
	g := &table{Game: game, T: t}
	g.want("the error", err, nil)
	return g.join(players...)
}

// newGame stacks the deck, by changing the deal in the log.
func newGame(t *testing.T) *table {
	t.Helper()
	g := lobby(t, "seed", Box{}, "Ada", "Bo", "Cy").do(host, Start{})
	log := g.Unsaved()
	log[len(log)-1].Events[0].Data = []byte(encoded(theDeal))
	game, err := engine.Load(Rules, []byte("seed"), log, 0)
	g.want("the error", err, nil)
	g.Game = game
	return g.do(host, engine.Resume{})
}

func (g *table) want(what string, got, want any) {
	g.Helper()
	if err, failed := got.(error); failed || encoded(got) != encoded(want) {
		g.Fatalf("%s: got %s (%v), want %s", what, encoded(got), err, encoded(want))
	}
}

func (g *table) view(viewer engine.Viewer) any { return g.Views(engine.Live{})(viewer) }

func (g *table) panel() HostView { return g.view(host).(HostView) }

func (g *table) tv() TVView { return g.view(tv).(TVView) }

func (g *table) phone(seat Seat) PlayerView { return g.view(simulation.Player(seat)).(PlayerView) }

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

func (g *table) send(from engine.Viewer, command any) error {
	in := engine.Input{From: from, Turn: g.Turn(g.panel().Prompt), Command: command}
	return g.Do(g.now, in, engine.Live{})
}

func (g *table) do(from engine.Viewer, commands ...any) *table {
	g.Helper()
	for _, command := range commands {
		g.want(encoded(command), g.send(from, command), nil)
	}
	return g
}

func (g *table) by(seat Seat, commands ...any) *table {
	g.Helper()
	return g.do(simulation.Player(seat), commands...)
}

func (g *table) refused(seat Seat, command any, words string) *table {
	g.Helper()
	if err := g.send(simulation.Player(seat), command); err == nil || !strings.Contains(err.Error(), words) {
		g.Fatalf("%T from %s: got %v, want a refusal with %q", command, seat, err, words)
	}
	return g
}

func (g *table) join(seats ...Seat) *table {
	for _, seat := range seats {
		g.do(theRoom, engine.Seated{Guest: engine.Guest{Seat: seat, Name: string(seat)}})
	}
	return g
}

func (g *table) leave(seat Seat) *table { return g.do(theRoom, engine.Left{Seat: seat}) }

func (g *table) wait(seconds int) *table {
	end := g.now + engine.Seconds(seconds)
	for {
		due, waiting := g.Due()
		if g.now = min(due, end); !waiting || due > end {
			g.now = end
			return g
		}
		g.do(theRoom, engine.Tick{})
	}
}

// waitsFor checks whose move it is.
func (g *table) waitsFor(seat Seat, phase Phase) *table {
	g.Helper()
	view := g.tv()
	g.want("the move", []any{view.Awaited, view.Phase}, []any{seat, phase})
	return g
}

func move(room string) Move { return Move{Room: gpu.Card(room)} }

func suggest(ids string) Suggest { return Suggest(theory(ids)) }

func accuse(ids string) Accuse { return Accuse(theory(ids)) }

func show(id string) Show { return Show{Card: gpu.Card(id)} }
