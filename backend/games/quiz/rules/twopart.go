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

func (c *clueInPlay) partLeft() bool {
	return c.kind == TwoPart && (c.solver(0) == "" || c.solver(1) == "")
}

// openPart is the part that a ruling is for: the one named, unless it is won.
func (c *clueInPlay) openPart(named int) int {
	if c.kind == TwoPart && c.solver(1) == "" && (named == 1 || c.solver(0) != "") {
		return 1
	}
	return 0
}
