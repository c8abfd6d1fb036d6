package room_test

import (
	"encoding/json"
	"net/netip"
	"reflect"
	"strings"
	"testing"
	"testing/synctest"
	"time"

	"parlor/backend/access"
	"parlor/backend/engine"
	"parlor/backend/fault"
	blanks "parlor/backend/games/blanks/rules"
	"parlor/backend/games/heist"
	"parlor/backend/games/hunt"
	"parlor/backend/games/quiz/content"
	"parlor/backend/games/quiz/rules"
	"parlor/backend/lan"
	"parlor/backend/room"
	"parlor/backend/store"
	"parlor/backend/store/storetest"
)

const maxPlayers = 4

// Adjusting a score by one of these amounts springs a trap.
const (
	panics  = 666 // after the score has changed
	dawdles = 777 // for a second
	sleeps  = 888 // for an hour, as a laptop does
)

type trappedQuiz struct{ *rules.State }

func (q trappedQuiz) Decide(step *engine.Step, in engine.Input) error {
	err := q.State.Decide(step, in)
	switch adjust, _ := in.Command.(rules.Adjust); adjust.Amount {
	case panics:
		panic("a bug in the rules")
	case dawdles:
		pass(time.Second)
	case sleeps:
		pass(time.Hour)
	}
	return err
}

// house is a hub on a real store, with a lobby open and its host connected.
type house struct {
	*room.Hub
	t      *testing.T
	dir    string
	room   string
	secret string
	host   *page
}

// inHouse runs a test in a bubble whose clock moves only when every goroutine waits, so a busy machine cannot upset it.
func inHouse(t *testing.T, test func(t *testing.T, h *house)) {
	synctest.Test(t, func(t *testing.T) {
		h := &house{t: t, dir: t.TempDir()}
		h.open()
		h.play("First")
		test(t, h)
	})
}

// pass moves the bubble's clock on, which takes no real time.
func pass(d time.Duration) { time.Sleep(d) }

// settle lets every view that is due reach its page.
func settle() {
	pass(100 * time.Millisecond)
	synctest.Wait()
}

func (h *house) open() {
	data := storetest.Open(h.t, h.dir)
	network, err := lan.New(data, netip.MustParseAddrPort("127.0.0.1:7070"), "")
	h.must(err)
	quiz := rules.Rules
	quiz.New = func() engine.State { return trappedQuiz{rules.Rules.New().(*rules.State)} }
	hub := room.NewHub(room.Services{
		Store: data, Keeper: access.NewKeeper(data), Network: network,
		Kinds: map[string]room.Kind{
			"quiz":   {Rules: quiz, MaxPlayers: maxPlayers},
			"blanks": {Rules: blanks.Rules, MaxPlayers: 3, MaxWatchers: 1, Presence: true},
			"heist":  heist.Kind.Play,
			"hunt":   hunt.Kind.Play,
		},
	})
	h.Hub = hub
	h.t.Cleanup(func() { h.must(hub.Close()) })
}

func (h *house) restart() {
	h.must(h.Close())
	h.must(h.Store.Close())
	h.open()
	h.host = h.connect(access.Grant{Rank: access.Owner})
}

// board has one clue, whose buzzers open at once, and a Final.
func (h *house) board(name string) store.Document {
	clue := content.Clue{Question: content.Side{Text: "Question"}, Answer: content.Side{Text: "Answer"}}
	board := content.Board{Settings: content.DefaultSettings()}
	board.Settings.BuzzerMode, board.Settings.PlayersPick = content.Automatic, true
	*board.Clue(content.Slot{}), board.Finals[0].Title, board.Finals[0].Clue = clue, "Peaks", clue
	body, err := json.Marshal(board)
	h.must(err)
	return store.Document{Kind: "quiz", Name: name, Body: body}
}

func (h *house) play(name string) { h.enter(h.Play(h.board(name))) }

// enter takes the host into a room that was just opened.
func (h *house) enter(id string, err error) {
	h.must(err)
	h.room = id
	h.host = h.connect(access.Grant{Rank: access.Owner})
	h.secret, err = h.SecretOf(" " + strings.ToLower(h.host.view().Code))
	h.must(err)
}

func (h *house) tryJoin(name, device string) (access.Grant, error) {
	token, err := h.Join(room.Newcomer{Secret: h.secret, Name: name, Device: device})
	if err != nil {
		return access.Grant{}, err
	}
	return h.Keeper.Verify(token)
}

// join seats a player, whose browser has the same name.
func (h *house) join(name string) *page {
	h.t.Helper()
	grant, err := h.tryJoin(name, name)
	h.must(err)
	return h.connect(grant)
}

func (h *house) openBuzzers() {
	h.host.do("next", nil).do("next", nil).do("pick", rules.Pick{})
}

func (h *house) must(err error) {
	h.t.Helper()
	if err != nil {
		h.t.Fatal(err)
	}
}

func want[T any](t *testing.T, what string, got, want T) {
	t.Helper()
	if !reflect.DeepEqual(got, want) {
		t.Fatalf("%s: got %+v, want %+v", what, got, want)
	}
}

func wantRefusal(t *testing.T, err error, words string) {
	t.Helper()
	if err == nil || !strings.Contains(fault.Of(err).Message, words) {
		t.Fatalf("got %v, want a refusal with %q", err, words)
	}
}
