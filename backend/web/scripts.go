package web

import (
	"encoding/json"
	"io"
	"net/http"
	"net/netip"
	"strconv"
	"strings"

	"parlor/backend/api"
	"parlor/backend/api/keys"
	"parlor/backend/fault"
	"parlor/backend/room"
)

// These routes are the games API. They take a key, and no other token.

// script counts and logs a route's calls.
func script(serve func(*api.Service, api.Caller, *call) (any, error)) func(*Site, *call) (any, error) {
	return func(s *Site, c *call) (any, error) {
		asked := api.Call{What: strings.Replace(c.Pattern, api.Root, "", 1), Document: c.PathValue("id")}
		caller, err := s.API.Identify(keys.API, c.Header.Get("Authorization"), c.from(), asked.What)
		if fault.Is(err, fault.Unknown) {
			c.w.Header().Set("WWW-Authenticate", `ApiKey realm="Parlor"`)
		}
		if err != nil {
			return nil, err
		}
		var answer any
		err = s.API.Do(caller, &asked, func() (err error) {
			answer, err = serve(s.API, caller, c)
			return err
		})
		switch s.API.Tally(c.w.Header(), caller, asked, err); {
		case fault.Is(err, fault.Invalid):
			writeJSON(c.w, http.StatusUnprocessableEntity, fault.Of(err))
		case err == nil && c.Method == http.MethodPost:
			writeJSON(c.w, http.StatusCreated, answer)
		default:
			return answer, err
		}
		return served{}, nil
	}
}

// from is the whole of the caller's address, which [call.address] is not.
func (c *call) from() netip.Addr {
	from, _ := netip.ParseAddrPort(c.RemoteAddr) // No list allows a caller who has none.
	return from.Addr().Unmap().WithZone("")
}

// origin is how the caller reached Parlor.
func (s *Site) origin(c *call) string {
	if public := s.Network.Public(); isOutdoors(c.Request) && public != "" {
		return public
	}
	return "http://" + c.Host
}

func (s *Site) openAPI(c *call) (any, error) { return api.OpenAPI(s.origin(c)), nil }

func noEndpoint(*Site, *call) (any, error) {
	return nil, fault.New(fault.NotFound, "There is no endpoint with that method and path. %s/openapi.json lists them.",
		api.Root)
}

func listOpenGames(service *api.Service, caller api.Caller, c *call) (any, error) {
	asked := c.URL.Query()
	offset, err := strconv.Atoi(asked.Get("offset"))
	if err != nil && asked.Has("offset") {
		offset = -1
	}
	return service.List(caller, api.Query{Kind: api.Kind(asked.Get("kind")), Search: asked.Get("search"), Offset: offset})
}

func getGame(service *api.Service, caller api.Caller, c *call) (any, error) {
	return service.Get(caller, c.PathValue("id"))
}

func getStatus(service *api.Service, caller api.Caller, c *call) (any, error) {
	return service.Status(caller, c.PathValue("id"))
}

func listTeams(service *api.Service, caller api.Caller, c *call) (any, error) {
	status, err := service.Status(caller, c.PathValue("id"))
	return api.Teams{Teams: status.Teams}, err
}

func getTeam(service *api.Service, caller api.Caller, c *call) (any, error) {
	return service.Team(caller, c.PathValue("id"), c.PathValue("team"))
}

// sendMessage is strict, since a misspelt team would send one team's message to all.
func sendMessage(service *api.Service, caller api.Caller, c *call) (any, error) {
	var message api.Message
	decoder := json.NewDecoder(io.LimitReader(c.Body, room.MaxMessage))
	decoder.DisallowUnknownFields()
	if err := decoder.Decode(&message); err != nil {
		return nil, fault.New(fault.Invalid, `The body is JSON such as {"text": "Hello"}, of up to %d kB (%.100v).`,
			room.MaxMessage>>10, err)
	}
	return service.Tell(caller, c.PathValue("id"), message)
}
