package web

import (
	"cmp"
	"io"
	"mime"
	"path"

	"parlor/backend/library"
)

// Naming says where an import is to be stored: under a Name, or in place of the content of the document with an id.
type Naming struct {
	Name    string `json:"name"`
	Replace string `json:"replace,omitzero"`
}

// Choosing holds the host's corrections of how a file was read.
type Choosing struct {
	Choices map[string]string `json:"choices"`
}

func (s *Site) listLibrary(c *call) (any, error) { return s.Library.Search(c.URL.Query().Get("q")) }

func (s *Site) deleteDocument(c *call) (any, error) {
	id := c.PathValue("id")
	if !s.Library.IsPrivate(id) {
		return done{}, s.Library.Delete(id)
	}
	s.printings.Delete(id)
	if s.API != nil {
		s.API.Meter.Save() // So that its last calls go with it.
	}
	return done{}, s.Hub.EndOutings(id, func() error { return s.Library.Shred(id) })
}

func (s *Site) listExports(c *call) (any, error) { return s.Library.Exports(c.PathValue("id")) }

func (s *Site) export(c *call) (any, error) {
	return c.attach(s.Library.Export(c.PathValue("id"), c.PathValue("format")))
}

// templateKind is what a template is of, unless another kind is asked for.
const templateKind = "quiz"

func (s *Site) template(c *call) (any, error) {
	return c.attach(s.Library.Template(cmp.Or(c.URL.Query().Get("kind"), templateKind)))
}

// attach answers with a file to be saved.
func (c *call) attach(file library.File, err error) (any, error) {
	if err != nil {
		return nil, err
	}
	c.announceFile(file.Name)
	_, _ = c.w.Write(file.Data) // If the page has gone, there is nobody to tell.
	return served{}, nil
}

func (c *call) announceFile(name string) {
	header := c.w.Header()
	header.Set("Content-Type", cmp.Or(contentTypes[path.Ext(name)], "application/octet-stream"))
	header.Set("Content-Disposition", mime.FormatMediaType("attachment", map[string]string{"filename": name}))
}

func (s *Site) listOffers(*call) (any, error) { return s.Library.Offers(), nil }

// upload takes a file as the request's body, and its name from the query. A folder comes as a form, with each file
// under its path.
func (s *Site) upload(c *call) (any, error) {
	name := cmp.Or(c.URL.Query().Get("name"), "Board")
	if form, err := c.MultipartReader(); err == nil {
		s.Library.OfferFolder(name, func() (string, io.Reader, error) {
			part, err := form.NextPart()
			if err != nil {
				return "", nil, err
			}
			return part.FormName(), part, nil
		})
	} else {
		s.Library.Offer(name, c.Body, c.ContentLength)
	}
	return s.Library.Offers(), nil
}

func (s *Site) choose(c *call, choosing Choosing) (any, error) {
	return done{}, s.Library.Choose(c.PathValue("id"), choosing.Choices)
}

func (s *Site) stopDownloads(c *call) (any, error) {
	s.Library.StopDownloads(c.PathValue("id"))
	return done{}, nil
}

func (s *Site) acceptOffer(c *call, naming Naming) (any, error) {
	if naming.Replace != "" {
		return done{}, s.Library.Replace(c.PathValue("id"), naming.Replace)
	}
	return done{}, s.Library.Accept(c.PathValue("id"), naming.Name)
}

func (s *Site) declineOffer(c *call) (any, error) {
	s.Library.Decline(c.PathValue("id"))
	return done{}, nil
}
