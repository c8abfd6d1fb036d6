package server

import (
	"encoding/json"
	"net/http"
	"strings"

	"parlor/backend/api"
	"parlor/backend/api/keys"
)

type object = map[string]any

// assistant speaks MCP by hand, in the newest revision, so that a test sees what is on the wire.
type assistant struct{ *device }

func (p *party) assistant() assistant {
	return p.assistantWith(p.newKey(keys.Terms{Name: "Muse", Scopes: []keys.Scope{keys.AI}}).Secret)
}

func (p *party) assistantWith(token string) assistant {
	return assistant{p.holder("an assistant", token)}
}

func header(name, value string) func(*http.Request) {
	return func(r *http.Request) { r.Header.Set(name, value) }
}

func (a assistant) send(message any, changes ...func(*http.Request)) response {
	a.t.Helper()
	return a.request("POST /api/mcp/", message, append(changes, header("Content-Type", "application/json"))...)
}

func (a assistant) post(method string, params object, changes ...func(*http.Request)) response {
	a.t.Helper()
	return a.postIn("2026-07-28", method, params, changes...)
}

func (a assistant) postIn(revision, method string, params object, changes ...func(*http.Request)) response {
	a.t.Helper()
	mirrored := []func(*http.Request){header("MCP-Protocol-Version", revision), header("Mcp-Method", method)}
	all := object{"_meta": object{
		"io.modelcontextprotocol/protocolVersion": revision, "io.modelcontextprotocol/clientCapabilities": object{},
	}}
	for field, value := range params {
		if all[field] = value; field == "name" || field == "uri" {
			mirrored = append(mirrored, header("Mcp-Name", value.(string)))
		}
	}
	return a.send(object{"jsonrpc": "2.0", "id": 1, "method": method, "params": all}, append(mirrored, changes...)...)
}

func resultOf[T any](a assistant, got response) T {
	a.t.Helper()
	got.wantRefusal(a.t, http.StatusOK, `"result"`)
	var answer struct{ Result T }
	must(a.t, json.Unmarshal(got.body, &answer))
	return answer.Result
}

// told has the fields of every tool's answer.
type told struct {
	api.Saved
	Definition json.RawMessage
	Pictures   []string
	Games      []api.Summary
	Stage      api.Stage
	Calls      []api.Deed
	Text       string
	Allowance  api.Left
}

type toolResult struct {
	IsError           bool
	Content           []struct{ Text string }
	StructuredContent told
}

func (a assistant) use(tool string, arguments any) response {
	a.t.Helper()
	return a.post("tools/call", object{"name": tool, "arguments": arguments})
}

func (a assistant) must(tool string, arguments any) told {
	a.t.Helper()
	result := resultOf[toolResult](a, a.use(tool, arguments))
	if result.IsError {
		a.t.Fatalf("%s: %s", tool, result.Content[0].Text)
	}
	return result.StructuredContent
}

// wantRefused wants an answer that a model can read.
func (a assistant) wantRefused(tool string, arguments any, words string) {
	a.t.Helper()
	result := resultOf[toolResult](a, a.use(tool, arguments))
	if !result.IsError || !strings.Contains(result.Content[0].Text, words) {
		a.t.Fatalf("%s: got %+v, want a refusal with %q", tool, result.Content, words)
	}
}

func defined(definition string) object { return object{"definition": json.RawMessage(definition)} }

func edit(id, op, path string, value any) object {
	return object{"id": id, "edits": []object{{"op": op, "path": path, "value": value}}}
}
