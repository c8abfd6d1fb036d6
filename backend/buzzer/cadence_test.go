package buzzer_test

import (
	"testing"

	"parlor/backend/buzzer"
)

func TestPingsGoInPairsOnceTheSyncHasSettled(t *testing.T) {
	var c buzzer.Cadence
	c.Sent(1000, 500)
	c.Answered(true)
	want(t, "the second of a pair is due", c.Due(), 0)
	c.Sent(1020, 500)
	c.Answered(true)
	want(t, "the next pair is due", c.Due(), 1500)
	c.Answered(false)
	want(t, "unsettled, the next ping is due", c.Due(), 0)
}

func TestPhonesThatAreProbedTogetherGoBackToTheirOwnBeats(t *testing.T) {
	ada, bo := buzzer.Cadence{Stagger: 100}, buzzer.Cadence{Stagger: 300}
	for _, c := range []*buzzer.Cadence{&ada, &bo} {
		c.Hurry()
		c.Sent(1010, 500)
		c.Answered(true)
	}
	want(t, "Ada's next ping", ada.Due(), 1400)
	want(t, "Bo's", bo.Due(), 1200)
}
