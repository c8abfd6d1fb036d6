package mcp

import (
	"bytes"
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"maps"
	"net/http"
	"runtime/debug"
	"strings"
	"sync"

	sdk "github.com/modelcontextprotocol/go-sdk/mcp"

	"parlor/backend/api"
	"parlor/backend/api/meter"
	"parlor/backend/fault"
)

// MaxRequest is the most bytes in a request's body.
const MaxRequest = 1 << 20

// Endpoint serves MCP over HTTP to callers who have been identified. It keeps no session.
type Endpoint struct {
	service *api.Service
	// handler is made on first use: most evenings see no assistant.
	handler func() http.Handler
}

// NewEndpoint returns that of a service.
func NewEndpoint(service *api.Service, about About) *Endpoint {
	e := &Endpoint{service: service}
	e.handler = sync.OnceValue(func() http.Handler {
		server := newServer(about, e)
		return sdk.NewStreamableHTTPHandler(func(*http.Request) *sdk.Server { return server }, &sdk.StreamableHTTPOptions{
			Stateless: true, JSONResponse: true, MaxRequestBodyBytes: MaxRequest,
			// That check would refuse a tunnel. The site checks Host and Origin itself.
			DisableLocalhostProtection: true,
		})
	})
	return e
}

// exchange is one HTTP request. It lets a call that is out of allowance set the status, which the SDK does not.
type exchange struct {
	http.ResponseWriter
	caller api.Caller

	mu     sync.Mutex // A batch's calls run side by side.
	tally  http.Header
	status int
	begun  bool
	plain  bool // the SDK is refusing in plain text
}

type exchangeKey struct{}

// Serve answers one request.
func (e *Endpoint) Serve(w http.ResponseWriter, r *http.Request, caller api.Caller) {
	x := &exchange{ResponseWriter: w, caller: caller, tally: http.Header{}}
	r = r.Clone(context.WithValue(r.Context(), exchangeKey{}, x))
	r.Header.Set("Accept", "application/json, text/event-stream") // The SDK insists on both, though it sends only JSON.
	e.handler().ServeHTTP(x, r)
}

func (x *exchange) WriteHeader(status int) {
	x.mu.Lock()
	defer x.mu.Unlock()
	if x.begun {
		return
	}
	maps.Copy(x.Header(), x.tally)
	if x.plain = strings.HasPrefix(x.Header().Get("Content-Type"), "text/plain"); x.plain {
		x.Header().Set("Content-Type", "application/json")
	}
	if x.begun = true; x.status != 0 {
		status = x.status
	}
	x.ResponseWriter.WriteHeader(status)
}

func (x *exchange) Write(data []byte) (int, error) {
	if x.WriteHeader(http.StatusOK); x.plain {
		return len(data), writeError(x.ResponseWriter, inJSONRPC(strings.TrimSpace(string(data))))
	}
	return x.ResponseWriter.Write(data)
}

// counted does a call's work, and returns its answer as an object, with what is left of the allowance.
func (e *Endpoint) counted(ctx context.Context, call api.Call, work func(errand) (any, error)) ([]byte, error) {
	x, _ := ctx.Value(exchangeKey{}).(*exchange) // Every request comes through Serve.
	var answer any
	err := e.service.Do(x.caller, &call, func() (err error) {
		defer func() {
			if cause := recover(); cause != nil { // The SDK calls from a goroutine of its own, which would end the party.
				err = fmt.Errorf("panic: %v\n%s", cause, debug.Stack())
			}
		}()
		answer, err = work(errand{e.service, x.caller, &call})
		return err
	})
	x.mu.Lock()
	e.service.Tally(x.tally, x.caller, call, err)
	if exhausted(err) {
		x.status = statuses[fault.Of(err).Code]
	}
	x.mu.Unlock()
	if err != nil {
		return nil, err
	}
	if text, plain := answer.(markdown); plain {
		return []byte(text), nil
	}
	left, _ := e.service.Left() // The work is done, and must not be reported as failed.
	return joined(answer, map[string]any{"allowance": left})
}

// joined writes the fields of two objects as one. Tags stay as they are, since a model reads the text.
func joined(first, second any) ([]byte, error) {
	var text bytes.Buffer
	encoder := json.NewEncoder(&text)
	encoder.SetEscapeHTML(false)
	if err := errors.Join(encoder.Encode(first), encoder.Encode(second)); err != nil {
		return nil, err
	}
	return bytes.Replace(bytes.TrimSpace(text.Bytes()), []byte("}\n{"), []byte(","), 1), nil
}

func exhausted(err error) bool {
	_, ok := errors.AsType[*meter.Exhausted](err)
	return ok
}

func (e *Endpoint) call(ctx context.Context, t tool, request *sdk.CallToolRequest) (*sdk.CallToolResult, error) {
	answer, err := e.counted(ctx, api.Call{What: t.name, Besides: t.spends}, func(on errand) (any, error) {
		return t.run(on, request.Params.Arguments)
	})
	switch {
	case exhausted(err):
		return nil, wireError(err)
	case err != nil:
		return failed(err), nil
	}
	return &sdk.CallToolResult{
		Content: []sdk.Content{&sdk.TextContent{Text: string(answer)}}, StructuredContent: json.RawMessage(answer),
	}, nil
}

func (e *Endpoint) read(ctx context.Context, r resource, _ *sdk.ReadResourceRequest) (*sdk.ReadResourceResult, error) {
	answer, err := e.counted(ctx, api.Call{What: r.URI}, r.read)
	if err != nil {
		return nil, wireError(err)
	}
	return &sdk.ReadResourceResult{Contents: []*sdk.ResourceContents{{Text: string(answer)}}}, nil
}
