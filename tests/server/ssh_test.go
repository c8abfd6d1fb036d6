package server

import (
	"fmt"
	"net"
	"net/http"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"parlor/backend/games/heist/protocol"
	"parlor/backend/room"
	"parlor/backend/web"
)

func TestSSHOffersNothingButTheGame(t *testing.T) {
	t.Parallel()
	server := serveSSH(t)
	pages, marker := strings.TrimPrefix(server.URL, "http://"), filepath.Join(t.TempDir(), "marker")
	for _, c := range []struct{ options, command, refusal string }{
		{"", "touch " + marker, "Heist is all that there is here"},
		{"", "json; touch " + marker, "Heist is all that there is here"},
		{"", "scp -t " + marker, "Heist is all that there is here"},
		{"-s", "sftp", "subsystem request failed"},
		{"-W " + pages, "", "stdio forwarding failed"},
		{"-N -o ExitOnForwardFailure=yes -R 127.0.0.1:0:" + pages, "", "remote port forwarding failed"},
	} {
		said, err := openSSH(t, server.SSH, strings.Fields(c.options), strings.Fields(c.command)...).CombinedOutput()
		if err == nil || !strings.Contains(string(said), c.refusal) {
			t.Errorf("ssh %s %s: %v, %s", c.options, c.command, err, said)
		}
	}
	_, err := os.Stat(marker)
	want(t, "whether nothing was made", os.IsNotExist(err), true)
}

// occupy takes a port on loopback, until the test ends or it is closed.
func occupy(t *testing.T) (net.Listener, int) {
	listener, err := net.Listen("tcp", loopback)
	must(t, err)
	t.Cleanup(func() { _ = listener.Close() })
	return listener, listener.Addr().(*net.TCPAddr).Port
}

func TestServeHonoursHostPortAndDBPath(t *testing.T) {
	t.Parallel()
	data := filepath.Join(t.TempDir(), "clue.db")
	with := func(env ...string) *process {
		p, announcement := start(t, append(env, "DB_PATH="+data, "HOST=127.0.0.1"), "--addr", loopback)
		return p.announced(t, announcement)
	}
	server := with("PORT=0")
	connectProgram(t, server.SSH)
	_, err := os.Stat(filepath.Join(data, "parlor.db"))
	must(t, err)
	server.kill()

	_, busy := occupy(t)
	want(t, "SSH at a port that is another program's", with(fmt.Sprint("PORT=", busy)).SSH, "")
	refused, _ := launch(t, loopback, t.TempDir(), "--ssh-addr", fmt.Sprint("127.0.0.1:", busy))
	want(t, "whether a flag with that port fails", refused.cmd.Wait() != nil, true)
}

func TestTheHostSwitchesSSHAndLimitsGuestsGames(t *testing.T) {
	t.Parallel()
	data := t.TempDir()
	server := serve(t, loopback, data)
	p := openLobby(t, server.HostURL, boardFile(t, lastClue))
	terminals := func() web.Terminals { return ask[web.Terminals](p.host, "GET /api/terminals", nil) }
	atFirst := web.TerminalChoice{Port: 23234, MaxGames: 20}
	want(t, "the start", []any{server.SSH, terminals().TerminalChoice}, []any{"", atFirst})

	_, busy := occupy(t)
	choice := web.TerminalChoice{On: true, Port: busy, MaxGames: 1}
	p.host.request("PUT /api/terminals", choice).wantRefusal(t, http.StatusConflict, "Another program")
	// These lie below the ports that the system hands out, and so stay free for the restart.
	for choice.Port = 23300; p.host.request("PUT /api/terminals", choice).status != http.StatusOK; choice.Port++ {
		want(t, "whether no port is free", choice.Port > 23400, false)
	}
	addr := terminals().Address
	want(t, "the address", addr, fmt.Sprint("127.0.0.1:", choice.Port))

	alf, brv := programsAt(t, addr, "ALF")[0], namedProgram(t, addr, "BRV")
	brv.send(`{"action": "create"}`).refused("as many games as they may (1)")
	want(t, "the host's own unfinished games", ask[[]room.Summary](p.host, "GET /api/rooms", nil), []room.Summary{})
	ask[any](p.host, "POST /api/rooms/"+terminals().Games[0].ID+"/resume", nil)
	want(t, "the room on the TV", firstView[room.View](p.tv, "").Code, alf.joined.Room)
	brv.send(`{"action": "create"}`).want(protocol.Joined)
	ask[any](p.host, "DELETE /api/rooms/"+terminals().Games[0].ID, nil)
	want(t, "the farewell", brv.want(protocol.Left).Message, "The room has been closed.")

	server.kill()
	server = serve(t, loopback, data)
	p.host.site = server.URL
	want(t, "the address after a restart", server.SSH, addr)
	guest := connectProgram(t, addr)
	choice.On = false
	want(t, "the command", ask[web.Terminals](p.host, "PUT /api/terminals", choice).Command, "")
	want(t, "whether the guest is cut off", guest.cmd.Wait() != nil, true)
}
