package rules

import (
	"parlor/backend/engine"
	"parlor/backend/games/quiz/content"
)

// SandbagState is what has become of a contestant's one sandbag of the round.
type SandbagState string

// The states.
const (
	SandbagReady  SandbagState = "ready"
	SandbagArmed  SandbagState = "armed"
	SandbagPaying SandbagState = "paying" // at the reckoning, unless it is called out
	SandbagSpent  SandbagState = "spent"
)

// Sandbag arms a miss on purpose, or thinks better of it.
type Sandbag struct {
	Armed bool `json:"armed"`
}

func (Sandbag) anyTime() {}

func (s *State) sandbagOf(seat Seat) sandbagSet {
	if bag, used := s.extras.sandbags[seat]; used {
		return bag
	}
	return sandbagSet{Seat: seat, State: SandbagReady}
}

// maySandbag ends with the buzz: whoever has pressed knows too much.
func (s *State) maySandbag(seat Seat) bool {
	state := s.sandbagOf(seat).State
	buzzed := s.phase == Answering && (s.clue.floor == seat || (s.raced() && s.clue.race.pressed[seat]))
	return s.extras.on.Sandbag && s.inRound() && !buzzed && (state == SandbagReady || state == SandbagArmed)
}

func (c Sandbag) byPlayer(m move, who *contestant) error {
	if !m.maySandbag(who.Seat) {
		return engine.Refuse("A sandbag is armed before you buzz, once a round.")
	}
	state := SandbagReady
	if c.Armed {
		state = SandbagArmed
	}
	m.Stands()
	m.Emit(sandbagSet{Seat: who.Seat, State: state})
	return nil
}

// springSandbag makes an armed one pay for the clue's first miss, if no card had a hand in it.
func (m move) springSandbag(ruling ruled) {
	if !m.contested() || m.sandbagOf(ruling.Seat).State != SandbagArmed {
		return
	}
	bag := sandbagSet{Seat: ruling.Seat, State: SandbagSpent, Slot: m.clue.slot}
	loss := m.plainStakes(m.clue, 0).Loss
	unchanged := ruling.Amount == -loss && m.clue.tries(ruling.Seat) == 1
	if !ruling.Right && len(m.clue.rulings) == 1 && unchanged {
		bag.State, bag.Payout = SandbagPaying, loss+m.clue.value
	}
	m.Emit(bag)
}

func (s *State) sandbagged(seat Seat, clue *clueInPlay) bool {
	bag := s.sandbagOf(seat)
	return bag.State == SandbagPaying && *bag.Slot == *clue.slot
}

// forgetSandbags gives back those that were used on a clue which is put back.
func (s *State) forgetSandbags(at content.Slot) {
	for seat, bag := range s.extras.sandbags {
		if bag.Slot != nil && *bag.Slot == at {
			delete(s.extras.sandbags, seat)
		}
	}
}

type sandbagSet struct {
	Seat  Seat         `json:"seat"`
	State SandbagState `json:"state"`
	// Slot is the clue that it was used on.
	Slot   *content.Slot `json:"slot,omitzero"`
	Payout Points        `json:"payout,omitzero"`
}

func (e sandbagSet) apply(s *State) { s.extras.sandbags[e.Seat] = e }
