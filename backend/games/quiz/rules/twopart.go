package rules

import "slices"

// worth is that of a part, of which the first gets the odd point. Any other clue has one part.
func (c *clueInPlay) worth(part int) Points {
	switch {
	case c.kind != TwoPart:
		return c.value
	case part == 0:
		return c.value - c.value/2
	}
	return c.value / 2
}

// solver is who won a part, if anyone has.
func (c *clueInPlay) solver(part int) Seat {
	if at := slices.IndexFunc(c.rulings, func(r ruled) bool { return r.Right && r.Part == part }); at >= 0 {
		return c.rulings[at].Seat
	}
	return ""
}

// known reports whether the room has seen a part.
func (c *clueInPlay) known(part int) bool {
	return c.revealed || c.solver(part) != "" || (c.shown != nil && c.shown.Part == part)
}

func (c *clueInPlay) bothOpen() bool { return c.kind == TwoPart && !c.known(0) && !c.known(1) }

func (c *clueInPlay) partLeft() bool { return c.kind == TwoPart && (!c.known(0) || !c.known(1)) }

// openPart is the part that a ruling is for: the one named, unless it is won or was given away in an earlier race.
func (c *clueInPlay) openPart(named int) int {
	closed := func(part int) bool { return c.solver(part) != "" || (c.shown != nil && c.shown.Part == part) }
	switch {
	case c.kind != TwoPart:
		return 0
	case c.showing:
		return c.shown.Part
	case !closed(1) && (named == 1 || closed(0)):
		return 1
	}
	return 0
}

// partShown lets a host who sees only the TV rule on one part, and keep the other for the next race.
type partShown struct {
	Part int `json:"part"`
}

func (e partShown) apply(s *State) {
	s.clue.shown, s.clue.showing = &e, true
	s.enter(Answering)
}
