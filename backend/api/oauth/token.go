package oauth

import (
	"cmp"
	"context"
	"crypto/rand"
	"errors"
	"regexp"
	"time"

	"golang.org/x/oauth2"

	"parlor/backend/access"
	"parlor/backend/store"
)

// The grants.
const (
	byCode        = "authorization_code"
	byRefresh     = "refresh_token"
	byCredentials = "client_credentials"
)

// The kinds of token, as they are stored.
const codeToken, accessToken, refreshToken = "code", "access", "refresh"

const (
	connectionLife = 365 * 24 * time.Hour
	// retryGrace is how long a refresh token may come back from an app that only asked twice.
	retryGrace = time.Minute
)

var (
	lives    = map[string]time.Duration{codeToken: time.Minute, accessToken: time.Hour, refreshToken: 30 * 24 * time.Hour}
	verifier = regexp.MustCompile(`^[\w.~-]{43,128}$`)
)

// Tokens are the answer of the token endpoint.
type Tokens struct {
	Access    string `json:"access_token"`
	Type      string `json:"token_type"`
	ExpiresIn int64  `json:"expires_in"`
	Refresh   string `json:"refresh_token,omitzero"`
	Scope     string `json:"scope"`
}

// mint makes no token that outlasts its connection.
func (s *Server) mint(c store.Connection, kind string) (string, store.Token) {
	secret := rand.Text()
	ends := min(s.Now().Add(lives[kind]).UnixMilli(), c.CreatedAt+connectionLife.Milliseconds())
	return secret, store.Token{Hash: access.Hash(secret), Connection: c.ID, Kind: kind, ExpiresAt: ends}
}

func (s *Server) mintAccess(c store.Connection) (Tokens, store.Token) {
	began := s.Now().UnixMilli()
	secret, row := s.mint(c, accessToken)
	return Tokens{Access: secret, Type: "Bearer", ExpiresIn: (row.ExpiresAt - began) / 1000, Scope: scope}, row
}

// Token is the token endpoint.
func (s *Server) Token(ctx context.Context, p Post) (Tokens, error) {
	grant := p.Form.Get("grant_type")
	if grant == "" {
		return Tokens{}, refuse(invalidRequest, "The form needs a grant_type.")
	} else if grant != byCode && grant != byRefresh && grant != byCredentials {
		return Tokens{}, refuse("unsupported_grant_type", "The grants are %s, %s and %s.", byCode, byRefresh, byCredentials)
	}
	c, err := s.authenticate(ctx, p)
	if err != nil {
		return Tokens{}, err
	}
	if refusal := checkResources(p.Issuer, p.Form["resource"]); refusal != nil {
		return Tokens{}, refusal
	}
	s.mu.Lock()
	defer s.mu.Unlock()
	switch grant {
	case byCode:
		return s.exchange(c, p, codeToken, p.Form.Get("code"))
	case byRefresh:
		return s.exchange(c, p, refreshToken, p.Form.Get("refresh_token"))
	}
	if c.Method != byKey {
		return Tokens{}, refuse("unauthorized_client", "Only an API key can sign in without a person.")
	}
	own := store.Connection{
		ID: rand.Text(), Client: c.id, Key: c.id, Name: c.Name, Method: byKey, CreatedAt: s.Now().UnixMilli(),
	}
	tokens, row := s.mintAccess(own)
	return tokens, s.Store.Connect(own, row)
}

// exchange spends a code or a refresh token. One that comes back was held by two parties, and nobody can tell which of
// them should not have: that ends the connection.
func (s *Server) exchange(c client, p Post, kind, secret string) (Tokens, error) {
	token, connection, err := s.Store.Token(access.Hash(secret), kind)
	now, noun := s.Now().UnixMilli(), map[string]string{codeToken: "code", refreshToken: "refresh token"}[kind]
	switch {
	case errors.Is(err, store.ErrNotFound) || (err == nil && connection.Client != c.id):
		return Tokens{}, refuse(invalidGrant, "This client was given no such %s, or has been disconnected.", noun)
	case err != nil:
		return Tokens{}, err
	case connection.Method != c.Method:
		return Tokens{}, refuse(invalidClient, "This client was allowed with the method %s.", connection.Method)
	case token.SpentAt != 0 && kind == refreshToken && now-token.SpentAt <= retryGrace.Milliseconds():
		return Tokens{}, refuse(invalidGrant, "This refresh token has just been exchanged. Use the new one.")
	case token.SpentAt != 0:
		ended := refuse(invalidGrant, "This %s has been used before, so the connection is ended.", noun)
		return Tokens{}, cmp.Or(s.Store.Disconnect(connection.ID), error(ended))
	case token.ExpiresAt <= now:
		return Tokens{}, refuse(invalidGrant, "This %s has expired.", noun)
	}
	if kind == codeToken {
		given := p.Form.Get("code_verifier")
		if !verifier.MatchString(given) || oauth2.S256ChallengeFromVerifier(given) != connection.Challenge {
			return Tokens{}, refuse(invalidGrant, "The code_verifier does not answer the challenge.")
		} else if cmp.Or(p.Form.Get("redirect_uri"), connection.Redirect) != connection.Redirect {
			return Tokens{}, refuse(invalidGrant, "The code was sent to another redirect address.")
		}
	}
	tokens, forAccess := s.mintAccess(connection)
	next, forRefresh := s.mint(connection, refreshToken)
	tokens.Refresh = next
	return tokens, s.Store.Exchange(token.Hash, now, forAccess, forRefresh)
}

// Revoke ends the connection of a token that a client gives up (RFC 7009). One that is not its own is no error.
func (s *Server) Revoke(ctx context.Context, p Post) error {
	c, err := s.authenticate(ctx, p)
	if err != nil {
		return err
	}
	for _, kind := range []string{accessToken, refreshToken} {
		_, connection, err := s.Store.Token(access.Hash(p.Form.Get("token")), kind)
		if err == nil && connection.Client == c.id {
			return s.Store.Disconnect(connection.ID)
		} else if err != nil && !errors.Is(err, store.ErrNotFound) {
			return err
		}
	}
	return nil
}
