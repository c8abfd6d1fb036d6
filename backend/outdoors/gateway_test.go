package outdoors

import (
	"context"
	"io"
	"net"
	"net/http"
	"net/url"
	"os"
	"path/filepath"
	"runtime"
	"strings"
	"testing"
	"time"
)

func newGateway(t *testing.T, transport http.RoundTripper) *Gateway {
	g := &Gateway{
		Handler: http.NotFoundHandler(), Host: loopback, Client: &http.Client{Transport: transport},
		Serve: func(listener net.Listener, handler http.Handler) io.Closer {
			server := &http.Server{Handler: handler}
			go func() { _ = server.Serve(listener) }()
			return server
		},
	}
	t.Cleanup(g.Close)
	return g
}

func must(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

func await(t *testing.T, g *Gateway, what string, reached func(State) bool) State {
	t.Helper()
	for began, look := time.Now(), time.Tick(10*time.Millisecond); time.Since(began) < time.Minute; <-look {
		if state := g.State(); reached(state) {
			return state
		}
	}
	t.Fatalf("waited in vain for %s: %+v", what, g.State())
	return State{}
}

// relay stands in for the internet: it takes any request to the address that the tunnel's program was given last.
type relay struct{ folder string }

func (r relay) RoundTrip(request *http.Request) (*http.Response, error) {
	local, _ := os.ReadFile(filepath.Join(r.folder, "local"))
	target, err := url.Parse(strings.TrimSpace(string(local)) + request.URL.Path)
	if err != nil {
		return nil, err
	}
	relayed := request.Clone(request.Context())
	relayed.URL = target
	return new(http.Transport).RoundTrip(relayed)
}

// install makes a script the only program of a tunnel.
func install(t *testing.T, way Way, script string) relay {
	if runtime.GOOS == "windows" {
		t.Skip("the stand-in is a shell script")
	}
	folder, usual := t.TempDir(), tunnels[way]
	standIn := usual
	standIn.programs, standIn.settle = []string{filepath.Join(folder, "program")}, 0
	tunnels[way] = standIn
	t.Cleanup(func() { tunnels[way] = usual })
	script = "#!/bin/sh\ncd " + folder + "\nfor last; do echo $last >local; done\n" + script
	must(t, os.WriteFile(standIn.programs[0], []byte(script), 0o700))
	return relay{folder}
}

func TestAQuickTunnelIsStartedAgainUnderItsNewName(t *testing.T) {
	internet := install(t, Cloudflared, `echo 'ERR Post "https://api.trycloudflare.com/tunnel": retrying' >&2
		[ -e again ] && name=second || name=first
		echo "INF |  https://the-$name-name.trycloudflare.com  |" >&2
		[ -e again ] && exec sleep 600
		until [ -e again ]; do sleep 0.02; done; exit 1`)
	g := newGateway(t, internet)
	must(t, g.Open(Choice{Way: Cloudflared}))
	reachedAt := func(name string) {
		await(t, g, name, func(s State) bool { return s.Stage == Reached && s.Public == name })
	}
	reachedAt("https://the-first-name.trycloudflare.com")
	must(t, os.WriteFile(filepath.Join(internet.folder, "again"), nil, 0o600))
	reachedAt("https://the-second-name.trycloudflare.com")

	g.Close()
	if state := g.State(); state.Stage != Off || state.Public != "" {
		t.Errorf("after closing: %+v", state)
	}
	if err := g.check(context.Background(), "https://any.test", "echo"); !strings.Contains(err.Error(), "refused") {
		t.Errorf("the listener: %v", err)
	}
}

func TestWhatFunnelAsksForIsPassedOn(t *testing.T) {
	internet := install(t, Tailscale, `echo 'To enable, visit: https://login.tailscale.com/f/funnel?node=1'
		until [ -e allowed ]; do sleep 0.02; done
		echo https://desk.tail1.ts.net/; exec sleep 600`)
	g := newGateway(t, internet)
	must(t, g.Open(Choice{Way: Tailscale}))
	await(t, g, "the link", func(s State) bool { return s.Stage == Starting && strings.Contains(s.Said, "node=1") })
	must(t, os.WriteFile(filepath.Join(internet.folder, "allowed"), nil, 0o600))
	await(t, g, "the name", func(s State) bool { return s.Stage == Reached && s.Public == "https://desk.tail1.ts.net" })
}

func TestAnAddressThatLeadsElsewhereIsNotCalledReached(t *testing.T) {
	other, err := net.Listen("tcp", loopback+":0")
	must(t, err)
	g := newGateway(t, new(http.Transport))
	defer g.Serve(other, http.NotFoundHandler()).Close()
	must(t, g.Open(Choice{Way: ByAddress, Address: "http://" + other.Addr().String()}))
	await(t, g, "the reason", func(s State) bool { return s.Stage == Checking && strings.Contains(s.Trouble, "404") })
}

func TestAnAddressIsStoredAsItsOrigin(t *testing.T) {
	for typed, origin := range map[string]string{
		" Hunt.Example.org/ ": "https://hunt.example.org", "https://a.test:443": "https://a.test",
		"http://a.test:8080": "http://a.test:8080", "https://a.test/parlor": "", "ftp://a.test": "", "": "", "a b": "",
	} {
		got, err := Choice{Way: ByAddress, Address: typed}.Checked()
		if got.Address != origin || (err == nil) != (origin != "") {
			t.Errorf("%q became %q (%v)", typed, got.Address, err)
		}
	}
}
