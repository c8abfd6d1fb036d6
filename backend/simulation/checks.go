package simulation

import (
	"strings"

	"parlor/backend/engine"
	"parlor/backend/fault"
)

// mostCompared keeps a night quick.
const mostCompared = 3

// screens are the views of the host, the TV and a few players, as they are sent.
func (n *Night) screens() string {
	build, seats := n.Views(), n.Seats()
	views := []any{build(Host), build(TV)}
	for _, seat := range seats[:min(mostCompared, len(seats))] {
		views = append(views, build(Player(seat)))
	}
	return string(n.Encode(views))
}

func (n *Night) wantSame(what, got, want string) {
	if got != want {
		n.T.Helper()
		n.T.Fatalf("%s:\n got %s\nwant %s", what, got, want)
	}
}

// checkViews refuses a null, which the pages' types do not allow for.
func (n *Night) checkViews() {
	if screens := n.screens(); strings.Contains(screens, "null") {
		n.T.Fatalf("a view holds a null: %s", screens)
	}
}

func (n *Night) mayRefuse(move Move) {
	before := n.screens()
	if err := n.try(move); fault.Is(err, fault.Internal) {
		n.T.Fatalf("%T%+v failed inside: %v", move.Command, move.Command, err)
	} else if err != nil {
		n.wantSame("the screens after a refusal", n.screens(), before)
	}
}

// checkRestart wants the state rebuilt from the log to be the live one, paused.
func (n *Night) checkRestart() {
	n.Do(Move{Host, engine.Pause{}})
	before, clock := n.screens(), n.game.Clock().Game(n.now)
	n.restart()
	n.wantSame("the screens after a restart", n.screens(), before)
	if after := n.game.Clock().Game(n.now); n.game.Status().Stage == engine.Playing && after != clock {
		n.T.Fatalf("a restart moved the game time from %d to %d", clock, after)
	}
	if n.twin != nil {
		n.twin.now = n.now
		n.twin.restart()
	}
	n.plan.Check(n)
}

func (n *Night) checkReplay() {
	live := n.Encode(n.Views()(TV))
	replay, err := engine.NewReplay(n.game, n.now)
	n.must("the replay", err)
	last := replay.Reel().Last
	for _, step := range []int{last, n.IntN(last + 1), 0, last} {
		n.must("a jump", replay.Do(n.now, engine.Input{From: Host, Command: engine.Seek{Step: step}}, n.live()))
	}
	n.wantSame("the end of the replay", string(n.Encode(replay.Views(n.live())(TV))), string(live))
}
