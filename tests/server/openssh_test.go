package server

import (
	"bufio"
	"bytes"
	"context"
	"encoding/json"
	"fmt"
	"io"
	"net"
	"os"
	"os/exec"
	"slices"
	"strings"
	"testing"
	"time"

	"parlor/backend/games/heist/protocol"
)

const loopback = "127.0.0.1:0"

func serveSSH(t *testing.T) *process {
	t.Helper()
	return serve(t, loopback, t.TempDir(), "--ssh-addr", loopback)
}

// openSSH is the system's own client, with none of the user's settings. Options that are given win over those here.
func openSSH(t *testing.T, addr string, options []string, command ...string) *exec.Cmd {
	t.Helper()
	host, port, err := net.SplitHostPort(addr)
	must(t, err)
	ctx, cancel := context.WithTimeout(t.Context(), 3*patience)
	t.Cleanup(cancel)
	return exec.CommandContext(ctx, "ssh", slices.Concat(options, []string{
		"-F", "none", "-p", port, "-o", "BatchMode=yes", "-o", "IdentityAgent=none", "-o", "LogLevel=ERROR",
		"-o", "StrictHostKeyChecking=no", "-o", "UserKnownHostsFile=" + os.DevNull, host, "--",
	}, command)...)
}

// program speaks the JSON protocol through OpenSSH.
type program struct {
	t     *testing.T
	name  string
	cmd   *exec.Cmd
	in    io.Writer
	lines chan string
	// heard is every line that has been taken, and joined and start the last of their types.
	heard         []string
	joined, start protocol.Message
}

func connectProgram(t *testing.T, addr string, options ...string) *program {
	t.Helper()
	p := &program{t: t, cmd: openSSH(t, addr, options, "json"), lines: make(chan string, 4096)}
	var err error
	p.cmd.Stderr = t.Output()
	p.in, err = p.cmd.StdinPipe()
	must(t, err)
	out, err := p.cmd.StdoutPipe()
	must(t, err)
	must(t, p.cmd.Start())
	t.Cleanup(p.drop)
	go func() {
		defer close(p.lines)
		lines := bufio.NewScanner(out)
		for lines.Buffer(nil, 1<<20); lines.Scan(); {
			p.lines <- lines.Text()
		}
	}()
	return p.wantExactly(`{"type": "welcome", "welcome": "SSH Clue — Who Stole the GPU? Agent Mode", "version": "0.1.0"}`)
}

func namedProgram(t *testing.T, addr, name string) *program {
	t.Helper()
	p := connectProgram(t, addr)
	p.name = name
	return p.send(`{"action": "name", "name": %q}`, name).wantExactly(`{"type": "named", "welcome": "welcome, %s"}`, name)
}

// programsAt seats programs in a room that the first opens.
func programsAt(t *testing.T, addr string, names ...string) (table []*program) {
	t.Helper()
	for _, name := range names {
		p := namedProgram(t, addr, name)
		if table = append(table, p); len(table) == 1 {
			p.send(`{"action": "create"}`)
		} else {
			p.send(`{"action": "join", "room_code": %q}`, strings.ToLower(table[0].joined.Room))
		}
		for _, seated := range table {
			want(t, "the players that "+seated.name+" is told of", len(seated.want(protocol.Joined).Players), len(table))
		}
	}
	return table
}

// deal starts the game, and returns its solution.
func deal(table []*program) protocol.Theory {
	table[0].send(`{"action": "start"}`)
	var held []string
	for _, p := range table {
		held = append(held, p.want(protocol.GameStart).Hand...)
	}
	return solve(table[0].start.Board, held)
}

func solve(board *protocol.Board, held []string) protocol.Theory {
	missing := func(faces []protocol.Face) string {
		return faces[slices.IndexFunc(faces, func(f protocol.Face) bool { return !slices.Contains(held, f.ID) })].ID
	}
	var rooms []protocol.Face
	for _, place := range board.Rooms {
		rooms = append(rooms, place.Face)
	}
	return protocol.Theory{Suspect: missing(board.Suspects), Weapon: missing(board.Weapons), Room: missing(rooms)}
}

func (p *program) drop() { _, _ = p.cmd.Process.Kill(), p.cmd.Wait() }

func (p *program) send(format string, args ...any) *program {
	p.t.Helper()
	_, err := fmt.Fprintf(p.in, format+"\n", args...)
	must(p.t, err)
	return p
}

func (p *program) naming(action string, t protocol.Theory) *program {
	p.t.Helper()
	return p.send(`{"action": %q, "suspect": %q, "weapon": %q, "room": %q}`, action, t.Suspect, t.Weapon, t.Room)
}

// next passes over pauses, which a busy machine can cause.
func (p *program) next() (line string, m protocol.Message) {
	p.t.Helper()
	select {
	case line = <-p.lines:
	case <-time.After(patience):
	}
	if json.Unmarshal([]byte(line), &m) != nil {
		p.t.Fatalf("%s got %q after\n%s", p.name, line, strings.Join(p.heard, "\n"))
	}
	switch p.heard = append(p.heard, line); m.Type {
	case protocol.Paused, protocol.Resumed:
		return p.next()
	case protocol.Joined:
		p.joined = m
	case protocol.GameStart:
		p.start = m
	}
	return line, m
}

// want takes the very next message.
func (p *program) want(kind protocol.Type) protocol.Message {
	p.t.Helper()
	line, m := p.next()
	if m.Type != kind {
		p.t.Fatalf("%s got %s, and not %s", p.name, line, kind)
	}
	return m
}

func (p *program) skipTo(kind protocol.Type) protocol.Message {
	p.t.Helper()
	for {
		if _, m := p.next(); m.Type == kind {
			return m
		}
	}
}

// wantExactly holds the next message to these fields and no others.
func (p *program) wantExactly(format string, args ...any) *program {
	p.t.Helper()
	var got, wanted any
	line, _ := p.next()
	must(p.t, json.Unmarshal([]byte(line), &got))
	must(p.t, json.Unmarshal(fmt.Appendf(nil, format, args...), &wanted))
	want(p.t, "the message to "+p.name, got, wanted)
	return p
}

func (p *program) refused(words string) *program {
	p.t.Helper()
	if m := p.want(protocol.Error); !strings.Contains(m.Message, words) {
		p.t.Fatalf("%s was refused with %q, and not %q", p.name, m.Message, words)
	}
	return p
}

// botProcess is `parlor bot`.
type botProcess struct {
	t   *testing.T
	cmd *exec.Cmd
	out *bufio.Reader
	// code is that of its room.
	code string
}

func startBot(t *testing.T, addr string, args ...string) *botProcess {
	t.Helper()
	ctx, cancel := context.WithTimeout(t.Context(), 3*patience)
	b := &botProcess{t: t, cmd: exec.CommandContext(ctx, binary, append([]string{"bot", "--ssh-addr", addr}, args...)...)}
	b.cmd.Stderr = t.Output()
	out, err := b.cmd.StdoutPipe()
	must(t, err)
	must(t, b.cmd.Start())
	t.Cleanup(func() { cancel(); _ = b.cmd.Wait() })
	b.out = bufio.NewReader(out)
	_, err = fmt.Fscanf(b.out, "Room code: %s\n", &b.code)
	must(t, err)
	return b
}

// finish returns its last line, once it has ended well.
func (b *botProcess) finish() string {
	b.t.Helper()
	said, err := io.ReadAll(b.out)
	must(b.t, err)
	must(b.t, b.cmd.Wait())
	said = bytes.TrimSpace(said)
	return string(said[bytes.LastIndexByte(said, '\n')+1:])
}
