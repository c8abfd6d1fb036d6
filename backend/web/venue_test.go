package web_test

import (
	"bufio"
	"encoding/json"
	"fmt"
	"io"
	"net"
	"net/http"
	"net/netip"
	"reflect"
	"strings"
	"sync/atomic"
	"testing"
	"testing/fstest"
	"testing/synctest"
	"time"

	"github.com/gorilla/websocket"

	"parlor/backend/access"
	"parlor/backend/engine"
	"parlor/backend/games/quiz"
	"parlor/backend/games/quiz/rules"
	"parlor/backend/lan"
	"parlor/backend/library"
	"parlor/backend/room"
	"parlor/backend/store/storetest"
	"parlor/backend/web"
)

// These addresses are only labels on pipes.
const hall, phone = "192.0.2.1", "192.0.2.2"

const board = "Category,Value,Question,Answer\nBirds,200,It hoots at night,An owl\n"

// venue is the real server, with a lobby open. Its connections are pipes, so that it can run in a bubble: a test
// then waits out the real time limits in no time, and opens thousands of connections whatever the system allows.
type venue struct {
	*web.Site
	t                   *testing.T
	arrivals            chan net.Conn
	owner, room, secret string
	atWork              atomic.Int32 // requests
}

// slowQuiz keeps its room busy for a second when a guest called Slow sits down.
type slowQuiz struct{ *rules.State }

func (q slowQuiz) Decide(step *engine.Step, in engine.Input) error {
	if seated, _ := in.Command.(engine.Seated); seated.Name == "Slow" {
		time.Sleep(time.Second)
	}
	return q.State.Decide(step, in)
}

func inVenue(t *testing.T, test func(t *testing.T, v *venue)) {
	t.Parallel()
	synctest.Test(t, func(t *testing.T) {
		v := &venue{Site: newSite(t), t: t, arrivals: make(chan net.Conn)}
		site := v.Handler()
		server, listener := web.NewServer(pipes(v.arrivals), http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
			v.atWork.Add(1)
			defer v.atWork.Add(-1)
			site.ServeHTTP(w, r)
		}))
		go func() { _ = server.Serve(listener) }()
		t.Cleanup(func() {
			must(t, server.Close())
			must(t, v.Hub.Close())
			pass(time.Minute) // Sockets wait for their farewell to be read.
		})
		v.owner = v.tokenOf(access.Owner)
		v.room = ask[web.Ref](v, "POST /api/rooms", v.owner, web.Ref{ID: "bundled-birds.csv"}).ID
		row, err := v.Hub.Store.Room(v.room)
		must(t, err)
		v.secret = row.Secret
		test(t, v)
	})
}

func newSite(t *testing.T) *web.Site {
	data := storetest.Open(t, t.TempDir())
	network, err := lan.New(data, netip.MustParseAddrPort("127.0.0.1:7070"), "")
	must(t, err)
	format := quiz.Kind.Content
	format.Bundled = fstest.MapFS{"birds.csv": {Data: []byte(board)}}
	shelf, err := library.Open(data, format)
	must(t, err)
	kind, keeper := quiz.Kind.Play, access.NewKeeper(data)
	kind.Rules.New = func() engine.State { return slowQuiz{rules.Rules.New().(*rules.State)} }
	hub := room.NewHub(room.Services{
		Store: data, Keeper: keeper, Network: network, Kinds: map[string]room.Kind{"quiz": kind}, MediaURL: shelf.MediaURL,
	})
	pages := fstest.MapFS{"index.html": {Data: []byte(strings.Repeat("page", 25_000))}}
	return &web.Site{Keeper: keeper, Network: network, Library: shelf, Hub: hub, Pages: pages}
}

// pass moves the bubble's clock on, and lets everything that is then due happen.
func pass(d time.Duration) {
	time.Sleep(d)
	synctest.Wait()
}

func (v *venue) tokenOf(rank access.Rank) string {
	token, err := v.Keeper.Redeem(v.Keeper.Link(access.Grant{Rank: rank}))
	must(v.t, err)
	return token
}

