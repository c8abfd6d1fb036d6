package rules

import (
	"testing"

	"parlor/backend/engine"
)

func TestAStoredGameOpensWholeAndCanBePlayedOnFromAnyStep(t *testing.T) {
	g := newGame(t, Settings{})
	log := g.Stored("testdata/game.jsonl")
	for steps := range log {
		g.Load(log[:steps+1]).As(host, engine.Resume{}).Wait(3 * turnLength)
	}
	recorded, _ := g.Recorded()
	g.Want("the results", recorded.Results()[1:], [][]string{
		{"1", "Ada", "1"}, {"1", "Bo", "1"}, {"3", "Cy", "0"}, {"3", "Di", "0"}, {"3", "The Bot", "0"},
	})
}
