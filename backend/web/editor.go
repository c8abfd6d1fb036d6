package web

import (
	"crypto/rand"
	"strconv"

	"parlor/backend/library"
	"parlor/backend/library/media"
)

// Creating asks for an empty document of a Kind, or for a copy of the one with an id.
type Creating struct {
	Kind   string `json:"kind,omitzero"`
	CopyOf string `json:"copyOf,omitzero"`
}

// Linking names a media file by its URL, or by the id of the Offer that it was dropped as.
type Linking struct {
	URL   string `json:"url,omitzero"`
	Offer string `json:"offer,omitzero"`
}

// Printout is a page to print. It has no URL if the app has opened it in the system's browser.
type Printout struct {
	URL string `json:"url,omitzero"`
}

func (s *Site) createDocument(_ *call, creating Creating) (any, error) {
	var created Ref
	var err error
	if creating.CopyOf != "" {
		created.ID, err = s.Library.Duplicate(creating.CopyOf)
	} else {
		created.ID, err = s.Library.Create(creating.Kind)
	}
	return created, err
}

func (s *Site) openDocument(c *call) (any, error) { return s.Library.Open(c.PathValue("id")) }

func (s *Site) saveDocument(c *call) (any, error) {
	edit, err := bodyOfUpTo[library.Edit](c, library.MaxBody)
	if err != nil {
		return nil, err
	}
	edit.By = c.grant.Name
	return s.Library.Save(c.PathValue("id"), edit)
}

func (s *Site) renameDocument(c *call, naming Naming) (any, error) {
	return done{}, s.Library.Rename(c.PathValue("id"), naming.Name)
}

func (s *Site) listVersions(c *call) (any, error) { return s.Library.Versions(c.PathValue("id")) }

func (s *Site) restoreVersion(c *call) (any, error) {
	revision, _ := strconv.Atoi(c.PathValue("revision")) // No version has the number 0.
	return s.Library.RestoreAs(c.grant.Name, c.PathValue("id"), revision)
}

func (s *Site) listBin(*call) (any, error) { return s.Library.Bin() }

func (s *Site) undeleteDocument(c *call) (any, error) {
	return done{}, s.Library.Undelete(c.PathValue("id"))
}

func (s *Site) eraseDocument(c *call) (any, error) { return done{}, s.Library.Erase(c.PathValue("id")) }

func (c *call) mediaHint() media.Kind { return media.Kind(c.URL.Query().Get("kind")) }

// uploadMedia takes a file as the request's body.
func (s *Site) uploadMedia(c *call) (any, error) {
	return s.Library.Hold(c.Body, c.ContentLength, c.mediaHint())
}

func (s *Site) linkMedia(c *call, linking Linking) (any, error) {
	if linking.Offer != "" {
		return s.Library.HoldOffered(linking.Offer, c.mediaHint())
	}
	return s.Library.HoldLink(c.Context(), linking.URL, c.mediaHint())
}

func (s *Site) print(c *call) (any, error) {
	url, err := s.printURL(c.PathValue("id"))
	if browser, ok := s.Desktop.(Browser); ok && c.grant.Window && err == nil {
		browser.Browse(s.Network.Local().URL(url))
		return Printout{}, nil
	}
	return Printout{url}, err
}

func (s *Site) printURL(id string) (string, error) {
	switch papers, err := s.Library.Papers(id); {
	case err != nil:
		return "", err
	case papers != nil:
		return s.preparePrintables(id, papers)
	}
	return s.Library.PrintURL(id)
}

func (s *Site) printout(c *call) (any, error) {
	nonce := rand.Text()
	page, err := s.Library.Printout(c.PathValue("address"), nonce)
	if err != nil {
		return nil, err
	}
	c.w.Header().Set("Content-Type", "text/html; charset=utf-8")
	c.w.Header().Set("Content-Security-Policy",
		"default-src 'nonce-"+nonce+"'; img-src 'self'; base-uri 'none'; form-action 'none'; frame-ancestors 'none'")
	_, _ = c.w.Write(page) // If the page has gone, there is nobody to tell.
	return served{}, nil
}
