package server

import (
	"context"
	"errors"
	"fmt"
	"log/slog"
	"net"
	"slices"

	"parlor/backend/fault"
	"parlor/backend/games"
	"parlor/backend/ssh"
	"parlor/backend/web"
)

const terminalsSetting = "ssh"

// ErrSSHAddr is returned by [Start] for a [Config.SSHAddr] at which it cannot listen.
var ErrSSHAddr = errors.New("cannot listen for SSH")

// terminalsSwitch is the host's choice, as it is stored.
type terminalsSwitch struct {
	On   bool `json:"on"`
	Port int  `json:"port"`
}

// terminals is a site's SSH server, or why it has none. It is replaced, and never changed.
type terminals struct {
	server  *ssh.Server
	port    int
	trouble string
}

// openTerminals opens SSH for a new site, if it is to be open. After a failure, the site goes on without.
func (s *Server) openTerminals(now *site) error {
	choice := terminalsSwitch{Port: ssh.DefaultPort}
	err := now.Store.Setting(terminalsSetting, &choice)
	now.terminals.Store(&terminals{port: choice.Port})
	var listener net.Listener
	if err == nil && s.sshAddr != "" {
		if listener, err = new(net.ListenConfig).Listen(context.Background(), "tcp", s.sshAddr); err != nil {
			err = fmt.Errorf("%w at %s (%w)", ErrSSHAddr, s.sshAddr, errors.Unwrap(err))
		} else {
			s.sshAddr = listener.Addr().String() // The next site keeps a port that was picked.
		}
	} else if err == nil && choice.On {
		listener, err = listenUsable(sshHost(now), choice.Port)
	}
	if listener != nil {
		err = now.serveTerminals(listener)
	}
	if err != nil {
		slog.Info("SSH is off", "error", err)
		now.terminals.Store(&terminals{port: choice.Port, trouble: err.Error()})
	}
	return err
}

// sshHost is the interface of the pages, so that a Parlor which is kept to this computer stays so.
func sshHost(now *site) string {
	if bound := now.Network.Listening().Addr(); !bound.IsUnspecified() {
		return bound.String()
	}
	return ""
}

func (s *site) serveTerminals(listener net.Listener) error {
	at := slices.IndexFunc(kinds, func(kind games.Kind) bool { return kind.Terminal != nil })
	server, err := ssh.Serve(listener, s.Hub, *kinds[at].Terminal)
	if err != nil {
		return err
	}
	s.closeTerminals()
	address := addressOf(listener)
	s.terminals.Store(&terminals{server: server, port: int(address.Port())})
	s.Network.SetSSH(&address)
	return nil
}

func (s *site) closeTerminals() {
	if open := s.terminals.Load(); open.server != nil {
		_ = open.server.Close() // It is closed either way.
		s.terminals.Store(&terminals{port: open.port})
		s.Network.SetSSH(nil)
	}
}

// Terminals says how SSH stands.
func (s *Server) Terminals() web.Terminals {
	now := s.site.Load()
	open, place := now.terminals.Load(), now.Network.Place()
	state := web.Terminals{
		Fixed: s.config.SSHAddr != "", Address: place.SSH, Command: place.SSHCommand(), Trouble: open.trouble,
	}
	if state.On, state.Port = open.server != nil, open.port; state.On {
		state.Fingerprint = open.server.Fingerprint()
	}
	return state
}

func (i installation) SwitchTerminals(on bool, port int) error {
	return i.change(func(now *site) error {
		open := now.terminals.Load()
		switch {
		case on == (open.server != nil) && port == open.port && (open.trouble == "" || i.config.SSHAddr != ""):
			return nil
		case i.config.SSHAddr != "":
			return fault.New(fault.Invalid, "SSH was given its address when Parlor was started.")
		case port < lowestPort || port > highestPort:
			return fault.New(fault.Invalid, "A port is a number from %d to %d.", lowestPort, highestPort)
		case on:
			listener, err := listenUsable(sshHost(now), port)
			if err == nil {
				err = now.serveTerminals(listener)
			}
			if err != nil {
				return err
			}
		default:
			now.closeTerminals()
			now.terminals.Store(&terminals{port: port})
		}
		return now.Store.SaveSetting(terminalsSetting, terminalsSwitch{on, port})
	})
}
