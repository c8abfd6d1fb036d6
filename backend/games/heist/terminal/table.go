package terminal

import (
	"encoding/json"
	"slices"

	tea "charm.land/bubbletea/v2"

	"parlor/backend/engine"
	"parlor/backend/fault"
	"parlor/backend/games/heist/rules"
	"parlor/backend/ssh"
)

// pane is what the middle of the screen shows during a game.
type pane int

const (
	mapPane pane = iota
	notesPane
	logPane
	rulesPane
)

// table is the screen of a visitor who has a seat, from the lobby to the game's end.
type table struct {
	seat *ssh.Seat
	room ssh.View
	game
	// last is a game that is over and is still being looked at, although another has been opened.
	last *game

	pane pane
	// asking is the choice that is being made, if any.
	asking *picker
	cursor box
	// scrolled is how many lines of the log are below the screen.
	scrolled int
}

func (a *app) sit(seat *ssh.Seat) tea.Cmd {
	t := &table{seat: seat}
	a.screen, a.kept = t, ""
	t.look(a)
	return t.await(a)
}

func (t *table) await(a *app) tea.Cmd {
	return func() tea.Msg {
		select {
		case <-t.seat.Changed():
			return then(func() tea.Cmd {
				if a.screen != t {
					return nil
				}
				t.look(a)
				return t.await(a)
			})
		case <-t.seat.Gone():
			return then(func() tea.Cmd {
				if a.screen == t {
					t.rise(a)
				}
				return nil
			})
		}
	}
}

// rise goes back to the menu once the line to the room has ended.
func (t *table) rise(a *app) {
	a.screen = &menu{}
	if a.failed(t.seat.Err()); fault.Is(t.seat.Err(), fault.Unavailable) {
		a.kept = t.seat.Ticket
		a.notice += " It is " + a.kept + "."
	}
}

// look takes up the newest view.
func (t *table) look(a *app) {
	before, told := t.game, t.room.Notice
	if t.room, t.game = t.seat.View(), (game{}); t.room.Waiting || a.failed(json.Unmarshal(t.room.Game, &t.PlayerView)) {
		return
	}
	t.clean()
	if notice := t.room.Notice; notice != nil && (told == nil || told.Number != notice.Number) {
		a.notice = "Message: " + notice.Text
	}
	if t.TV.Phase != rules.Lobby {
		t.last = nil
	} else if before.TV.Phase == rules.Over {
		t.last, t.pane, t.cursor, t.scrolled = &before, mapPane, box{}, 0
	}
	// A choice ends with the moment that it was for. Another player's turn does not disturb one about leaving.
	if t.Prompt != before.Prompt && (before.awaitsMe() || t.awaitsMe() || t.TV.Phase == rules.Over) {
		if t.asking = nil; t.pane == rulesPane || t.TV.Phase == rules.Over {
			t.pane = mapPane
		}
	}
	if len(t.Can.Show) > 0 && t.asking == nil {
		t.askToShow(a)
	}
}

// dealtIn is true of one who holds cards in a game that is under way.
func (t *table) dealtIn() bool { return t.room.Stage == engine.Playing && len(t.Hand) > 0 }

// do gives a command and waits for it, so that the next key finds the game as it then stands.
func (t *table) do(a *app, name string, command any) tea.Cmd {
	t.asking = nil
	a.failed(t.seat.Do(name, command, t.Prompt))
	t.look(a)
	return nil
}

