package web

import (
	"net/http"
	"slices"
	"strings"

	"parlor/backend/access"
	"parlor/backend/fault"
)

// guard turns away what a foreign web page could make a guest's or the host's browser send.
func (s *Site) guard(next http.Handler) http.Handler {
	return http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		header := w.Header()
		header.Set("X-Content-Type-Options", "nosniff")
		header.Set("Cache-Control", "no-store")
		// Any name may lead to the public listener, which has nothing for a page that borrows the host's network.
		if !isOutdoors(r) && !s.Network.Answers(r.Host) {
			refuse(w, r, fault.New(fault.Forbidden, "Parlor does not answer to that name. Use the address on the TV."))
			return
		}
		// Programs send no Origin, and need none: there are no cookies for them to ride on.
		origin := r.Header.Get("Origin")
		if !slices.Contains([]string{"", "http://" + r.Host, "https://" + r.Host, s.Network.Public()}, origin) &&
			!s.admitSite(w, r, origin) {
			return
		}
		if !isOutdoors(r) {
			s.Network.Saw(r.RemoteAddr)
		}
		header.Set("Referrer-Policy", "strict-origin-when-cross-origin")
		// Older Safari does not count a page's own sockets as 'self'.
		header.Set("Content-Security-Policy", "default-src 'self'; connect-src 'self' ws://"+r.Host+" wss://"+r.Host+
			"; img-src 'self' data:; object-src 'none'; base-uri 'none'; form-action 'none'; frame-ancestors 'none'")
		next.ServeHTTP(w, r)
	})
}

// forPrograms start the paths that the pages of another site may call, if the owner has listed it.
var forPrograms = []string{"/api/v1/", "/api/mcp", "/oauth/", "/.well-known/"}

// admitSite reports whether a request from another site's page is to be served. If not, it has been answered.
func (s *Site) admitSite(w http.ResponseWriter, r *http.Request, origin string) bool {
	if !slices.ContainsFunc(forPrograms, func(start string) bool { return strings.HasPrefix(r.URL.Path, start) }) ||
		s.API == nil || !slices.Contains(s.API.Bounds().Origins, origin) {
		refuse(w, r, fault.New(fault.Forbidden, "Parlor takes no requests from other sites."))
		return false
	}
	header := w.Header()
	header.Set("Access-Control-Allow-Origin", origin)
	header.Set("Access-Control-Expose-Headers", "*")
	if r.Method != http.MethodOptions {
		return true
	}
	header.Set("Access-Control-Allow-Methods", "GET, POST")
	header.Set("Access-Control-Allow-Headers", "Authorization, *")
	w.WriteHeader(http.StatusNoContent)
	return false
}

// isLocal is true of a command on this computer, which has read the token from the data folder.
func (s *Site) isLocal(r *http.Request) bool {
	return s.LocalToken != "" && !isOutdoors(r) && access.Hash(bearer(r)) == access.Hash(s.LocalToken)
}

func bearer(r *http.Request) string {
	return strings.TrimPrefix(r.Header.Get("Authorization"), "Bearer ")
}

// authorize returns who is calling, if the route is open to them.
func (s *Site) authorize(route Route, r *http.Request) (access.Grant, error) {
	if route.Public {
		return access.Grant{}, nil
	}
	grant, err := s.Keeper.Verify(bearer(r))
	if err != nil && s.isLocal(r) {
		grant, err = access.Grant{Rank: access.Local}, nil
	}
	if err == nil && !slices.Contains(route.Ranks, grant.Rank) {
		err = fault.New(fault.Forbidden, "Only the host's computer can do that.")
	}
	if id := r.PathValue("id"); err == nil && grant.Invited() && id != "" && id != s.documentOf(grant) {
		err = fault.New(fault.Forbidden, "Your invitation is to another hunt.")
	}
	if err == nil {
		connectionOf(r).vouch(holderOf(grant, bearer(r)))
	}
	return grant, err
}

// documentOf is the one that someone is invited to.
func (s *Site) documentOf(grant access.Grant) string {
	row, _ := s.Store.Room(grant.Room) // An invitation to a room that has gone is to nothing.
	return row.Document
}
