package rules

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"parlor/backend/engine"
	"parlor/backend/simulation"
)

func TestOnlyTheBossRevealsPicksAndMovesOn(t *testing.T) {
	g := newGame(t, Settings{})
	g.RefusedTo("Ada", firstCards(g.phone("Ada")), "The boss plays no card")
	g.play("Bo").RefusedTo("Bo", firstCards(g.phone("Bo")), "played already")
	g.play("Cy").at(1, Revealing, "Ada").RefusedTo("Bo", Reveal{}, "Only the boss")
	g.Refused(host, Reveal{}, "not yours")
	g.Want("entries turned over", len(g.By("Ada", Reveal{}).tv().Entries), 1)
	g.RefusedTo("Ada", Pick{}, "cannot be done")
	g.revealAll().RefusedTo("Bo", Pick{}, "Only the boss")
	g.RefusedTo("Ada", Pick{Entry: 2}, "no such entry")
	g.By("Ada", Pick{Entry: g.entryOf("Cy")})
	g.Want("the winning cards", g.tv().Win.Cards, g.phone("Cy").Played)
	g.Want("trophies", g.row("Cy").Trophies, 1)
	g.RefusedTo("Cy", Next{}, "Only the boss")
	g.next().at(2, Submitting, "Bo").Want("a hand", len(g.hand("Cy")), 8)
}

func TestADoubleTapTurnsOneEntryOver(t *testing.T) {
	g := newGame(t, Settings{}).play("Bo", "Cy")
	tap := engine.Input{From: simulation.Player("Ada"), Turn: g.Turn(g.phone("Ada").Prompt), Command: Reveal{}}
	g.Want("the taps", []error{g.Do(0, tap, engine.Live{}), g.Do(0, tap, engine.Live{})}, []error{nil, engine.ErrStale})
}

func TestTheGameEndsAtOnceOnTheLastTrophy(t *testing.T) {
	g := newGame(t, Settings{}).win("Cy").next().win("Cy").next().win("Bo").next().at(4, Submitting, "Ada").win("Cy")
	g.at(4, Over, "").Want("the last winner", g.tv().Win.Winner.Name, "Cy")
	g.Want("winning sentences", len(g.tv().Recap.Wins), 4)
	recorded, _ := g.Recorded()
	g.Want("results", recorded.Results()[1:], [][]string{{"1", "Cy", "3"}, {"2", "Bo", "1"}, {"3", "Ada", "0"}})
}

func TestBlanksAreFilledInOrderWithDifferentCardsOfOnesOwn(t *testing.T) {
	g := lobby(t, "seed", boxOf(5, 50, 2), "Ada", "Bo", "Cy").start(Settings{})
	hand := g.phone("Bo").Hand
	first, second := Play{Card: hand[3].Card, Text: "forged"}, Play{Card: hand[1].Card}
	g.RefusedTo("Bo", Submit{Plays: []Play{first}}, "takes 2 cards")
	g.RefusedTo("Bo", Submit{Plays: []Play{first, first}}, "One card cannot fill two blanks")
	g.RefusedTo("Bo", Submit{Plays: []Play{first, {Card: g.hand("Cy")[0]}}}, "not in your hand")
	g.By("Bo", Submit{Plays: []Play{first, second}}).play("Cy").revealAll()
	g.Want("the entry", g.tv().Entries[g.entryOf("Bo")].Cards, []string{hand[3].Text, hand[1].Text})
}

func TestASwapGivesAWholeNewHandAndSitsTheRoundOut(t *testing.T) {
	g := lobby(t, "seed", boxOf(5, 32, 1), "Ada", "Bo", "Cy").start(Settings{})
	for _, seat := range []Seat{"Bo", "Cy"} { // The second swap needs the discards.
		old := g.hand(seat)
		hand := g.By(seat, Swap{}).hand(seat)
		g.Want("different cards", len(without(hand, old)), 8)
		if seat == "Bo" {
			g.RefusedTo(seat, firstCards(g.phone(seat)), "sit this round out")
			g.RefusedTo(seat, Swap{}, "sit this round out")
		}
	}
	g.at(2, Submitting, "Bo").Want("why", g.tv().Mishap, NoEntries)

	g = lobby(t, "seed", boxOf(5, 31, 1), "Ada", "Bo", "Cy").start(Settings{})
	g.RefusedTo("Bo", Swap{}, "too few other cards")
}

func TestDiscardsAreReshuffledWhenAPileRunsOut(t *testing.T) {
	g := lobby(t, "seed", boxOf(2, 25, 1), "Ada", "Bo", "Cy").start(Settings{Trophies: 10})
	var asked []string
	for round := range 6 {
		asked = append(asked, g.tv().Question.Pieces[0])
		g.Want("a hand", len(g.hand("Cy")), 8)
		g.win([]Seat{"Bo", "Cy", "Ada"}[round%3]).next()
	}
	for pair := range slices.Chunk(asked, 2) {
		g.Want("a question repeated before the other came", pair[0] == pair[1], false)
	}
}

