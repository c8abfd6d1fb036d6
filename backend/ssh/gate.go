package ssh

import (
	"context"
	"errors"
	"fmt"
	"maps"
	"net"
	"slices"
	"sync"
	"sync/atomic"
	"time"

	charm "charm.land/ssh"

	"parlor/backend/access"
)

const (
	maxConnections = 256
	maxPerAddress  = 128
	// greetingTime lets a person read the host key's fingerprint, and type "yes".
	greetingTime = 2 * time.Minute
	// greetingBytes may come before the game starts. The library keeps every variable that it is sent until then.
	greetingBytes = 256 << 10
	// partingTime lets a session that has been ended put its terminal back as it was.
	partingTime = time.Second
)

// gate bounds the open connections. The zero value is ready, and safe for concurrent use.
type gate struct {
	mu     sync.Mutex
	open   map[*connection]bool
	closed bool
}

// connection carries at most one session.
type connection struct {
	net.Conn
	gate    *gate
	address string

	used, playing atomic.Bool
	greeting      int // the bytes read before playing
	deadline      *time.Timer
	closed        chan struct{}
}

type connectionKey struct{}

func connectionOf(ctx charm.Context) *connection {
	c, _ := ctx.Value(connectionKey{}).(*connection)
	return c
}

// admit returns nil for a connection that is refused.
func (g *gate) admit(ctx charm.Context, conn net.Conn) net.Conn {
	address := access.Address(conn.RemoteAddr().String())
	c := &connection{Conn: conn, gate: g, address: address, closed: make(chan struct{})}
	if !g.add(c) {
		// A server may send lines before its version. ssh -v shows them.
		_, _ = fmt.Fprintf(conn, "Parlor takes %d terminals at once, and %d from one address.\r\n",
			maxConnections, maxPerAddress)
		return nil
	}
	c.deadline = time.AfterFunc(greetingTime, func() { _ = c.Close() })
	ctx.SetValue(connectionKey{}, c)
	return c
}

func (g *gate) add(c *connection) bool {
	g.mu.Lock()
	defer g.mu.Unlock()
	neighbours := 0
	for other := range g.open {
		if other.address == c.address {
			neighbours++
		}
	}
	if g.closed || len(g.open) >= maxConnections || neighbours >= maxPerAddress {
		return false
	}
	if g.open == nil {
		g.open = map[*connection]bool{}
	}
	g.open[c] = true
	return true
}

func (g *gate) close() {
	g.mu.Lock()
	g.closed = true
	open := slices.Collect(maps.Keys(g.open))
	g.mu.Unlock()
	parting, cancel := context.WithTimeout(context.Background(), partingTime)
	defer cancel()
	for _, c := range open {
		if c.playing.Load() {
			select {
			case <-c.closed:
			case <-parting.Done():
			}
		}
		_ = c.Close() // Whoever serves it finds out.
	}
}

func (c *connection) Read(p []byte) (int, error) {
	n, err := c.Conn.Read(p)
	if !c.playing.Load() {
		if c.greeting += n; c.greeting > greetingBytes {
			return 0, errors.New("too much was sent before the session")
		}
	}
	return n, err
}

func (c *connection) Close() error {
	c.gate.mu.Lock()
	if c.gate.open[c] {
		delete(c.gate.open, c)
		close(c.closed)
	}
	c.gate.mu.Unlock()
	return c.Conn.Close()
}
