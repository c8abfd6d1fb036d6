package ssh

import (
	"bufio"
	"io"
	"strings"

	tea "charm.land/bubbletea/v2"
	"github.com/charmbracelet/x/ansi"
)

// Plain is the first message to a model whose visitor has no terminal, as happens when ssh is given a command without
// -t. Their keys then come a [Line] at a time. Each change of the view is written out whole, over what they have typed,
// so it should not show a running clock.
type Plain struct{}

// Line is what such a visitor typed before Enter.
type Line string

const plainPrompt = "Type a key and press Enter. (With ssh -t, keys work at once.) > "

// plain draws a model by itself: Bubble Tea's renderer would ask the terminal questions, whose answers it would echo.
type plain struct {
	tea.Model
	out   io.Writer
	drawn string
}

type nothing struct{}

func (s *Session) runPlain(model tea.Model, options []tea.ProgramOption) error {
	model, _ = model.Update(tea.WindowSizeMsg{Width: usualWidth, Height: usualHeight})
	model, _ = model.Update(Plain{})
	program := tea.NewProgram(&plain{Model: model, out: s}, append(options,
		tea.WithoutRenderer(), tea.WithInput(nil), tea.WithOutput(io.Discard), tea.WithEnvironment([]string{}),
	)...)
	go func() {
		program.Send(nothing{}) // For the first drawing.
		for lines := bufio.NewScanner(newKeyboard(s)); lines.Scan(); {
			program.Send(Line(strings.TrimSpace(lines.Text())))
		}
		program.Quit()
	}()
	_, err := program.Run()
	return err
}

func (p *plain) Update(message tea.Msg) (_ tea.Model, next tea.Cmd) {
	switch message.(type) {
	case tea.WindowSizeMsg:
		return p, nil
	case Line: // Its echo has moved the cursor.
		p.drawn = ""
	}
	p.Model, next = p.Model.Update(message)
	if view := p.Model.View().Content; view != p.drawn {
		p.drawn = view
		// A visitor who has gone ends the program.
		_, _ = io.WriteString(p.out, ansi.CursorHomePosition+ansi.EraseEntireScreen+view+"\n"+plainPrompt)
	}
	return p, next
}

func (p *plain) View() tea.View { return tea.View{} }
