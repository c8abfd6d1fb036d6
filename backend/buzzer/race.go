package buzzer

import (
	"cmp"
	"slices"

	"parlor/backend/engine"
)

const (
	// Allowance is how long before its arrival a press may count as made. What rescues an honest slow phone is also
	// what a forger gains, so it never depends on anything that a phone reports.
	Allowance       engine.Millis = 350
	strictAllowance engine.Millis = 50
	// rollCallLimit is the longest that a race waits for phones which may have a press in flight.
	rollCallLimit engine.Millis = 350
	// suspectMargin is how far past its phone's usual round trip a press must be back-dated to be marked.
	suspectMargin engine.Millis = 150
)

// Press is a buzz as it reached the server.
type Press struct {
	Seat engine.Seat
	// Claimed is when the phone says that it was pressed, in the server's time.
	Claimed engine.Millis
	Arrived engine.Millis
	// RoundTrip is the phone's usual one.
	RoundTrip engine.Millis
}

// Race is one race for the buzzer. The zero value is a race that nobody has entered.
type Race struct {
	lockedUntil map[engine.Seat]engine.Millis // by side
	early       []engine.Seat
	order, late []engine.Press

	calling  bool // the roll call is on
	deadline engine.Millis
	awaited  map[engine.Seat]bool
}

// Enter takes a press. It reports whether that was the first to count, in which case [Race.CallRoll] is due.
func (r *Race) Enter(gate engine.Gate, press Press) (first bool) {
	if !gate.May(press.Seat) || r.entered(press.Seat) {
		return false
	}
	// Earliness is judged before the allowance is applied, or a slow early press would be moved past the start.
	made := min(press.Claimed, press.Arrived)
	side := press.Seat
	if gate.Side != nil {
		side = gate.Side(press.Seat)
	}
	if !gate.Announced || made < gate.Opens {
		r.lock(press.Seat, side, made+gate.Lockout)
		return false
	}
	if made < r.lockedUntil[side] {
		return false
	}
	allowance := Allowance
	if gate.Strict {
		allowance = strictAllowance
	}
	counted := max(made, press.Arrived-allowance)
	if gate.Closes != 0 && counted > gate.Closes {
		return false
	}

	entry := engine.Press{
		Seat:    press.Seat,
		After:   counted - gate.Opens,
		Suspect: press.Arrived-made > press.RoundTrip+suspectMargin,
	}
	if gate.Decided {
		r.late = insert(r.late, entry)
		return false
	}
	r.order = insert(r.order, entry)
	delete(r.awaited, press.Seat)
	return len(r.order) == 1
}

// CallRoll starts the wait for the phones that have just been probed. Messages arrive in order, so a phone that has
// answered the probe has no earlier press in flight.
func (r *Race) CallRoll(now engine.Millis, probed []engine.Seat) {
	r.calling, r.deadline = true, now+rollCallLimit
	r.awaited = make(map[engine.Seat]bool, len(probed))
	for _, seat := range probed {
		if !r.entered(seat) {
			r.awaited[seat] = true
		}
	}
}

// Heard records that a phone answered its probe, or is gone.
func (r *Race) Heard(seat engine.Seat) { delete(r.awaited, seat) }

// Due is when the roll call ends at the latest, while one is on.
func (r *Race) Due() (engine.Millis, bool) { return r.deadline, r.calling }

// Result returns the order once, as soon as no earlier press can be in flight.
func (r *Race) Result(now engine.Millis) ([]engine.Press, bool) {
	if !r.calling || (len(r.awaited) > 0 && now < r.deadline) {
		return nil, false
	}
	r.calling = false
	return r.order, true
}

// Late lists the presses that came after the result. They never change it.
func (r *Race) Late() []engine.Press { return r.late }

// Early lists the players who jumped the start and have not buzzed since.
func (r *Race) Early() []engine.Seat {
	return slices.DeleteFunc(slices.Clone(r.early), r.entered)
}

func (r *Race) lock(seat, side engine.Seat, until engine.Millis) {
	if r.lockedUntil == nil {
		r.lockedUntil = map[engine.Seat]engine.Millis{}
	}
	if !slices.Contains(r.early, seat) {
		r.early = append(r.early, seat)
	}
	r.lockedUntil[side] = max(r.lockedUntil[side], until)
}

func (r *Race) entered(seat engine.Seat) bool {
	theirs := func(p engine.Press) bool { return p.Seat == seat }
	return slices.ContainsFunc(r.order, theirs) || slices.ContainsFunc(r.late, theirs)
}

// insert keeps presses sorted. Of two made in the same millisecond, the first to arrive leads.
func insert(presses []engine.Press, press engine.Press) []engine.Press {
	at, _ := slices.BinarySearchFunc(presses, press.After+1, func(p engine.Press, after engine.Millis) int {
		return cmp.Compare(p.After, after)
	})
	return slices.Insert(presses, at, press)
}
