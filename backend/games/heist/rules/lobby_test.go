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
		g := lobby(t, fmt.Sprint(seed), Box{}, seats...).do(host, Start{})
		var held, rooms content.Set
		var sizes []int
		for _, seat := range seats {
			hand := g.phone(seat).Hand
			held, rooms, sizes = held|content.SetOf(hand...), rooms|content.SetOf(g.row(seat).Room), append(sizes, len(hand))
		}
		solution := g.do(host, EndGame{}).tv().Result.Solution
		g.want("the hands", sizes, [][]int{{6, 6, 6}, {5, 5, 4, 4}, {4, 4, 4, 3, 3}, {3, 3, 3, 3, 3, 3}}[seed%4])
		g.want("the cards", []any{solution.Valid(), held ^ solution.Set()}, []any{true, content.All})
		g.want("the rooms", (rooms & content.Rooms).Len(), len(seats))
		hidden, started = hidden|solution.Set(), started|rooms
	}
	if hidden != content.All || started != content.Rooms {
		t.Errorf("only %v were ever hidden, and games started only in %v", hidden.List(), started.List())
	}
}

func TestBotsFillInAndMakeWayForGuests(t *testing.T) {
	g := lobby(t, "", Box{}, "Ada")
	tooFew := "Heist needs 3 players, and has 1. Bots can fill in."
	g.want("the setup", g.panel().Setup, Setup{AddBot: true, Obstacle: tooFew})
	easy := AddBot{Strength: sleuth.Easy}
	g.do(host, easy, easy, AddBot{Strength: sleuth.Medium}, AddBot{Strength: sleuth.Hard}, easy)
	g.want("the table", g.names(), []string{"Ada", "Rookie", "Rookie 2", "Constable", "Mastermind", "Rookie 3"})
	g.want("the setup", g.panel().Setup, Setup{Start: true})

	g.join("Bo").do(host, RemoveBot{Seat: g.tv().Players[2].Seat}).join("constable")
	g.want("the table", g.names(), []string{"Ada", "Bo", "constable", "Rookie 2", "Mastermind"})
}

func TestAGuestRunsTheLobbyOnlyWhereThereIsNoHost(t *testing.T) {
	lobby(t, "", Box{}, "Ada", "Bo", "Cy").refused("Ada", Start{}, "Only the host")

	g := lobby(t, "", Box{Unhosted: true}, "Ada", "Bo", "Cy")
	g.refused("Bo", Start{}, "Only the host").refused("Ada", AddBot{Strength: "psychic"}, "easy, medium or hard")
	g.refused("Ada", RemoveBot{Seat: "Bo"}, "no such bot").by("Ada", AddBot{Strength: sleuth.Easy})
	g.do(theRoom, engine.Presence{Seat: "Ada", Away: true}).by("Bo", Start{})
	g.refused("Bo", EndGame{}, "not yours").refused("Bo", MoveOn{}, "not yours").refused("Bo", Start{}, "started already")
}

func TestALateGuestWatchesAndTheNextGameBeginsOneSeatOn(t *testing.T) {
	g := lobby(t, "", Box{}, "Ada", "Bo").do(host, AddBot{Strength: sleuth.Hard}, Start{}).join("Cy")
	g.refused("Cy", EndTurn{}, "play in the next game").refused("Cy", Assist{On: true}, "hold cards")
	g.want("the hand", g.phone("Cy").Hand, []Card{})

	next, err := engine.Follow(g.do(host, EndGame{}).Game, Rules, []byte("next"), nil, 0)
	g.want("the error", err, nil)
	g.Game = next
	g.join("Ada", "Bo", "Cy").do(host, Start{}).waitsFor("Bo", Acting)
	g.want("the table", g.names(), []string{"Ada", "Bo", "Cy", "Mastermind"})
}

func TestBotsOfEveryStrengthSolveItWithoutAWrongAccusation(t *testing.T) {
	for seed, strength := range []sleuth.Strength{sleuth.Easy, sleuth.Medium, sleuth.Hard} {
		bots := slices.Repeat([]any{AddBot{Strength: strength}}, 3)
		g := lobby(t, fmt.Sprint(seed), Box{}).do(host, bots...).do(host, Start{}).wait(3600)
		g.want("the ending", g.tv().Result.How, Solved)
		g.want("whoever was out, or late", []Entry{g.last(PutOut), g.last(TimedOut)}, []Entry{{}, {}})
	}
}
