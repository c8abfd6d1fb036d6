//go:build window

package window

import (
	"slices"
	"testing"
)

// wantTV waits for a TV window that has finished opening on the second monitor.
func wantTV(host frame, besides ...frame) frame {
	host.t.Helper()
	tv := host.window(tvTitle, besides...)
	tv.wantBounds(tvBeside)
	host.scanQR(tvBeside)
	host.wantKeyboard()
	return tv
}

func TestTheTVWindowObeysTheKeyboard(t *testing.T) {
	d := newDesk(t, tvBeside)
	_, host := d.open(threeClues)
	host.importAndPlay()
	tv := wantTV(host)

	tv.press("f")
	tv.wantState(fullscreen, false)
	tv.press("f")
	tv.wantBounds(tvBeside)
	tv.press("Escape")
	tv.wantState(fullscreen, false)
	tv.press("ctrl+w")
	wantGone(t, tv.pid)
}

func TestTheTVWindowIsReplacedAndEndsWithItsParent(t *testing.T) {
	d := newDesk(t, tvBeside)
	parlor, host := d.open(threeClues)
	host.importAndPlay()
	first := wantTV(host)
	if args := commandLine(first.pid)[1:]; !slices.Equal(args, []string{"tv-window"}) {
		t.Errorf("anyone can see the TV window's arguments, and they are %q", args)
	}

	host.press("ctrl+t")
	wantGone(t, first.pid)
	second := wantTV(host, first)

	must(t, parlor.cmd.Process.Kill())
	wantGone(t, second.pid)
}
