package web

import (
	"io/fs"
	"mime"
	"net/http"
	"path"
	"strings"
	"time"

	"parlor/backend/fault"
	"parlor/backend/room"
	"parlor/backend/store"
)

// forever suits files whose address changes with their content.
const forever = "max-age=31536000, immutable"

// mediaTimeout is long, since a player stops reading for as long as it is paused. After it, it must ask for the rest.
const mediaTimeout = time.Hour

// youTubePolicy lets a page load YouTube's player, which it does only for a clue that needs it.
const youTubePolicy = "; script-src 'self' https://www.youtube.com; frame-src https://www.youtube.com"

// page serves one of the shells, with what it may load besides Parlor's own. They are public, and hold nothing
// until a token is shown.
func page(name, policy string) func(*Site, *call) (any, error) {
	return func(s *Site, c *call) (any, error) {
		html, err := fs.ReadFile(s.Pages, name)
		if err != nil {
			return nil, fault.New(fault.Unavailable, "This Parlor was built without its pages. Use build/compile.")
		}
		header := c.w.Header()
		header.Set("Content-Type", "text/html; charset=utf-8")
		header.Set("Content-Security-Policy", header.Get("Content-Security-Policy")+policy)
		_, _ = c.w.Write(html)
		return served{}, nil
	}
}

// framed is a phone's page, for the host's to hold in a frame.
func framed(name string) func(*Site, *call) (any, error) {
	return func(s *Site, c *call) (any, error) {
		c.amendPolicy("frame-ancestors 'none'", "frame-ancestors 'self'")
		return page(name, "")(s, c)
	}
}

func (c *call) amendPolicy(old, amended string) {
	header := c.w.Header()
	header.Set("Content-Security-Policy", strings.Replace(header.Get("Content-Security-Policy"), old, amended, 1))
}

// contentTypes overrule the system's, which on Windows come from a registry that other programs edit.
var contentTypes = map[string]string{
	".js": "text/javascript", ".css": "text/css", ".svg": "image/svg+xml",
	".csv": "text/csv; charset=utf-8", ".json": "application/json", ".zip": "application/zip",
	".xlsx": "application/vnd.openxmlformats-officedocument.spreadsheetml.sheet",
}

// asset serves a script, a style or a font, in the gzipped form that the build left beside it if it can.
func (s *Site) asset(c *call) (any, error) {
	name := "assets/" + c.PathValue("file")
	if _, err := fs.Stat(s.Pages, name); err != nil {
		return nil, store.ErrNotFound
	}
	header, extension := c.w.Header(), path.Ext(name)
	if header.Set("Content-Type", mime.TypeByExtension(extension)); contentTypes[extension] != "" {
		header.Set("Content-Type", contentTypes[extension])
	}
	header.Set("Cache-Control", forever)
	header.Set("Vary", "Accept-Encoding")
	if strings.HasPrefix(name, "assets/worker-") { // It keeps a hunt's page for where there is no signal.
		header.Set("Service-Worker-Allowed", room.OutingPath)
	}
	if _, err := fs.Stat(s.Pages, name+".gz"); err == nil && strings.Contains(c.Header.Get("Accept-Encoding"), "gzip") {
		name += ".gz"
		header.Set("Content-Encoding", "gzip")
	}
	http.ServeFileFS(c.w, c.Request, s.Pages, name)
	return served{}, nil
}

func (s *Site) media(c *call) (any, error) {
	file, mimeType, err := s.Library.OpenMedia(c.PathValue("address"))
	if err != nil {
		return nil, err
	}
	defer file.Close()
	connectionOf(c.Request).vouch(holder(c.PathValue("address"))) // It is all that a TV's video can show.
	c.w.Header().Set("Content-Type", mimeType)
	c.w.Header().Set("Cache-Control", "private, "+forever)
	// Whatever a file holds, and whatever type it is stored under, opening its address runs nothing.
	c.w.Header().Set("Content-Security-Policy", "default-src 'none'; sandbox")
	_ = http.NewResponseController(c.w).SetWriteDeadline(time.Now().Add(mediaTimeout)) // Only a fake writer has none.
	http.ServeContent(c.w, c.Request, "", time.Time{}, file)
	return served{}, nil
}
