package web

import (
	"parlor/backend/access"
	"parlor/backend/lan"
)

// Ref names a document or a room.
type Ref struct {
	ID string `json:"id"`
}

// CohostInvite is the one-time link for a co-host's phone.
type CohostInvite struct {
	URL string `json:"url"`
	QR  lan.QR `json:"qr"`
}

func (s *Site) listRooms(c *call) (any, error) {
	if c.URL.Query().Has("over") {
		return s.Hub.Occupied()
	}
	return s.Hub.Unfinished()
}

// PlayRequest names the document to play, and perhaps a Room whose game it is to replace.
type PlayRequest struct {
	ID   string `json:"id"`
	Room string `json:"room,omitzero"`
	// Rehearsal asks for a new room in which the host tries the game alone. It replaces no game.
	Rehearsal bool `json:"rehearsal,omitzero"`
}

// play answers with the room that plays the document.
func (s *Site) play(_ *call, wanted PlayRequest) (any, error) {
	document, err := s.Library.ToPlay(wanted.ID)
	if err != nil {
		return nil, err
	}
	if wanted.Rehearsal {
		id, err := s.Hub.Rehearse(document)
		return Ref{id}, err
	}
	if wanted.Room != "" {
		return Ref{wanted.Room}, s.Hub.Replace(wanted.Room, document)
	}
	id, err := s.Hub.Play(document)
	return Ref{id}, err
}

func (s *Site) resume(c *call) (any, error) { return done{}, s.Hub.Resume(c.PathValue("id")) }

func (s *Site) closeRoom(c *call) (any, error) { return done{}, s.Hub.CloseRoom(c.PathValue("id")) }

func (s *Site) inviteCohost(c *call) (any, error) {
	place, path := s.Network.Place(), "/host#cohost="+s.Keeper.InviteCohost(c.PathValue("id"))
	url := place.URL(path)
	if row, _ := s.Store.Room(c.PathValue("id")); row.Outdoors { // The host's phone is no better off than the guests'.
		url = place.OutdoorURL(path)
	}
	return CohostInvite{URL: url, QR: lan.NewQR(url)}, nil
}

func (s *Site) confirmCohost(c *call, key Key) (any, error) {
	return done{}, s.Keeper.ConfirmCohost(c.PathValue("id"), key.Code)
}

func (s *Site) revokeCohosts(c *call) (any, error) {
	return done{}, s.Hub.Revoke(access.Cohost, c.PathValue("id"))
}

func (s *Site) revokeTVs(*call) (any, error) { return done{}, s.Hub.Revoke(access.TV, "") }
