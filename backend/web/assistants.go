package web

import (
	"strconv"

	"parlor/backend/api"
	"parlor/backend/api/keys"
	"parlor/backend/api/meter"
	"parlor/backend/store"
)

// These routes are the owner's, about scripts and assistants.

const callsShown = 100

// Overview is the dashboard, and the ways in.
type Overview struct {
	api.Dashboard
	// Local is Parlor's origin on this computer. It may have one on the Network too, and a Public one.
	Local   string `json:"local"`
	Network string `json:"network,omitzero"`
	Public  string `json:"public,omitzero"`
	// Command runs MCP over stdio.
	Command []string `json:"command"`
}

// Consenting is the owner's answer to an app. To Allow it takes the Number that its page shows.
type Consenting struct {
	Allow  bool   `json:"allow"`
	Number string `json:"number,omitzero"`
}

// Noting takes note of the apps that were connected up to a time.
type Noting struct {
	Until int64 `json:"until"`
}

// heavy counts an action on the owner's pages that adds to the library.
func heavy(serve func(*Site, *call) (any, error)) func(*Site, *call) (any, error) {
	return func(s *Site, c *call) (answer any, err error) {
		if s.API == nil {
			return serve(s, c)
		}
		err = s.API.Meter.Spend([]meter.Counter{meter.Pages}, func() (err error) {
			answer, err = serve(s, c)
			return err
		})
		return answer, err
	}
}

func (s *Site) overview(*call) (any, error) {
	board, err := s.API.Dashboard()
	overview := Overview{
		Dashboard: board, Local: s.Network.Local().URL(""), Public: s.Network.Public(),
		Command: s.Command,
	}
	if place := s.Network.Place(); !place.Offline {
		overview.Network = place.URL("")
	}
	return overview, err
}

func (s *Site) news(*call) (any, error) { return s.API.News() }

func (s *Site) takeNote(_ *call, noting Noting) (any, error) {
	return done{}, s.API.TakeNote(noting.Until)
}

func (s *Site) setLimits(_ *call, limits api.Limits) (any, error) {
	return done{}, s.API.SetLimits(limits)
}

func (s *Site) listCalls(c *call) (any, error) {
	before, _ := strconv.ParseInt(c.URL.Query().Get("before"), 10, 64) // Without one, the list starts at the newest.
	return s.API.Meter.Calls(c.URL.Query().Get("channel"), before, callsShown)
}

// recorded logs what the owner does to a credential, under the name that it has.
func recorded(what string, serve func(*Site, *call) (any, error)) func(*Site, *call) (any, error) {
	return func(s *Site, c *call) (any, error) {
		name := s.API.NameOf(c.PathValue("id"))
		answer, err := serve(s, c)
		if made, ok := answer.(keys.Minted); ok {
			name = made.Name
		}
		if err == nil && name != "" {
			s.API.Record(what, name, c.from())
		}
		return answer, err
	}
}

func (s *Site) createKey(_ *call, terms keys.Terms) (any, error) { return s.API.Keys.Create(terms) }

func (s *Site) changeKey(c *call, terms keys.Terms) (any, error) {
	return s.API.Keys.Change(c.PathValue("id"), terms)
}

func (s *Site) regenerateKey(c *call) (any, error) { return s.API.Keys.Regenerate(c.PathValue("id")) }

func (s *Site) deleteKey(c *call) (any, error) { return done{}, s.Store.DeleteKey(c.PathValue("id")) }

func (s *Site) consent(c *call, answer Consenting) (any, error) {
	what := "refused"
	if answer.Allow {
		what = "allowed"
	}
	return recorded(what, func(s *Site, c *call) (any, error) {
		return done{}, s.API.OAuth.Answer(c.PathValue("id"), answer.Allow, answer.Number)
	})(s, c)
}

func (s *Site) disconnect(c *call) (any, error) { return done{}, s.Store.Disconnect(c.PathValue("id")) }

func (s *Site) opening(c *call) (any, error) { return s.Store.Opening(c.PathValue("id")) }

func (s *Site) setAccess(c *call, to store.Access) (any, error) {
	if _, err := s.opening(c); err != nil {
		return nil, err
	}
	if err := s.Store.SetAccess(c.PathValue("id"), to); err != nil {
		return nil, err
	}
	return s.opening(c)
}
