package lan

import (
	"net"
	"net/netip"
	"slices"
	"testing"
)

const connected = net.FlagUp | net.FlagRunning | net.FlagBroadcast

func linkOf(name, prefix string, flags net.Flags) link {
	return link{name, flags, netip.MustParsePrefix(prefix)}
}

func TestTheHomeNetworkComesFirst(t *testing.T) {
	for _, c := range []struct{ home, other link }{
		{linkOf("wlp2s0", "192.168.1.5/24", connected), linkOf("docker0", "172.17.0.1/16", connected)},
		{linkOf("wlan0", "10.0.0.5/24", connected), linkOf("eth0", "192.168.7.2/24", connected)},
		{linkOf("en0", "192.168.1.5/24", connected), linkOf("utun3", "10.8.0.2/32", net.FlagUp|net.FlagRunning)},
		{linkOf("Ethernet", "192.168.1.5/24", connected), linkOf("vEthernet (WSL)", "172.20.0.1/20", connected)},
		{linkOf("Wi-Fi", "192.168.1.5/24", connected), linkOf("Tailscale", "100.101.1.2/32", connected)},
		{linkOf("eth0", "192.168.1.5/24", connected), linkOf("wlan0", "169.254.3.4/16", connected)},
		{linkOf("eth0", "203.0.113.9/24", connected), linkOf("eth1", "192.168.1.5/24", connected&^net.FlagRunning)},
	} {
		if ranked := rank([]link{c.other, c.home}); ranked[0].Interface != c.home.name || !ranked[0].Likely {
			t.Errorf("want %s first, got %+v", c.home.name, ranked)
		}
	}
}

func TestAddressesThatNoGuestCouldUseAreLeftOutOrMarked(t *testing.T) {
	ranked := rank([]link{
		linkOf("lo", "127.0.0.1/8", connected),
		linkOf("wlan0", "fe80::1/64", connected),
		linkOf("eth0", "192.168.1.5/24", 0),
		linkOf("docker0", "172.17.0.1/16", connected),
	})
	if !slices.Equal(ranked, []Candidate{{Address: "172.17.0.1", Interface: "docker0"}}) {
		t.Errorf("got %+v", ranked)
	}
}
