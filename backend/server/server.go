// Package server wires everything together, and lists the games.
package server

import (
	"context"
	"crypto/rand"
	"errors"
	"net/http"
	"os"
	"path/filepath"
	"runtime/debug"
	"sync"
	"sync/atomic"

	"github.com/adrg/xdg"

	"parlor/backend/access"
	"parlor/backend/games"
	"parlor/backend/games/blanks"
	"parlor/backend/games/heist"
	"parlor/backend/games/hunt"
	"parlor/backend/games/quiz"
	"parlor/backend/outdoors"
	"parlor/backend/store"
	"parlor/backend/web"
)

var kinds = []games.Kind{quiz.Kind, blanks.Kind, heist.Kind, hunt.Kind}

// gcPercent spends memory, of which Parlor needs little, on fewer collections: in a hall, each round of views is a
// megabyte of garbage, and there must be room for several between two collections.
// It is lower while Parlor starts, or the garbage of checking the bundled pictures would be the peak of the night.
const gcPercent, gcPercentAtStart = 140, 40

// ErrRunning is returned by [Start] for a data folder that another Parlor has open.
var ErrRunning = store.ErrLocked

// Config says where a server lives.
type Config struct {
	// Data is the data folder, or the one that it has been moved from.
	Data string
	// Addr is HOST:PORT. If it is empty, the server listens on every interface, at the port that it had last time.
	Addr string
	// SSHAddr is the HOST:PORT for terminals. If it is empty, the host's switch decides. With SSHOptional, the server
	// starts even if it cannot listen there.
	SSHAddr     string
	SSHOptional bool
	// Advertise, if set, is the name or address that guests are told to use.
	Advertise string
	// Domain, if it has a name, is served over HTTPS to the internet. The server chooses its folder.
	Domain outdoors.Domain
	// Offline keeps imports from downloading the media that they link to.
	Offline bool
	// Desktop is nil when there is no window.
	Desktop web.Desktop
	// Version is what assistants are told.
	Version string
}

// Server is a running Parlor.
type Server struct {
	config  Config
	host    string // the interface that it listens on when there is no Addr; empty for all
	site    atomic.Pointer[site]
	upkeep  upkeep
	gateway *outdoors.Gateway
	// localToken is for commands. An errand is a server that one of them has started for the length of a call.
	localToken string
	errand     bool

	// changing is held while the data is replaced, moved or tidied, and guards what follows.
	changing sync.Mutex
	http     map[int]*http.Server // by port
	sshAddr  string
	closed   bool
}

// DefaultData is the user's own data folder.
func DefaultData() string { return filepath.Join(xdg.DataHome, "parlor") }

// LogFile is where the log of the Parlor with that [Config.Data] belongs. It stays there when the data moves, so that
// it can tell of a drive that is missing.
func LogFile(data string) string {
	if absolute, err := filepath.Abs(data); err == nil {
		data = absolute
	}
	return filepath.Join(data, "parlor.log")
}

// Start returns once the server listens.
func Start(config Config) (*Server, error) {
	if config.Domain.Name != "" { // Such a computer's interfaces are on the internet, which gets the public listener only.
		return start(config, "127.0.0.1")
	}
	return start(config, "")
}

func start(config Config, host string) (*Server, error) {
	if os.Getenv("GOGC") == "" {
		debug.SetGCPercent(gcPercentAtStart)
		defer debug.SetGCPercent(gcPercent)
	}
	release, err := takeTurn(context.Background(), config)
	if err != nil {
		return nil, err
	}
	defer release()
	data, err := store.Open(config.Data)
	if err != nil {
		return nil, err
	}
	s := &Server{
		config: config, host: host, sshAddr: config.SSHAddr, http: map[int]*http.Server{}, localToken: rand.Text(),
	}
	listener, err := s.listen(data)
	if err != nil {
		return nil, errors.Join(err, data.Close())
	}
	s.gateway = s.newGateway(listener)
	if err := s.openSite(data, addressOf(listener)); err != nil {
		return nil, errors.Join(err, listener.Close(), data.Close())
	}
	if err := s.goOutdoors(data); err != nil {
		return nil, errors.Join(err, listener.Close(), s.site.Load().close(), data.Close())
	}
	s.answer(listener)
	s.leaveAddress()
	s.upkeep = startUpkeep(s)
	return s, nil
}

// URL is what guests type.
func (s *Server) URL() string { return s.url("") }

// url is a domain's, if there is one: such a server has no local network to speak of.
func (s *Server) url(path string) string {
	place := s.site.Load().Network.Place()
	if s.config.Domain.Name != "" {
		return place.OutdoorURL(path)
	}
	return place.URL(path)
}

// HostLink returns a new link that makes one browser the owner.
func (s *Server) HostLink() string {
	return s.url("/host#link=" + s.site.Load().Keeper.Link(access.Grant{Rank: access.Owner}))
}

// WindowLink is [Server.HostLink] for the app's own window.
func (s *Server) WindowLink() string {
	site := s.site.Load()
	return site.Network.Local().URL("/host#link=" + site.Keeper.Link(access.Grant{Rank: access.Owner, Window: true}))
}

// OfferFiles queues files, or what is wrong with them, for the import preview.
func (s *Server) OfferFiles(paths ...string) { s.site.Load().Library.OfferPaths(paths...) }

// Playing reports whether closing now would interrupt anyone.
func (s *Server) Playing() bool { return s.site.Load().Hub.Playing() }

// Damage is nil unless a damaged database has been set aside, and the host has yet to answer.
func (s *Server) Damage() (*store.Damage, error) { return s.site.Load().Store.Damage() }

// Close pauses every game, brings the day's backup up to date and lets go of the data folder.
func (s *Server) Close() (err error) {
	s.upkeep.stop()
	s.changing.Lock()
	defer s.changing.Unlock()
	s.gateway.Close()
	for _, server := range s.http {
		err = errors.Join(err, server.Close())
	}
	site := s.site.Load()
	err = errors.Join(err, site.close())
	if !s.closed {
		s.closed = true
		_ = os.Remove(addressFile(s.config)) // One that stays is not read while the data is free.
		backUpDaily(context.Background(), site.Store)
	}
	return errors.Join(err, site.Store.Close())
}
