package rules

import (
	"slices"

	"parlor/backend/engine"
	"parlor/backend/games/quiz/content"
)

// call is one contestant's word against another's. Several wait their turn on the TV.
type call struct {
	calledOut
	verdict *callDecided
	closed  bool
}

var errCallsOpen = engine.Refuse("Wait a moment: someone may still call out.")

// CallOut accuses someone who was ruled on the last clue of cheating or of missing on purpose.
type CallOut struct {
	Seat Seat         `json:"seat"`
	Slot content.Slot `json:"slot"`
}

// A call names its clue and not a turn, since the board may come back while it is on its way.
func (CallOut) anyTime() {}

// callsLeft counts a true call as given back.
func (s *State) callsLeft(seat Seat) int {
	left := s.extras.on.Calls
	for _, call := range s.extras.calls {
		if call.Caller == seat && (call.verdict == nil || !call.verdict.Kind.caught()) {
			left--
		}
	}
	return left
}

// suspects are those who were ruled on the last clue, and have not been called out on it.
func (s *State) suspects() (suspects []Seat) {
	clue := s.extras.callable
	if clue == nil || !s.extras.on.Callouts {
		return nil
	}
	for _, ruling := range clue.rulings {
		called := slices.ContainsFunc(s.extras.calls, func(c *call) bool {
			return c.Accused == ruling.Seat && c.Slot == *clue.slot
		})
		if !called && s.bySeat[ruling.Seat] != nil && !slices.Contains(suspects, ruling.Seat) {
			suspects = append(suspects, ruling.Seat)
		}
	}
	return suspects
}

func (c CallOut) byPlayer(m move, who *contestant) error {
	switch {
	case !m.extras.on.Callouts:
		return errNotInPlay
	case m.Live.Paused:
		return errPaused
	case m.extras.callable == nil || *m.extras.callable.slot != c.Slot:
		return engine.Refuse("It is too late, or too soon, to call anyone out on that clue.")
	case m.callsLeft(who.Seat) == 0:
		return engine.Refuse("You have no calls left this round.")
	case c.Seat == who.Seat || !slices.Contains(m.suspects(), c.Seat):
		return engine.Refuse("They did not answer that clue, or someone has called them out already.")
	}
	m.Stands()
	m.Emit(calledOut{Caller: who.Seat, Accused: c.Seat, Slot: c.Slot})
	return nil
}

// callAtHand is the one on the TV. A call lapses if either party leaves.
func (s *State) callAtHand() *call {
	for _, call := range s.extras.calls {
		if !call.closed && s.bySeat[call.Caller] != nil && s.bySeat[call.Accused] != nil {
			return call
		}
	}
	return nil
}

// awaitsCalls reports whether the next clue and the round's end must wait.
func (s *State) awaitsCalls() bool { return s.extras.hold != nil || s.callAtHand() != nil }

// holdForCalls keeps a quick host from closing the calls before anyone can make one.
func (m move) holdForCalls() {
	suspects, seconds := m.suspects(), m.extras.on.CallSeconds
	mayCall := func(c *contestant) bool {
		return slices.ContainsFunc(suspects, func(s Seat) bool { return s != c.Seat }) && m.callsLeft(c.Seat) > 0
	}
	if seconds > 0 && m.callAtHand() == nil && slices.ContainsFunc(m.contestants, mayCall) {
		m.Emit(callsHeld{&Timer{Starts: m.Now, Ends: m.Now + engine.Seconds(seconds)}})
	}
}

func (s *State) holdEnds() (engine.Millis, bool) {
	if s.extras.hold == nil {
		return 0, false
	}
	return s.extras.hold.Ends, true
}

func (m move) endHold() {
	if ends, held := m.holdEnds(); held && ends <= m.Now {
		m.Emit(callsHeld{})
	}
}

func (s *State) nextInCall() *NextStep {
	if s.callAtHand().verdict == nil {
		return &NextStep{Label: "Reveal the truth", take: func(m move) { m.decideCall(false) }}
	}
	return &NextStep{Label: "Carry on", take: emit(callClosed{})}
}

// Convict upholds the call at hand on the host's word, for cheating that the server cannot know of.
type Convict struct{}

func (s *State) mayConvict() bool { return s.callAtHand() != nil && s.callAtHand().verdict == nil }

func (Convict) byHost(m move) error {
	if !m.mayConvict() {
		return errNotNow
	}
	m.Undoable("the ruling that " + m.bySeat[m.callAtHand().Accused].Name + " cheated")
	m.decideCall(true)
	return nil
}

func (m move) decideCall(convicted bool) {
	call := m.callAtHand()
	clue := m.clueAt(call.Slot)
	won, value := clue.winnings(call.Accused), clue.value
	verdict := callDecided{Kind: FalseCall, Caller: -value, Accused: value}
	switch {
	case m.sandbagged(call.Accused, clue):
		verdict = callDecided{Kind: CaughtSandbag, Caller: value}
		m.Emit(sandbagSet{Seat: call.Accused, State: SandbagSpent, Slot: clue.slot})
	case convicted || m.cheated(call.Accused, clue):
		verdict = callDecided{Kind: CaughtCheat, Caller: won, Accused: -won - m.plainStakes(clue, 0).Loss}
	case m.baited(call.Accused, clue):
		verdict = callDecided{Kind: TookBait, Caller: -baitPays * value, Accused: baitPays * value}
	}
	m.Emit(verdict)
	m.score(Line{Seat: call.Accused, Amount: verdict.Accused, Reason: ForCallout, Slot: clue.slot})
	m.score(Line{Seat: call.Caller, Amount: verdict.Caller, Reason: ForCallout, Slot: clue.slot})
}

// forgetCalls gives back those that were made on a clue which is put back.
func (s *State) forgetCalls(at content.Slot) {
	x := &s.extras
	x.calls = slices.DeleteFunc(x.calls, func(c *call) bool { return c.Slot == at })
	x.deeds = slices.DeleteFunc(x.deeds, func(d deed) bool { return d.Slot != nil && *d.Slot == at })
	if x.callable != nil && *x.callable.slot == at {
		x.callable, x.hold = nil, nil
	}
}

type callsHeld struct {
	// Hold is absent once it is over.
	Hold *Timer `json:"hold,omitzero"`
}

func (e callsHeld) apply(s *State) { s.extras.hold = e.Hold }

type calledOut struct {
	Caller  Seat         `json:"caller"`
	Accused Seat         `json:"accused"`
	Slot    content.Slot `json:"slot"`
}

func (e calledOut) apply(s *State) {
	if s.callAtHand() == nil { // A call that joins the queue leaves the host's button as it is.
		s.turn++
	}
	s.extras.calls, s.extras.hold = append(s.extras.calls, &call{calledOut: e}), nil
}

// callDecided holds what the call at hand won or cost each party.
type callDecided struct {
	Kind    DeedKind `json:"kind"`
	Caller  Points   `json:"caller"`
	Accused Points   `json:"accused"`
}

func (e callDecided) apply(s *State) {
	call := s.callAtHand()
	call.verdict = &e
	s.extras.deeds = append(s.extras.deeds, call.deed(s.round))
	s.turn++
}

func (c *call) deed(round int) deed {
	return deed{
		Kind: c.verdict.Kind, Round: round, Seat: c.Caller, Other: c.Accused, Slot: &c.Slot, Amount: c.verdict.Caller,
	}
}

type callClosed struct{}

func (callClosed) apply(s *State) {
	s.callAtHand().closed = true
	s.turn++
}
