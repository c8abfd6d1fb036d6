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
	g.refusedTo("Ada", firstCards(g.phone("Ada")), "The boss plays no card")
	g.play("Bo").refusedTo("Bo", firstCards(g.phone("Bo")), "played already")
	g.play("Cy").at(1, Revealing, "Ada").refusedTo("Bo", Reveal{}, "Only the boss")
	g.refused(host, Reveal{}, "not yours")
	g.want("entries turned over", len(g.by("Ada", Reveal{}).tv().Entries), 1)
	g.refusedTo("Ada", Pick{}, "cannot be done")
	g.revealAll().refusedTo("Bo", Pick{}, "Only the boss")
	g.refusedTo("Ada", Pick{Entry: 2}, "no such entry")
	g.by("Ada", Pick{Entry: g.entryOf("Cy")})
	g.want("the winning cards", g.tv().Win.Cards, g.phone("Cy").Played)
	g.want("trophies", g.row("Cy").Trophies, 1)
	g.refusedTo("Cy", Next{}, "Only the boss")
	g.next().at(2, Submitting, "Bo").want("a hand", len(g.hand("Cy")), 8)
}

func TestADoubleTapTurnsOneEntryOver(t *testing.T) {
	g := newGame(t, Settings{}).play("Bo", "Cy")
	tap := engine.Input{From: simulation.Player("Ada"), Turn: g.Turn(g.phone("Ada").Prompt), Command: Reveal{}}
	g.want("the taps", []error{g.Do(0, tap, engine.Live{}), g.Do(0, tap, engine.Live{})}, []error{nil, engine.ErrStale})
}

func TestTheGameEndsAtOnceOnTheLastTrophy(t *testing.T) {
	g := newGame(t, Settings{}).win("Cy").next().win("Cy").next().win("Bo").next().at(4, Submitting, "Ada").win("Cy")
	g.at(4, Over, "").want("the last winner", g.tv().Win.Winner.Name, "Cy")
	g.want("winning sentences", len(g.tv().Recap.Wins), 4)
	recorded, _ := g.Recorded()
	g.want("results", recorded.Results()[1:], [][]string{{"1", "Cy", "3"}, {"2", "Bo", "1"}, {"3", "Ada", "0"}})
}

func TestBlanksAreFilledInOrderWithDifferentCardsOfOnesOwn(t *testing.T) {
	g := lobby(t, "seed", boxOf(5, 50, 2), "Ada", "Bo", "Cy").start(Settings{})
	hand := g.phone("Bo").Hand
	first, second := Play{Card: hand[3].Card, Text: "forged"}, Play{Card: hand[1].Card}
	g.refusedTo("Bo", Submit{Plays: []Play{first}}, "takes 2 cards")
	g.refusedTo("Bo", Submit{Plays: []Play{first, first}}, "One card cannot fill two blanks")
	g.refusedTo("Bo", Submit{Plays: []Play{first, {Card: g.hand("Cy")[0]}}}, "not in your hand")
	g.by("Bo", Submit{Plays: []Play{first, second}}).play("Cy").revealAll()
	g.want("the entry", g.tv().Entries[g.entryOf("Bo")].Cards, []string{hand[3].Text, hand[1].Text})
}

func TestASwapGivesAWholeNewHandAndSitsTheRoundOut(t *testing.T) {
	g := lobby(t, "seed", boxOf(5, 32, 1), "Ada", "Bo", "Cy").start(Settings{})
	for _, seat := range []Seat{"Bo", "Cy"} { // The second swap needs the discards.
		old := g.hand(seat)
		hand := g.by(seat, Swap{}).hand(seat)
		g.want("different cards", len(without(hand, old)), 8)
		if seat == "Bo" {
			g.refusedTo(seat, firstCards(g.phone(seat)), "sit this round out")
			g.refusedTo(seat, Swap{}, "sit this round out")
		}
	}
	g.at(2, Submitting, "Bo").want("why", g.tv().Mishap, NoEntries)

	g = lobby(t, "seed", boxOf(5, 31, 1), "Ada", "Bo", "Cy").start(Settings{})
	g.refusedTo("Bo", Swap{}, "too few other cards")
}

func TestDiscardsAreReshuffledWhenAPileRunsOut(t *testing.T) {
	g := lobby(t, "seed", boxOf(2, 25, 1), "Ada", "Bo", "Cy").start(Settings{Trophies: 10})
	var asked []string
	for round := range 6 {
		asked = append(asked, g.tv().Question.Pieces[0])
		g.want("a hand", len(g.hand("Cy")), 8)
		g.win([]Seat{"Bo", "Cy", "Ada"}[round%3]).next()
	}
	for pair := range slices.Chunk(asked, 2) {
		g.want("a question repeated before the other came", pair[0] == pair[1], false)
	}
}

