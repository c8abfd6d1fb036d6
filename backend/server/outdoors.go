package server

import (
	"io"
	"log/slog"
	"net"
	"net/http"
	"path/filepath"

	"parlor/backend/fault"
	"parlor/backend/outdoors"
	"parlor/backend/store"
)

const outdoorsSetting = "outdoors"

// newGateway keeps to the interface of the pages, so that a Parlor which is kept to this computer stays so.
func (s *Server) newGateway(pages net.Listener) *outdoors.Gateway {
	gateway := &outdoors.Gateway{
		Serve:   func(listener net.Listener, handler http.Handler) io.Closer { return serveHTTP(listener, handler) },
		Handler: http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) { s.site.Load().outdoor.ServeHTTP(w, r) }),
		Client:  http.DefaultClient,
	}
	if bound := addressOf(pages).Addr(); !bound.IsUnspecified() {
		gateway.Host = bound.Unmap().String()
	}
	return gateway
}

// goOutdoors takes the way that was open last, so that a hunt outlasts a restart. Only a domain's failure stops Parlor.
func (s *Server) goOutdoors(data *store.Store) error {
	if domain := s.config.Domain; domain.Name != "" {
		domain.Folder = filepath.Join(s.config.Data, "certificates")
		return s.gateway.OpenDomain(domain)
	}
	var choice outdoors.Choice
	err := data.Setting(outdoorsSetting, &choice)
	if err == nil {
		err = s.gateway.Open(choice)
	}
	if err != nil {
		slog.Warn("could not go outdoors again", "error", err)
	}
	return nil
}

// Outdoors says how the way from the internet stands.
func (s *Server) Outdoors() outdoors.State { return s.gateway.State() }

// Needed reports whether the computer should be kept from sleeping.
func (s *Server) Needed() bool { return s.gateway.Public() != "" || s.Playing() }

func (i installation) GoOutdoors(choice outdoors.Choice) error {
	if i.config.Domain.Name != "" {
		return fault.New(fault.Invalid, "Parlor was given its domain when it was started.")
	}
	choice, err := choice.Checked()
	if err != nil {
		return err
	}
	return i.change(func(now *site) error {
		if err := i.gateway.Open(choice); err != nil {
			return err
		}
		return now.Store.SaveSetting(outdoorsSetting, choice)
	})
}
