// Package simulation plays whole nights of any game at random, in tests. Guests come, go and drop off the Wi-Fi; the
// host pauses and undoes; illegal commands arrive; the server restarts. Everything follows from a seed, which a
// failure names: -run 'TestRandomNights/seed_17$' repeats it.
package simulation

import (
	"fmt"
	"maps"
	"slices"
	"testing"

	"parlor/backend/engine"
)

const (
	movesANight = 150
	mostAtStart = 11
	longestWait = 40_000
	// patience is the most steps that it may take to end a game.
	patience = 1000
)

// Move is a command and who sends it.
type Move struct {
	From    engine.Viewer
	Command any
}

// Plan is what the simulation must know of a game.
type Plan struct {
	Rules engine.Rules
	// Content makes up what is played.
	Content func(n *Night) any
	// Open, if set, prepares the lobby before anyone comes.
	Open func(n *Night)
	// Offered chooses one of the moves that the views offer now, if there is any. The game must accept it.
	Offered func(n *Night) (Move, bool)
	// Wild makes up a move that may well be against the rules.
	Wild func(n *Night) Move
	// Onward is a short way to the end. Without one, the game must be waiting for its clock.
	Onward func(n *Night) (Move, bool)
	// Check holds the game to its own invariants, after each restart.
	Check func(n *Night)

	// Secret makes up a move that is to stay hidden from the other sides, for [Plan.KeepSecrets].
	Secret func(n *Night) any
	// Revealed reports whether the game is now telling secrets, as its rules allow.
	Revealed func(n *Night) bool
}

// Play runs that many nights. In each, a refusal changes nothing, a restart changes nothing, the game can be brought
// to its end, and the replay ends as the game did.
func (p Plan) Play(t *testing.T, nights uint64) {
	t.Helper()
	p.eachNight(t, nights, func(n *Night) {
		for range movesANight {
			if n.step(); n.IntN(4) == 0 {
				n.checkViews()
			}
		}
		n.playOut()
		n.checkRestart()
		n.checkReplay()
	})
}

func (p Plan) eachNight(t *testing.T, nights uint64, play func(n *Night)) {
	t.Helper()
	for seed := range nights {
		t.Run(fmt.Sprint("seed ", seed), func(t *testing.T) {
			n := newNight(t, p, seed)
			if p.Open != nil {
				p.Open(n)
			}
			for range n.IntN(mostAtStart + 1) {
				n.arrive()
			}
			play(n)
		})
	}
}

func (n *Night) step() {
	gate, racing := n.game.Gate()
	switch roll := n.IntN(100); {
	case roll < 3:
		n.arrive()
	case roll < 5:
		n.leave(n.Anyone())
	case roll < 8:
		n.changeSignal(n.Anyone())
	case roll < 10:
		n.checkRestart()
	case roll < 11:
		n.Do(Move{Host, engine.Pause{}})
	case roll < 14 && n.game.Undoable() != nil:
		n.Do(Move{Host, engine.Undo{}})
	case roll < 22:
		n.wait(engine.Millis(n.IntN(longestWait)))
	case roll < 34:
		n.mayRefuse(n.plan.Wild(n))
	case n.Paused() && roll < 80:
		n.Do(Move{Host, engine.Resume{}})
	case racing && gate.Announced && !gate.Decided && roll < 85:
		n.race()
	case racing && gate.Decided && roll < 40:
		n.Do(Move{Room, engine.BuzzedLate{Presses: []engine.Press{{Seat: n.Anyone(), After: 900}}}})
	default:
		if move, ok := n.plan.Offered(n); ok {
			n.Do(move)
		}
	}
}

func (n *Night) arrive() {
	n.arrived++
	seat := engine.Seat(fmt.Sprint("P", n.arrived))
	n.online[seat] = true
	n.Do(Move{Room, engine.Seated{Guest: engine.Guest{Seat: seat, Name: string(seat), Portrait: "owl"}}})
}

func (n *Night) leave(seat engine.Seat) {
	delete(n.online, seat)
	n.Do(Move{Room, engine.Left{Seat: seat}})
}

// changeSignal takes a phone off the Wi-Fi or brings it back. It keeps its seat, but makes no move meanwhile.
func (n *Night) changeSignal(seat engine.Seat) {
	if online, seated := n.online[seat]; seated {
		n.online[seat] = !online
		n.Do(Move{Room, engine.Presence{Seat: seat, Away: online}})
	}
}

func (n *Night) race() {
	var order []engine.Press
	for i, seat := range slices.Compact([]engine.Seat{n.Anyone(), n.Anyone()}) {
		order = append(order, engine.Press{Seat: seat, After: engine.Millis(200 + 10*i)})
	}
	n.Do(Move{Room, engine.Buzzed{Order: order}})
}

func (n *Night) playOut() {
	n.Do(Move{Host, engine.Resume{}})
	for range patience {
		if n.game.Status().Stage == engine.Over {
			return
		}
		if move, ok := n.plan.Onward(n); ok {
			n.Do(move)
		} else if due, waiting := n.game.Due(); waiting {
			n.wait(max(0, due-n.now))
		} else {
			n.T.Fatalf("the game cannot go on: %s", n.screens())
		}
	}
	n.T.Fatal("the game does not end")
}

// Seats are those of everyone in the room.
func (n *Night) Seats() []engine.Seat { return slices.Sorted(maps.Keys(n.online)) }

// Online are the seats whose phones can send.
func (n *Night) Online() []engine.Seat {
	return slices.DeleteFunc(n.Seats(), func(seat engine.Seat) bool { return !n.online[seat] })
}

// Anyone may have left, or never have come. The first to come are the keenest, so that their stories go far.
func (n *Night) Anyone() engine.Seat {
	return engine.Seat(fmt.Sprint("P", 1+min(n.IntN(n.arrived+1), n.IntN(n.arrived+1))))
}
