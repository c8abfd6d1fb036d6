package web

import "cmp"

// Naming is the name that an import is to be stored under.
type Naming struct {
	Name string `json:"name"`
}

func (s *Site) listLibrary(*call) (any, error) { return s.Library.List() }

func (s *Site) deleteDocument(c *call) (any, error) {
	return done{}, s.Library.Delete(c.PathValue("id"))
}

func (s *Site) listOffers(*call) (any, error) { return s.Library.Offers(), nil }

// upload takes a file as the request's body, and its name from the query.
func (s *Site) upload(c *call) (any, error) {
	s.Library.Offer(cmp.Or(c.URL.Query().Get("name"), "Board"), c.Body, c.ContentLength)
	return s.Library.Offers(), nil
}

func (s *Site) acceptOffer(c *call) (any, error) {
	naming, err := body[Naming](c)
	if err != nil {
		return nil, err
	}
	return done{}, s.Library.Accept(c.PathValue("id"), naming.Name)
}

func (s *Site) declineOffer(c *call) (any, error) {
	s.Library.Decline(c.PathValue("id"))
	return done{}, nil
}
