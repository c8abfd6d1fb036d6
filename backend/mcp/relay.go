package mcp

import (
	"cmp"
	"context"
	"encoding/json"
	"errors"
	"io"
	"net/http"
	"net/url"

	"github.com/modelcontextprotocol/go-sdk/jsonrpc"
	sdk "github.com/modelcontextprotocol/go-sdk/mcp"

	"parlor/backend/api/oauth"
	"parlor/backend/fault"
)

// Post sends JSON to a path of the Parlor whose data it is, and returns the answer.
type Post func(ctx context.Context, path string, body any) (status int, answer []byte, err error)

// NameQuery is where a relay puts what its assistant calls itself.
const NameQuery = "assistant"

// Relay serves one assistant until its input ends. It posts each call by itself, so that Parlor may be started and
// stopped meanwhile.
func Relay(ctx context.Context, about About, in io.Reader, out io.Writer, post Post) error {
	err := newServer(about, relay(post)).Run(ctx, &sdk.IOTransport{Reader: io.NopCloser(in), Writer: nopCloser{out}})
	if errors.Is(err, io.EOF) || errors.Is(err, context.Canceled) {
		return nil
	}
	return err
}

type nopCloser struct{ io.Writer }

func (nopCloser) Close() error { return nil }

type relay Post

func (r relay) call(ctx context.Context, t tool, request *sdk.CallToolRequest) (*sdk.CallToolResult, error) {
	params, result := sdk.CallToolParamsRaw{Name: t.name, Arguments: request.Params.Arguments}, &sdk.CallToolResult{}
	err := r.forward(ctx, request.Session, "tools/call", params, result)
	if _, answered := errors.AsType[*jsonrpc.Error](err); err != nil && !answered {
		return failed(fault.New(fault.Unavailable, "%v", err)), nil
	}
	return result, err
}

func (r relay) read(ctx context.Context, of resource, in *sdk.ReadResourceRequest) (*sdk.ReadResourceResult, error) {
	result := &sdk.ReadResourceResult{}
	return result, r.forward(ctx, in.Session, "resources/read", sdk.ReadResourceParams{URI: of.URI}, result)
}

func (r relay) forward(ctx context.Context, from *sdk.ServerSession, method string, params, result any) error {
	path := oauth.MCPPath
	if hello := from.InitializeParams(); hello != nil && hello.ClientInfo != nil {
		path += "?" + url.Values{NameQuery: {cmp.Or(hello.ClientInfo.Title, hello.ClientInfo.Name)}}.Encode()
	}
	status, body, err := r(ctx, path, map[string]any{"jsonrpc": "2.0", "id": 1, "method": method, "params": params})
	if err != nil {
		return err
	}
	answer := struct {
		Result any
		Error  *jsonrpc.Error
	}{Result: result}
	switch err := json.Unmarshal(body, &answer); {
	case status == http.StatusRequestEntityTooLarge:
		return fault.New(fault.TooLarge, "A call holds at most %d MB.", MaxRequest>>20)
	case answer.Error != nil:
		return answer.Error
	case err != nil || status != http.StatusOK:
		return fault.New(fault.Unavailable, "Parlor answered %d: %.200s", status, body)
	}
	return nil
}