func (v *venue) join(name string) (token string) {
	return ask[web.Pass](v, "POST /api/join", "", room.Newcomer{Secret: v.secret, Name: name, Device: name}).Token
}

type pipes chan net.Conn

func (p pipes) Addr() net.Addr { return new(net.TCPAddr) }
func (p pipes) Close() error   { close(p); return nil }

func (p pipes) Accept() (net.Conn, error) {
	if conn, open := <-p; open {
		return conn, nil
	}
	return nil, net.ErrClosed
}

// serversEnd notes when the server hangs up.
type serversEnd struct {
	net.Conn
	from   net.Addr
	closed atomic.Bool
}

func (e *serversEnd) RemoteAddr() net.Addr { return e.from }
func (e *serversEnd) Close() error         { e.closed.Store(true); return e.Conn.Close() }

// line is a device's end of a connection.
type line struct {
	net.Conn
	t      *testing.T
	far    *serversEnd
	reader *bufio.Reader
}

func (v *venue) dial(from string) *line {
	near, far := net.Pipe()
	address := net.TCPAddrFromAddrPort(netip.AddrPortFrom(netip.MustParseAddr(from), 50_000))
	l := &line{Conn: near, t: v.t, far: &serversEnd{Conn: far, from: address}, reader: bufio.NewReader(near)}
	v.t.Cleanup(func() { _ = l.Close() })
	v.arrivals <- l.far
	return l
}

func (l *line) isCut() bool { return l.far.closed.Load() }

func (l *line) say(text string) *line {
	l.t.Helper()
	_, err := io.WriteString(l, text)
	must(l.t, err)
	return l
}

// head begins a request, whose body will have that length.
func head(route, token string, length int, more ...string) string {
	return fmt.Sprintf("%s HTTP/1.1\r\nHost: localhost\r\nAuthorization: Bearer %s\r\nContent-Length: %d\r\n%s\r\n",
		route, token, length, strings.Join(append(more, ""), "\r\n"))
}

func (l *line) post(route, token string, body any, headers ...string) *line {
	l.t.Helper()
	data, err := json.Marshal(body)
	must(l.t, err)
	return l.say(head(route, token, len(data), headers...) + string(data))
}

func (l *line) answer() (status int, body string) {
	l.t.Helper()
	response, err := http.ReadResponse(l.reader, nil)
	must(l.t, err)
	defer response.Body.Close()
	data, err := io.ReadAll(response.Body)
	must(l.t, err)
	return response.StatusCode, string(data)
}

func (l *line) wantAnswer(status int, words string) {
	l.t.Helper()
	if got, body := l.answer(); got != status || !strings.Contains(body, words) {
		l.t.Fatalf("got %d %.200s, want %d with %q", got, body, status, words)
	}
}

// ask is a request from the hall that must succeed.
func ask[T any](v *venue, route, token string, body any) (answer T) {
	v.t.Helper()
	l := v.dial(hall)
	defer l.Close()
	status, text := l.post(route, token, body).answer()
	want(v.t, route+" gave "+text, status, http.StatusOK)
	must(v.t, json.Unmarshal([]byte(text), &answer))
	return answer
}

func (l *line) upgrade() *websocket.Conn {
	l.t.Helper()
	dialer := websocket.Dialer{NetDial: func(_, _ string) (net.Conn, error) { return l, nil }}
	socket, response, err := dialer.Dial("ws://localhost/api/socket", nil)
	must(l.t, err)
	must(l.t, response.Body.Close())
	return socket
}

// connect opens a page's socket from the hall. It reads what it is sent, and answers nothing.
func (v *venue) connect(token string) *line {
	l := v.dial(hall)
	socket := l.upgrade()
	must(v.t, socket.WriteJSON(room.Up{Type: room.UpHello, Token: token, Room: v.room}))
	go func() { _, _ = io.Copy(io.Discard, l) }()
	synctest.Wait()
	return l
}

func must(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

func want[T any](t *testing.T, what string, got, want T) {
	t.Helper()
	if !reflect.DeepEqual(got, want) {
		t.Fatalf("%s: got %+v, want %+v", what, got, want)
	}
}
