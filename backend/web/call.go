package web

import (
	"encoding/json"
	"errors"
	"log/slog"
	"net/http"
	"os"

	"parlor/backend/access"
	"parlor/backend/fault"
	"parlor/backend/room"
)

var statuses = map[fault.Code]int{
	fault.Invalid:     http.StatusBadRequest,
	fault.Stale:       http.StatusConflict,
	fault.Taken:       http.StatusConflict,
	fault.NotFound:    http.StatusNotFound,
	fault.Unknown:     http.StatusUnauthorized,
	fault.Forbidden:   http.StatusForbidden,
	fault.TooLarge:    http.StatusRequestEntityTooLarge,
	fault.Throttled:   http.StatusTooManyRequests,
	fault.Spent:       http.StatusPaymentRequired,
	fault.Unavailable: http.StatusServiceUnavailable,
	fault.Internal:    http.StatusInternalServerError,
}

// call is one request to a route. The route answers with a value to be sent as JSON, or with [served].
type call struct {
	*http.Request
	w     http.ResponseWriter
	grant access.Grant
}

type (
	// served is the answer of a route that has written its own response.
	served struct{}
	// done is the answer of a route that has nothing to say.
	done struct{}
)

func (s *Site) handle(route Route) http.HandlerFunc {
	return func(w http.ResponseWriter, r *http.Request) {
		var answer any
		grant, err := s.authorize(route, r)
		if err == nil {
			if !route.Public {
				r = steady(w, r)
			}
			answer, err = route.serve(s, &call{Request: r, w: w, grant: grant})
		}
		if err != nil {
			refuse(w, r, err)
		} else if _, own := answer.(served); !own {
			writeJSON(w, http.StatusOK, answer)
		}
	}
}

// taking reads a request's JSON for a route.
func taking[T any](serve func(*Site, *call, T) (any, error)) func(*Site, *call) (any, error) {
	return func(s *Site, c *call) (any, error) {
		asked, err := body[T](c)
		if err != nil {
			return nil, err
		}
		return serve(s, c, asked)
	}
}

// body reads a request's JSON.
func body[T any](c *call) (T, error) { return bodyOfUpTo[T](c, room.MaxMessage) }

func bodyOfUpTo[T any](c *call, limit int64) (value T, err error) {
	err = json.NewDecoder(http.MaxBytesReader(c.w, c.Body, limit)).Decode(&value)
	switch _, tooLarge := errors.AsType[*http.MaxBytesError](err); {
	case err == nil, errors.Is(err, errStalled):
		return value, err
	case tooLarge:
		return value, fault.New(fault.TooLarge, "A request holds at most %d kB.", limit>>10)
	case errors.Is(err, os.ErrDeadlineExceeded):
		return value, fault.New(fault.Invalid, "A request must arrive within %.0f s.", requestTimeout.Seconds())
	default:
		return value, fault.New(fault.Invalid, "That request is malformed (%v).", err)
	}
}

// address is where the call came from. No header is asked, since a guest can write those.
func (c *call) address() string { return access.Address(c.RemoteAddr) }

func refuse(w http.ResponseWriter, r *http.Request, err error) {
	shown := fault.Of(err)
	if shown.Code == fault.Internal {
		slog.Error("a request failed", "route", r.Pattern, "error", err)
	}
	writeJSON(w, statuses[shown.Code], shown)
}

func writeJSON(w http.ResponseWriter, status int, value any) {
	w.Header().Set("Content-Type", "application/json")
	w.WriteHeader(status)
	_ = json.NewEncoder(w).Encode(value) // If the page has gone, there is nobody to tell.
}
