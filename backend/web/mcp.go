package web

import (
	"cmp"
	"errors"
	"fmt"

	"parlor/backend/api"
	"parlor/backend/api/keys"
	"parlor/backend/api/oauth"
	"parlor/backend/engine"
	"parlor/backend/fault"
	"parlor/backend/mcp"
)

func (s *Site) serveMCP(c *call) (any, error) {
	if caller, err := s.assistant(c); err != nil {
		c.w.Header().Set("WWW-Authenticate", s.challenge(c, err))
		mcp.Refuse(c.w, err)
	} else {
		s.MCP.Serve(c.w, steady(c.w, c.Request), caller)
	}
	return served{}, nil
}

func (s *Site) assistant(c *call) (api.Caller, error) {
	if !s.isLocal(c.Request) {
		return s.API.Identify(keys.AI, c.Header.Get("Authorization"), c.from(), "MCP")
	}
	name := fmt.Sprintf("%.60s", engine.CleanText(c.URL.Query().Get(mcp.NameQuery)))
	return api.Caller{Scope: keys.AI, Name: cmp.Or(name, "An assistant"), From: c.from()}, nil
}

// challenge tells a client where to sign in, and what was wrong with what it brought.
func (s *Site) challenge(c *call, refusal error) string {
	challenge := fmt.Sprintf(`Bearer resource_metadata=%q, scope=%q`, s.origin(c)+oauth.ResourcePath+c.URL.Path, keys.AI)
	switch {
	case errors.Is(refusal, api.ErrNoCredential):
		return challenge
	case fault.Is(refusal, fault.Forbidden):
		return challenge + `, error="insufficient_scope"`
	}
	return challenge + `, error="invalid_token"`
}
