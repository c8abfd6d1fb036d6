package server

import (
	"strings"
	"testing"
	"time"

	"parlor/backend/engine"
	"parlor/backend/games/quiz/content"
	"parlor/backend/games/quiz/rules"
	"parlor/backend/library"
	"parlor/backend/room"
	"parlor/backend/server"
	"parlor/backend/web"
)

// party is a room, with its host, a TV and the guests' phones.
type party struct {
	t          *testing.T
	site, room string
	host, tv   *device
	phones     []*device
}

// newParty runs a server in this process.
func newParty(t *testing.T, board []byte, desktop web.Desktop) *party {
	t.Helper()
	s, err := server.Start(server.Config{Data: t.TempDir(), Addr: "127.0.0.1:0", Desktop: desktop})
	must(t, err)
	t.Cleanup(func() { must(t, s.Close()) })
	return openLobby(t, s.HostLink(), board)
}

// openLobby follows the host's link, imports the board, presses Play and pairs a TV.
func openLobby(t *testing.T, hostLink string, board []byte) *party {
	t.Helper()
	site, secret, _ := strings.Cut(hostLink, "/host#link=")
	p := &party{t: t, site: site}
	p.host, p.tv = p.device("the owner"), p.device("the TV")
	p.host.token = ask[web.Pass](p.host, "POST /api/session", web.Key{Secret: secret}).Token
	offer := ask[[]library.Offer](p.host, "POST /api/imports?name=night.cluejack.json", board)[0]
	want(t, "the import's problem", offer.Problem, "")
	ask[any](p.host, "POST /api/imports/"+offer.ID, web.Naming{Name: offer.Name})
	p.room = ask[web.Ref](p.host, "POST /api/rooms", web.Ref{ID: offer.ID}).ID
	p.host.connect(p.room).catchUp()

	p.tv.request("GET /tv", nil)
	p.tv.token = ask[web.Pass](p.tv, "POST /api/tv", web.Key{Code: p.host.room().Desk.TVCode}).Token
	p.tv.connect("").catchUp()
	p.catchUp()
	return p
}

func (p *party) device(name string) *device { return &device{t: p.t, name: name, site: p.site} }

func (p *party) join(name string) *device {
	p.t.Helper()
	phone := p.device(name)
	phone.request("GET /", nil)
	door := ask[room.Doorway](phone, "POST /api/door", web.Key{Code: p.tv.room().Code})
	newcomer := room.Newcomer{Secret: door.Secret, Name: name, Device: name}
	phone.token = ask[web.Pass](phone, "POST /api/join", newcomer).Token
	p.phones = append(p.phones, phone.connect(""))
	phone.catchUp()
	p.catchUp()
	return phone
}

// claimCohost returns a phone that has scanned the co-host's QR, and the number that it shows.
func (p *party) claimCohost(name string) (phone *device, number string) {
	invite := ask[web.CohostInvite](p.host, "POST /api/rooms/"+p.room+"/cohosts", nil)
	_, secret, _ := strings.Cut(invite.URL, "#cohost=")
	phone = p.device(name)
	claim := ask[web.CohostClaim](phone, "POST /api/cohost/claim", web.Key{Secret: secret})
	phone.token = claim.Token
	return phone, claim.Number
}

func (p *party) cohost() *device {
	phone, number := p.claimCohost("a co-host")
	ask[any](p.host, "POST /api/rooms/"+p.room+"/cohosts/confirm", web.Key{Code: number})
	return phone
}

// audience is everyone who must not know the answers.
func (p *party) audience() []*device { return append([]*device{p.tv}, p.phones...) }

// catchUp waits for the views posted so far, which come before the refusal of a command that does not exist.
func (d *device) catchUp() { _ = d.try("catch up", nil) }

// catchUp brings every screen up to date. The host goes first: any command of theirs has the views posted at once.
func (p *party) catchUp() {
	p.host.catchUp()
	for _, d := range p.audience() {
		d.catchUp()
	}
}

// resumed resumes the game if it is paused. A room pauses itself when a busy machine stalls the server.
func (p *party) resumed() bool {
	return p.host.room().Clock.Paused && p.host.try("resume", nil) == nil
}

func (p *party) do(d *device, name string, args any) {
	p.t.Helper()
	refusal := d.try(name, args)
	p.catchUp()
	if refusal != nil && p.resumed() {
		p.do(d, name, args)
	} else if refusal != nil {
		p.t.Fatalf("in phase %s, %s by %s: %v", p.phase(), name, d.name, refusal)
	}
}

func (p *party) phase() rules.Phase { return p.host.desk().TV.Phase }

func (p *party) pick(at content.Slot) { p.t.Helper(); p.do(p.host, "pick", rules.Pick{Slot: at}) }
func (p *party) next()                { p.t.Helper(); p.do(p.host, "next", nil) }
func (p *party) rule(right bool)      { p.t.Helper(); p.do(p.host, "rule", rules.Rule{Right: right}) }

// buzz presses until a press counts. The boards here have no lock-out.
func (p *party) buzz(phone *device) { p.t.Helper(); p.buzzAs(phone, "") }

func (p *party) buzzAs(phone *device, seat engine.Seat) {
	p.t.Helper()
	thumb := time.Tick(30 * time.Millisecond)
	for began := time.Now(); p.phase() != rules.Answering; p.host.catchUp() {
		want(p.t, "pressed in vain", time.Since(began) > patience, false)
		p.resumed()
		<-thumb
		phone.send(room.Up{Type: room.UpPress, Stamp: phone.stamp(), Seat: seat})
	}
	p.catchUp()
}
