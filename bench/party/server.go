// Package party drives the real binary over loopback, as a host, a TV and phones would.
package party

import (
	"bytes"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"net/http"
	"net/url"
	"os"
	"os/exec"
	"strings"

	"parlor/backend/fault"
	"parlor/backend/games/quiz"
	"parlor/backend/web"
)

// A server listens on loopback, and tells guests a name that only the benchmark's browser can resolve.
const address, hostName = "127.0.0.1", "party.test"

// Loopback are the flags for that.
var Loopback = []string{"--addr", address + ":0", "--advertise", hostName}

// Server is a server in a process of its own.
type Server struct {
	URL string `json:"url"`
	// HostURL is the owner's one-time link.
	HostURL string `json:"hostUrl"`

	process *exec.Cmd
	input   io.Writer
	output  *json.Decoder
	owner   string
}

// Spawn runs a program that announces itself as `parlor serve --json` does.
func Spawn(program string, args ...string) (*Server, error) {
	s := &Server{process: exec.Command(program, args...)}
	s.process.Stderr = os.Stderr
	announcement, err := s.process.StdoutPipe()
	if err != nil {
		return nil, err
	}
	s.output = json.NewDecoder(announcement)
	if s.input, err = s.process.StdinPipe(); err != nil {
		return nil, err
	}
	if err := s.process.Start(); err != nil {
		return nil, err
	}
	if err := s.output.Decode(s); err != nil {
		s.Stop()
		return nil, fmt.Errorf("%s did not start: %w", program, err)
	}
	return s, nil
}

// Serve runs Parlor on a data folder, and signs in as its owner.
func Serve(binary, data string) (*Server, error) {
	s, err := Spawn(binary, append([]string{"serve", "--json", "--data", data}, Loopback...)...)
	if err != nil {
		return nil, err
	}
	s.URL = strings.Replace(s.URL, hostName, address, 1)
	_, secret, _ := strings.Cut(s.HostURL, "#link=")
	pass, err := Ask[web.Pass](s, "POST /api/session", web.Key{Secret: secret})
	if err != nil {
		s.Stop()
		return nil, err
	}
	s.owner = pass.Token
	return s, nil
}

// Stop kills the process. Whatever it has acknowledged is on disk.
func (s *Server) Stop() {
	_ = s.process.Process.Kill()
	_ = s.process.Wait() // It reports the kill.
}

var client = http.Client{Timeout: patience}

// Offer drops a file on a server where no other waits, and returns its id and preview.
func (s *Server) Offer(name string, data []byte) (string, quiz.Preview, error) {
	offers, err := Ask[[]struct {
		ID, Problem string
		Preview     quiz.Preview
	}](s, "POST /api/imports?name="+url.QueryEscape(name), data)
	if err != nil {
		return "", quiz.Preview{}, err
	}
	if offers[0].Problem != "" {
		err = errors.New(offers[0].Problem)
	}
	return offers[0].ID, offers[0].Preview, err
}

// Accept imports a file that waits.
func (s *Server) Accept(id, name string) error {
	_, err := Ask[any](s, "POST /api/imports/"+id, web.Naming{Name: name})
	return err
}

// Search returns the library's answer to a query, as it was sent.
func (s *Server) Search(query string) (json.RawMessage, error) {
	return Ask[json.RawMessage](s, "GET /api/library?q="+url.QueryEscape(query), nil)
}

// OwnerToken lets a browser in as the owner, whose one-time link is spent.
func (s *Server) OwnerToken() string { return s.owner }

// Ask calls a route, such as "GET /api/me", as the owner. Bytes go as they are, and any other body as JSON.
func Ask[T any](s *Server, route string, body any) (answer T, err error) {
	method, path, _ := strings.Cut(route, " ")
	encoded, raw := body.([]byte)
	if !raw {
		if encoded, err = json.Marshal(body); err != nil {
			return answer, err
		}
	}
	request, err := http.NewRequest(method, s.URL+path, bytes.NewReader(encoded))
	if err != nil {
		return answer, err
	}
	request.Header.Set("Authorization", "Bearer "+s.owner)
	response, err := client.Do(request)
	if err != nil {
		return answer, err
	}
	defer response.Body.Close()
	if response.StatusCode != http.StatusOK {
		var refusal fault.Error
		unread := json.NewDecoder(response.Body).Decode(&refusal)
		return answer, errors.Join(fmt.Errorf("%s: %s: %s", route, response.Status, refusal.Message), unread)
	}
	err = json.NewDecoder(response.Body).Decode(&answer)
	return answer, err
}
