package protocol

import (
	"cmp"
	"errors"
	"strings"

	"parlor/backend/engine"
	"parlor/backend/fault"
	"parlor/backend/games/heist/content"
	"parlor/backend/games/heist/rules"
	"parlor/backend/games/heist/sleuth"
)

var errNoRoom = engine.Refuse(`You are in no room. Send "create", "join" or "quickplay" first.`)

// move gives the game the command that an action stands for. A program that still owes a card is asked again.
func (a *agent) move(action Action) error {
	switch {
	case a.seat == nil:
		return errNoRoom
	case a.room.Waiting:
		return engine.Refuse("The host has yet to let you in.")
	}
	t := table{&a.game}
	owed := len(t.Can.Show) > 0
	name, command, err := t.command(action)
	if err == nil {
		err = a.seat.Do(name, command, t.Prompt)
	}
	if a.catchUp(); fault.Is(err, fault.Stale) { // An action names no prompt: it is meant for the game as it stands.
		a.held = &action
		return nil
	}
	if err != nil && owed && len(t.Can.Show) > 0 {
		a.report(err)
		a.send(t.question())
		return nil
	}
	return err
}

func (t table) command(action Action) (name string, command any, err error) {
	switch action.Action {
	case "start":
		return "start", rules.Start{}, nil
	case "add_bot":
		return "addBot", rules.AddBot{Strength: cmp.Or(sleuth.Strength(action.Strength), sleuth.Hard)}, nil
	case "move":
		room, err := t.card("target_room", action.TargetRoom, content.Rooms)
		return "move", rules.Move{Room: room}, err
	case "suggest":
		theory, err := t.cards(action.Theory)
		return "suggest", rules.Suggest(theory), err
	case "accuse":
		theory, err := t.cards(action.Theory)
		return "accuse", rules.Accuse(theory), err
	case "show_card":
		card, err := t.card("card", action.Card, content.All)
		return "show", rules.Show{Card: card}, err
	case "end_turn":
		return "endTurn", rules.EndTurn{}, nil
	}
	// Those who hold no match are passed over without being asked.
	if len(t.Can.Show) > 0 {
		return "", nil, engine.Refuse("You hold a matching card, so you cannot pass. Show one.")
	}
	return "", nil, engine.Refuse("Nobody is waiting for you to show a card.")
}

func (t table) cards(ids Theory) (theory content.Theory, err error) {
	var problems [3]error
	theory.Suspect, problems[0] = t.card("suspect", ids.Suspect, content.Suspects)
	theory.Weapon, problems[1] = t.card("weapon", ids.Weapon, content.Weapons)
	theory.Room, problems[2] = t.card("room", ids.Room, content.Rooms)
	return theory, errors.Join(problems[:]...)
}

func (t table) card(field, id string, among content.Set) (rules.Card, error) {
	for card := range among.Each() {
		if t.id(card) == id {
			return card, nil
		}
	}
	return 0, engine.Refuse("%q must be one of %s.", field, strings.Join(t.ids(among.List()), ", "))
}
