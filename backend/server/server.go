// Package server wires everything together, and lists the games.
package server

import (
	"errors"
	"net"
	"net/http"
	"net/netip"
	"os"
	"path/filepath"
	"runtime/debug"

	"github.com/adrg/xdg"

	"parlor/backend/access"
	"parlor/backend/games"
	"parlor/backend/games/quiz"
	"parlor/backend/lan"
	"parlor/backend/room"
	"parlor/backend/store"
	"parlor/backend/web"
	"parlor/frontend"
)

var kinds = []games.Kind{quiz.Kind}

// gcPercent spends memory, of which Parlor needs little, on fewer collections: in a hall, each round of views is a
// megabyte of garbage, and there must be room for several between two collections.
const gcPercent = 250

// ErrRunning is returned by [Start] for a data folder that another Parlor has open.
var ErrRunning = store.ErrLocked

// Config says where a server lives.
type Config struct {
	// Data is the data folder.
	Data string
	// Addr is HOST:PORT. If it is empty, the server listens on every interface, at the port that it had last time.
	Addr string
	// Advertise, if set, is the name or address that guests are told to use.
	Advertise string
	// Offline keeps imports from downloading the media that they link to.
	Offline bool
	// Desktop is nil when there is no window.
	Desktop web.Desktop
}

// Server is a running Parlor.
type Server struct {
	store *store.Store
	site  *web.Site
	http  *http.Server
}

// DefaultData is the user's own data folder.
func DefaultData() string { return filepath.Join(xdg.DataHome, "parlor") }

// Start returns once the server listens.
func Start(config Config) (*Server, error) {
	if os.Getenv("GOGC") == "" {
		debug.SetGCPercent(gcPercent)
	}
	data, err := store.Open(config.Data)
	if err != nil {
		return nil, err
	}
	listener, err := listen(data, config.Addr)
	if err != nil {
		return nil, errors.Join(err, data.Close())
	}
	site, err := newSite(data, listener, config)
	if err != nil {
		return nil, errors.Join(err, listener.Close(), data.Close())
	}
	s := &Server{store: data, site: site}
	s.http = serveHTTP(listener, site.Handler())
	return s, nil
}

func newSite(data *store.Store, listener net.Listener, config Config) (*web.Site, error) {
	listening, err := netip.ParseAddrPort(listener.Addr().String())
	if err != nil {
		return nil, err
	}
	network, err := lan.New(data, listening, config.Advertise)
	if err != nil {
		return nil, err
	}
	playable := map[string]room.Kind{}
	for _, kind := range kinds {
		playable[kind.Content.Kind] = kind.Play
	}
	shelf, err := openLibrary(data, config)
	if err != nil {
		return nil, err
	}
	keeper := access.NewKeeper(data)
	hub := room.NewHub(room.Services{
		Store: data, Keeper: keeper, Network: network, Kinds: playable, MediaURL: shelf.MediaURL,
	})
	return &web.Site{
		Keeper: keeper, Network: network, Library: shelf, Hub: hub, Pages: frontend.Pages, Desktop: config.Desktop,
	}, nil
}

// URL is what guests type.
func (s *Server) URL() string { return s.site.Network.Place().URL("") }

// HostLink returns a new link that makes one browser the owner.
func (s *Server) HostLink() string {
	return s.site.Network.Place().URL("/host#link=" + s.site.Keeper.Link(access.Grant{Rank: access.Owner}))
}

// WindowLink is [Server.HostLink] for the app's own window.
func (s *Server) WindowLink() string {
	secret := s.site.Keeper.Link(access.Grant{Rank: access.Owner, Window: true})
	return s.site.Network.Local().URL("/host#link=" + secret)
}

// OfferFiles queues files, or what is wrong with them, for the import preview.
func (s *Server) OfferFiles(paths ...string) { s.site.Library.OfferPaths(paths...) }

// Playing reports whether closing now would interrupt anyone.
func (s *Server) Playing() bool { return s.site.Hub.Playing() }

// Close pauses every game and lets go of the data folder.
func (s *Server) Close() error {
	s.site.Library.Close()
	return errors.Join(s.http.Close(), s.site.Hub.Close(), s.store.Close())
}
