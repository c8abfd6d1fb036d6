package server

import (
	"bytes"
	"context"
	"crypto/rand"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"log/slog"
	"net/http"
	"os"
	"path/filepath"
	"time"

	"github.com/gofrs/flock"

	"parlor/backend/fault"
	"parlor/backend/mcp"
	"parlor/backend/store"
)

// An errand is a command's call on Parlor. A Parlor that is running takes it. Otherwise one is started for that call
// alone, so that an assistant which stays open all day never keeps the app from starting.

const turnPatience, turnPoll = 30 * time.Second, 10 * time.Millisecond

// address is how a command reaches a server. Whoever can read it could read the database too.
type address struct {
	URL   string `json:"url"`
	Token string `json:"token"`
}

func addressFile(config Config) string { return filepath.Join(config.Data, "running.json") }

func (s *Server) address() address {
	return address{s.site.Load().Network.Local().URL(""), s.localToken}
}

func (s *Server) leaveAddress() {
	encoded, _ := json.Marshal(s.address()) // It is plain data.
	if err := os.WriteFile(addressFile(s.config), encoded, 0o600); err != nil {
		slog.Warn("commands will not find this Parlor", "error", err)
	}
}

// takeTurn is held by a server until it has left its address, and by an errand for as long as it has the data.
func takeTurn(ctx context.Context, config Config) (release func(), err error) {
	if err := os.MkdirAll(config.Data, 0o700); err != nil {
		return nil, fmt.Errorf("create the data folder: %w", err)
	}
	ctx, cancel := context.WithTimeout(ctx, turnPatience)
	defer cancel()
	lock := flock.New(filepath.Join(config.Data, "turn.lock"))
	if _, err := lock.TryLockContext(ctx, turnPoll); errors.Is(err, context.DeadlineExceeded) {
		return nil, ErrRunning
	} else if err != nil {
		return nil, fmt.Errorf("lock the data folder: %w", err)
	}
	return func() { _ = lock.Unlock() }, nil // The system lets go of it at the latest.
}

// Errands returns the means to call on the Parlor of a data folder, whether or not it is running.
func Errands(config Config) mcp.Post {
	config.Addr, config.Offline = "127.0.0.1:0", true
	return func(ctx context.Context, path string, body any) (status int, answer []byte, err error) {
		release, err := takeTurn(ctx, config)
		if err != nil {
			return 0, nil, err
		}
		defer release()
		data, err := store.Open(config.Data)
		if errors.Is(err, ErrRunning) {
			var running address
			stored, _ := os.ReadFile(addressFile(config)) // Without it, what has the data is no server.
			if release(); json.Unmarshal(stored, &running) != nil {
				return 0, nil, errBusy
			}
			return running.post(ctx, path, body)
		} else if err != nil {
			return 0, nil, err
		}
		defer data.Close()
		return runErrand(ctx, config, data, path, body)
	}
}

var errBusy = fault.New(fault.Unavailable, "Parlor has its data open, and does not answer. Try again in a moment.")

func runErrand(ctx context.Context, config Config, data *store.Store, path string, body any) (int, []byte, error) {
	s := &Server{config: config, localToken: rand.Text(), errand: true}
	listener, err := s.listen(data)
	if err != nil {
		return 0, nil, err
	}
	defer listener.Close()
	s.gateway = s.newGateway(listener)
	if err := s.openSite(data, addressOf(listener)); err != nil {
		return 0, nil, err
	}
	defer retire(s.site.Load())
	defer serveHTTP(listener, s.site.Load().handler).Close()
	return s.address().post(ctx, path, body)
}

func (a address) post(ctx context.Context, path string, body any) (int, []byte, error) {
	var encoded bytes.Buffer
	encoder := json.NewEncoder(&encoded)
	encoder.SetEscapeHTML(false) // That would make a call larger than its sender did.
	if err := encoder.Encode(body); err != nil {
		return 0, nil, err
	}
	request, err := http.NewRequestWithContext(ctx, http.MethodPost, a.URL+path, &encoded)
	if err != nil {
		return 0, nil, err
	}
	request.Header = http.Header{"Authorization": {"Bearer " + a.Token}, "Content-Type": {"application/json"}}
	// A transport of its own knows no proxy, which must not see the token.
	response, err := (&http.Transport{DisableKeepAlives: true}).RoundTrip(request)
	if err != nil {
		return 0, nil, errBusy
	}
	defer response.Body.Close()
	answer, err := io.ReadAll(response.Body)
	return response.StatusCode, answer, err
}

// About is what the MCP server says of itself.
func About(config Config) mcp.About { return mcp.About{Version: config.Version, Kinds: kinds} }

// mcpCommand names the data folder, since an assistant may be started with other surroundings.
func mcpCommand(config Config) []string {
	program, _ := os.Executable() // The host can fill in what is missing.
	data, _ := filepath.Abs(config.Data)
	return []string{program, "mcp", "--data", data}
}
