package web

import (
	"time"

	"parlor/backend/room"
)

// These routes are for an outing's players.

func (s *Site) approach(c *call) (any, error) {
	return atDoor(s, c, func(key Key) (any, error) { return s.Hub.Approach(key.Secret) })
}

// signIn holds up only those who give a code, since a whole class may share one address.
func (s *Site) signIn(c *call) (any, error) {
	return atDoor(s, c, func(who room.SignIn) (any, error) {
		var pass Pass
		try := func() (err error) {
			pass.Token, err = s.Hub.SignIn(who)
			return err
		}
		if who.Code == "" {
			return &pass, try()
		}
		return &pass, s.gameGuesses.Guess(c.address(), time.Now(), try)
	})
}

func (s *Site) visit(c *call) (any, error) {
	visit, err := bodyOfUpTo[room.Visit](c, room.MaxVisit)
	if err != nil {
		return nil, err
	}
	return s.Hub.Visit(c.grant, visit)
}
