package room

import (
	"slices"

	"parlor/backend/access"
	"parlor/backend/engine"
	"parlor/backend/fault"
)

// claimLife is how long a claim outlasts its phone's last asking.
const claimLife engine.Millis = 5000

const (
	maxClaims   = 20
	claimDigits = 2
)

// claim is a browser's "that's me" for a seat whose token it has lost: a code scanner's throwaway browser, or a
// borrowed phone. Claims are not saved, since their phones keep asking.
type claim struct {
	seat             engine.Seat
	device, number   string
	asked            engine.Millis
	granted, refused bool
}

// Claimed is the answer to a claim: a Token once the host has agreed, and until then the Number that they are shown.
type Claimed struct {
	Token  string `json:"token,omitzero"`
	Number string `json:"number,omitzero"`
}

// ClaimView is a claim that waits for the host.
type ClaimView struct {
	engine.Guest
	Number string `json:"number"`
	// InUse is set if the seat's own phone is connected, which makes the claim doubtful.
	InUse bool `json:"inUse,omitzero"`
}

// Claim asks for the seat of that name, even in a locked room. It is repeated until it gives a token or an error.
func (h *Hub) Claim(who Newcomer) (claimed Claimed, err error) {
	err = h.withSecret(who.Secret, unseen, func(r *Room) (err error) { // The next beat tells the host.
		claimed, err = r.claim(who)
		return err
	})
	return claimed, err
}

func (r *Room) claim(who Newcomer) (Claimed, error) {
	s := r.seats.named(who.Name)
	switch {
	case s == nil || who.Device == "":
		return Claimed{}, engine.Refuse("Nobody of that name is in the room.")
	case s.isOn(who.Device):
		token, err := r.anotherToken(s)
		return Claimed{Token: token}, err
	}
	r.claims = slices.DeleteFunc(r.claims, func(c *claim) bool { return r.now-c.asked > claimLife })
	device := access.Hash(who.Device)
	at := slices.IndexFunc(r.claims, func(c *claim) bool { return c.seat == s.Seat && c.device == device })
	if at < 0 {
		if at = len(r.claims); at >= maxClaims {
			return Claimed{}, fault.New(fault.Throttled, "%d people are asking for seats. Try again in a moment.", maxClaims)
		}
		r.claims = append(r.claims, &claim{seat: s.Seat, device: device, number: r.freeClaimNumber()})
	}
	if r.claims[at].refused {
		return Claimed{}, fault.New(fault.Forbidden, "The host did not give you that seat.")
	}
	if r.claims[at].granted { // The seat moves only now, so that a claim which was given up ousts nobody.
		r.claims = slices.Delete(r.claims, at, at+1)
		s.device, s.Program = device, false
		r.unsaved.revoked = append(r.unsaved.revoked, string(s.Seat))
		r.stale.touch(paced)
		return Claimed{Token: r.tokenFor(s)}, r.setStatus(s, s.Status)
	}
	r.claims[at].asked = r.now
	return Claimed{Number: r.claims[at].number}, nil
}

func (r *Room) freeClaimNumber() string {
	for {
		number := access.Pick("123456789", claimDigits)
		if !slices.ContainsFunc(r.claims, func(c *claim) bool { return c.number == number }) {
			return number
		}
	}
}

func (r *Room) claimViews() (views []ClaimView) {
	for _, c := range r.claims {
		s := r.seats.find(c.seat)
		if s != nil && s.Status != removed && !c.granted && !c.refused && r.now-c.asked <= claimLife {
			phone := r.phones[c.seat]
			inUse := phone != nil && phone.quality(r.now).responsive
			views = append(views, ClaimView{Guest: s.Guest, Number: c.number, InUse: inUse})
		}
	}
	return views
}

// RuleOnClaim moves a seat to the phone that shows the Number, or refuses to. The seat's old tokens end.
type RuleOnClaim struct {
	Seat   engine.Seat `json:"seat"`
	Number string      `json:"number"`
	Grant  bool        `json:"grant"`
}

func (c RuleOnClaim) run(r *Room) error {
	at := slices.IndexFunc(r.claims, func(made *claim) bool { return made.seat == c.Seat && made.number == c.Number })
	if at < 0 {
		return engine.Refuse("That phone has stopped asking.")
	}
	r.claims[at].granted, r.claims[at].refused = c.Grant, !c.Grant
	return nil
}
