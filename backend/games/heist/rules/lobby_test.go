package rules

import (
	"fmt"
	"slices"
	"testing"

	"parlor/backend/engine"
	"parlor/backend/games/heist/content"
	"parlor/backend/games/heist/sleuth"
)

func TestADealHidesOneOfEachKindAndStartsEveryoneApart(t *testing.T) {
	var hidden, started content.Set
	for seed := range 120 {
		seats := []Seat{"Ada", "Bo", "Cy", "Di", "Ed", "Flo"}[:3+seed%4]
		g := lobby(t, fmt.Sprint(seed), Box{}, seats...).As(host, Start{})
		var held, rooms content.Set
		var sizes []int
		for _, seat := range seats {
			hand := g.phone(seat).Hand
			held, rooms, sizes = held|content.SetOf(hand...), rooms|content.SetOf(g.row(seat).Room), append(sizes, len(hand))
		}
		solution := g.As(host, EndGame{}).tv().Result.Solution
		g.Want("the line", g.Status().Line, "Finished. The case stays unsolved.")
		g.Want("the hands", sizes, [][]int{{6, 6, 6}, {5, 5, 4, 4}, {4, 4, 4, 3, 3}, {3, 3, 3, 3, 3, 3}}[seed%4])
		g.Want("the cards", []any{solution.Valid(), held ^ solution.Set()}, []any{true, content.All})
		g.Want("the rooms", (rooms & content.Rooms).Len(), len(seats))
		hidden, started = hidden|solution.Set(), started|rooms
	}
	if hidden != content.All || started != content.Rooms {
		t.Errorf("only %v were ever hidden, and games started only in %v", hidden.List(), started.List())
	}
}

func TestBotsFillInAndMakeWayForGuests(t *testing.T) {
	g := lobby(t, "", Box{}, "Ada")
	tooFew := "Heist needs 3 players, and has 1. Bots can fill in."
	g.Want("the setup", g.panel().Setup, Setup{AddBot: true, Obstacle: tooFew})
	easy := AddBot{Strength: sleuth.Easy}
	g.As(host, easy, easy, AddBot{Strength: sleuth.Medium}, AddBot{Strength: sleuth.Hard}, easy)
	g.Want("the table", g.names(), []string{"Ada", "Rookie", "Rookie 2", "Constable", "Mastermind", "Rookie 3"})
	g.Want("the setup", g.panel().Setup, Setup{Start: true})

	g.Join("Bo").As(host, RemoveBot{Seat: g.tv().Players[2].Seat}).Join("constable")
	g.Want("the table", g.names(), []string{"Ada", "Bo", "constable", "Rookie 2", "Mastermind"})
}

func TestAGuestRunsTheLobbyOnlyWhereThereIsNoHost(t *testing.T) {
	lobby(t, "", Box{}, "Ada", "Bo", "Cy").RefusedTo("Ada", Start{}, "Only the host")

	g := lobby(t, "", Box{Unhosted: true}, "Ada", "Bo", "Cy")
	g.RefusedTo("Bo", Start{}, "Only the host").RefusedTo("Ada", AddBot{Strength: "psychic"}, "easy, medium or hard")
	g.RefusedTo("Ada", RemoveBot{Seat: "Bo"}, "no such bot").By("Ada", AddBot{Strength: sleuth.Easy})
	g.As(theRoom, engine.Presence{Seat: "Ada", Away: true}).By("Bo", Start{})
	g.RefusedTo("Bo", EndGame{}, "not yours").RefusedTo("Bo", MoveOn{}, "not yours").RefusedTo("Bo", Start{},
		"started already")
}

func TestALateGuestWatchesAndTheNextGameBeginsOneSeatOn(t *testing.T) {
	g := lobby(t, "", Box{}, "Ada", "Bo").As(host, AddBot{Strength: sleuth.Hard}, Start{}).Join("Cy")
	g.RefusedTo("Cy", EndTurn{}, "play in the next game").RefusedTo("Cy", Assist{On: true}, "hold cards")
	g.Want("the hand", g.phone("Cy").Hand, []Card{})

	next, err := engine.Follow(g.As(host, EndGame{}).Game, Rules, []byte("next"), nil, 0)
	g.Want("the error", err, nil)
	g.Game = next
	g.Join("Ada", "Bo", "Cy").As(host, Start{}).waitsFor("Bo", Acting)
	g.Want("the table", g.names(), []string{"Ada", "Bo", "Cy", "Mastermind"})
}

func TestBotsOfEveryStrengthSolveItWithoutAWrongAccusation(t *testing.T) {
	for seed, strength := range []sleuth.Strength{sleuth.Easy, sleuth.Medium, sleuth.Hard} {
		bots := slices.Repeat([]any{AddBot{Strength: strength}}, 3)
		g := lobby(t, fmt.Sprint(seed), Box{}).As(host, bots...).As(host, Start{}).Wait(3600_000)
		g.Want("the ending", g.tv().Result.How, Solved)
		g.Want("whoever was out, or late", []Entry{g.last(PutOut), g.last(TimedOut)}, []Entry{{}, {}})
	}
}
