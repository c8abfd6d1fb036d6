package server

import (
	"errors"
	"log/slog"
	"net"
	"net/http"

	"parlor/backend/web"
)

// serveHTTP answers on the listener until the server that it returns is closed.
func serveHTTP(listener net.Listener, handler http.Handler) *http.Server {
	server, listener := web.NewServer(listener, handler)
	go func() {
		if err := server.Serve(listener); !errors.Is(err, http.ErrServerClosed) {
			slog.Error("the server stopped", "error", err)
		}
	}()
	return server
}