func TestEachStepHasThreeMinutes(t *testing.T) {
	g := newGame(t, Settings{TwoQuestions: true}, "Di")
	g.wait(179_999).at(1, Choosing, "Ada").wait(1).at(1, Submitting, "Ada").play("Bo", "Cy")
	g.wait(179_999).at(1, Submitting, "Ada").wait(1).at(1, Revealing, "Ada")
	g.wait(179_999).by("Ada", Reveal{}).wait(1).at(1, Judging, "Ada").want("entries", len(g.tv().Entries), 2)
	g.wait(179_999).at(1, Judging, "Ada").wait(1).at(1, Result, "Ada").want("by lot", g.tv().Win.ByLot, true)
	g.wait(179_999).at(1, Result, "Ada").wait(1).at(2, Choosing, "Bo")
	g.do(host, MoveOn{}).do(host, MoveOn{}).at(3, Choosing, "Cy").want("why", g.tv().Mishap, NoEntries)
}

func TestEveryoneVotesButNeverForThemselves(t *testing.T) {
	g := newGame(t, Settings{Vote: true}).play("Ada", "Bo", "Cy").revealAll()
	g.refusedTo("Ada", Pick{}, "everyone votes")
	g.refusedTo("Bo", Vote{Entry: g.entryOf("Bo")}, "yourself")
	g.by("Ada", Vote{Entry: g.entryOf("Bo")}).refusedTo("Ada", Vote{Entry: g.entryOf("Cy")}, "already")
	g.by("Cy", Vote{Entry: g.entryOf("Bo")}).want("votes shown early", g.tv().Entries[g.entryOf("Bo")].Votes, 0)
	g.by("Bo", Vote{Entry: g.entryOf("Ada")}).at(1, Result, "Ada")
	g.want("the entry", g.tv().Entries[g.entryOf("Bo")], Entry{Cards: g.phone("Bo").Played, Won: true, Votes: 2})
	g.want("by lot", g.tv().Win.ByLot, false)
}

func TestTiedVotesGoByLot(t *testing.T) {
	winners := map[Seat]bool{}
	for seed := range 20 {
		g := lobby(t, fmt.Sprint(seed), boxOf(5, 50, 1), "Ada", "Bo", "Cy").start(Settings{Vote: true})
		g.play("Ada", "Bo", "Cy").revealAll()
		g.by("Ada", Vote{Entry: g.entryOf("Bo")}).by("Bo", Vote{Entry: g.entryOf("Ada")}).wait(turnLength)
		winners[g.tv().Win.Winner.Seat] = g.tv().Win.ByLot
	}
	(&table{t: t}).want("winners", winners, map[Seat]bool{"Ada": true, "Bo": true})
}

func TestAWriteInSaysWhatItsPlayerWrites(t *testing.T) {
	g := lobby(t, "seed", boxOf(5, 19, 1), "Ada", "Bo", "Cy").start(Settings{WriteIns: true, Vote: true})
	author, card := writer(g)
	write := func(text string) Submit { return Submit{Plays: []Play{{Card: card, Text: text}}} }
	g.refusedTo(author, write(" \u200b"), "Write something")
	g.refusedTo(author, write(strings.Repeat("é", 101)), "100 characters")
	g.by(author, write(" <b>my\nown\x1b</b> ")).wait(turnLength).revealAll()
	g.want("entries", g.tv().Entries, []Entry{{Cards: []string{"<b>my own</b>"}}})
}

func writer(g *table) (Seat, Card) {
	for _, row := range g.tv().Players {
		for _, held := range g.phone(row.Seat).Hand {
			if held.WriteIn {
				return row.Seat, held.Card
			}
		}
	}
	g.t.Fatal("nobody holds a write-in")
	return "", 0
}

func TestTheBotPlaysAndCanWinButIsNeverTheBoss(t *testing.T) {
	g := newGame(t, Settings{Bot: true, WinnerJudges: true}).play("Bo", "Cy").revealAll()
	g.by("Ada", Pick{Entry: 3 - g.entryOf("Bo") - g.entryOf("Cy")}).want("its trophies", g.row("bot").Trophies, 1)
	g.next().at(2, Submitting, "Bo").wait(turnLength).at(3, Submitting, "Cy").want("why", g.tv().Mishap, NoEntries)
}

func TestTheWinnerJudgesNext(t *testing.T) {
	g := newGame(t, Settings{WinnerJudges: true}, "Di").win("Di").next().at(2, Submitting, "Di")
	g.win("Cy").dropOut("Cy").next().at(3, Submitting, "Ada")
}

func TestTheBossChoosesBetweenTwoQuestions(t *testing.T) {
	g := newGame(t, Settings{TwoQuestions: true})
	offered := g.phone("Ada").Questions
	g.want("what others see", []any{g.tv().Question, g.phone("Bo").Questions}, []any{nil, nil})
	g.refusedTo("Bo", Choose{}, "Only the boss")
	g.refusedTo("Ada", Choose{Question: 2}, "one of the two")
	g.want("the question", g.by("Ada", Choose{Question: 1}).tv().Question, offered[1])
}
