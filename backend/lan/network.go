// Package lan gets people in: which address to give them, its QR, and whether anyone has got through.
package lan

import (
	"cmp"
	"net"
	"net/netip"
	"os"
	"slices"
	"strconv"
	"strings"
	"sync"
	"sync/atomic"
	"time"

	"parlor/backend/fault"
	"parlor/backend/store"
)

const (
	settingKey = "network"
	// rescan is how soon a change of network is noticed.
	rescan          = 2 * time.Second
	maxWifiName     = 32
	maxWifiPassword = 64
)

// Choice is what the host has chosen.
type Choice struct {
	// Address is empty for the best candidate. One that the computer no longer has is passed over.
	Address string `json:"address"`
	Wifi    Wifi   `json:"wifi"`
}

// Network is this computer's place on the local network. It is safe for concurrent use.
type Network struct {
	// Public gives [Place.Public]. Set it before the network is used, or not at all.
	Public func() string

	store     *store.Store
	bound     netip.Addr
	port      atomic.Uint32
	names     []string // what this computer may be called, besides its addresses
	advertise string
	reached   atomic.Bool
	ssh       atomic.Pointer[netip.AddrPort]

	mu      sync.Mutex
	choice  Choice
	links   []link
	scanned time.Time
}

// New follows the network for a server that listens at an address. If advertise is not empty, guests are sent
// there in place of any address of this computer's own; it may carry a port.
func New(s *store.Store, listening netip.AddrPort, advertise string) (*Network, error) {
	n := &Network{store: s, bound: listening.Addr().Unmap(), advertise: advertise, names: []string{"localhost"}}
	n.Public = func() string { return "" }
	n.SetPort(listening.Port())
	if advertise != "" {
		n.names = append(n.names, hostOf(advertise))
	}
	if name, err := os.Hostname(); err == nil {
		name = strings.TrimSuffix(strings.ToLower(name), ".local")
		n.names = append(n.names, name, name+".local")
	}
	return n, s.Setting(settingKey, &n.choice)
}

// SetPort says which port guests are sent to from now on.
func (n *Network) SetPort(port uint16) { n.port.Store(uint32(port)) }

// SetSSH says where the server listens for terminals, or with nil that it does not.
func (n *Network) SetSSH(listening *netip.AddrPort) { n.ssh.Store(listening) }

// Listening is where the server listens for them.
func (n *Network) Listening() netip.AddrPort {
	return netip.AddrPortFrom(n.bound, uint16(n.port.Load()))
}

func (n *Network) scan() []link {
	n.mu.Lock()
	defer n.mu.Unlock()
	if time.Since(n.scanned) > rescan {
		n.links, n.scanned = links(), time.Now()
	}
	return n.links
}

// Candidates lists the addresses that guests could be given, the best first.
func (n *Network) Candidates() []Candidate {
	return slices.DeleteFunc(rank(n.scan()), func(c Candidate) bool {
		return n.advertise != "" || (!n.bound.IsUnspecified() && c.Address != n.bound.String())
	})
}

// Place returns where guests are sent now.
func (n *Network) Place() Place {
	choice, candidates := n.Choice(), n.Candidates()
	chosen := slices.IndexFunc(candidates, func(c Candidate) bool { return c.Address == choice.Address })
	place := Place{Wifi: choice.Wifi, Public: n.Public()}
	switch {
	case n.advertise != "":
		place.Address = n.withPort(n.advertise)
	case len(candidates) > 0:
		place.Address = n.withPort(candidates[max(chosen, 0)].Address)
	case n.bound.IsUnspecified():
		place.Address, place.Offline = n.withPort("localhost"), true
	default:
		place.Address, place.Offline = n.Listening().String(), n.bound.IsLoopback()
	}
	if ssh := n.ssh.Load(); ssh != nil && (ssh.Addr().IsUnspecified() || n.advertise != "") {
		place.SSH = net.JoinHostPort(hostOf(place.Address), strconv.Itoa(int(ssh.Port())))
	} else if ssh != nil {
		place.SSH = ssh.String()
	}
	return place
}

// Local returns the place as this computer's own windows know it. It is localhost where it can be, since some
// video sites refuse to play for a page that has only an IP address.
func (n *Network) Local() Place {
	if !n.bound.IsUnspecified() && n.bound.String() != "127.0.0.1" {
		return Place{Address: n.Listening().String()}
	}
	return Place{Address: n.withPort("localhost")}
}

func (n *Network) withPort(host string) string {
	if _, _, err := net.SplitHostPort(host); err == nil {
		return host
	}
	return net.JoinHostPort(hostOf(host), strconv.Itoa(int(n.port.Load())))
}

// Choice returns what the host has chosen.
func (n *Network) Choice() Choice {
	n.mu.Lock()
	defer n.mu.Unlock()
	return n.choice
}

// Choose saves the host's choice.
func (n *Network) Choose(choice Choice) error {
	offered := slices.ContainsFunc(n.Candidates(), func(c Candidate) bool { return c.Address == choice.Address })
	switch {
	// An address from another network may stay, or the Wi-Fi could not be named without giving it up.
	case choice.Address != "" && !offered && choice.Address != n.Choice().Address:
		return fault.New(fault.Invalid, "This computer does not have that address.")
	case len(choice.Wifi.Name) > maxWifiName:
		return fault.New(fault.Invalid, "A Wi-Fi name has at most %d characters.", maxWifiName)
	case len(choice.Wifi.Password) > maxWifiPassword:
		return fault.New(fault.Invalid, "A Wi-Fi password has at most %d characters.", maxWifiPassword)
	}
	n.mu.Lock()
	defer n.mu.Unlock()
	if err := n.store.SaveSetting(settingKey, choice); err != nil {
		return err
	}
	n.choice = choice
	return nil
}

// Answers reports whether a request's Host is a name of this computer. Refusing the rest keeps a web page from
// pointing a name of its own at Parlor.
func (n *Network) Answers(hostPort string) bool {
	host := hostOf(hostPort)
	return slices.Contains(n.names, host) || n.own(host)
}

// Saw notes where a request came from.
func (n *Network) Saw(remote string) {
	if !n.reached.Load() && !n.own(hostOf(remote)) {
		n.reached.Store(true)
	}
}

// Reached reports whether any other device has got through. A firewall cannot be seen from inside; only this can.
func (n *Network) Reached() bool { return n.reached.Load() }

func (n *Network) own(host string) bool {
	address, err := netip.ParseAddr(host)
	if err != nil {
		return false
	}
	address = address.Unmap().WithZone("")
	return address.IsLoopback() || slices.ContainsFunc(n.scan(), func(l link) bool { return l.prefix.Addr() == address })
}

func hostOf(hostPort string) string {
	host, _, _ := net.SplitHostPort(hostPort) // It is empty if there is no port.
	return strings.ToLower(cmp.Or(host, strings.Trim(hostPort, "[]")))
}
