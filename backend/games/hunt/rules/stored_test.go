package rules

import (
	"bytes"
	"encoding/json"
	"maps"
	"os"
	"slices"
	"testing"

	"parlor/backend/engine"
)

// The file is a hunt as it was stored, and is never changed. A new event needs a file of its own.
func TestAStoredHuntOpensWhole(t *testing.T) {
	stored, err := os.ReadFile("testdata/game.jsonl")
	o := &outing{T: t}
	o.want("the error", err, nil)
	log, err := engine.DecodeLog(bytes.Split(bytes.TrimSpace(stored), []byte("\n")))
	o.want("the error", err, nil)
	names := map[string]bool{}
	for _, record := range log {
		for _, named := range record.Events {
			e, _ := Rules.Events.Decode(named)
			o.want(named.Name, string(o.encode(e)), string(named.Data))
			names[named.Name] = true
		}
	}
	o.want("the events", slices.Sorted(maps.Keys(names)), slices.Sorted(maps.Keys(Rules.Events)))
	o.Game, err = engine.Load(Rules, []byte("seed"), log, 1)
	o.want("the error", err, nil)
	console, err := os.ReadFile("testdata/teams.json")
	o.want("the error", err, nil)
	var then, now []struct{ ID, Name, Phase, Clock, Solved, Hints, Misses, Players any }
	o.want("the error", json.Unmarshal(console, &then), nil)
	o.want("the error", json.Unmarshal(o.encode(o.Views(engine.Live{})(host).(ConsoleView).TV.Teams), &now), nil)
	o.want("the teams", now, then)
}
