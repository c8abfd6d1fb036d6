//go:build unix

package server

import (
	"bytes"
	"io"
	"os"
	"os/exec"
	"regexp"
	"strings"
	"sync"
	"testing"
	"time"

	"github.com/charmbracelet/x/vt"
	"github.com/creack/pty"
)

// terminal is OpenSSH on a pseudo-terminal, with an emulator as its screen.
type terminal struct {
	t       *testing.T
	cmd     *exec.Cmd
	tty     *os.File
	changed chan struct{}

	mu       sync.Mutex
	emulator *vt.Emulator
	raw      []byte
}

func openTerminal(t *testing.T, addr string, options []string, command ...string) *terminal {
	t.Helper()
	term := &terminal{
		t: t, cmd: openSSH(t, addr, options, command...), emulator: vt.NewEmulator(80, 24), changed: make(chan struct{}, 1),
	}
	term.cmd.Env = append(os.Environ(), "TERM=xterm-256color")
	var err error
	term.tty, err = pty.StartWithSize(term.cmd, &pty.Winsize{Cols: 80, Rows: 24})
	must(t, err)
	t.Cleanup(term.drop)
	go func() { _, _ = io.Copy(term.tty, term.emulator) }() // Its answers to the server's questions.
	go func() { _, _ = io.Copy(term, term.tty) }()
	return term
}

func (term *terminal) Write(output []byte) (int, error) {
	term.mu.Lock()
	defer term.mu.Unlock()
	term.raw = append(term.raw, output...)
	select {
	case term.changed <- struct{}{}:
	default:
	}
	return term.emulator.Write(output)
}

func (term *terminal) drop() { _, _, _ = term.cmd.Process.Kill(), term.cmd.Wait(), term.tty.Close() }

func (term *terminal) screen() string {
	term.mu.Lock()
	defer term.mu.Unlock()
	return term.emulator.String()
}

func (term *terminal) wasSent(text string) bool {
	term.mu.Lock()
	defer term.mu.Unlock()
	return bytes.Contains(term.raw, []byte(text))
}

func (term *terminal) press(keys string) *terminal {
	term.t.Helper()
	_, err := term.tty.WriteString(keys)
	must(term.t, err)
	return term
}

func (term *terminal) resize(columns, rows int) *terminal {
	term.t.Helper()
	term.mu.Lock()
	defer term.mu.Unlock()
	term.emulator.Resize(columns, rows)
	must(term.t, pty.Setsize(term.tty, &pty.Winsize{Cols: uint16(columns), Rows: uint16(rows)}))
	return term
}

// see waits until the screen matches a pattern, and returns its last group.
func (term *terminal) see(pattern string) string {
	term.t.Helper()
	for wanted, timeout := regexp.MustCompile(pattern), time.After(patience); ; {
		if found := wanted.FindStringSubmatch(term.screen()); found != nil {
			return found[len(found)-1]
		}
		select {
		case <-term.changed:
		case <-timeout:
			term.t.Fatalf("%q is not on the screen:\n%s", pattern, term.screen())
		}
	}
}

// choose answers a question with the option that has those words.
func (term *terminal) choose(question, option string) *terminal {
	term.t.Helper()
	return term.press(term.see(`(?s)` + regexp.QuoteMeta(question) + `.*[ >](\d) ` + regexp.QuoteMeta(option)))
}

// hand reads the six cards of a game of three off the screen.
func (term *terminal) hand() (names []string) {
	term.t.Helper()
	const sideStarts = 54
	term.see(`(?s)Your hand.*Turn 1:.*Ticket`)
	lines := strings.Split(term.screen(), "\n")
	for _, line := range lines[6:12] {
		names = append(names, strings.TrimSpace(string([]rune(line)[sideStarts:])))
	}
	return names
}
