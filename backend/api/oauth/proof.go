package oauth

import (
	"cmp"
	"context"
	"errors"
	"net/netip"
	"net/url"
	"slices"
	"time"

	"github.com/go-jose/go-jose/v4"
	"github.com/go-jose/go-jose/v4/jwt"

	"parlor/backend/access"
	"parlor/backend/api/keys"
)

const (
	assertionType = "urn:ietf:params:oauth:client-assertion-type:jwt-bearer"
	assertionLife = time.Hour
	// skew is how far a client's clock may be ahead.
	skew = time.Minute
)

var algorithms = []jose.SignatureAlgorithm{jose.RS256, jose.RS384, jose.RS512, jose.ES256, jose.ES384, jose.ES512}

// Post is a client's request to the token or the revocation endpoint.
type Post struct {
	Issuer string
	Form   url.Values
	// Basic is nil unless the request has such a header.
	Basic *url.Userinfo
	From  netip.Addr
}

// proof is who a client says that it is, and how.
type proof struct {
	id, method, secret string
	assertion          *jwt.JSONWebToken
}

var errUnproven = refuse(invalidClient, "The client's secret is wrong.")

func (p Post) proof() (proof, error) {
	given := proof{id: p.Form.Get("client_id"), method: byNothing}
	secret, assertion, ways := p.Form.Get("client_secret"), p.Form.Get("client_assertion"), 0
	named := given.id
	if secret != "" {
		given.method, given.secret, ways = byPost, secret, ways+1
	}
	if p.Basic != nil {
		encoded, _ := p.Basic.Password()
		named, _ = url.QueryUnescape(p.Basic.Username()) // What cannot be read names no client.
		if encoded != "" {                               // Some public clients send their id this way.
			given.secret, _ = url.QueryUnescape(encoded)
			given.method, ways = byBasic, ways+1
		}
	}
	if assertion != "" {
		var claims jwt.Claims
		token, err := jwt.ParseSigned(assertion, algorithms)
		if err != nil || token.UnsafeClaimsWithoutVerification(&claims) != nil ||
			p.Form.Get("client_assertion_type") != assertionType {
			return proof{}, refuse(invalidClient, "The assertion is not a JWT that is signed with one of %v.", algorithms)
		}
		given.method, given.assertion, named, ways = bySignature, token, claims.Subject, ways+1
	}
	if given.id = cmp.Or(given.id, named); ways > 1 {
		return proof{}, refuse(invalidRequest, "A client proves itself in only one way.")
	} else if given.id != named {
		return proof{}, refuse(invalidClient, "The request names two clients.")
	}
	return given, nil
}

// authenticate holds a client to the way in which it said that it would prove itself.
func (s *Server) authenticate(ctx context.Context, p Post) (client, error) {
	if refusal := checkOnce(p.Form); refusal != nil {
		return client{}, refusal
	}
	given, err := p.proof()
	if err != nil {
		return client{}, err
	}
	c, err := s.findClient(ctx, given.id)
	switch {
	case err != nil:
	case c.Method == byKey:
		err = s.checkKey(c, given.secret, p.From)
	case c.Method != given.method:
		err = refuse(invalidClient, "This client proves itself with %s.", c.Method)
	case c.Method == bySignature:
		err = s.checkAssertion(ctx, c, given.assertion, p.Issuer)
	case c.Method != byNothing && access.Hash(given.secret) != c.hash:
		err = errUnproven
	}
	return c, err
}

// checkOnce refuses a parameter that is given twice, which two readers could take differently.
func checkOnce(form url.Values) *Error {
	for name, values := range form {
		if len(values) > 1 && name != "resource" {
			return refuse(invalidRequest, "The parameter %.40s is given twice.", name)
		}
	}
	return nil
}

func (s *Server) checkKey(c client, secret string, from netip.Addr) error {
	key, err := s.Keys.Find(secret)
	if errors.Is(err, keys.ErrUnknown) || (err == nil && key.ID != c.id) {
		return errUnproven
	} else if err != nil {
		return err
	}
	if err := key.Admit(keys.AI, from); err != nil {
		return refuse(invalidClient, "%v", err)
	}
	return nil
}

func (s *Server) checkAssertion(ctx context.Context, c client, token *jwt.JSONWebToken, issuer string) error {
	set := cmp.Or(c.JWKS, &jose.JSONWebKeySet{})
	if c.JWKSURI != "" {
		if err := s.fetchJSON(ctx, c.JWKSURI, set); err != nil {
			return err
		}
	}
	var claims jwt.Claims
	if !slices.ContainsFunc(set.Keys, func(key jose.JSONWebKey) bool { return token.Claims(key.Key, &claims) == nil }) {
		return refuse(invalidClient, "The assertion is signed with none of the client's keys.")
	}
	now, ends := s.Now(), claims.Expiry.Time()
	expected := jwt.Expected{Issuer: c.id, Subject: c.id, AnyAudience: jwt.Audience{issuer, issuer + TokenPath}, Time: now}
	switch err := claims.ValidateWithLeeway(expected, skew); {
	case err != nil:
		return refuse(invalidClient, "The assertion is not for this client, this server and this moment (%v).", err)
	case claims.ID == "" || !ends.After(now):
		return refuse(invalidClient, "An assertion needs a jti, and an exp that has not passed.")
	case ends.Sub(now) > assertionLife+skew ||
		(claims.IssuedAt != nil && ends.Sub(claims.IssuedAt.Time()) > assertionLife):
		return refuse(invalidClient, "An assertion is valid for at most %.0f minutes.", assertionLife.Minutes())
	}
	return s.spendAssertion(access.Hash(c.id+" "+claims.ID), ends)
}

func (s *Server) spendAssertion(hash string, ends time.Time) error {
	s.mu.Lock()
	defer s.mu.Unlock()
	if used, err := s.Store.Asserted(hash); err != nil {
		return err
	} else if used {
		return refuse(invalidClient, "This assertion has been used.")
	}
	return s.Store.AddAssertion(hash, ends.UnixMilli())
}
