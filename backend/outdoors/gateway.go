package outdoors

import (
	"context"
	"crypto/rand"
	"errors"
	"io"
	"net"
	"net/http"
	"net/netip"
	"runtime"
	"strconv"
	"sync"

	"parlor/backend/fault"
)

const loopback = "127.0.0.1"

// Stage is how far a way has been opened.
type Stage string

// The stages.
const (
	Off      Stage = "off"
	Starting Stage = "starting" // there is no address yet, or no certificate
	Checking Stage = "checking" // no request sent to the address has arrived yet
	Reached  Stage = "reached"
)

// State is how the way outdoors stands.
type State struct {
	Choice Choice `json:"choice"`
	Stage  Stage  `json:"stage"`
	// Public is how addresses start that lead here.
	Public string `json:"public,omitzero"`
	// Trouble is why the last try failed. Parlor goes on trying. Said is what a tunnel's program printed last.
	Trouble string `json:"trouble,omitzero"`
	Said    string `json:"said,omitzero"`
	// Installed are the tunnels whose programs this computer has, and System is its GOOS.
	Installed []Way  `json:"installed"`
	System    string `json:"system"`
}

// Gateway is the public listener, and what leads to it. It is safe for concurrent use once its fields are set.
type Gateway struct {
	// Serve answers on a listener until what it returns is closed.
	Serve func(net.Listener, http.Handler) io.Closer
	// Handler is the site as the internet may have it.
	Handler http.Handler
	// Host is the interface to listen on for a proxy that is not on this computer, or empty for all.
	Host string
	// Client sends the checks.
	Client *http.Client

	// switching is held while one way gives place to another.
	switching sync.Mutex
	shut      func()

	mu    sync.Mutex
	state State
}

// State returns how it stands now.
func (g *Gateway) State() State {
	g.mu.Lock()
	state := g.state
	g.mu.Unlock()
	if state.Installed, state.System = installed(), runtime.GOOS; state.Stage == "" {
		state.Stage = Off
	}
	return state
}

// Public is [State.Public].
func (g *Gateway) Public() string {
	g.mu.Lock()
	defer g.mu.Unlock()
	return g.state.Public
}

func (g *Gateway) note(change func(s *State)) {
	g.mu.Lock()
	defer g.mu.Unlock()
	change(&g.state)
}

// Open takes a way that has been checked in place of the present one. It does not wait until the way works.
func (g *Gateway) Open(choice Choice) error {
	switch tunnel, tunnelled := tunnels[choice.Way]; {
	case tunnelled && tunnel.find() == "":
		return g.refuse(choice, fault.New(fault.Invalid, "%s is not installed on this computer.", choice.Way))
	case tunnelled:
		return g.open(choice, listenAt(loopback, 0), loopback, func(ctx context.Context, at net.Addr, echo string) {
			g.keepDigging(ctx, tunnel, at.String(), echo)
		})
	case choice.Way == ByAddress:
		host := g.Host
		if proxy, _ := netip.ParseAddr(choice.Proxy); proxy.IsLoopback() {
			host = choice.Proxy
		}
		return g.open(choice, listenAt(host, choice.Port), choice.Proxy, func(ctx context.Context, _ net.Addr, echo string) {
			g.keepChecking(ctx, choice.Address, echo)
		})
	}
	g.Close()
	return nil
}

// refuse leaves a way that is open as it is.
func (g *Gateway) refuse(choice Choice, why error) error {
	g.note(func(s *State) {
		if s.Stage == "" {
			s.Choice, s.Trouble = choice, why.Error()
		}
	})
	return why
}

func listenAt(host string, port int) func() (net.Listener, error) {
	return func() (net.Listener, error) { return listen(net.JoinHostPort(host, strconv.Itoa(port))) }
}

func listen(address string) (net.Listener, error) {
	listener, err := new(net.ListenConfig).Listen(context.Background(), "tcp", address)
	if err != nil {
		return nil, fault.New(fault.Taken, "Parlor cannot listen at %s (%v).", address, errors.Unwrap(err))
	}
	return listener, nil
}

// tending keeps a way open until its context ends. A request for [echoPath] is answered with the echo.
type tending func(ctx context.Context, listening net.Addr, echo string)

func (g *Gateway) open(choice Choice, listen func() (net.Listener, error), proxy string, tend tending) error {
	g.switching.Lock()
	defer g.switching.Unlock()
	g.closeLocked()
	listener, err := listen()
	if err != nil {
		return g.refuse(choice, err)
	}
	g.note(func(s *State) { *s = State{Choice: choice, Stage: Starting, Public: choice.Address} })
	trusted, _ := netip.ParseAddr(proxy) // The zero address is nobody's.
	echo := rand.Text()
	server := g.Serve(listener, echoing(echo, forwarded(trusted, g.Handler)))

	ctx, cancel := context.WithCancel(context.Background())
	var tended sync.WaitGroup
	tended.Go(func() { tend(ctx, listener.Addr(), echo) })
	g.shut = func() {
		cancel()
		tended.Wait()
		_, _ = server.Close(), listener.Close() // A server that has not begun to serve does not know its listener.
	}
	return nil
}

// Close goes back indoors, and ends any tunnel's program.
func (g *Gateway) Close() {
	g.switching.Lock()
	defer g.switching.Unlock()
	g.closeLocked()
}

func (g *Gateway) closeLocked() {
	if g.shut != nil {
		g.shut()
	}
	g.shut = nil
	g.note(func(s *State) { *s = State{} })
}
