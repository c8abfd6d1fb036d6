package server

import (
	"fmt"
	"net/http"
	"strings"
	"testing"

	"parlor/backend/room"
	"parlor/backend/web"
)

func TestTheInternetGetsOnlyTheRoomsThatAreOpenedToIt(t *testing.T) {
	t.Parallel()
	p := newParty(t, boardFile(t, lastClue), nil)
	want(t, "whether it opens with no address", p.host.try("room.outdoors", room.SetOutdoors{On: true}) == nil, false)
	public := p.goOutdoors("")
	door := ask[room.Doorway](p.tv, "POST /api/door", web.Key{Code: p.tv.room().Code})
	far := &device{t: t, name: "far", site: public}
	who := room.Newcomer{Secret: door.Secret, Name: "Ada", Device: "Ada"}
	tries := func() []int {
		return []int{
			far.request("POST /api/door", web.Key{Code: door.Code}).status,
			far.request("POST /api/door", web.Key{Secret: door.Secret}).status,
			far.request("POST /api/join", who).status,
			far.request("POST /api/tv", web.Key{Code: p.host.room().Desk.TVCode}).status,
			far.request("GET /api/library", nil).status,
		}
	}
	want(t, "while it is indoors", tries(), []int{404, 404, 404, 403, 401})
	want(t, "a claim", far.request("POST /api/claim", who).status, 404)

	p.do(p.host, "room.outdoors", room.SetOutdoors{On: true})
	want(t, "once it is outdoors", tries(), []int{200, 200, 200, 403, 401})
	want(t, "the address on the TV", p.tv.room().Invite.Address, strings.TrimPrefix(public, "http://"))
	far.token = ask[web.Pass](far, "POST /api/join", who).Token
	want(t, "who is seated", firstView[room.View](far, "").Me.Name, "Ada")
	foreign := func(r *http.Request) { r.Header.Set("Origin", "https://elsewhere.test") }
	want(t, "a request from another site", far.request("POST /api/join", who, foreign).status, 403)
}

func TestOnlyTheProxyIsBelievedAboutAnAddress(t *testing.T) {
	t.Parallel()
	for proxy, believed := range map[string]bool{"127.0.0.1": true, "192.0.2.1": false, "": false} {
		p := newParty(t, boardFile(t, lastClue), nil)
		far := &device{t: t, name: "far", site: p.goOutdoors(proxy)}
		guess := func(chain string) int {
			from := func(r *http.Request) { r.Header.Set("X-Forwarded-For", chain) }
			return far.request("POST /api/door", web.Key{Code: "AAAA"}, from).status
		}
		for own := 0; guess(fmt.Sprintf("198.51.100.%d, 203.0.113.1", own)) != http.StatusTooManyRequests; own++ {
			want(t, "whether the sender's own entries get round the brake", own > 100, false)
		}
		want(t, "whether another sender may guess, behind "+proxy, guess("203.0.113.2") == http.StatusNotFound, believed)
	}
}

func TestAChangedAddressIsFlaggedUntilThePlayersAreTold(t *testing.T) {
	o := newOuting(t)
	indoors := o.visitAs(o.host).Post.Link
	public := o.goOutdoors("")
	post := o.visitAs(o.host).Post
	want(t, "the link", post.Link, public+"/hunt#"+o.secret())
	want(t, "whether the old one is named", post.Moved != "" && strings.HasPrefix(indoors, post.Moved), true)
	want(t, "the library's flag", ask[[]room.Underway](o.host, "GET /api/hunts", nil)[0].Moved, true)
	want(t, "the flag afterwards", o.steer("room.announced", nil).Post.Moved, "")
}

func TestOnlyATileServerGetsIntoThePagesPolicy(t *testing.T) {
	t.Parallel()
	p := newParty(t, boardFile(t, lastClue), nil)
	for _, bad := range []string{"https://a.test; script-src */{z}/{x}/{y}", "https://a.test/map.png", "data:{z}{x}{y}"} {
		want(t, bad, p.host.request("PUT /api/tiles", web.Tiles{URL: bad}).status, 400)
	}
	ask[any](p.host, "PUT /api/tiles", web.Tiles{URL: "https://{s}.tiles.test/{z}/{x}/{y}.png"})
	policy := p.tv.request("GET /hunt", nil).header.Get("Content-Security-Policy")
	want(t, "whether it is in "+policy, strings.Contains(policy, "img-src https://*.tiles.test 'self'"), true)
}

// The authority is a port of this computer at which nothing listens. The outdoors package gets a real certificate.
func TestADomainIsTheAddressOfTheServersLinks(t *testing.T) {
	t.Parallel()
	flags := []string{"--domain", "hunt.example.org", "--https-addr", loopback, "--acme", "https://127.0.0.1:1/dir"}
	server := serve(t, loopback, t.TempDir(), flags...)
	want(t, "the address", server.URL, "https://hunt.example.org")
	want(t, "whether the host's link is there", strings.HasPrefix(server.HostURL, server.URL+"/host#link="), true)
}
