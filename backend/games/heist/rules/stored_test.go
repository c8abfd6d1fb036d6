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
	g := &table{T: t}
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
		g.do(host, engine.Resume{}).wait(100)
	}
	g.want("the events", slices.Sorted(maps.Keys(names)), slices.Sorted(maps.Keys(Rules.Events)))
	g.want("the end", g.Status().Line, "Finished. Rookie won with 115.")
}
