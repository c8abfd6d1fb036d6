package server

import (
	"errors"
	"log/slog"
	"net"
	"net/http"
	"time"
)

// serveHTTP answers on the listener until the server that it returns is closed.
func serveHTTP(listener net.Listener, handler http.Handler) *http.Server {
	server := &http.Server{Handler: handler, ReadHeaderTimeout: 10 * time.Second, IdleTimeout: time.Minute}
	go func() {
		if err := server.Serve(listener); !errors.Is(err, http.ErrServerClosed) {
			slog.Error("the server stopped", "error", err)
		}
	}()
	return server
}
