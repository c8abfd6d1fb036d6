package web

import (
	"crypto/rand"
	"time"

	"parlor/backend/access"
	"parlor/backend/fault"
	"parlor/backend/lan"
	"parlor/backend/library"
	"parlor/backend/room"
)

const (
	printablesPath = room.OutingPath + "/print"
	// printablesLife is short, since their address gives every answer away, and outlives a withdrawn invitation.
	printablesLife = 15 * time.Minute
)

// Printables is all that the page of them needs. The system's browser, which does the printing, has no token to show.
type Printables struct {
	Document library.Opened `json:"document"`
	// Papers is in the shape that the document's kind gives it.
	Papers any    `json:"papers"`
	Link   string `json:"link"`
	QR     lan.QR `json:"qr"`
	Code   string `json:"code,omitzero"`
	// Closed is set while the link is off, and Public if it works from the internet.
	Closed bool `json:"closed,omitzero"`
	Public bool `json:"public,omitzero"`
}

// printing is the one address that a document's printables have.
type printing struct {
	address string
	until   time.Time
	Printables
}

func (s *Site) preparePrintables(document string, papers any) (url string, err error) {
	opened, err := s.Library.Open(document)
	if err != nil {
		return "", err
	}
	id, err := s.Hub.Outing(document)
	if err != nil {
		return "", err
	}
	visited, err := s.Hub.Steer(access.Watcher, id, room.Visit{})
	if err != nil {
		return "", err
	}
	post, address := visited.Post, rand.Text()
	s.printings.Store(document, &printing{address, time.Now().Add(printablesLife), Printables{
		opened, papers, post.Link, post.QR, post.Admission.Code, post.Closed, post.Public,
	}})
	return printablesPath + "#" + address, nil
}

func (s *Site) printables(c *call) (any, error) {
	for _, stored := range s.printings.Range {
		p, _ := stored.(*printing)
		if access.Hash(p.address) == access.Hash(c.PathValue("address")) && time.Now().Before(p.until) {
			return p.Printables, nil
		}
	}
	return nil, fault.New(fault.NotFound, "This page has expired. Open the printables from the hunt again.")
}
