package server

import (
	"bytes"
	"encoding/json"
	"io"
	"net/http"
	"reflect"
	"slices"
	"strings"
	"sync"
	"testing"
	"time"
)

// patience only turns a hang into a failure. No test depends on how fast anything is.
const patience = time.Minute

// Connections are not kept, since the server at the other end may be killed.
var browser = &http.Client{Transport: &http.Transport{DisableKeepAlives: true}, Timeout: patience}

// device is a phone, a TV or a host's browser. It keeps every byte that it is sent.
type device struct {
	t          *testing.T
	name, site string
	token      string
	*socket

	mu       sync.Mutex
	received [][]byte
}

func (d *device) record(data []byte) {
	d.mu.Lock()
	defer d.mu.Unlock()
	d.received = append(d.received, data)
}

func (d *device) transcript() [][]byte {
	d.mu.Lock()
	defer d.mu.Unlock()
	return slices.Clone(d.received)
}

type response struct {
	status int
	header http.Header
	body   []byte
}

// request takes a route such as "GET /api/me". The body is sent as JSON, unless it is bytes.
func (d *device) request(route string, body any, changes ...func(*http.Request)) response {
	d.t.Helper()
	data, raw := body.([]byte)
	if !raw && body != nil {
		data = encode(d.t, body)
	}
	method, path, _ := strings.Cut(route, " ")
	request, err := http.NewRequest(method, d.site+path, bytes.NewReader(data))
	must(d.t, err)
	if d.token != "" {
		request.Header.Set("Authorization", "Bearer "+d.token)
	}
	for _, change := range changes {
		change(request)
	}
	answer, err := browser.Do(request)
	must(d.t, err)
	defer answer.Body.Close()
	data, err = io.ReadAll(answer.Body)
	must(d.t, err)
	var header bytes.Buffer
	must(d.t, answer.Header.WriteSubset(&header, map[string]bool{"Date": true}))
	d.record(header.Bytes())
	d.record(data)
	return response{answer.StatusCode, answer.Header, data}
}

// ask is a request that must succeed.
func ask[T any](d *device, route string, body any) (answer T) {
	d.t.Helper()
	got := d.request(route, body)
	if got.status != http.StatusOK {
		d.t.Fatalf("%s by %s: %d %s", route, d.name, got.status, got.body)
	}
	must(d.t, json.Unmarshal(got.body, &answer))
	return answer
}

func encode(t *testing.T, value any) []byte {
	t.Helper()
	encoded, err := json.Marshal(value)
	must(t, err)
	return encoded
}

func must(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

func want[T any](t *testing.T, what string, got, want T) {
	t.Helper()
	if !reflect.DeepEqual(got, want) {
		t.Fatalf("%s: got %+v, want %+v", what, got, want)
	}
}
