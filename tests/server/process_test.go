package server

import (
	"encoding/json"
	"io"
	"log"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"
	"testing"
)

var binary string

func TestMain(m *testing.M) {
	dir, err := os.MkdirTemp("", "parlor-test")
	if err != nil {
		log.Fatal(err)
	}
	binary = filepath.Join(dir, "parlor.exe") // Windows needs the suffix, and no other system minds it.
	build := exec.Command("go", "build", "-buildvcs=false", "-o", binary, "parlor")
	build.Env, build.Stderr = append(os.Environ(), "CGO_ENABLED=0"), os.Stderr
	code := 1
	if err := build.Run(); err != nil {
		log.Printf("build Parlor: %v", err)
	} else {
		code = m.Run()
	}
	_ = os.RemoveAll(dir)
	os.Exit(code)
}

// process is a running `parlor serve`.
type process struct {
	cmd     *exec.Cmd
	URL     string `json:"url"`
	HostURL string `json:"hostUrl"`
	SSH     string `json:"ssh"`
}

func serve(t *testing.T, addr, data string, flags ...string) *process {
	t.Helper()
	p, announcement := launch(t, addr, data, flags...)
	return p.announced(t, announcement)
}

func (p *process) announced(t *testing.T, announcement io.Reader) *process {
	t.Helper()
	must(t, json.NewDecoder(announcement).Decode(p))
	p.URL = strings.TrimSuffix(p.URL, "/")
	return p
}

// launch does not wait until the server listens.
func launch(t *testing.T, addr, data string, flags ...string) (*process, io.Reader) {
	t.Helper()
	return start(t, nil, append([]string{"--addr", addr, "--data", data}, flags...)...)
}

func start(t *testing.T, env []string, flags ...string) (*process, io.Reader) {
	t.Helper()
	p := &process{cmd: exec.Command(binary, append([]string{"serve", "--json", "--offline"}, flags...)...)}
	p.cmd.Env = slices.Concat(os.Environ(), []string{"HOST=", "PORT=", "DB_PATH="}, env)
	p.cmd.Stderr = t.Output()
	stdout, err := p.cmd.StdoutPipe()
	must(t, err)
	must(t, p.cmd.Start())
	t.Cleanup(p.kill)
	return p, stdout
}

// kill sends SIGKILL, and waits for the end. A process that has already ended is left alone.
func (p *process) kill() { _, _ = p.cmd.Process.Kill(), p.cmd.Wait() }
