package gather

import (
	"net/netip"
	"strings"
	"testing"
)

func TestOnlyAddressesOutOnTheInternetArePublic(t *testing.T) {
	home := []netip.Prefix{netip.MustParsePrefix("2a02:1:2:3::9/64")}
	for want, addresses := range map[bool]string{
		true: "1.1.1.1 172.32.0.1 100.128.0.1 2606:4700::1 ::ffff:8.8.8.8 64:ff9b::808:808 2a02:1:2:4::1",
		false: "127.0.0.1 127.9.9.9 0.0.0.0 0.1.2.3 10.0.0.1 172.16.0.1 192.168.1.1 169.254.169.254 100.64.0.1 " +
			"198.18.0.1 224.0.0.1 255.255.255.255 240.0.0.1 :: ::1 fe80::1 fe80::1%eth0 fc00::1 fd12::1 fec0::1 ff02::1 " +
			"::ffff:127.0.0.1 ::ffff:10.0.0.1 ::127.0.0.1 64:ff9b::7f00:1 64:ff9b:1::1 2002:7f00:1::1 2001::1 " +
			"2a02:1:2:3::1 2a02:1:2:3::1%eth0",
	} {
		for address := range strings.FieldsSeq(addresses) {
			if got := IsPublic(netip.MustParseAddr(address), home); got != want {
				t.Errorf("%s: got %v", address, got)
			}
		}
	}
}
