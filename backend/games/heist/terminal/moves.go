package terminal

import (
	"slices"
	"strings"

	tea "charm.land/bubbletea/v2"

	"parlor/backend/games/heist/content"
	"parlor/backend/games/heist/rules"
	"parlor/backend/games/heist/sleuth"
	"parlor/backend/room"
)

// move is a key that the view allows now.
type move struct {
	hint
	make func() tea.Cmd
}

func (t *table) moves(a *app) (moves []move) {
	offer := func(allowed bool, key, does string, do func() tea.Cmd) {
		if allowed && !t.room.Clock.Paused {
			moves = append(moves, move{hint{key, does}, do})
		}
	}
	if t.last != nil {
		offer(true, "enter", "go to its lobby", func() tea.Cmd { t.last = nil; return nil })
		return moves
	}
	setup := t.Setup != nil
	bots := slices.DeleteFunc(slices.Clone(t.TV.Players), func(row rules.PlayerRow) bool { return row.Bot == "" })
	offer(setup && t.Setup.Start, "s", "start", func() tea.Cmd { return t.do(a, "start", rules.Start{}) })
	offer(setup && t.Setup.AddBot, "a", "add a bot", func() tea.Cmd { return t.askForBot(a) })
	offer(setup && len(bots) > 0, "r", "remove a bot", func() tea.Cmd {
		return t.do(a, "removeBot", rules.RemoveBot{Seat: bots[len(bots)-1].Seat})
	})
	offer(len(t.Can.Move) > 0, "m", "move", func() tea.Cmd { return t.askToMove(a) })
	offer(t.Can.Suggest, "s", "suggest", func() tea.Cmd { return t.askToSuggest(a) })
	offer(t.Can.Accuse, "a", "accuse", func() tea.Cmd { return t.askToAccuse(a) })
	offer(t.Can.EndTurn, "e", "end turn", func() tea.Cmd { return t.do(a, "endTurn", rules.EndTurn{}) })
	offer(t.TV.Result != nil && t.room.Unhosted && !t.room.Watching, "p", "play again", func() tea.Cmd {
		t.do(a, "room.again", room.PlayAgain{})
		t.last = nil
		return nil
	})
	return moves
}

func (t *table) ask(question string, options ...option) tea.Cmd {
	t.asking = &picker{question: question, options: options, columns: min(len(options), content.Side)}
	return nil
}

// askForCard marks the cards that the notes have ruled out.
func (t *table) askForCard(question string, cards []rules.Card, pick func(rules.Card) tea.Cmd) tea.Cmd {
	options := make([]option, len(cards))
	for i, card := range cards {
		options[i] = option{label: t.name(card), mark: t.standing(card), pick: func() tea.Cmd { return pick(card) }}
	}
	return t.ask(question, options...)
}

func (t *table) askToMove(a *app) tea.Cmd {
	return t.askForCard("Move to which room?", t.Can.Move, func(room rules.Card) tea.Cmd {
		return t.do(a, "move", rules.Move{Room: room})
	})
}

func (t *table) askToSuggest(a *app) tea.Cmd {
	here := t.me().Room
	return t.askForCard("Suggest, in "+t.name(here)+": who?", content.Suspects.List(), func(who rules.Card) tea.Cmd {
		question := "Suggest " + t.name(who) + ", in " + t.name(here) + ": with what?"
		return t.askForCard(question, content.Weapons.List(), func(what rules.Card) tea.Cmd {
			return t.do(a, "suggest", rules.Suggest{Suspect: who, Weapon: what, Room: here})
		})
	})
}

func (t *table) askToAccuse(a *app) tea.Cmd {
	return t.askForCard("Accuse: who?", content.Suspects.List(), func(who rules.Card) tea.Cmd {
		return t.askForCard("Accuse: with what?", content.Weapons.List(), func(what rules.Card) tea.Cmd {
			return t.askForCard("Accuse: where?", content.Rooms.List(), func(where rules.Card) tea.Cmd {
				theory := content.Theory{Suspect: who, Weapon: what, Room: where}
				return t.ask(t.charge(who, what, where), t.never("No, not yet"), option{
					label: "Accuse, and be out if it is wrong",
					pick:  func() tea.Cmd { return t.do(a, "accuse", rules.Accuse(theory)) },
				})
			})
		})
	})
}

// charge reads an accusation back, with what the notes say against it.
func (t *table) charge(cards ...rules.Card) string {
	names := make([]string, len(cards))
	for i, card := range cards {
		if names[i] = t.name(card); t.standing(card) == "mine" || t.standing(card) == "✗" {
			names[i] += bad(" (" + t.standing(card) + ")")
		}
	}
	return strings.Join(names, ", ") + "?"
}

func (t *table) never(label string) option {
	return option{label: label, pick: func() tea.Cmd { t.asking = nil; return nil }}
}

func (t *table) askToShow(a *app) {
	asker := t.TV.Name(t.TV.Active)
	t.askForCard("Show "+asker+" which card?", t.Can.Show, func(card rules.Card) tea.Cmd {
		return t.do(a, "show", rules.Show{Card: card})
	})
	for i, card := range t.Can.Show {
		t.asking.options[i].mark = ""
		if slices.ContainsFunc(t.Shown, func(g rules.Glimpse) bool {
			return g.Card == card && t.TV.Log[g.Entry].Seat == t.TV.Active
		}) {
			t.asking.options[i].mark = "seen"
		}
	}
}

func (t *table) askForBot(a *app) tea.Cmd {
	bot := func(label string, strength sleuth.Strength) option {
		return option{label: label, mark: string(strength), pick: func() tea.Cmd {
			return t.do(a, "addBot", rules.AddBot{Strength: strength})
		}}
	}
	return t.ask("Add which bot?", bot("Rookie", sleuth.Easy), bot("Constable", sleuth.Medium),
		bot("Mastermind", sleuth.Hard))
}

func (t *table) askToLeave(a *app) tea.Cmd {
	leave := func() tea.Cmd {
		t.seat.Leave()
		a.screen = &menu{}
		return nil
	}
	if !t.dealtIn() {
		return leave()
	}
	return t.ask("Leave the game?", t.never("No, play on"),
		option{label: "Quit, keep my seat", pick: func() tea.Cmd { return tea.Quit }},
		option{label: "Give up my seat", pick: leave})
}
