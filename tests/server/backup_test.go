package server

import (
	"fmt"
	"net/http"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"parlor/app/cli"
	"parlor/backend/games/quiz/rules"
	"parlor/backend/room"
	"parlor/backend/server"
	"parlor/backend/web"
)

func (p *party) award(phone *device, amount rules.Points) {
	p.t.Helper()
	p.do(p.host, "adjust", rules.Adjust{Seat: phone.seat(), Amount: amount})
}

// comeBack has every page connect again, as they do by themselves.
func (p *party) comeBack() {
	p.host.connect(p.room).catchUp()
	for _, d := range p.audience() {
		d.connect("").catchUp()
	}
	p.catchUp()
}

func TestABackupFromTheMiddleOfAGameIsRestoredUnderTheRunningServer(t *testing.T) {
	t.Parallel()
	p := newParty(t, boardFile(t, lastClue), nil)
	ada := p.join("Ada")
	p.next()
	p.award(ada, 300)
	backup := p.host.request("GET /api/backup", nil)
	want(t, "it is named as a backup", strings.Contains(backup.header.Get("Content-Disposition"), ".parlorbackup"), true)
	p.award(ada, 50)

	want(t, "half of it", p.host.request("POST /api/restore", backup.body[:len(backup.body)/2]).status, 400)
	p.award(ada, 50)
	want(t, "the score of a game that was not disturbed", ada.phone().Me.Score, 400)

	ask[any](p.host, "POST /api/restore", backup.body)
	want(t, "the farewell", ada.reply().Bye, room.ByeRetry)
	p.comeBack()
	want(t, "the score", ada.phone().Me.Score, 300)
	p.next()
	want(t, "the phase", p.phase(), rules.Picking)
}

// command runs one of Parlor's, and returns all that it said.
func command(t *testing.T, status int, args ...string) string {
	t.Helper()
	var said strings.Builder
	if got := cli.Run(t.Context(), args, &said, &said); got != status {
		t.Fatalf("%v ended with %d: %s", args, got, said.String())
	}
	return said.String()
}

func TestTheCommandLineTakesARunningGameToAnotherComputer(t *testing.T) {
	t.Parallel()
	here, there, stick := t.TempDir(), filepath.Join(t.TempDir(), "new"), t.TempDir()
	want(t, "nothing to back up", strings.Contains(command(t, 1, "backup", stick, "--data", here), "nothing"), true)
	p := openLobby(t, serve(t, "127.0.0.1:0", here).HostURL, boardFile(t, lastClue))
	ada := p.join("Ada")
	p.next()
	p.award(ada, 300)

	file := strings.TrimSpace(strings.TrimPrefix(command(t, 0, "backup", stick, "--data", here), "Backed up to"))
	onStick, _ := os.ReadDir(stick)
	want(t, "the files on the stick", len(onStick), 1)
	want(t, "a restore under a running Parlor",
		strings.Contains(command(t, 1, "restore", file, "--data", here), "restore from its Settings"), true)
	p.award(ada, 50)

	command(t, 0, "restore", file, "--data", there)
	s, err := server.Start(server.Config{Data: there, Addr: "127.0.0.1:0"})
	must(t, err)
	defer func() { must(t, s.Close()) }()
	for _, d := range append(p.audience(), p.host) {
		d.site = s.URL()
	}
	p.comeBack()
	want(t, "the score", ada.phone().Me.Score, 300)
}

func TestTheDataMovesBetweenGamesAndNotDuringOne(t *testing.T) {
	t.Parallel()
	elsewhere := web.Folder{Path: t.TempDir()}
	p := newParty(t, boardFile(t, lastClue), nil)
	p.join("Ada")
	want(t, "with a guest in the lobby", p.host.request("PUT /api/settings/folder", elsewhere).status, 400)
	ask[any](p.host, "DELETE /api/rooms/"+p.room, nil)
	before := p.host.request("GET /api/library", nil).body
	want(t, "the folder", ask[web.Settings](p.host, "PUT /api/settings/folder", elsewhere).Folder, elsewhere.Path)
	want(t, "the library", p.host.request("GET /api/library", nil).body, before)
}

func TestEachPairedDeviceIsListedAndRevokedAlone(t *testing.T) {
	t.Parallel()
	p := newParty(t, boardFile(t, lastClue), nil)
	p.join("Ada")
	kept, lost := p.cohost().connect(p.room), p.cohost().connect(p.room)
	kept.catchUp()
	lost.catchUp()
	lost.request("GET /api/me", nil, func(r *http.Request) {
		r.Header.Set("User-Agent", "Mozilla/5.0 (iPhone; CPU iPhone OS 17_5 like Mac OS X) Version/17.5 Safari/604.1 <b>")
	})
	devices := ask[[]web.PairedDevice](p.host, "GET /api/devices", nil)
	var listed []string
	for _, d := range devices {
		listed = append(listed, fmt.Sprintf("%s|%s|%s|%t|%t", d.Rank, d.Label, d.Address, d.Present, d.Own))
	}
	want(t, "the devices", listed, []string{
		"cohost|Safari on an iPhone|127.0.0.1|true|false", "cohost|||true|false", "tv||127.0.0.1|true|false",
		"owner|||true|true",
	})

	ask[any](p.host, "DELETE /api/devices/"+devices[0].ID, nil)
	want(t, "the farewell", lost.reply().Bye, room.ByeUnknown)
	want(t, "its token", lost.request("GET /api/me", nil).status, http.StatusUnauthorized)
	want(t, "revoking oneself", p.host.request("DELETE /api/devices/"+devices[3].ID, nil).status, 400)
	p.do(kept, "next", nil)
}
