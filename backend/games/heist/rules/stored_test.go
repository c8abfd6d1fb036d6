package rules

import (
	"testing"

	"parlor/backend/engine"
)

func TestAStoredGameOpensWholeAndCanBePlayedOnFromAnyStep(t *testing.T) {
	g := newGame(t)
	log := g.Stored("testdata/game.jsonl")
	for steps := range log {
		g.Load(log[:steps+1]).As(host, engine.Resume{}).Wait(100_000)
	}
	g.Want("the end", g.Status().Line, "Finished. Rookie won with 115 points.")
}
