package server

import (
	"errors"
	"net/http"
	"net/netip"
	"sync/atomic"
	"time"

	"parlor/backend/access"
	"parlor/backend/api"
	"parlor/backend/lan"
	"parlor/backend/mcp"
	"parlor/backend/room"
	"parlor/backend/store"
	"parlor/backend/web"
	"parlor/frontend"
)

// site is all that has the stored data in memory. When that is replaced or moved, a new site takes over, and pages
// connect again as they do after a restart.
type site struct {
	*web.Site
	// outdoor is the handler for the public listener.
	handler, outdoor http.Handler
	terminals        atomic.Pointer[terminals]
}

func (s *Server) openSite(data *store.Store, listening netip.AddrPort) error {
	network, err := lan.New(data, listening, s.config.Advertise)
	if err != nil {
		return err
	}
	network.Public = s.gateway.Public
	playable := map[string]room.Kind{}
	for _, kind := range kinds {
		playable[kind.Content.Kind] = kind.Play
	}
	shelf, err := openLibrary(data, s.config)
	if err != nil {
		return err
	}
	keeper := access.NewKeeper(data)
	hub := room.NewHub(room.Services{
		Store: data, Keeper: keeper, Network: network, Kinds: playable, MediaURL: shelf.MediaURL,
	})
	service, err := api.Open(data, shelf, hub, time.Now)
	if err != nil {
		return err
	}
	opened := &web.Site{
		Keeper: keeper, Network: network, Library: shelf, Hub: hub, Pages: frontend.Pages, Desktop: s.config.Desktop,
		Store: data, Installation: installation{s},
		API: service, MCP: mcp.NewEndpoint(service, About(s.config)), LocalToken: s.localToken, Command: mcpCommand(s.config),
	}
	next := &site{Site: opened, handler: opened.Handler(), outdoor: opened.OutdoorHandler()}
	if s.errand {
		next.terminals.Store(&terminals{})
	} else if err := s.openTerminals(next); errors.Is(err, ErrSSHAddr) && s.site.Load() == nil && !s.config.SSHOptional {
		return errors.Join(err, next.close())
	}
	s.site.Store(next)
	return nil
}

// close pauses every game. It leaves the store open.
func (s *site) close() error {
	s.Library.Close()
	s.API.Close()
	defer s.closeTerminals() // After the rooms, or those in a lobby would give up their seats.
	return s.Hub.Close()
}
