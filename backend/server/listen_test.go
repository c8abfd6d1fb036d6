package server

import (
	"fmt"
	"net"
	"net/http"
	"strings"
	"testing"

	"parlor/backend/store"
	"parlor/backend/store/storetest"
)

func portOf(l net.Listener) int { return l.Addr().(*net.TCPAddr).Port }

func TestABusyPortIsPassedOverAndTheNextIsKept(t *testing.T) {
	data := storetest.Open(t, t.TempDir())
	busy, err := net.Listen("tcp", "127.0.0.1:0")
	if err != nil {
		t.Fatal(err)
	}
	defer busy.Close()
	if _, err := Start(Config{Data: t.TempDir(), Addr: busy.Addr().String()}); err == nil {
		t.Fatal("an address that the user gave was not taken as it is")
	}

	first, err := listenFrom(data, "127.0.0.1", portOf(busy))
	if err != nil {
		t.Fatal(err)
	}
	if moved := portOf(first) - portOf(busy); moved < 1 || moved >= portsToTry {
		t.Errorf("port %d was busy, and %d was taken", portOf(busy), portOf(first))
	}
	_, _ = first.Close(), busy.Close()

	second, err := listenFrom(data, "127.0.0.1", portOf(busy))
	if err != nil {
		t.Fatal(err)
	}
	defer second.Close()
	if portOf(second) < portOf(first) { // It may be higher: another program can have taken that port since.
		t.Errorf("phones know port %d, but the next start went back to %d", portOf(first), portOf(second))
	}
}

func TestANewPortIsUsedAtOnceAndRememberedWhileTheOldOneGoesOnAnswering(t *testing.T) {
	config := Config{Data: t.TempDir()}
	s, err := start(config, "127.0.0.1")
	if err != nil {
		t.Fatal(err)
	}
	defer s.Close()
	busy, err := net.Listen("tcp", "127.0.0.1:0")
	if err != nil {
		t.Fatal(err)
	}
	defer busy.Close()
	settings, old := installation{s}, s.URL()
	for port, words := range map[int]string{0: "from 1024", 70000: "from 1024", 6000: "Browsers", portOf(busy): "using"} {
		if err := settings.SetPort(port); err == nil || !strings.Contains(err.Error(), words) || s.URL() != old {
			t.Errorf("port %d gave %v, and guests go to %s", port, err, s.URL())
		}
	}

	port := portOf(busy)
	for settings.SetPort(port) != nil { // Any that is free will do.
		port = 20000 + (port+1)%10000
	}
	for _, url := range []string{old, s.URL()} {
		answer, err := http.Get(url + "/api/csv/template")
		if err != nil || answer.StatusCode != http.StatusOK {
			t.Fatalf("%s answered %v, %v", url, answer, err)
		}
		answer.Body.Close()
	}
	var remembered int
	err = s.site.Load().Store.Setting(store.PortSetting, &remembered)
	if err != nil || remembered != port || !strings.HasSuffix(s.URL(), fmt.Sprint(":", port)) {
		t.Errorf("port %d was chosen, %d is remembered (%v), and guests go to %s", port, remembered, err, s.URL())
	}
}
