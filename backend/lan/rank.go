package lan

import (
	"cmp"
	"net"
	"net/netip"
	"slices"
	"strings"
)

// Candidate is an address of this computer that guests might reach.
type Candidate struct {
	Address   string `json:"address"`
	Interface string `json:"interface"`
	// Likely is false for what looks like a VPN, a container bridge, or a cable that leads nowhere.
	Likely bool `json:"likely"`
}

// link is one address of one network interface.
type link struct {
	name   string
	flags  net.Flags
	prefix netip.Prefix
}

var (
	virtualPrefixes = []string{
		"docker", "br-", "veth", "virbr", "vmnet", "vbox", "lxc", "lxd", "podman", "cni", "flannel",
		"tun", "tap", "utun", "wg", "zt", "ppp", "bridge", "awdl", "llw",
	}
	virtualWords  = []string{"virtual", "vmware", "vpn", "wsl", "tailscale", "zerotier", "wireguard", "bluetooth"}
	wirelessNames = []string{"wl", "wi-fi", "wlan", "en0"}
	carrierNAT    = netip.MustParsePrefix("100.64.0.0/10")
)

// links lists this computer's addresses. It never asks for a default route: a party's network may have none.
func links() (all []link) {
	interfaces, _ := net.Interfaces() // Without any, guests are sent to localhost and the host is told.
	for _, face := range interfaces {
		addresses, _ := face.Addrs()
		for _, address := range addresses {
			if prefix, err := netip.ParsePrefix(address.String()); err == nil {
				all = append(all, link{face.Name, face.Flags, prefix})
			}
		}
	}
	return all
}

// rank puts the home network first. The first address that a system lists is often a VPN's or a container's.
func rank(links []link) []Candidate {
	usable := slices.DeleteFunc(slices.Clone(links), func(l link) bool {
		return l.flags&net.FlagUp == 0 || l.prefix.Addr().IsLoopback() || !l.prefix.Addr().Is4()
	})
	slices.SortStableFunc(usable, func(a, b link) int { return cmp.Compare(a.doubt(), b.doubt()) })
	candidates := make([]Candidate, len(usable))
	for i, l := range usable {
		candidates[i] = Candidate{Address: l.prefix.Addr().String(), Interface: l.name, Likely: l.doubt() < unlikely}
	}
	return candidates
}

const unlikely = 4

func (l link) doubt() (doubt int) {
	name, address := strings.ToLower(l.name), l.prefix.Addr()
	starts := func(prefix string) bool { return strings.HasPrefix(name, prefix) }
	holds := func(word string) bool { return strings.Contains(name, word) }
	for _, sign := range []struct {
		seen   bool
		weight int
	}{
		{!slices.ContainsFunc(wirelessNames, starts), 1}, // Phones are on the Wi-Fi.
		{!address.IsPrivate(), 2},
		{l.flags&net.FlagBroadcast == 0, unlikely},
		{l.flags&net.FlagRunning == 0, unlikely},
		{slices.ContainsFunc(virtualPrefixes, starts) || slices.ContainsFunc(virtualWords, holds), unlikely},
		{l.prefix.IsSingleIP() || carrierNAT.Contains(address) || address.IsLinkLocalUnicast(), unlikely},
	} {
		if sign.seen {
			doubt += sign.weight
		}
	}
	return doubt
}
