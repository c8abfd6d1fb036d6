package room

import (
	"cmp"
	"time"

	"golang.org/x/time/rate"

	"parlor/backend/fault"
)

const (
	// MessagesPerSecond is what a page may keep up.
	MessagesPerSecond = 20
	messageBurst      = 60
	// A page that has lost its line tries again five to ten times a second at first, and soon once a second.
	arrivalsPerSecond = 5
	arrivalBurst      = 30
	// maxPages may be open on the token of one TV or host. It leaves room for dead lines that have not timed out yet.
	maxPages = 16
	// maxTokens are valid for one seat: its newest.
	maxTokens     = 8
	tokenInterval = 5 * time.Second
	// An outing's log is never closed, so its players may add to it no faster than a person would.
	ordersPerSecond, orderBurst = 2, 30
)

// allowance is how fast a seat, or the token of a TV or a host, may use a room. Connecting again does not renew it.
type allowance struct{ messages, arrivals, tokens, orders *rate.Limiter }

func newMessageLimit() *rate.Limiter { return rate.NewLimiter(MessagesPerSecond, messageBurst) }

func (r *Room) allowanceOf(holder string) allowance {
	if _, known := r.allowances[holder]; !known {
		r.allowances[holder] = allowance{
			messages: newMessageLimit(),
			arrivals: rate.NewLimiter(arrivalsPerSecond, arrivalBurst),
			tokens:   rate.NewLimiter(rate.Every(tokenInterval), maxTokens-1),
			orders:   rate.NewLimiter(ordersPerSecond, orderBurst),
		}
	}
	return r.allowances[holder]
}

// allow lets a page in, unless others of its seat or its token have used up their share.
func (r *Room) allow(c *Client) error {
	holder := cmp.Or(string(c.viewer.Seat), c.arrival.Device)
	if holder == "" {
		return nil
	}
	allowed := r.allowanceOf(holder)
	if !allowed.arrivals.Allow() {
		return fault.New(fault.Throttled, "That is more than %d connections a second.", arrivalsPerSecond)
	}
	if c.viewer.Seat != "" { // A seat has one page at a time.
		c.limit = allowed.messages
		return nil
	}
	pages := 0
	for other := range r.clients {
		if other.arrival.Device == holder {
			pages++
		}
	}
	if pages >= maxPages {
		return fault.New(fault.TooLarge, "Parlor is open in %d tabs on this device. Close some of them.", maxPages)
	}
	return nil
}

// anotherToken is for a browser that asks for its own seat again. The seat's oldest token may end to make room.
func (r *Room) anotherToken(s *seat) (string, error) {
	if !r.allowanceOf(string(s.Seat)).tokens.Allow() {
		return "", fault.New(fault.Throttled, "You have joined too often. Try again in %.0f s.", tokenInterval.Seconds())
	}
	keep := maxTokens - 1
	for _, grant := range r.unsaved.grants {
		if grant.Seat == string(s.Seat) {
			keep--
		}
	}
	if err := r.hub.Store.TrimGrants(r.id, string(s.Seat), max(keep, 0)); err != nil {
		return "", err
	}
	return r.tokenFor(s), nil
}
