package web

import (
	"context"
	"errors"
	"net"
	"net/http"
	"os"
	"sync"
	"sync/atomic"
	"time"

	"parlor/backend/access"
)

const (
	// requestTimeout is for all of a request, unless it is a host's: see [steadyBody].
	requestTimeout = 10 * time.Second
	// stallTimeout ends a transfer that has stopped moving. One that moves may take as long as it needs.
	stallTimeout = time.Minute
	idleTimeout  = time.Minute
	maxHeaders   = 32 << 10
)

// NewServer returns a server that bounds what anyone can hold of it, and the listener that it must be given.
func NewServer(listener net.Listener, handler http.Handler) (*http.Server, net.Listener) {
	return &http.Server{
		Handler: handler, ReadTimeout: requestTimeout, IdleTimeout: idleTimeout, MaxHeaderBytes: maxHeaders,
		ConnContext: func(ctx context.Context, c net.Conn) context.Context {
			return context.WithValue(ctx, connectionKey{}, c)
		},
		ConnState: func(conn net.Conn, state http.ConnState) {
			if c, ok := conn.(*connection); ok && (state == http.StateActive || state == http.StateIdle) {
				c.crowd.refresh(c)
			}
		},
	}, &crowdListener{Listener: listener}
}

type crowdListener struct {
	net.Listener
	crowd crowd
}

func (l *crowdListener) Accept() (net.Conn, error) {
	conn, err := l.Listener.Accept()
	if err != nil {
		return nil, err
	}
	c := &connection{
		Conn: conn, crowd: &l.crowd, address: access.Address(conn.RemoteAddr().String()), closed: make(chan struct{}),
	}
	l.crowd.admit(c)
	return c, nil
}

// connection is one of a [crowd].
type connection struct {
	net.Conn
	crowd   *crowd
	address string
	place   place // under the crowd's lock

	closing     sync.Once
	closed      chan struct{}
	hasDeadline atomic.Bool
}

type connectionKey struct{}

// connectionOf returns one that stands in no crowd if the server is not from [NewServer].
func connectionOf(r *http.Request) *connection {
	if c, ok := r.Context().Value(connectionKey{}).(*connection); ok {
		return c
	}
	return &connection{crowd: new(crowd)}
}

// holder is who a token, or a media file's address, stands for as far as the crowd is concerned.
type holder string

const theOwner holder = "owner"

func holderOf(grant access.Grant, token string) holder {
	switch grant.Rank {
	case access.Owner:
		return theOwner
	case access.Player: // A seat can have several tokens.
		return holder(grant.Room + "/" + grant.Seat)
	default:
		return holder(access.Hash(token))
	}
}

func (c *connection) vouch(h holder) { c.crowd.vouch(c, h) }

// Write gives up on a reader who has stopped reading, unless the writer has set a deadline of its own.
func (c *connection) Write(data []byte) (written int, err error) {
	if c.hasDeadline.Load() {
		return c.Conn.Write(data)
	}
	for {
		if err := c.Conn.SetWriteDeadline(time.Now().Add(stallTimeout)); err != nil {
			return written, err
		}
		n, err := c.Conn.Write(data[written:])
		if written += n; n == 0 || !errors.Is(err, os.ErrDeadlineExceeded) {
			return written, err
		}
	}
}

func (c *connection) SetWriteDeadline(deadline time.Time) error {
	c.hasDeadline.Store(!deadline.IsZero())
	return c.Conn.SetWriteDeadline(deadline)
}

// CloseWrite is how net/http lets the refusal of a large upload arrive before it hangs up.
func (c *connection) CloseWrite() error {
	if tcp, ok := c.Conn.(*net.TCPConn); ok {
		return tcp.CloseWrite()
	}
	return nil
}

func (c *connection) Close() error {
	c.closing.Do(func() { close(c.closed) })
	c.crowd.forget(c)
	return c.Conn.Close()
}
