package rules

import (
	"strings"
	"testing"

	"parlor/backend/engine"
	"parlor/backend/games/blanks/content"
)

func TestTheHostStartsOnceThreePhonesAreThere(t *testing.T) {
	g := lobby(t, "seed", boxOf(20, 100, 1), "Ada", "Bo")
	g.want("the usual target", g.tv().Settings.Trophies, 5)
	g.do(host, Configure{Settings: Settings{Trophies: 3, Bot: true}}).refused(host, Start{}, "needs 3 players")
	g.join("Cy").dropOut("Cy").refused(host, Start{}, "needs 3 players")
	g.comeBack("Cy").refusedTo("Ada", Start{}, "not yours")
	g.do(host, Start{}).at(1, Submitting, "Ada")
	g.want("a hand", len(g.hand("Cy")), 8)
	g.refused(host, Configure{Settings: Settings{Trophies: 3}}, "before the game")
}

func TestOnlyTheOfferedTargetsCanBeSet(t *testing.T) {
	g := lobby(t, "seed", boxOf(20, 100, 1))
	g.want("the targets", g.panel().Setup.Targets, []int{3, 5, 7, 10})
	g.refused(host, Configure{Settings: Settings{Trophies: 4}}, "[3 5 7 10]")
}

func TestADeckThatCannotBeDealtSaysWhatItLacks(t *testing.T) {
	lobby(t, "seed", boxOf(0, 100, 1), "Ada", "Bo", "Cy").refused(host, Start{}, "no question")
	g := lobby(t, "seed", boxOf(5, 7, 2), "Ada", "Bo", "Cy", "Di")
	g.want("the obstacle", g.panel().Setup.Obstacle, "4 players need 8 answers, and this deck has 7.")
	g.want("limited", g.panel().Setup.Limited, true)
	g.leave("Di").start(Settings{})
	g.want("the hands", []int{len(g.hand("Ada")), len(g.hand("Bo")), len(g.hand("Cy"))}, []int{3, 2, 2})
}

func extended() content.Box {
	box := boxOf(2, 24, 1)
	for id, variant := range map[string]string{"fits": "base", "alien": "other"} {
		extension := deck(id, 1, 3, 1)
		extension.Extends, extension.Answers = []string{variant}, append(extension.Answers, box.Variant.Answers[0])
		box.Extensions = append(box.Extensions, content.Extension{ID: id, Deck: extension})
	}
	return box
}

func TestOnlyExtensionsOfTheVariantAreShuffledIn(t *testing.T) {
	box := extended()
	box.Chosen = []string{"alien"}
	g := lobby(t, "seed", box, "Ada", "Bo", "Cy", "Di")
	g.want("the offer", g.panel().Setup.Extensions, []ExtensionOffer{{ID: "fits", Name: "fits"}})
	g.want("answers", g.panel().Setup.Answers, 24)
	g.do(host, Configure{Settings: Settings{Trophies: 3, Extensions: []string{"alien", "fits", "unknown"}}})
	g.want("answers, with the repeat left out", g.panel().Setup.Answers, 27)
	g.want("in play", g.do(host, Start{}).phone("Bo").TV.Extensions, []string{"fits"})
	hands := string(encoded([]any{g.phone("Ada").Hand, g.phone("Bo").Hand, g.phone("Cy").Hand, g.phone("Di").Hand}))
	g.want("cards of each", []int{strings.Count(hands, "fits A"), strings.Count(hands, "alien")}, []int{3, 0})
}

func TestTheNextGameKeepsTheHouseRules(t *testing.T) {
	settings := Settings{Trophies: 7, Vote: true, Extensions: []string{"fits"}}
	g := lobby(t, "seed", extended(), "Ada", "Bo", "Cy").start(settings).do(host, EndGame{})
	follow := func(box []byte) Settings {
		game, err := engine.Follow(g.Game, Rules, []byte("other"), box, 0)
		g.want("the error", err, nil)
		return (&table{Game: game}).tv().Settings
	}
	g.want("the same again", follow(nil), settings)
	g.want("another deck", follow(encoded(boxOf(9, 30, 1))), Settings{Trophies: 7, Vote: true})
}

func TestOnlyEndingTheGameCanBeUndone(t *testing.T) {
	g := newGame(t, Settings{}).win("Bo").next()
	g.want("what can be undone", g.Undoable(), nil)
	hand := g.hand("Cy")
	g.want("the line", g.do(host, EndGame{}).join("Di").Status().Line, "Finished. Bo won with 1 trophy.")
	undo := engine.Input{From: host, Turn: g.Turn(g.Undoable().Prompt), Command: engine.Undo{}}
	g.want("the error", g.Do(g.now, undo, engine.Live{}), nil)
	g.at(2, Submitting, "Bo").want("a hand", g.hand("Cy"), hand)
	g.want("the newcomer", g.row("Di").Doing, Late)
}
