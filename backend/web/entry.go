package web

import (
	"cmp"
	"time"

	"parlor/backend/access"
	"parlor/backend/room"
)

// Key opens a door: the Secret of a link or a QR, or a typed Code.
type Key struct {
	Secret string `json:"secret,omitzero"`
	Code   string `json:"code,omitzero"`
}

// Pass is a token, to be sent as "Authorization: Bearer …" or in a socket's hello.
type Pass struct {
	Token string `json:"token"`
}

// CohostClaim is a token that becomes valid once the owner has typed the Number.
type CohostClaim struct {
	Token  string `json:"token"`
	Number string `json:"number"`
}

// CohostState says whether the owner has done so.
type CohostState struct {
	Confirmed bool `json:"confirmed"`
}

// Me is who a host's page is.
type Me struct {
	Rank access.Rank `json:"rank"`
	// Room is a co-host's.
	Room string `json:"room,omitzero"`
	// Document is what someone is invited to, under a Name.
	Document string `json:"document,omitzero"`
	Name     string `json:"name,omitzero"`
	// Screens counts the monitors, for the app's own window. It is 0 in a browser.
	Screens int `json:"screens"`
}

func (s *Site) me(c *call) (any, error) {
	s.Keeper.Describe(bearer(c.Request), c.UserAgent(), c.address())
	me := Me{Rank: c.grant.Rank, Room: c.grant.Room}
	if c.grant.Invited() {
		me = Me{Rank: c.grant.Rank, Document: s.documentOf(c.grant), Name: c.grant.Name}
	}
	if c.grant.Window && s.Desktop != nil {
		me.Screens = max(1, s.Desktop.Screens())
	}
	return me, nil
}

func (s *Site) redeemLink(_ *call, key Key) (any, error) {
	token, err := s.Keeper.Redeem(key.Secret)
	return Pass{token}, err
}

// knock never throttles a QR's secret, since a whole hall may share one address.
func (s *Site) knock(c *call) (any, error) {
	return atDoor(s, c, func(key Key) (any, error) {
		if key.Secret == "" {
			err := s.roomGuesses.Guess(c.address(), time.Now(), func() (err error) {
				key.Secret, err = s.Hub.SecretOf(key.Code)
				return cmp.Or(s.refuseIndoors(c, key.Secret), err) // A room that is indoors is a wrong guess like any other.
			})
			if err != nil {
				return nil, err
			}
		} else if err := s.refuseIndoors(c, key.Secret); err != nil {
			return nil, err
		}
		return s.Hub.Knock(key.Secret)
	})
}

func (s *Site) join(c *call) (any, error) {
	return atDoor(s, c, func(who room.Newcomer) (any, error) {
		if err := s.refuseIndoors(c, who.Secret); err != nil {
			return nil, err
		}
		token, err := s.Hub.Join(who)
		return Pass{token}, err
	})
}

func (s *Site) claimSeat(c *call) (any, error) {
	return atDoor(s, c, func(who room.Newcomer) (any, error) {
		if err := s.refuseIndoors(c, who.Secret); err != nil {
			return nil, err
		}
		return s.Hub.Claim(who)
	})
}

func (s *Site) pairTV(c *call) (any, error) {
	if isOutdoors(c.Request) {
		return nil, errIndoorsOnly
	}
	key, err := body[Key](c)
	if err != nil {
		return nil, err
	}
	var pass Pass
	err = s.tvGuesses.Guess(c.address(), time.Now(), func() (err error) {
		pass.Token, err = s.Keeper.PairTV(key.Code)
		return err
	})
	if err == nil {
		s.Keeper.Describe(pass.Token, c.UserAgent(), c.address())
	}
	return pass, err
}

func (s *Site) claimCohost(_ *call, key Key) (any, error) {
	token, number, err := s.Keeper.ClaimCohost(key.Secret)
	return CohostClaim{Token: token, Number: number}, err
}

func (s *Site) awaitCohost(_ *call, pass Pass) (any, error) {
	confirmed, err := s.Keeper.CohostConfirmed(pass.Token)
	return CohostState{confirmed}, err
}