func TestEachStepHasThreeMinutes(t *testing.T) {
	g := newGame(t, Settings{TwoQuestions: true}, "Di")
	g.Wait(179_999).at(1, Choosing, "Ada").Wait(1).at(1, Submitting, "Ada").play("Bo", "Cy")
	g.Wait(179_999).at(1, Submitting, "Ada").Wait(1).at(1, Revealing, "Ada")
	g.Wait(179_999).By("Ada", Reveal{}).Wait(1).at(1, Judging, "Ada").Want("entries", len(g.tv().Entries), 2)
	g.Wait(179_999).at(1, Judging, "Ada").Wait(1).at(1, Result, "Ada").Want("by lot", g.tv().Win.ByLot, true)
	g.Wait(179_999).at(1, Result, "Ada").Wait(1).at(2, Choosing, "Bo")
	g.As(host, MoveOn{}).As(host, MoveOn{}).at(3, Choosing, "Cy").Want("why", g.tv().Mishap, NoEntries)
}

func TestEveryoneVotesButNeverForThemselves(t *testing.T) {
	g := newGame(t, Settings{Vote: true}).play("Ada", "Bo", "Cy").revealAll()
	g.RefusedTo("Ada", Pick{}, "everyone votes")
	g.RefusedTo("Bo", Vote{Entry: g.entryOf("Bo")}, "yourself")
	g.By("Ada", Vote{Entry: g.entryOf("Bo")}).RefusedTo("Ada", Vote{Entry: g.entryOf("Cy")}, "already")
	g.By("Cy", Vote{Entry: g.entryOf("Bo")}).Want("votes shown early", g.tv().Entries[g.entryOf("Bo")].Votes, 0)
	g.By("Bo", Vote{Entry: g.entryOf("Ada")}).at(1, Result, "Ada")
	g.Want("the entry", g.tv().Entries[g.entryOf("Bo")], Entry{Cards: g.phone("Bo").Played, Won: true, Votes: 2})
	g.Want("by lot", g.tv().Win.ByLot, false)
}

func TestTiedVotesGoByLot(t *testing.T) {
	winners := map[Seat]bool{}
	for seed := range 20 {
		g := lobby(t, fmt.Sprint(seed), boxOf(5, 50, 1), "Ada", "Bo", "Cy").start(Settings{Vote: true})
		g.play("Ada", "Bo", "Cy").revealAll()
		g.By("Ada", Vote{Entry: g.entryOf("Bo")}).By("Bo", Vote{Entry: g.entryOf("Ada")}).Wait(turnLength)
		winners[g.tv().Win.Winner.Seat] = g.tv().Win.ByLot
	}
	newGame(t, Settings{}).Want("winners", winners, map[Seat]bool{"Ada": true, "Bo": true})
}

func TestAWriteInSaysWhatItsPlayerWrites(t *testing.T) {
	g := lobby(t, "seed", boxOf(5, 19, 1), "Ada", "Bo", "Cy").start(Settings{WriteIns: true, Vote: true})
	author, card := writer(g)
	write := func(text string) Submit { return Submit{Plays: []Play{{Card: card, Text: text}}} }
	g.RefusedTo(author, write(" \u200b"), "Write something")
	g.RefusedTo(author, write(strings.Repeat("é", 101)), "100 characters")
	g.By(author, write(" <b>my\nown\x1b</b> ")).Wait(turnLength).revealAll()
	g.Want("entries", g.tv().Entries, []Entry{{Cards: []string{"<b>my own</b>"}}})
}

func writer(g *table) (Seat, Card) {
	for _, row := range g.tv().Players {
		for _, held := range g.phone(row.Seat).Hand {
			if held.WriteIn {
				return row.Seat, held.Card
			}
		}
	}
	g.Fatal("nobody holds a write-in")
	return "", 0
}

func TestTheBotPlaysAndCanWinButIsNeverTheBoss(t *testing.T) {
	g := newGame(t, Settings{Bot: true, WinnerJudges: true}).play("Bo", "Cy").revealAll()
	g.By("Ada", Pick{Entry: 3 - g.entryOf("Bo") - g.entryOf("Cy")}).Want("its trophies", g.row("bot").Trophies, 1)
	g.next().at(2, Submitting, "Bo").Wait(turnLength).at(3, Submitting, "Cy").Want("why", g.tv().Mishap, NoEntries)
}

func TestTheWinnerJudgesNext(t *testing.T) {
	g := newGame(t, Settings{WinnerJudges: true}, "Di").win("Di").next().at(2, Submitting, "Di")
	g.win("Cy").dropOut("Cy").next().at(3, Submitting, "Ada")
}

func TestTheBossChoosesBetweenTwoQuestions(t *testing.T) {
	g := newGame(t, Settings{TwoQuestions: true})
	offered := g.phone("Ada").Questions
	g.Want("what others see", []any{g.tv().Question, g.phone("Bo").Questions}, []any{nil, nil})
	g.RefusedTo("Bo", Choose{}, "Only the boss")
	g.RefusedTo("Ada", Choose{Question: 2}, "one of the two")
	g.Want("the question", g.By("Ada", Choose{Question: 1}).tv().Question, offered[1])
}
