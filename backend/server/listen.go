package server

import (
	"context"
	"errors"
	"io/fs"
	"log/slog"
	"net"
	"net/http"
	"net/netip"
	"slices"
	"strconv"

	"parlor/backend/fault"
	"parlor/backend/store"
)

const (
	firstPort  = 7070
	portsToTry = 20

	webPort, lowestPort, highestPort = 80, 1024, 65535
)

// badPorts are those from 1024 up that the Fetch standard has browsers refuse.
var badPorts = []int{
	1719, 1720, 1723, 2049, 3659, 4045, 4190, 5060, 5061, 6000, 6566, 6665, 6666, 6667, 6668, 6669, 6679, 6697, 10080,
}

// listen keeps the port stable, because phones and TVs find their way back by it, and takes the next if it is busy.
// An address that the user gave is taken as it is.
func (s *Server) listen(data *store.Store) (net.Listener, error) {
	if s.config.Addr != "" {
		return new(net.ListenConfig).Listen(context.Background(), "tcp", s.config.Addr)
	}
	return listenFrom(data, s.host, firstPort)
}

func listenFrom(data *store.Store, host string, first int) (listener net.Listener, err error) {
	usual := first
	if err := data.Setting(store.PortSetting, &usual); err != nil {
		return nil, err
	}
	// All near the host's choice may be out of reach, and only a Parlor that starts lets them choose again.
	for _, from := range []int{usual, first} {
		for port := from; port < from+portsToTry; port++ {
			if listener, err = listenUsable(host, port); err != nil {
				continue
			}
			if port != usual && data.SaveSetting(store.PortSetting, port) != nil {
				slog.Warn("the port will not be remembered", "port", port)
			}
			return listener, nil
		}
	}
	return nil, fault.New(fault.Unavailable, "There is no free port from %d to %d. "+
		"Close the programs that use them, or restart the computer.", usual, usual+portsToTry-1)
}

func listenUsable(host string, port int) (net.Listener, error) {
	if port != webPort && (port < lowestPort || port > highestPort) {
		return nil, fault.New(fault.Invalid, "A port is a number from %d to %d, or %d.", lowestPort, highestPort, webPort)
	}
	if slices.Contains(badPorts, port) {
		return nil, fault.New(fault.Invalid, "Browsers refuse to use port %d. Choose another.", port)
	}
	listener, err := new(net.ListenConfig).Listen(context.Background(), "tcp", net.JoinHostPort(host, strconv.Itoa(port)))
	if errors.Is(err, fs.ErrPermission) {
		return nil, fault.New(fault.Invalid, "This computer does not let Parlor use port %d. Choose another.", port)
	} else if err != nil {
		return nil, fault.New(fault.Taken, "Another program is using port %d. Choose another.", port)
	}
	return listener, nil
}

// listenAlso has the server answer on one more port.
func (s *Server) listenAlso(port int) error {
	if s.http[port] != nil {
		return nil
	}
	listener, err := listenUsable(s.host, port)
	if err == nil {
		s.answer(listener)
	}
	return err
}

func (s *Server) answer(listener net.Listener) {
	toSite := func(w http.ResponseWriter, r *http.Request) { s.site.Load().handler.ServeHTTP(w, r) }
	s.http[int(addressOf(listener).Port())] = serveHTTP(listener, http.HandlerFunc(toSite))
}

func addressOf(listener net.Listener) netip.AddrPort {
	address, _ := listener.Addr().(*net.TCPAddr) // Parlor listens on nothing else.
	return address.AddrPort()
}
