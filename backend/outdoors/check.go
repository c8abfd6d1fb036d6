package outdoors

import (
	"context"
	"errors"
	"fmt"
	"io"
	"net"
	"net/http"
	"net/url"
	"time"
)

const (
	echoPath = "/api/echo"
	// A check that has failed is repeated after retryAfter, and one that has passed after recheckAfter.
	retryAfter, recheckAfter = 3 * time.Second, time.Minute
	checkTimeout             = 10 * time.Second
)

// echoing lets a check tell this listener from anything else that might answer at an address.
func echoing(echo string, next http.Handler) http.Handler {
	return http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		if r.URL.Path != echoPath {
			next.ServeHTTP(w, r)
			return
		}
		w.Header().Set("Cache-Control", "no-store")
		_, _ = io.WriteString(w, echo) // If the check has gone, it has failed.
	})
}

// keepChecking gives the address out even while it fails, since many routers do not lead back in from inside.
func (g *Gateway) keepChecking(ctx context.Context, public, echo string) {
	g.note(func(s *State) { s.Stage, s.Public, s.Trouble = Checking, public, "" })
	for wait := time.Duration(0); rest(ctx, wait); {
		stage, trouble := Reached, ""
		wait = recheckAfter
		if err := g.check(ctx, public, echo); err != nil {
			stage, trouble, wait = Checking, fmt.Sprintf("%s does not lead here: %v.", public, err), retryAfter
		}
		g.note(func(s *State) { s.Stage, s.Trouble = stage, trouble })
	}
}

func (g *Gateway) check(ctx context.Context, public, echo string) error {
	ctx, cancel := context.WithTimeout(ctx, checkTimeout)
	defer cancel()
	request, err := http.NewRequestWithContext(ctx, http.MethodGet, public+echoPath, nil)
	if err != nil {
		return err
	}
	response, err := g.Client.Do(request)
	if _, unnamed := errors.AsType[*net.DNSError](err); unnamed {
		return errors.New("the name is not known yet, or this computer is offline")
	} else if failure, ok := errors.AsType[*url.Error](err); ok {
		return failure.Err
	}
	defer response.Body.Close()
	if heard, _ := io.ReadAll(io.LimitReader(response.Body, int64(len(echo)))); string(heard) != echo {
		return fmt.Errorf("something else answers there (status %d)", response.StatusCode)
	}
	return nil
}

// rest reports whether the context has outlasted the wait.
func rest(ctx context.Context, wait time.Duration) bool {
	select {
	case <-ctx.Done():
	case <-time.After(wait):
	}
	return ctx.Err() == nil
}
