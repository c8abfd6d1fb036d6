package outdoors

import (
	"bufio"
	"context"
	"errors"
	"fmt"
	"maps"
	"os/exec"
	"regexp"
	"slices"
	"strings"
	"sync"
	"time"
)

const (
	linesKept = 6
	// longestRest bounds the wait between two starts of a program that keeps failing.
	longestRest = time.Minute
)

// tunnel is a program that gives a port of this computer a public address, for as long as it runs.
type tunnel struct {
	// programs are tried in turn. An app that is started from the desktop has a short PATH, and an old one.
	programs []string
	args     func(local string) []string
	address  *regexp.Regexp
	// settle is how long a new name is left alone, since a resolver remembers having found none.
	settle time.Duration
}

var tunnels = map[Way]tunnel{
	Cloudflared: {
		programs: []string{
			"cloudflared", "/opt/homebrew/bin/cloudflared", "/usr/local/bin/cloudflared",
			`C:\Program Files (x86)\cloudflared\cloudflared.exe`, `C:\Program Files\cloudflared\cloudflared.exe`,
		},
		args: func(local string) []string { return []string{"tunnel", "--no-autoupdate", "--url", "http://" + local} },
		// A tunnel's name has several words, unlike that of the service which gives it out.
		address: regexp.MustCompile(`https://[a-z0-9]+(-[a-z0-9]+)+\.trycloudflare\.com`),
		settle:  5 * time.Second,
	},
	Tailscale: {
		programs: []string{
			"tailscale", "/Applications/Tailscale.app/Contents/MacOS/Tailscale", "/opt/homebrew/bin/tailscale",
			`C:\Program Files\Tailscale\tailscale.exe`,
		},
		args:    func(local string) []string { return []string{"funnel", "http://" + local} },
		address: regexp.MustCompile(`https://[a-z0-9.-]+\.ts\.net`),
	},
}

func (t tunnel) find() string {
	for _, program := range t.programs {
		if path, err := exec.LookPath(program); err == nil {
			return path
		}
	}
	return ""
}

func installed() []Way {
	return slices.DeleteFunc(slices.Sorted(maps.Keys(tunnels)), func(way Way) bool { return tunnels[way].find() == "" })
}

// keepDigging starts the program again whenever it ends. The address may then be another.
func (g *Gateway) keepDigging(ctx context.Context, t tunnel, local, echo string) {
	for wait := time.Duration(0); rest(ctx, wait); {
		began := time.Now()
		err := g.dig(ctx, t, local, echo)
		g.note(func(s *State) {
			s.Stage, s.Public, s.Trouble = Starting, "", fmt.Sprintf("%s stopped (%v).", s.Choice.Way, err)
		})
		if wait = min(2*wait+time.Second, longestRest); time.Since(began) > longestRest {
			wait = time.Second
		}
	}
}

func (g *Gateway) dig(ctx context.Context, t tunnel, local, echo string) error {
	var checking sync.WaitGroup
	defer checking.Wait()
	ctx, cancel := context.WithCancel(ctx)
	defer cancel()

	cmd := exec.CommandContext(ctx, t.find(), t.args(local)...)
	printed, err := cmd.StdoutPipe()
	if err != nil {
		return err
	}
	cmd.Stderr = cmd.Stdout
	if err := startTethered(cmd); err != nil {
		return err
	}
	context.AfterFunc(ctx, func() { _ = printed.Close() }) // A child of the program may hold it open.

	var said []string
	for lines, found := bufio.NewScanner(printed), false; lines.Scan(); {
		if line := strings.TrimSpace(lines.Text()); line != "" {
			said = append(said[max(0, len(said)+1-linesKept):], line)
			g.note(func(s *State) { s.Said = strings.Join(said, "\n") })
		}
		if public := t.address.FindString(lines.Text()); public != "" && !found {
			found = true
			checking.Go(func() {
				if rest(ctx, t.settle) {
					g.keepChecking(ctx, public, echo)
				}
			})
		}
	}
	if err := cmd.Wait(); err != nil {
		return err
	}
	return errors.New("it gave no reason")
}
