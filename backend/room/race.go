package room

import (
	"math"
	"slices"

	"parlor/backend/access"
	"parlor/backend/buzzer"
	"parlor/backend/engine"
)

// race is the buzzer's record of the game's race with that number.
type race struct {
	buzzer.Race
	number int
	told   int // of its late presses, to the game
}

// gate returns the race at hand, and forgets the presses of any other.
func (r *Room) gate() (engine.Gate, bool) {
	gate, ok := r.game.Gate()
	if !ok || gate.Race != r.race.number {
		r.race = race{number: gate.Race}
	}
	return gate, ok
}

// press enters a buzz. The first one to count sends a probe to every page that could still beat it.
func (r *Room) press(press buzzer.Press) {
	gate, ok := r.gate()
	if !ok || r.game.Clock().Paused {
		return
	}
	if !r.race.Enter(gate, press) {
		if _, calling := r.race.Due(); !calling {
			r.stale.touch(paced) // It may have been early or late, which the host is shown.
		}
		return
	}
	keysInRace := slices.ContainsFunc(r.seats.all, func(s *seat) bool { return s.key != "" && gate.May(s.Seat) })
	var probed []engine.Seat
	for c := range r.clients {
		seat := c.viewer.Seat
		racing := (c.rank == access.Owner && keysInRace) || (seat != "" && seat != press.Seat && gate.May(seat))
		// A locked phone is not waited for, or it would hold up every race.
		if racing && c.quality(r.now).responsive {
			c.probe(r.now)
			probed = append(probed, c.caller)
		}
	}
	r.race.CallRoll(r.now, probed)
}

// settleRace gives the game its one input, the order, if the roll call is over by then.
func (r *Room) settleRace(by engine.Millis) {
	if _, ok := r.gate(); !ok {
		return
	}
	order, ok := r.race.Result(by)
	if !ok {
		return
	}
	r.stale.touch(atOnce)
	err := r.tell(engine.Buzzed{Order: order})
	if gate, _ := r.gate(); err != nil || !gate.Decided { // All who pressed have left since: the race goes on.
		r.race.Race = buzzer.Race{}
	}
}

// tellLate gives the game the presses that came after the result, so that the replay and the recap have them too.
func (r *Room) tellLate() error {
	late := r.race.Late()
	if len(late) == r.race.told {
		return nil
	}
	r.race.told = len(late)
	return r.tell(engine.BuzzedLate{Presses: late})
}

// finishRace cuts a roll call short, so that a pause does not lose a buzz that was made before it.
func (r *Room) finishRace() { r.settleRace(math.MaxInt64) }
