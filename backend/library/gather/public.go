package gather

import (
	"net"
	"net/netip"
	"slices"
)

var (
	globalIPv6 = netip.MustParsePrefix("2000::/3")
	// nat64 addresses end in the IPv4 address that they stand for.
	nat64 = netip.MustParsePrefix("64:ff9b::/96")
	// reserved are the blocks of IANA's special-purpose registries that netip has no method for.
	reserved = []netip.Prefix{
		netip.MustParsePrefix("0.0.0.0/8"),
		netip.MustParsePrefix("100.64.0.0/10"),
		netip.MustParsePrefix("192.0.0.0/24"),
		netip.MustParsePrefix("192.0.2.0/24"),
		netip.MustParsePrefix("192.88.99.0/24"),
		netip.MustParsePrefix("198.18.0.0/15"),
		netip.MustParsePrefix("198.51.100.0/24"),
		netip.MustParsePrefix("203.0.113.0/24"),
		netip.MustParsePrefix("240.0.0.0/4"),
		netip.MustParsePrefix("2001::/23"),
		netip.MustParsePrefix("2001:db8::/32"),
		netip.MustParsePrefix("2002::/16"),
		netip.MustParsePrefix("3fff::/20"),
	}
)

// IsPublic reports whether an address is out on the internet. Own are this computer's networks, which matter since
// under IPv6 the devices of a home have global addresses.
func IsPublic(address netip.Addr, own []netip.Prefix) bool {
	address = address.Unmap().WithZone("")
	if nat64.Contains(address) {
		address, _ = netip.AddrFromSlice(address.AsSlice()[12:])
	}
	within := func(block netip.Prefix) bool { return block.Contains(address) }
	return address.IsGlobalUnicast() && !address.IsPrivate() && (address.Is4() || within(globalIPv6)) &&
		!slices.ContainsFunc(reserved, within) && !slices.ContainsFunc(own, within)
}

func ownNetworks() (own []netip.Prefix) {
	addresses, _ := net.InterfaceAddrs() // Without them, the fixed blocks still hold.
	for _, address := range addresses {
		if block, err := netip.ParsePrefix(address.String()); err == nil {
			own = append(own, block)
		}
	}
	return own
}
