package buzzer

import "parlor/backend/engine"

// Cadence says when to ping one phone: in pairs, because the first wakes a dozing radio. The first ping is due at once.
type Cadence struct {
	// Stagger should be drawn at random. Without it, a hall that has been probed together would be pinged together
	// from then on, and each burst would hold up whatever else was to be sent.
	Stagger engine.Millis

	due     engine.Millis
	hurried bool // the next ping follows another, or is a probe
	leadIn  bool // the last ping was the first of a pair
}

// Due is when the next ping is to be sent.
func (c *Cadence) Due() engine.Millis { return c.due }

// Sent records a ping. The gap is the time from one pair to the next.
func (c *Cadence) Sent(now, gap engine.Millis) {
	c.leadIn, c.hurried = !c.hurried, false
	c.due = now + gap - (now+c.Stagger)%gap
}

// Answered records an answer. Until the phone's [Sync] has settled, pings go back to back.
func (c *Cadence) Answered(settled bool) {
	if c.leadIn || !settled {
		c.Hurry()
	}
}

// Hurry makes a single ping due at once.
func (c *Cadence) Hurry() { c.due, c.hurried, c.leadIn = 0, true, false }
