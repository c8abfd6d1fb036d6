package server

import (
	"crypto/rand"
	"fmt"
	"net"
	"net/http"
	"strings"
	"testing"
	"time"

	"parlor/backend/engine"
	"parlor/backend/games/hunt/content"
	"parlor/backend/games/hunt/rules"
	"parlor/backend/outdoors"
	"parlor/backend/room"
	"parlor/backend/web"
)

const sampleHuntID = "bundled-stolen-hour.hunt.json"

// visited is an answer with the game's view in its own shape.
type visited[View any] struct {
	room.Visited
	Game View `json:"game"`
}

func order(t *testing.T, name string, args any) room.Order {
	return room.Order{ID: rand.Text(), Name: name, Args: encode(t, args)}
}

func accepted[View any](t *testing.T, answer visited[View]) visited[View] {
	t.Helper()
	for _, receipt := range answer.Receipts {
		want(t, "the refusal", receipt.Error, nil)
	}
	return answer
}

// outing is a hunt, and the owner who runs it.
type outing struct {
	*party
	id string
}

// openOuting switches a hunt's link on.
func (p *party) openOuting(id string) outing {
	o := outing{p, id}
	o.steer("room.admission", room.Admission{On: true, Open: true, Limit: 30})
	return o
}

func (o outing) visitAs(d *device, orders ...room.Order) visited[rules.ConsoleView] {
	o.t.Helper()
	return ask[visited[rules.ConsoleView]](d, "POST /api/hunts/"+o.id+"/visit", room.Visit{Orders: orders})
}

func (o outing) steer(name string, args any) visited[rules.ConsoleView] {
	o.t.Helper()
	return accepted(o.t, o.visitAs(o.host, order(o.t, name, args)))
}

func (o outing) secret() string {
	_, secret, _ := strings.Cut(o.visitAs(o.host).Post.Link, "#")
	return secret
}

func (o outing) definition() (hunt content.Hunt, revision int) {
	opened := ask[struct {
		Body     content.Hunt
		Revision int
	}](o.host, "GET /api/library/"+o.id, nil)
	return opened.Body, opened.Revision
}

func (o outing) signIn(name, code string) *device {
	o.t.Helper()
	phone, who := o.device(name), room.SignIn{Secret: o.secret(), Name: name, Code: code}
	phone.token = ask[web.Pass](phone, "POST /api/hunt/join", who).Token
	return phone
}

func (o outing) invite(inviting web.Inviting) *device {
	invitation := ask[web.Invitation](o.host, "POST /api/hunts/"+o.id+"/invitations", inviting)
	_, token, _ := strings.Cut(invitation.URL, "#share=")
	return o.holder(inviting.Name, token)
}

func (d *device) visit(visit room.Visit) visited[rules.PhoneView] {
	d.t.Helper()
	return accepted(d.t, ask[visited[rules.PhoneView]](d, "POST /api/hunt/visit", visit))
}

func (d *device) play(name string, args any) rules.PhoneView {
	d.t.Helper()
	return d.visit(room.Visit{Orders: []room.Order{order(d.t, name, args)}}).Game
}

func (d *device) standAt(lat, lng float64) rules.PhoneView {
	d.t.Helper()
	return d.visit(room.Visit{Fixes: []engine.Fix{{Lat: lat, Lng: lng, Accuracy: 5}}}).Game
}

// goOutdoors opens the public listener, and returns its address once Parlor has reached itself there.
func (p *party) goOutdoors(proxy string) string {
	for {
		listener, err := net.Listen("tcp", loopback)
		must(p.t, err)
		port := listener.Addr().(*net.TCPAddr).Port
		must(p.t, listener.Close())
		choice := outdoors.Choice{
			Way: outdoors.ByAddress, Address: fmt.Sprint("http://127.0.0.1:", port), Port: port, Proxy: proxy,
		}
		if p.host.request("PUT /api/outdoors", choice).status != http.StatusConflict { // Another test took the port.
			p.awaitOutdoors()
			return choice.Address
		}
	}
}

func (p *party) awaitOutdoors() {
	for began, look := time.Now(), time.Tick(10*time.Millisecond); ; <-look {
		state := ask[outdoors.State](p.host, "GET /api/outdoors", nil)
		if state.Stage == outdoors.Reached {
			return
		} else if time.Since(began) > patience {
			p.t.Fatalf("outdoors: %+v", state)
		}
	}
}
