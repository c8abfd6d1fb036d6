// Package api is what scripts and assistants may do, whichever way they come in. It has no way to delete or share a
// document, to open one to anybody, to add a file, or to run a game.
package api

import (
	"cmp"
	"errors"
	"fmt"
	"log/slog"
	"net/netip"
	"strings"
	"sync/atomic"
	"time"

	"parlor/backend/api/keys"
	"parlor/backend/api/meter"
	"parlor/backend/api/oauth"
	"parlor/backend/fault"
	"parlor/backend/library"
	"parlor/backend/room"
	"parlor/backend/store"
)

// Service is safe for concurrent use.
type Service struct {
	Keys  keys.Ring
	OAuth *oauth.Server
	Meter *meter.Meter

	store   *store.Store
	library *library.Library
	hub     *room.Hub
	bounds  atomic.Pointer[Bounds]
}

// Open returns the service of a store.
func Open(data *store.Store, shelf *library.Library, hub *room.Hub, now func() time.Time) (*Service, error) {
	s := &Service{Keys: keys.Ring{Store: data, Now: now}, store: data, library: shelf, hub: hub}
	s.OAuth = &oauth.Server{Store: data, Keys: s.Keys, Now: now}
	if shelf.Web != nil {
		s.OAuth.Fetch = shelf.Web.GetExactly
	}
	var err error
	s.Meter, err = meter.Open(data, now)
	return s, cmp.Or(err, s.loadBounds())
}

// Close saves the log and the counters.
func (s *Service) Close() { s.Meter.Save() }

// Caller is a script or an assistant.
type Caller struct {
	Scope keys.Scope
	// Name is that of its key, or what the app calls itself. Credential is the id of that key or connection.
	Name, Credential string
	From             netip.Addr
}

// ErrNoCredential is returned for a call that brings none.
var ErrNoCredential = fault.New(fault.Unknown, "Send an API key in the Authorization header. Parlor makes them, under "+
	"Assistants.")

// Identify reads an Authorization header. A credential that is known and refused is logged.
func (s *Service) Identify(scope keys.Scope, header string, from netip.Addr, what string) (Caller, error) {
	scheme, secret, _ := strings.Cut(strings.TrimSpace(header), " ")
	scheme, secret = strings.ToLower(scheme), strings.TrimSpace(secret)
	caller := Caller{Scope: scope, From: from}
	var key keys.Key
	var err error
	switch {
	case secret == "" || (scheme != "bearer" && scheme != "apikey"):
		return caller, ErrNoCredential
	case scope == keys.AI && scheme == "bearer" && !strings.HasPrefix(secret, keys.Prefix):
		var connection store.Connection
		connection, err = s.OAuth.Verify(secret)
		if caller.Name, caller.Credential = connection.Name, connection.ID; err != nil || connection.Key == "" {
			return caller, err
		}
		key, err = s.Keys.Get(connection.Key)
	case scope == keys.API && !strings.HasPrefix(secret, keys.Prefix):
		return caller, fault.New(fault.Unknown, "The games API takes only API keys, which start with %s.", keys.Prefix)
	default:
		key, err = s.Keys.Find(secret)
		caller.Name, caller.Credential = key.Name, key.ID
	}
	if err != nil {
		return caller, err
	}
	if err = key.Admit(scope, from); err != nil {
		s.log(caller, Call{What: what}, err)
	}
	return caller, err
}

// Call is one thing that a caller asks for.
type Call struct {
	What string
	// Document is the one that it is about. The work may fill it in.
	Document string
	// Besides is a tighter counter that it spends too, if any.
	Besides meter.Counter
}

// Counters are those that a call spends. A script and an assistant share none.
func (c Caller) Counters(call Call) []meter.Counter {
	if c.Scope == keys.API {
		return []meter.Counter{meter.APIMinute, meter.APIDay, meter.APIMonth}
	}
	return []meter.Counter{meter.AIMinute, meter.AIDay, meter.AIMonth, call.Besides}
}

// Do does the work of a call if the allowances have room, counts it if it succeeds, and logs it either way.
func (s *Service) Do(caller Caller, call *Call, work func() error) error {
	err := s.Meter.Spend(caller.Counters(*call), work)
	if fault.Is(err, fault.Internal) {
		slog.Error("a call failed", "call", call.What, "error", err)
	}
	s.log(caller, *call, err)
	return err
}

func (s *Service) log(caller Caller, call Call, err error) {
	line := store.Call{
		Channel: string(caller.Scope), Credential: caller.Credential, Caller: caller.Name, Address: caller.From.String(),
		What: fmt.Sprintf("%.100s", call.What), Document: fmt.Sprintf("%.100s", call.Document),
	}
	if err != nil {
		line.Refusal = fmt.Sprintf("%.300s", fault.Of(err).Message)
	}
	s.Meter.Log(line)
}

// Record puts in the log something that the owner has done to a key or a connection.
func (s *Service) Record(what, name string, from netip.Addr) {
	s.log(Caller{Scope: "owner", Name: "You", From: from}, Call{What: what + " " + name}, nil)
}

var (
	errNoGame = fault.New(fault.NotFound, "There is no such game.")
	errHidden = fault.New(fault.NotFound, "There is no such game among those that are open to assistants. "+
		"Only Parlor's owner can open one, with Access in its menu.")
	errClosed = fault.New(fault.Forbidden, "This game's API access is off. Switch it on with Access in its menu.")
)

func (c Caller) reaches(opening store.Opening) bool {
	return (c.Scope == keys.API && opening.API) || (c.Scope == keys.AI && opening.AI)
}

// reach refuses a document that is closed to the caller. For an assistant, such a one does not exist.
func (s *Service) reach(caller Caller, id string) (store.Opening, error) {
	opening, err := s.store.Opening(id)
	switch missing := errors.Is(err, store.ErrNotFound); {
	case caller.reaches(opening), err != nil && !missing:
		return opening, err
	case caller.Scope == keys.AI:
		return opening, errHidden
	case missing:
		return opening, errNoGame
	}
	return opening, errClosed
}
