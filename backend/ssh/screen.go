package ssh

import (
	"cmp"
	"io"

	tea "charm.land/bubbletea/v2"
	charm "charm.land/ssh"
	"github.com/charmbracelet/colorprofile"
)

const (
	// A terminal says how large it is, and the renderer keeps every cell. No screen is drawn larger than this.
	maxWidth, maxHeight = 240, 80
	// A terminal that does not know is taken to be the classic size.
	usualWidth, usualHeight = 80, 24

	framesPerSecond = 30
)

// Screen is a visitor's terminal.
type Screen struct {
	out     io.Writer
	environ []string
	size    tea.WindowSizeMsg
	resized chan tea.WindowSizeMsg // the newest wins
}

func newScreen(pty charm.Pty, sizes <-chan charm.Window, environ []string, out io.Writer) *Screen {
	s := &Screen{
		out: out, environ: append(environ, "TERM="+pty.Term), size: sizeOf(pty.Window),
		resized: make(chan tea.WindowSizeMsg, 1),
	}
	go func() { // The library waits until each size has been taken, even from a session that draws nothing.
		for window := range sizes {
			offer(s.resized, sizeOf(window))
		}
		close(s.resized)
	}()
	return s
}

// offer replaces what waits in a channel of one, which has no other sender.
func offer[T any](slot chan T, newest T) {
	select {
	case <-slot:
	default:
	}
	slot <- newest
}

func sizeOf(window charm.Window) tea.WindowSizeMsg {
	return bounded(tea.WindowSizeMsg{Width: window.Width, Height: window.Height})
}

func bounded(size tea.WindowSizeMsg) tea.WindowSizeMsg {
	return tea.WindowSizeMsg{
		Width:  min(cmp.Or(max(size.Width, 0), usualWidth), maxWidth),
		Height: min(cmp.Or(max(size.Height, 0), usualHeight), maxHeight),
	}
}

// Run shows a model until it quits or the visitor goes. Without a [Screen], it is shown as [Plain] describes.
func (s *Session) Run(model tea.Model) error {
	options := []tea.ProgramOption{tea.WithContext(s.Context), tea.WithoutSignalHandler()}
	if s.Screen == nil {
		return s.runPlain(model, options)
	}
	screen := s.Screen
	program := tea.NewProgram(model, append(options,
		tea.WithOutput(screen.out), tea.WithEnvironment(screen.environ), tea.WithFPS(framesPerSecond),
		tea.WithColorProfile(colorprofile.Env(screen.environ)), tea.WithWindowSize(screen.size.Width, screen.size.Height),
		tea.WithInput(newKeyboard(s)), tea.WithFilter(filter),
	)...)
	go func() {
		for size := range screen.resized {
			program.Send(size)
		}
	}()
	_, err := program.Run()
	return err
}

// filter also sees the sizes that a terminal reports among its keys.
func filter(_ tea.Model, message tea.Msg) tea.Msg {
	if size, ok := message.(tea.WindowSizeMsg); ok {
		return bounded(size)
	}
	return message
}
