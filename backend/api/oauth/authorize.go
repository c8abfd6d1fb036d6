package oauth

import (
	"cmp"
	"context"
	"crypto/rand"
	"net/url"
	"regexp"
	"slices"
	"strings"
	"time"

	"parlor/backend/access"
	"parlor/backend/api/keys"
	"parlor/backend/api/redirect"
	"parlor/backend/fault"
	"parlor/backend/store"
)

const (
	// ConsentPath is the page that waits for the owner. A request's secret follows it.
	ConsentPath = "/host#connect="

	requestLife  = 10 * time.Minute
	maxRequests  = 20
	numberDigits = 6
	maxState     = 4000
)

var (
	challenge      = regexp.MustCompile(`^[\w-]{43}$`)
	errRequestGone = fault.New(fault.NotFound, "This request has been answered, or has run out. Connect the app again.")
)

// Asking is an app that wants to be connected.
type Asking struct {
	ID string `json:"id"`
	// Name is only what the app says. Redirect is where the approval really goes.
	Name     string `json:"name"`
	Redirect string `json:"redirect"`
}

// Consent is what the browser that the app opened may know.
type Consent struct {
	Asking
	// Number is for the owner to type, since anyone who can reach Parlor can ask at the same moment under the same name.
	Number string `json:"number"`
	// Next is where the browser goes, once the owner has answered.
	Next string `json:"next,omitzero"`
}

type request struct {
	Consent
	secret, issuer, state, challenge string
	client                           client
	expires                          time.Time
	answered, allowed                bool
}

// Authorize returns where to send the browser that brought a query from an address. If the app itself or its redirect
// address is in doubt, it returns an error instead, since nobody may be sent there.
func (s *Server) Authorize(ctx context.Context, issuer string, query url.Values, address string) (string, error) {
	if err := s.strangers.Take("authorize "+address, s.Now()); err != nil {
		return "", err
	}
	if refusal := checkOnce(query); refusal != nil {
		return "", refusal
	}
	c, err := s.findClient(ctx, query.Get("client_id"))
	if err != nil {
		return "", err
	}
	to := query.Get("redirect_uri")
	if to == "" && len(c.Redirects) == 1 {
		to = c.Redirects[0]
	}
	switch {
	case c.Method == byKey && (c.key.Standing != keys.Valid || !slices.Contains(c.key.Scopes, keys.AI)):
		return "", refuse(invalidClient, "This key is switched off, out of its dates, or without AI access.")
	case !redirect.Listed(c.Redirects, to):
		return "", refuse(invalidRequest, "The redirect address %.200s is not on this app's list.", to)
	case len(query.Get("state")) > maxState:
		return "", refuse(invalidRequest, "The state has up to %d characters.", maxState)
	}
	r := &request{
		Consent: Consent{Asking: Asking{rand.Text(), cmp.Or(c.Name, "An app"), to}, Number: access.Digits(numberDigits)},
		secret:  rand.Text(), issuer: issuer, state: query.Get("state"), challenge: query.Get("code_challenge"),
		client: c, expires: s.Now().Add(requestLife),
	}
	if refusal := cmp.Or(checkFlow(query), checkResources(issuer, query["resource"])); refusal != nil {
		return r.refusal(refusal), nil
	}
	s.mu.Lock()
	defer s.mu.Unlock()
	s.requests = append(s.requests[max(0, len(s.requests)+1-maxRequests):], r)
	return ConsentPath + r.secret, nil
}

func checkFlow(query url.Values) *Error {
	switch {
	case query.Get("response_type") != "code":
		return refuse("unsupported_response_type", "The response_type is code.")
	case !challenge.MatchString(query.Get("code_challenge")) || query.Get("code_challenge_method") != "S256":
		return refuse(invalidRequest, "A code_challenge is required, with the method S256.")
	}
	return nil
}

func (r *request) refusal(e *Error) string {
	return r.answer(url.Values{"error": {e.Code}, "error_description": {e.Description}})
}

// answer leaves the query that the address has as it is.
func (r *request) answer(values url.Values) string {
	if values.Set("iss", r.issuer); r.state != "" {
		values.Set("state", r.state)
	}
	if strings.Contains(r.Redirect, "?") {
		return r.Redirect + "&" + values.Encode()
	}
	return r.Redirect + "?" + values.Encode()
}

// find needs the lock.
func (s *Server) find(match func(*request) bool) *request {
	s.requests = slices.DeleteFunc(s.requests, func(r *request) bool { return !s.Now().Before(r.expires) })
	if at := slices.IndexFunc(s.requests, match); at >= 0 {
		return s.requests[at]
	}
	return nil
}

// Waiting lists the apps that the owner has yet to answer, the newest first.
func (s *Server) Waiting() []Asking {
	s.mu.Lock()
	defer s.mu.Unlock()
	waiting := []Asking{}
	for _, r := range slices.Backward(s.requests) {
		if !r.answered && s.Now().Before(r.expires) {
			waiting = append(waiting, r.Asking)
		}
	}
	return waiting
}

// Answer is the owner's. To allow an app takes the number that its page shows.
func (s *Server) Answer(id string, allow bool, number string) error {
	s.mu.Lock()
	defer s.mu.Unlock()
	r := s.find(func(r *request) bool { return r.ID == id && !r.answered })
	switch {
	case r == nil:
		return errRequestGone
	case allow && strings.Join(strings.Fields(number), "") != r.Number:
		return fault.New(fault.Invalid, "That is not the number on this app's page.")
	}
	r.answered, r.allowed = true, allow
	return nil
}

// Await tells the page with a request's secret how it stands, or with giveUp, withdraws it. The code is made only when
// it is collected, so that its minute does not run while that page is in the background.
func (s *Server) Await(secret string, giveUp bool) (Consent, error) {
	s.mu.Lock()
	defer s.mu.Unlock()
	r := s.find(func(r *request) bool { return access.Hash(r.secret) == access.Hash(secret) })
	switch {
	case r == nil:
		return Consent{}, errRequestGone
	case giveUp || (r.answered && !r.allowed):
		r.Next = r.refusal(refuse("access_denied", "The app was not allowed."))
	case !r.answered:
		return r.Consent, nil
	default:
		connection := store.Connection{
			ID: rand.Text(), Client: r.client.id, Key: r.client.key.ID, Name: r.Name, Redirect: r.Redirect,
			Method: r.client.Method, Challenge: r.challenge, CreatedAt: s.Now().UnixMilli(),
		}
		secret, row := s.mint(connection, codeToken)
		if err := s.Store.Connect(connection, row); err != nil {
			return Consent{}, err
		}
		r.Next = r.answer(url.Values{"code": {secret}})
	}
	r.expires = time.Time{}
	return r.Consent, nil
}
