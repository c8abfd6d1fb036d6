// Package oauth is the authorization server through which an assistant signs in: OAuth 2.1, with the owner approving in
// Parlor. Its tokens open the MCP endpoint and nothing else.
package oauth

import (
	"context"
	"fmt"
	"net/http"
	"strings"
	"sync"
	"time"

	"parlor/backend/access"
	"parlor/backend/api/keys"
	"parlor/backend/store"
)

// The paths of the endpoints, and of what they protect.
const (
	AuthorizePath = "/oauth/authorize"
	TokenPath     = "/oauth/token"
	RegisterPath  = "/oauth/register"
	RevokePath    = "/oauth/revoke"
	ServerPath    = "/.well-known/oauth-authorization-server"
	ResourcePath  = "/.well-known/oauth-protected-resource"
	MCPPath       = "/api/mcp/"
)

// scope is the only one. Whatever else a client asks for, it gets this.
const scope = string(keys.AI)

// Server is safe for concurrent use.
type Server struct {
	Store *store.Store
	Keys  keys.Ring
	Now   func() time.Time
	// Fetch downloads a client's document or keys. It is nil if Parlor may download nothing.
	Fetch func(ctx context.Context, url string) ([]byte, error)

	strangers access.Throttle
	fetched   cache
	// mu is held from reading a request, a token or an assertion to spending it.
	mu       sync.Mutex
	requests []*request
}

// Error is a refusal in the terms of RFC 6749.
type Error struct {
	Code        string `json:"error"`
	Description string `json:"error_description"`
}

func (e *Error) Error() string { return e.Description }

// Status is that of the answer over HTTP.
func (e *Error) Status() int {
	switch e.Code {
	case invalidClient:
		return http.StatusUnauthorized
	case unavailable:
		return http.StatusServiceUnavailable
	}
	return http.StatusBadRequest
}

const (
	invalidRequest = "invalid_request"
	invalidClient  = "invalid_client"
	invalidGrant   = "invalid_grant"
	unavailable    = "temporarily_unavailable"
)

// refuse keeps to the characters that a description may have.
func refuse(code, format string, args ...any) *Error {
	return &Error{code, strings.Map(func(r rune) rune {
		switch {
		case r == '"' || r == '“' || r == '”':
			return '\''
		case r < ' ' || r > '~' || r == '\\':
			return '?'
		}
		return r
	}, fmt.Sprintf(format, args...))}
}

// Metadata describes the server, as RFC 8414 has it. The issuer is the origin at which Parlor was reached.
func Metadata(issuer string) map[string]any {
	return map[string]any{
		"issuer":                 issuer,
		"authorization_endpoint": issuer + AuthorizePath,
		"token_endpoint":         issuer + TokenPath,
		"registration_endpoint":  issuer + RegisterPath,
		"revocation_endpoint":    issuer + RevokePath,

		"scopes_supported":                 []string{scope},
		"response_types_supported":         []string{"code"},
		"response_modes_supported":         []string{"query"},
		"grant_types_supported":            []string{byCode, byRefresh, byCredentials},
		"code_challenge_methods_supported": []string{"S256"},

		"token_endpoint_auth_methods_supported":                 methods,
		"token_endpoint_auth_signing_alg_values_supported":      algorithms,
		"revocation_endpoint_auth_methods_supported":            methods,
		"revocation_endpoint_auth_signing_alg_values_supported": algorithms,

		"authorization_response_iss_parameter_supported": true,
		"client_id_metadata_document_supported":          true,
	}
}

// Resource describes the MCP endpoint at a path, as RFC 9728 has it.
func Resource(issuer, path string) map[string]any {
	return map[string]any{
		"resource": issuer + path, "resource_name": "Parlor", "authorization_servers": []string{issuer},
		"scopes_supported": []string{scope}, "bearer_methods_supported": []string{"header"},
	}
}

// checkResources refuses a request that is meant for another server (RFC 8707).
func checkResources(issuer string, resources []string) *Error {
	for _, resource := range resources {
		if !strings.EqualFold(strings.TrimSuffix(resource, "/")+"/", issuer+MCPPath) &&
			!strings.EqualFold(strings.TrimSuffix(resource, "/"), issuer) {
			return refuse("invalid_target", "The only resource here is %s.", issuer+MCPPath)
		}
	}
	return nil
}
