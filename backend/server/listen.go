package server

import (
	"context"
	"errors"
	"fmt"
	"net"
	"strconv"

	"parlor/backend/store"
)

const (
	firstPort   = 7070
	portsToTry  = 20
	portSetting = "port"
)

// listen keeps the port stable, because phones and TVs find their way back by it, and takes the next if it is busy.
// An address that the user gave is taken as it is.
func listen(data *store.Store, addr string) (net.Listener, error) {
	if addr != "" {
		return new(net.ListenConfig).Listen(context.Background(), "tcp", addr)
	}
	return listenFrom(data, "", firstPort)
}

func listenFrom(data *store.Store, host string, usual int) (listener net.Listener, err error) {
	if err := data.Setting(portSetting, &usual); err != nil {
		return nil, err
	}
	for port := usual; port < usual+portsToTry; port++ {
		if listener, err = listen(data, net.JoinHostPort(host, strconv.Itoa(port))); err != nil {
			continue
		}
		if port != usual {
			if err := data.SaveSetting(portSetting, port); err != nil {
				return nil, errors.Join(err, listener.Close())
			}
		}
		return listener, nil
	}
	return nil, fmt.Errorf("no free port from %d to %d: %w", usual, usual+portsToTry-1, err)
}
