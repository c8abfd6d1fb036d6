package lan

import (
	"net"
	"strings"
)

// Place is where guests are sent. Two are equal when their invitations are.
type Place struct {
	// Address is HOST:PORT.
	Address string
	Wifi    Wifi
	// Offline is true when the address is one that no other device can reach.
	Offline bool
	// SSH is the HOST:PORT for terminals, if they are let in.
	SSH string
	// Public is how addresses start that lead here from the internet, if any do.
	Public string
}

// Wifi is the network that guests must be on. It is shown only if the host has given its name.
type Wifi struct {
	Name     string `json:"name"`
	Password string `json:"password"`
}

// Invite is what a screen shows to get people in.
type Invite struct {
	// Address is what to type, and QR leads straight into the room.
	Address  string `json:"address"`
	QR       QR     `json:"qr"`
	WifiName string `json:"wifiName,omitzero"`
	WifiQR   *QR    `json:"wifiQr,omitzero"`
	// SSH is the command that brings a terminal here, if they are let in.
	SSH string `json:"ssh,omitzero"`
}

// URL returns the address of a page.
func (p Place) URL(path string) string { return "http://" + p.Address + path }

// OutdoorURL returns the address of a page from the internet, or failing that from the local network.
func (p Place) OutdoorURL(path string) string {
	if p.Public == "" {
		return p.URL(path)
	}
	return p.Public + path
}

// SSHCommand is what a guest types in a terminal, or empty.
func (p Place) SSHCommand() string {
	host, port, err := net.SplitHostPort(p.SSH)
	if err != nil {
		return ""
	}
	return "ssh -t -p " + port + " " + host // Given a command, ssh asks for a terminal only if it is told to.
}

// Invite returns the invitation to a room. The secret rides in the fragment, which no log or Referer holds.
func (p Place) Invite(secret string) *Invite { return p.InviteTo(p.URL("/#join=" + secret)) }

// InviteTo returns the invitation that has a link for its QR.
func (p Place) InviteTo(link string) *Invite {
	_, rest, _ := strings.Cut(link, "://")
	address, _, _ := strings.Cut(rest, "/")
	invite := &Invite{Address: address, QR: NewQR(link), WifiName: p.Wifi.Name}
	invite.SSH = p.SSHCommand()
	if p.Wifi.Name != "" {
		invite.WifiQR = new(NewQR(p.Wifi.joinCode()))
	}
	return invite
}

var wifiEscapes = strings.NewReplacer(`\`, `\\`, `;`, `\;`, `,`, `\,`, `:`, `\:`, `"`, `\"`)

// joinCode is the text that phones' cameras understand as a network to join.
func (w Wifi) joinCode() string {
	if w.Password == "" {
		return "WIFI:T:nopass;S:" + wifiEscapes.Replace(w.Name) + ";;"
	}
	return "WIFI:T:WPA;S:" + wifiEscapes.Replace(w.Name) + ";P:" + wifiEscapes.Replace(w.Password) + ";;"
}
