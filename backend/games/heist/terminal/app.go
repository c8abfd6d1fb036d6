// Package terminal is Heist for people at a terminal. Like a page, it only draws views and sends commands.
package terminal

import (
	"context"
	"fmt"
	"log/slog"
	"time"

	tea "charm.land/bubbletea/v2"

	"parlor/backend/engine"
	"parlor/backend/fault"
	"parlor/backend/games/heist/content"
	"parlor/backend/ssh"
)

// Every screen fits this size, and makes use of a larger one.
const leastWidth, leastHeight = 80, 24

// A screen is one of the things that can fill the terminal.
type screen interface {
	press(a *app, key string) tea.Cmd
	draw(a *app) page
}

// A form is a screen that takes text, and not single keys.
type form interface {
	screen
	write(text string)
}

// then is a message that says what is to be done about it.
type then func() tea.Cmd

// app is one visitor's model.
type app struct {
	ctx    context.Context
	porter ssh.Porter
	theme  *content.Theme
	errand Errand

	width, height int
	plain         bool // see [ssh.Plain]
	screen        screen
	name          string
	// notice is a message, or says why the last key did nothing, until the next.
	notice string
	// kept is the ticket of a seat that the visitor is no longer in, but can get back.
	kept string
}

// Serve runs the interface until the visitor quits. The theme is that of the rooms that they can open.
func Serve(session *ssh.Session, theme *content.Theme, errand Errand) error {
	ctx, cancel := context.WithCancel(session.Context)
	defer cancel()
	a := &app{ctx: ctx, porter: session.Porter, theme: theme, errand: errand, screen: &menu{}}
	err := session.Run(a)
	if t, seated := a.screen.(*table); seated {
		if t.look(a); t.dealtIn() {
			t.seat.HangUp()
			a.kept = t.seat.Ticket
		} else { // Or the seat would stand empty in the next game.
			t.seat.Leave()
		}
	}
	if a.kept != "" {
		fmt.Fprintf(session, "\nYour seat is kept. To get it back, add this to your ssh command: join %s\n", a.kept)
	}
	return err
}

func (a *app) Init() tea.Cmd { return tea.Batch(a.tick(), a.run(a.errand)) }

// tick has the clock drawn again.
func (a *app) tick() tea.Cmd {
	return tea.Tick(time.Second/2, func(time.Time) tea.Msg { return then(a.tick) })
}

func (a *app) Update(message tea.Msg) (tea.Model, tea.Cmd) {
	switch message := message.(type) {
	case then:
		return a, message()
	case tea.WindowSizeMsg:
		a.width, a.height = message.Width, message.Height
	case tea.KeyPressMsg:
		return a, a.press(message.String())
	case tea.PasteMsg:
		if f, ok := a.screen.(form); ok {
			f.write(message.Content)
		}
	case ssh.Plain:
		a.plain = true
	case ssh.Line:
		return a, a.pressAll(string(message))
	}
	return a, nil
}

func (a *app) press(key string) tea.Cmd {
	if a.notice = ""; key == "ctrl+c" || key == "ctrl+d" {
		return tea.Quit
	}
	return a.screen.press(a, key)
}

// pressAll takes a line: a form's whole text, or else some keys.
func (a *app) pressAll(line string) tea.Cmd {
	if f, ok := a.screen.(form); ok && line == "" {
		return a.press("esc")
	} else if ok {
		a.press("ctrl+u")
		f.write(line)
		return a.press("enter")
	} else if line == "" {
		return a.press("enter")
	}
	var next []tea.Cmd
	for _, key := range line {
		next = append(next, a.press(string(key)))
	}
	return tea.Batch(next...)
}

// failed shows a refusal, and reports whether there was one.
func (a *app) failed(err error) bool {
	if fault.Is(err, fault.Internal) {
		slog.Error("a terminal's command failed", "error", err)
	}
	if err != nil {
		a.notice = engine.CleanText(fault.Of(err).Message)
	}
	return err != nil
}

func (a *app) View() tea.View {
	view := tea.NewView(a.render(a.screen.draw(a)))
	view.AltScreen, view.WindowTitle = true, "Heist"
	return view
}
