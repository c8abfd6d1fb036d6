// Package outdoors lets phones reach Parlor from the internet: by a tunnel, by any address that leads here, or by a
// domain with a certificate of its own.
package outdoors

import (
	"cmp"
	"net/netip"
	"net/url"
	"strings"

	"parlor/backend/fault"
)

// DefaultPort is where a proxy of the host's own is to send what comes from the internet.
const DefaultPort = 7170

// Way is how the internet gets here.
type Way string

// The ways.
const (
	Indoors     Way = ""
	Cloudflared Way = "cloudflared"
	Tailscale   Way = "tailscale"
	ByAddress   Way = "address" // the host has seen to it
	ByDomain    Way = "domain"  // only from the command line
)

// Choice is the host's. It is stored as JSON. All but its Way is for [ByAddress].
type Choice struct {
	Way     Way    `json:"way"`
	Address string `json:"address,omitzero"`
	Port    int    `json:"port,omitzero"`
	// Proxy is the IP address of what forwards the requests, and alone is believed about where they are from.
	Proxy string `json:"proxy,omitzero"`
}

// Checked returns the choice as it is to be stored.
func (c Choice) Checked() (Choice, error) {
	if _, known := tunnels[c.Way]; known || c.Way == Indoors {
		return Choice{Way: c.Way}, nil
	} else if c.Way != ByAddress {
		return c, fault.New(fault.Invalid, "Choose %s, %s or %s.", Cloudflared, Tailscale, ByAddress)
	}
	c.Port, c.Proxy = cmp.Or(c.Port, DefaultPort), strings.TrimSpace(c.Proxy)
	if c.Port < 1 || c.Port > 65535 {
		return c, fault.New(fault.Invalid, "A port is a number from 1 to 65535.")
	}
	if _, err := netip.ParseAddr(c.Proxy); c.Proxy != "" && err != nil {
		return c, fault.New(fault.Invalid, "Give the proxy's IP address, such as 127.0.0.1, or leave it empty.")
	}
	var err error
	c.Address, err = originOf(c.Address)
	return c, err
}

// originOf writes an address as a browser names its origin.
func originOf(typed string) (string, error) {
	const longest = 300
	if typed = strings.ToLower(strings.TrimSpace(typed)); !strings.Contains(typed, "://") {
		typed = "https://" + typed
	}
	parsed, err := url.Parse(typed)
	if err != nil || len(typed) > longest || parsed.Hostname() == "" || usualPorts[parsed.Scheme] == "" {
		return "", fault.New(fault.Invalid, "A public address looks like https://hunt.example.org.")
	}
	if strings.Trim(parsed.Path, "/") != "" || parsed.User != nil {
		return "", fault.New(fault.Invalid, "Parlor needs a name of its own, with nothing after the slash.")
	}
	return parsed.Scheme + "://" + strings.TrimSuffix(parsed.Host, usualPorts[parsed.Scheme]), nil
}

var usualPorts = map[string]string{"http": ":80", "https": ":443"}
