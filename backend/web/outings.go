package web

import (
	"bytes"
	"cmp"
	"io"

	"parlor/backend/access"
	"parlor/backend/lan"
	"parlor/backend/room"
)

// These routes are for an outing's organisers. Their id is its document's.

// Inviting asks for an invitation: to edit or to watch, for someone with a Name.
type Inviting struct {
	Name string      `json:"name"`
	Rank access.Rank `json:"rank"`
}

// Invitation is shown once, since only its hash is kept.
type Invitation struct {
	URL string `json:"url"`
	QR  lan.QR `json:"qr"`
}

// inOuting gives a route the outing's room.
func inOuting(serve func(s *Site, c *call, id string) (any, error)) func(*Site, *call) (any, error) {
	return func(s *Site, c *call) (any, error) {
		id, err := s.Hub.Outing(c.PathValue("id"))
		if err != nil {
			return nil, err
		}
		return serve(s, c, id)
	}
}

func (s *Site) listOutings(*call) (any, error) { return s.Hub.Outings() }

func (s *Site) steer(c *call, id string) (any, error) {
	visit, err := bodyOfUpTo[room.Visit](c, room.MaxVisit)
	if err != nil {
		return nil, err
	}
	return s.Hub.Steer(c.grant.Rank, id, visit)
}

func (s *Site) showOuting(_ *call, id string) (any, error) { return done{}, s.Hub.Resume(id) }

func (s *Site) tryOuting(c *call) (any, error) {
	token, err := s.Hub.TryOuting(c.PathValue("id"))
	return Pass{token}, err
}

// steerTrial reaches the room that [Site.tryOuting] opened.
func (s *Site) steerTrial(c *call) (any, error) {
	trial, err := s.Store.Outing(c.PathValue("id"), true)
	if err != nil {
		return nil, err
	}
	return s.steer(c, trial.ID)
}

func (s *Site) listInvitations(_ *call, id string) (any, error) { return s.Keeper.Invitations(id) }

func (s *Site) invite(c *call, id string) (any, error) {
	inviting, err := body[Inviting](c)
	if err != nil {
		return nil, err
	}
	token, err := s.Keeper.Invite(access.Grant{Rank: inviting.Rank, Room: id, Name: inviting.Name})
	url := s.Network.Place().OutdoorURL("/host#share=" + token)
	return Invitation{url, lan.NewQR(url)}, err
}

// fileOf is the request's body, or for the owner, the one that was dropped on the app's window as ?offer.
func (s *Site) fileOf(c *call) (io.Reader, error) {
	offer := c.URL.Query().Get("offer")
	if offer == "" || c.grant.Rank != access.Owner {
		return c.Body, nil
	}
	data, err := s.Library.TakeOffered(offer)
	return bytes.NewReader(data), err
}

func (s *Site) uploadPicture(c *call, _ string) (any, error) {
	file, err := s.fileOf(c)
	if err != nil {
		return nil, err
	}
	return s.Library.HoldPortable(file)
}

// blend takes a file as the request's body, and its name from the query.
func (s *Site) blend(c *call, _ string) (any, error) {
	return s.Library.Blend(c.PathValue("id"), cmp.Or(c.URL.Query().Get("name"), "Hunt"), c.Body, c.ContentLength)
}
