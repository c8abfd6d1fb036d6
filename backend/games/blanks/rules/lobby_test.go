package rules

import (
	"strings"
	"testing"

	"parlor/backend/engine"
	"parlor/backend/games/blanks/content"
	"parlor/backend/simulation"
)

func TestTheHostStartsOnceThreePhonesAreThere(t *testing.T) {
	g := lobby(t, "seed", boxOf(20, 100, 1), "Ada", "Bo")
	g.Want("the usual target", g.tv().Settings.Trophies, 5)
	g.As(host, Configure{Settings: Settings{Trophies: 3, Bot: true}}).Refused(host, Start{}, "needs 3 players")
	g.Join("Cy").dropOut("Cy").Refused(host, Start{}, "needs 3 players")
	g.comeBack("Cy").RefusedTo("Ada", Start{}, "not yours")
	g.As(host, Start{}).at(1, Submitting, "Ada")
	g.Want("a hand", len(g.hand("Cy")), 8)
	g.Refused(host, Configure{Settings: Settings{Trophies: 3}}, "before the game")
}

func TestOnlyTheOfferedTargetsCanBeSet(t *testing.T) {
	g := lobby(t, "seed", boxOf(20, 100, 1))
	g.Want("the targets", g.panel().Setup.Targets, []int{3, 5, 7, 10})
	g.Refused(host, Configure{Settings: Settings{Trophies: 4}}, "[3 5 7 10]")
}

func TestADeckThatCannotBeDealtSaysWhatItLacks(t *testing.T) {
	lobby(t, "seed", boxOf(0, 100, 1), "Ada", "Bo", "Cy").Refused(host, Start{}, "no question")
	g := lobby(t, "seed", boxOf(5, 7, 2), "Ada", "Bo", "Cy", "Di")
	g.Want("the obstacle", g.panel().Setup.Obstacle, "4 players need 8 answers, and this deck has 7.")
	g.Want("limited", g.panel().Setup.Limited, true)
	g.Leave("Di").start(Settings{})
	g.Want("the hands", []int{len(g.hand("Ada")), len(g.hand("Bo")), len(g.hand("Cy"))}, []int{3, 2, 2})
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
	g.Want("the offer", g.panel().Setup.Extensions, []ExtensionOffer{{ID: "fits", Name: "fits"}})
	g.Want("answers", g.panel().Setup.Answers, 24)
	g.As(host, Configure{Settings: Settings{Trophies: 3, Extensions: []string{"alien", "fits", "unknown"}}})
	g.Want("answers, with the repeat left out", g.panel().Setup.Answers, 27)
	g.Want("in play", g.As(host, Start{}).phone("Bo").TV.Extensions, []string{"fits"})
	hands := string(simulation.Encoded([]any{
		g.phone("Ada").Hand, g.phone("Bo").Hand, g.phone("Cy").Hand,
		g.phone("Di").Hand,
	}))
	g.Want("cards of each", []int{strings.Count(hands, "fits A"), strings.Count(hands, "alien")}, []int{3, 0})
}

func TestTheNextGameKeepsTheHouseRules(t *testing.T) {
	settings := Settings{Trophies: 7, Vote: true, Extensions: []string{"fits"}}
	g := lobby(t, "seed", extended(), "Ada", "Bo", "Cy").start(settings).As(host, EndGame{})
	follow := func(box []byte) Settings {
		game, err := engine.Follow(g.Game, Rules, []byte("other"), box, 0)
		g.Want("the error", err, nil)
		return game.Views(g.Live)(tv).(TVView).Settings
	}
	g.Want("the same again", follow(nil), settings)
	g.Want("another deck", follow(simulation.Encoded(boxOf(9, 30, 1))), Settings{Trophies: 7, Vote: true})
}

func TestOnlyEndingTheGameCanBeUndone(t *testing.T) {
	g := newGame(t, Settings{}).win("Bo").next()
	g.Want("what can be undone", g.Undoable(), nil)
	hand := g.hand("Cy")
	g.Want("the line", g.As(host, EndGame{}).Join("Di").Status().Line, "Finished. Bo won with 1 trophy.")
	undo := engine.Input{From: host, Turn: g.Turn(g.Undoable().Prompt), Command: engine.Undo{}}
	g.Want("the error", g.Do(g.Now, undo, engine.Live{}), nil)
	g.at(2, Submitting, "Bo").Want("a hand", g.hand("Cy"), hand)
	g.Want("the newcomer", g.row("Di").Doing, Late)
}

func TestATieIsNamedOnceTheGameIsOver(t *testing.T) {
	g := newGame(t, Settings{}).win("Bo").next().win("Cy")
	g.Want("the line", g.Status().Line, "Round 2.")
	g.Want("the line", g.As(host, EndGame{}).Status().Line, "Finished. Bo and Cy tied with 1 trophy.")
}
