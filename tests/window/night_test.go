//go:build window

package window

import (
	"strings"
	"testing"
)

func TestFromADroppedCSVToAGameOnTheSecondMonitor(t *testing.T) {
	d := newDesk(t, tvBeside)
	parlor, host := d.open()
	d.screenshot("1-library")

	host.drop(d.absolute(threeClues), letGo)
	host.wantShown(importThree)
	host.wantHidden(letGo)
	d.screenshot("2-preview")
	host.importAndPlay()

	tv := d.window(tvTitle)
	tv.wantState(fullscreen, true)
	tv.wantBounds(tvBeside)
	link := d.scanQR(tvBeside)
	if !strings.HasPrefix(link, "http://127.0.0.1:") {
		t.Fatalf("the TV's QR code leads to %q", link)
	}
	host.wantKeyboard()
	d.screenshot("3-lobby")

	d.join(link, "Ada", tv)
	tv.wantShown(guestAda)
	host.choose(startGame)
	tv.wantShown(firstRound)
	host.activate()
	d.screenshot("4-game")

	host.clickClose()
	question := d.window(questionTitle)
	question.wantShown(savedNow)
	d.screenshot("5-quit")
	question.choose(no)
	question.wantClosed()

	host.press("ctrl+q")
	d.window(questionTitle).choose(yes)
	parlor.wantExit(0)
	wantGone(t, tv.pid)
}

func TestAMirroredLaptopBecomesTheTVItself(t *testing.T) {
	d := newDesk(t, tvMirroring)
	_, host := d.open(threeClues)
	host.importAndPlay()

	host.press("ctrl+shift+t")
	host.wantBounds(laptop)
	host.wantHidden(menuBar)
	d.scanQR(laptop)
	d.screenshot("6-mirrored")

	host.press("Escape")
	host.wantState(fullscreen, false)
	host.wantShown(menuBar)

	if open, err := d.frames(tvTitle); err != nil || len(open) > 0 {
		t.Fatalf("a mirrored pair was taken for two monitors: %v, %v", open, err)
	}

	// With nowhere else to go, a TV window must not cover the host's.
	host.press("ctrl+t")
	tv := d.window(tvTitle)
	d.scanQR(tv.bounds())
	tv.wantState(fullscreen, false)
}