func (t *table) press(a *app, key string) tea.Cmd {
	panes := map[string]pane{"b": mapPane, "n": notesPane, "g": logPane, "?": rulesPane}
	wanted, isPane := panes[key]
	switch {
	case isPane && t.room.Stage == engine.Playing, key == "?", isPane && wanted == logPane && t.TV.Result != nil:
		if t.scrolled = 0; t.pane == wanted {
			wanted = mapPane
		}
		t.pane = wanted
	case key == "tab" && t.room.Stage == engine.Playing:
		t.pane = (t.pane + 1) % rulesPane
	case t.asking != nil && (key == "esc" || key == "q") && len(t.Can.Show) == 0:
		t.asking = nil
	case t.asking != nil:
		return t.asking.press(key)
	case (key == "esc" || key == "enter" && t.pane == rulesPane) && t.pane != mapPane:
		t.pane = mapPane
	case key == "q":
		return t.askToLeave(a)
	default:
		if at := slices.IndexFunc(t.moves(a), func(m move) bool { return m.key == key }); at >= 0 {
			return t.moves(a)[at].make()
		}
		return t.pressInPane(a, key)
	}
	return nil
}

func (t *table) pressInPane(a *app, key string) tea.Cmd {
	switch _, down := direction(key); {
	case t.pane == notesPane && t.Notepad != nil:
		return t.pressInNotes(a, key)
	case t.pane == logPane:
		t.scrolled = max(0, len(t.story(a.innerWidth(), a.bodyHeight()+t.scrolled-down))-a.bodyHeight())
	}
	return nil
}

func (t *table) draw(a *app) page {
	p := page{title: t.TV.Question, corner: "Room " + bold(t.room.Code)}
	ticket := "Ticket " + t.seat.Ticket
	p.foot = spread(wholeSentences(t.TV.Notice, a.innerWidth()-len(ticket)-1), ticket, a.innerWidth())
	switch {
	case t.room.Waiting:
		p.body, p.centred = []string{bold("Waiting for the host to let you in…")}, true
	case t.last != nil:
		p.body, p.status = t.last.ending(t.room.Leaders, a.innerWidth()), "Another game has been opened."
	case t.TV.Phase == rules.Lobby:
		p.body, p.status, p.centred = t.lobby(t.room.Code), t.lobbyStatus(), true
	case t.TV.Phase == rules.Over:
		p.body = t.ending(t.room.Leaders, a.innerWidth())
	default:
		p.body, p.status, p.corner = t.board(a), t.status(), t.clock(a)+p.corner
	}
	t.drawPane(a, &p)
	p.keys = t.hints(a)
	if t.asking != nil {
		p.choice = append([]string{accent(t.asking.question)}, t.asking.draw(a.innerWidth())...)
	}
	return p
}

func (t *table) drawPane(a *app, p *page) {
	switch {
	case t.pane == rulesPane:
		p.body, p.centred = howToPlay(a.innerWidth()), false
	case t.pane == logPane:
		p.body = t.story(a.innerWidth(), a.bodyHeight()+t.scrolled)
	case t.pane == notesPane && t.Notepad != nil:
		p.body = t.notes(a.innerWidth(), t.cursor, t.asking == nil)
	}
}

func (t *table) hints(a *app) (hints []hint) {
	if t.asking != nil {
		if hints = t.asking.hints(); len(t.Can.Show) == 0 {
			hints = append(hints, hint{"q", "cancel"})
		}
		if t.Notepad != nil && t.pane != notesPane {
			hints = append(hints, hint{"n", "notes"})
		} else if t.pane != mapPane {
			hints = append(hints, hint{"b", "board"})
		}
		return hints
	}
	for _, m := range t.moves(a) {
		hints = append(hints, m.hint)
	}
	if t.room.Stage == engine.Playing {
		for at, h := range []hint{mapPane: {"b", "board"}, notesPane: {"n", "notes"}, logPane: {"g", "log"}} {
			if pane(at) != t.pane && (pane(at) != notesPane || t.Notepad != nil) {
				hints = append(hints, h)
			}
		}
	} else if t.TV.Result != nil {
		hints = append(hints, hint{"g", "log"})
	}
	if t.pane == logPane && !t.awaitsMe() {
		hints = append(hints, hint{"↑↓", "scroll"})
	}
	if t.pane == rulesPane {
		return append(hints, hint{"?", "back"}, hint{"q", "leave"})
	}
	return append(hints, hint{"?", "rules"}, hint{"q", "leave"})
}
