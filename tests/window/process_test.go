//go:build window

package window

import (
	"fmt"
	"io"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"syscall"
	"testing"
	"time"
)

// process is a program that runs until it ends or the test does.
type process struct {
	t     *testing.T
	cmd   *exec.Cmd
	stdin io.Writer
	dir   string // holds the files stdout and stderr
	ended chan struct{}
}

// start runs a program on the desk. If the test fails, its output is in the log.
func (d *desk) start(name string, args ...string) *process {
	d.t.Helper()
	p := &process{t: d.t, cmd: exec.Command(name, args...), dir: d.t.TempDir(), ended: make(chan struct{})}
	p.cmd.Env = d.env
	p.cmd.Stdout, p.cmd.Stderr = p.create("stdout"), p.create("stderr")
	// The group takes its children along at the end; the signal covers a test binary that dies without cleaning up.
	p.cmd.SysProcAttr = &syscall.SysProcAttr{Setpgid: true, Pdeathsig: syscall.SIGTERM}
	var err error
	p.stdin, err = p.cmd.StdinPipe()
	must(d.t, err)
	must(d.t, p.cmd.Start())
	go func() {
		_ = p.cmd.Wait() // the outcome is in ProcessState
		close(p.ended)
	}()

	d.t.Cleanup(func() {
		if d.t.Failed() {
			d.t.Logf("%s said:\n%s%s", p.cmd, p.read("stdout"), p.read("stderr"))
		}
		p.stop()
	})
	return p
}

func (p *process) create(stream string) *os.File {
	file, err := os.Create(filepath.Join(p.dir, stream))
	must(p.t, err)
	p.t.Cleanup(func() { file.Close() })
	return file
}

func (p *process) read(stream string) string {
	text, err := os.ReadFile(filepath.Join(p.dir, stream))
	must(p.t, err)
	return string(text)
}

func (p *process) pid() int { return p.cmd.Process.Pid }

// stop asks first, so that the X server and the bus remove their sockets.
func (p *process) stop() {
	_ = p.cmd.Process.Signal(syscall.SIGTERM)
	select {
	case <-p.ended:
	case <-time.After(patience):
	}
	_ = syscall.Kill(-p.pid(), syscall.SIGKILL)
	<-p.ended
}

// firstLine waits for the first line that the program prints.
func (p *process) firstLine() (line string) {
	p.t.Helper()
	waitFor(p.t, func() error {
		var whole bool
		if line, _, whole = strings.Cut(p.read("stdout"), "\n"); !whole {
			return fmt.Errorf("%s has printed no line", p.cmd)
		}
		return nil
	})
	return line
}

// wantExit waits for the program to end with that status.
func (p *process) wantExit(status int) {
	p.t.Helper()
	select {
	case <-p.ended:
	case <-time.After(patience):
		p.t.Fatalf("%s is still running", p.cmd)
	}
	if got := p.cmd.ProcessState.ExitCode(); got != status {
		p.t.Fatalf("%s ended with status %d, want %d", p.cmd, got, status)
	}
}

// wantGone waits for the end of a process that is not the test's own child.
func wantGone(t *testing.T, pid int) {
	t.Helper()
	waitFor(t, func() error {
		// An orphan may linger as a zombie, which has no command line.
		if len(commandLine(pid)) > 0 {
			return fmt.Errorf("process %d is still running", pid)
		}
		return nil
	})
}

// commandLine returns nothing for a process that has ended.
func commandLine(pid int) []string {
	text, _ := os.ReadFile(fmt.Sprintf("/proc/%d/cmdline", pid))
	return strings.FieldsFunc(string(text), func(r rune) bool { return r == 0 })
}
