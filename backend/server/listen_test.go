package server

import (
	"net"
	"testing"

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
