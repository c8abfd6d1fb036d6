package rules

import (
	"encoding/json"
	"os"
	"testing"

	"parlor/backend/simulation"
)

func TestAStoredHuntOpensWhole(t *testing.T) {
	o := newOuting(t, park())
	o.Load(o.Stored("testdata/game.jsonl"))
	console, err := os.ReadFile("testdata/teams.json")
	o.Want("the error", err, nil)
	var then, now []struct{ ID, Name, Phase, Clock, Solved, Hints, Misses, Players any }
	o.Want("the error", json.Unmarshal(console, &then), nil)
	o.Want("the error", json.Unmarshal(simulation.Encoded(o.console("").TV.Teams), &now), nil)
	o.Want("the teams", now, then)
}
