package simulation

import (
	"testing"

	"parlor/backend/engine"
)

// twin is the same night, but for the secret moves of one player.
type twin struct {
	*Night
	// privy are the sides that the player has made them for, which may know.
	privy map[engine.Seat]bool
}

// KeepSecrets plays that many nights twice over, with the same moves, but one of each pair with some secret ones
// added. Until the game reveals them, everyone else must be sent the same views and the same refusals in both. It
// returns how many secret moves were accepted, so that a test can tell that it tried something.
func (p Plan) KeepSecrets(t *testing.T, nights uint64) (secrets int) {
	t.Helper()
	p.eachNight(t, nights, func(n *Night) {
		n.restart()
		other := *n
		other.log = append([]engine.Record(nil), n.log...)
		other.restart()
		n.twin = &twin{Night: &other, privy: map[engine.Seat]bool{}}
		for range movesANight {
			if n.twin.scheme("P1") {
				secrets++
			}
			n.twin.compare(n)
			if n.step(); n.twin == nil {
				return
			}
		}
	})
	return secrets
}

func (w *twin) scheme(seat engine.Seat) bool {
	if w.try(Move{Player(seat), w.plan.Secret(w.Night)}) != nil {
		return false
	}
	side, _ := w.game.Side(seat)
	w.privy[side] = true
	return true
}

func (w *twin) knows(viewer engine.Viewer) bool {
	side, _ := w.game.Side(viewer.Seat)
	return viewer.Role == engine.Player && w.privy[side]
}

// follow makes the move that the other night has just made. It parts from that night once a secret is out.
func (w *twin) follow(n *Night, move Move, theirs error) {
	w.now = n.now
	ours := w.try(move)
	switch {
	case w.plan.Revealed(n) || w.plan.Revealed(w.Night):
		n.twin = nil
	case (ours == nil) != (theirs == nil) && !w.knows(move.From):
		n.T.Fatalf("a secret changed the answer to %T%+v from %v to %v", move.Command, move.Command, theirs, ours)
	}
}

func (w *twin) compare(n *Night) {
	viewers := []engine.Viewer{TV, Host}
	for _, seat := range n.Seats() {
		viewers = append(viewers, Player(seat))
	}
	n.wantSame("the scoreboard", string(n.Encode(w.game.Scoreboard(n.now))), string(n.Encode(n.game.Scoreboard(n.now))))
	n.wantSame("the status", w.game.Status().Line, n.game.Status().Line)
	ours, theirs := w.Views(), n.Views()
	for _, viewer := range viewers {
		if !w.knows(viewer) {
			n.wantSame("the view of "+string(viewer.Role)+" "+string(viewer.Seat),
				string(n.Encode(ours(viewer))), string(n.Encode(theirs(viewer))))
		}
	}
}
