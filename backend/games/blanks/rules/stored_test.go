package rules

import (
	"bytes"
	"maps"
	"os"
	"slices"
	"testing"

	"parlor/backend/engine"
)

// The file is a game as it was stored, and is never changed. A new event needs a file of its own.
func TestAStoredGameOpensWholeAndCanBePlayedOnFromAnyStep(t *testing.T) {
	stored, err := os.ReadFile("testdata/game.jsonl")
	if err != nil {
		t.Fatal(err)
	}
	g := &table{t: t}
	log, err := engine.DecodeLog(bytes.Split(bytes.TrimSpace(stored), []byte("\n")))
	g.want("the error", err, nil)
	names := map[string]bool{}
	for steps, record := range log {
		for _, named := range record.Events {
			e, _ := Rules.Events.Decode(named)
			g.want(named.Name, e, named.Data)
			names[named.Name] = true
		}
		g.Game, err = engine.Load(Rules, []byte("seed"), log[:steps+1], g.now)
		g.want("the error", err, nil)
		g.do(host, engine.Resume{}).wait(3 * turnLength)
	}
	g.want("the events", slices.Sorted(maps.Keys(names)), slices.Sorted(maps.Keys(Rules.Events)))
	recorded, _ := g.Recorded()
	g.want("the results", recorded.Results()[1:], [][]string{
		{"1", "Ada", "1"}, {"1", "Bo", "1"}, {"3", "Cy", "0"}, {"3", "Di", "0"}, {"3", "The Bot", "0"},
	})
}
