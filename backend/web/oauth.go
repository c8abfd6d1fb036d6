package web

import (
	"cmp"
	"errors"
	"io"
	"net/http"
	"net/url"
	"strings"

	"parlor/backend/api/oauth"
	"parlor/backend/fault"
)

const maxOAuthBody = 32 << 10

// Awaiting is from the page that an app has opened. GiveUp withdraws the request.
type Awaiting struct {
	Secret string `json:"secret"`
	GiveUp bool   `json:"giveUp,omitzero"`
}

// inOAuth answers in the terms of RFC 6749.
func inOAuth(status int, serve func(*Site, *call) (any, error)) func(*Site, *call) (any, error) {
	return func(s *Site, c *call) (any, error) {
		c.Body = http.MaxBytesReader(c.w, c.Body, maxOAuthBody)
		answer, err := serve(s, c)
		refusal, own := errors.AsType[*oauth.Error](err)
		switch {
		case own:
			if _, _, basic := c.BasicAuth(); basic && refusal.Status() == http.StatusUnauthorized {
				c.w.Header().Set("WWW-Authenticate", `Basic realm="Parlor"`)
			}
			writeJSON(c.w, refusal.Status(), refusal)
		case fault.Is(err, fault.Throttled):
			writeJSON(c.w, http.StatusTooManyRequests, oauth.Error{Code: "too_many_requests", Description: err.Error()})
		case err != nil:
			return nil, err
		default:
			writeJSON(c.w, status, answer)
		}
		return served{}, nil
	}
}

var errNoForm = &oauth.Error{Code: "invalid_request", Description: "The body is malformed, or larger than 32 kB."}

func (s *Site) oauthMetadata(c *call) (any, error) { return oauth.Metadata(s.origin(c)), nil }

func (s *Site) oauthResource(c *call) (any, error) {
	return oauth.Resource(s.origin(c), cmp.Or(strings.TrimPrefix(c.URL.Path, oauth.ResourcePath), oauth.MCPPath)), nil
}

func (s *Site) register(c *call) (any, error) {
	metadata, err := io.ReadAll(c.Body)
	if err != nil {
		return nil, errNoForm
	}
	return s.API.OAuth.Register(metadata, c.address())
}

func (s *Site) post(c *call) (oauth.Post, error) {
	if c.ParseForm() != nil {
		return oauth.Post{}, errNoForm
	}
	post := oauth.Post{Issuer: s.origin(c), Form: c.PostForm, From: c.from()}
	if id, secret, ok := c.BasicAuth(); ok {
		post.Basic = url.UserPassword(id, secret)
	}
	return post, nil
}

func (s *Site) token(c *call) (any, error) {
	post, err := s.post(c)
	if err != nil {
		return nil, err
	}
	return s.API.OAuth.Token(c.Context(), post)
}

func (s *Site) revokeToken(c *call) (any, error) {
	post, err := s.post(c)
	if err != nil {
		return nil, err
	}
	return done{}, s.API.OAuth.Revoke(c.Context(), post)
}

// authorizeApp has a person before it, so it refuses in plain text.
func (s *Site) authorizeApp(c *call) (any, error) {
	next, err := s.API.OAuth.Authorize(c.Context(), s.origin(c), c.URL.Query(), c.address())
	const sorry = "Parlor cannot connect this app.\n\n"
	if refusal, own := errors.AsType[*oauth.Error](err); own {
		http.Error(c.w, sorry+refusal.Description, http.StatusBadRequest)
	} else if err != nil {
		http.Error(c.w, sorry+fault.Of(err).Message, statuses[fault.Of(err).Code])
	} else {
		c.w.Header().Set("Location", next)
		c.w.WriteHeader(http.StatusFound)
	}
	return served{}, nil
}

func (s *Site) awaitConsent(c *call) (any, error) {
	return atDoor(s, c, func(page Awaiting) (any, error) { return s.API.OAuth.Await(page.Secret, page.GiveUp) })
}
