package oauth

import (
	"cmp"
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"net/url"
	"path"
	"slices"
	"strings"

	"github.com/go-jose/go-jose/v4"

	"parlor/backend/api/keys"
	"parlor/backend/api/redirect"
	"parlor/backend/engine"
	"parlor/backend/store"
)

// The ways in which a client proves itself.
const (
	byBasic     = "client_secret_basic"
	byPost      = "client_secret_post"
	bySignature = "private_key_jwt"
	byNothing   = "none"
	// byKey is either of the first two. A key declares nothing.
	byKey = "key"
)

var methods = []string{byBasic, byPost, bySignature, byNothing}

// Claims are what a client says of itself, in the terms of RFC 7591.
type Claims struct {
	Name      string              `json:"client_name,omitzero"`
	Redirects []string            `json:"redirect_uris"`
	Method    string              `json:"token_endpoint_auth_method"`
	JWKS      *jose.JSONWebKeySet `json:"jwks,omitzero"`
	JWKSURI   string              `json:"jwks_uri,omitzero"`
}

type client struct {
	id string
	Claims
	// hash is that of a registered client's secret.
	hash string
	// key is set for a client that is one.
	key keys.Key
}

var errNoClient = refuse(invalidClient, "Parlor does not know this client.")

// findClient tells the three kinds apart by the shape of their id.
func (s *Server) findClient(ctx context.Context, id string) (found client, err error) {
	switch {
	case strings.HasPrefix(id, "https://"):
		return s.fetchClient(ctx, id)
	case strings.HasPrefix(id, keys.IDPrefix):
		found.key, err = s.Keys.Get(id)
		found.Claims = Claims{Name: found.key.Name, Redirects: found.key.Redirects, Method: byKey}
	default:
		found, err = s.registered(id)
	}
	if found.id = id; errors.Is(err, store.ErrNotFound) {
		err = errNoClient
	}
	return found, err
}

// fetchClient reads a Client ID Metadata Document.
func (s *Server) fetchClient(ctx context.Context, id string) (client, error) {
	at, err := url.Parse(id)
	if err != nil || at.User != nil || strings.Contains(id, "#") || len(at.Path) < 2 ||
		path.Clean(at.Path) != strings.TrimSuffix(at.Path, "/") {
		return client{}, refuse(invalidClient, "A client ID that is an address has a plain path, and no user or fragment.")
	}
	var document struct {
		Claims
		ID     string `json:"client_id"`
		Secret string `json:"client_secret"`
	}
	if err := s.fetchJSON(ctx, id, &document); err != nil {
		return client{}, err
	}
	switch refusal := document.check(); {
	case document.ID != id:
		return client{}, refuse(invalidClient, "The client's document does not name its own address as the client_id.")
	case document.Secret != "" || document.Method == byBasic || document.Method == byPost:
		return client{}, refuse(invalidClient, "A client that has a document cannot have a shared secret.")
	case refusal != nil:
		return client{}, refuse(invalidClient, "The client's document is wrong. %s", refusal.Description)
	}
	return client{id: id, Claims: document.Claims}, nil
}

// check fills in what was left out.
func (c *Claims) check() *Error {
	const wrong = "invalid_client_metadata"
	c.Name, c.Method = fmt.Sprintf("%.60s", engine.CleanText(c.Name)), cmp.Or(c.Method, byNothing)
	hasKeys := c.JWKS != nil && len(c.JWKS.Keys) > 0
	switch err := redirect.Check(c.Redirects); {
	case len(c.Redirects) == 0:
		return refuse("invalid_redirect_uri", "A client needs redirect_uris.")
	case err != nil:
		return refuse("invalid_redirect_uri", "%v", err)
	case !slices.Contains(methods, c.Method):
		return refuse(wrong, "The token_endpoint_auth_method is one of %s.", strings.Join(methods, ", "))
	case c.Method == bySignature && hasKeys == (c.JWKSURI != ""):
		return refuse(wrong, "A client that signs brings its keys in either jwks or jwks_uri.")
	case c.JWKSURI != "" && !strings.HasPrefix(c.JWKSURI, "https://"):
		return refuse(wrong, "The jwks_uri must be https.")
	case hasKeys && slices.ContainsFunc(c.JWKS.Keys, func(key jose.JSONWebKey) bool { return !key.IsPublic() }):
		return refuse(wrong, "The jwks may hold only public keys.")
	}
	return nil
}

func (s *Server) registered(id string) (client, error) {
	row, err := s.Store.Client(id)
	if err != nil {
		return client{}, err
	}
	if !row.Approved && row.CreatedAt <= s.Now().Add(-unapprovedLife).UnixMilli() {
		return client{}, errNoClient
	}
	found := client{hash: row.Hash}
	return found, json.Unmarshal(row.Metadata, &found.Claims)
}
