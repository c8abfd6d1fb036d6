package web

import (
	"context"
	"net/http"

	"parlor/backend/fault"
	"parlor/backend/outdoors"
)

type outdoorKey struct{}

// OutdoorHandler returns the site for the public listener. It serves those who have a token or a link's secret, and
// opens the door only of rooms that have been opened to it.
func (s *Site) OutdoorHandler() http.Handler {
	site := s.Handler()
	return http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		site.ServeHTTP(w, r.WithContext(context.WithValue(r.Context(), outdoorKey{}, true)))
	})
}

func isOutdoors(r *http.Request) bool { return r.Context().Value(outdoorKey{}) != nil }

// refuseIndoors guards the door of the room with that secret.
func (s *Site) refuseIndoors(c *call, secret string) error {
	if !isOutdoors(c.Request) {
		return nil
	}
	return s.Hub.RefuseIndoors(secret)
}

var errIndoorsOnly = fault.New(fault.Forbidden, "A TV can be paired only on Parlor's own network.")

func (s *Site) outdoors(*call) (any, error) { return s.Installation.Outdoors(), nil }

func (s *Site) goOutdoors(_ *call, choice outdoors.Choice) (any, error) {
	err := s.Installation.GoOutdoors(choice)
	return s.Installation.Outdoors(), err
}
