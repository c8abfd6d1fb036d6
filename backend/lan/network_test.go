package lan

import (
	"net/netip"
	"strings"
	"testing"
	"time"

	"parlor/backend/fault"
	"parlor/backend/store"
	"parlor/backend/store/storetest"
)

var wifi, cable = linkOf("wlan0", "192.168.1.5/24", connected), linkOf("eth0", "10.0.0.5/24", connected)

// newNetwork is a computer that has these links, and never looks for its real ones.
func newNetwork(t *testing.T, s *store.Store, listening, advertise string, links ...link) *Network {
	t.Helper()
	n, err := New(s, netip.MustParseAddrPort(listening), advertise)
	if err != nil {
		t.Fatal(err)
	}
	n.links, n.scanned = links, time.Now().Add(time.Hour)
	return n
}

func TestWhereGuestsAreSent(t *testing.T) {
	s := storetest.Open(t, t.TempDir())
	for _, c := range []struct {
		listening, advertise string
		links                []link
		want                 Place
	}{
		{"[::]:7070", "", []link{cable, wifi}, Place{Address: "192.168.1.5:7070"}},
		{"10.0.0.5:7070", "", []link{cable, wifi}, Place{Address: "10.0.0.5:7070"}},
		{"[::]:7070", "", nil, Place{Address: "localhost:7070", Offline: true}},
		{"127.0.0.1:7070", "", []link{wifi}, Place{Address: "127.0.0.1:7070", Offline: true}},
		{"[::]:7070", "quiz.test", []link{wifi}, Place{Address: "quiz.test:7070"}},
		{"[::]:7070", "quiz.test:80", []link{wifi}, Place{Address: "quiz.test:80"}},
	} {
		if got := newNetwork(t, s, c.listening, c.advertise, c.links...).Place(); got != c.want {
			t.Errorf("listening at %s as %q: got %+v, want %+v", c.listening, c.advertise, got, c.want)
		}
	}
}

func TestTheHostsChoiceIsKeptAndPassedOverOnAnotherNetwork(t *testing.T) {
	s := storetest.Open(t, t.TempDir())
	if err := newNetwork(t, s, "[::]:7070", "", cable, wifi).Choose(Choice{Address: "10.0.0.5"}); err != nil {
		t.Fatal(err)
	}
	home, pub := newNetwork(t, s, "[::]:7070", "", cable, wifi), newNetwork(t, s, "[::]:7070", "", wifi)
	if home.Place().Address != "10.0.0.5:7070" || pub.Place().Address != "192.168.1.5:7070" {
		t.Errorf("guests are sent to %v at home, and %v at the pub", home.Place(), pub.Place())
	}
	choice := pub.Choice()
	choice.Wifi.Name = "The Crown"
	if err := pub.Choose(choice); err != nil {
		t.Errorf("naming the pub's Wi-Fi: %v", err)
	}
}

func TestAChoiceThatCannotWorkIsRefused(t *testing.T) {
	n := newNetwork(t, storetest.Open(t, t.TempDir()), "[::]:7070", "", wifi)
	long := strings.Repeat("x", 65)
	for _, choice := range []Choice{{Address: "10.0.0.5"}, {Wifi: Wifi{Name: long}}, {Wifi: Wifi{Password: long}}} {
		if err := n.Choose(choice); !fault.Is(err, fault.Invalid) {
			t.Errorf("%+v gave %v", choice, err)
		}
	}
}

func TestParlorAnswersOnlyToItsOwnNames(t *testing.T) {
	n := newNetwork(t, storetest.Open(t, t.TempDir()), "[::]:7070", "quiz.test", wifi)
	for host, want := range map[string]bool{
		"localhost:7070": true, "[::1]:7070": true, "192.168.1.5:7070": true, "QUIZ.test": true,
		"other.test:7070": false, "localhost.other.test": false, "192.168.1.6:7070": false, "": false,
	} {
		if n.Answers(host) != want {
			t.Errorf("Answers(%q) is not %t", host, want)
		}
	}
}

func TestOnlyAnotherDeviceShowsThatGuestsCanGetThrough(t *testing.T) {
	n := newNetwork(t, storetest.Open(t, t.TempDir()), "[::]:7070", "", wifi)
	for _, remote := range []string{"127.0.0.1:5000", "192.168.1.5:5000", "192.168.1.77:5000"} {
		if n.Saw(remote); n.Reached() != (remote == "192.168.1.77:5000") {
			t.Errorf("after %s, Reached is %t", remote, n.Reached())
		}
	}
}
