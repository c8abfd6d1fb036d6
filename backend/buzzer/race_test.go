package buzzer_test

import (
	"testing"

	"parlor/backend/buzzer"
	"parlor/backend/engine"
)

func openGate() engine.Gate {
	return engine.Gate{
		Announced: true, Opens: 1000, Closes: 11_000, Lockout: 250, May: func(s engine.Seat) bool { return s != "out" },
	}
}

func press(seat engine.Seat, claimed, arrived engine.Millis) buzzer.Press {
	return buzzer.Press{Seat: seat, Claimed: claimed, Arrived: arrived, RoundTrip: 20}
}

func decided(race *buzzer.Race, now engine.Millis) []engine.Press {
	order, _ := race.Result(now)
	return order
}

func TestTheFirstThumbWinsOnceTheRollCallIsAnswered(t *testing.T) {
	var race buzzer.Race
	want(t, "the first press calls the roll", race.Enter(openGate(), press("near", 1210, 1215)), true)
	race.CallRoll(1215, []engine.Seat{"far", "idle"})
	race.Heard("idle")
	want(t, "the order while a press may be in flight", decided(&race, 1300), nil)
	want(t, "the second calls it", race.Enter(openGate(), press("far", 1200, 1320)), false)
	want(t, "the order", decided(&race, 1320), []engine.Press{{Seat: "far", After: 200}, {Seat: "near", After: 210}})
	want(t, "the order, asked for again", decided(&race, 1321), nil)
}

func TestASilentPhoneIsWaitedForOnlySoLongAndItsPressIsLate(t *testing.T) {
	var race buzzer.Race
	gate := openGate()
	race.Enter(gate, press("ada", 1400, 1400))
	race.CallRoll(1400, []engine.Seat{"silent"})
	want(t, "places after 349 ms", len(decided(&race, 1749)), 0)
	want(t, "places after 350 ms", len(decided(&race, 1750)), 1)
	gate.Decided = true
	race.Enter(gate, press("silent", 1800, 1810))
	want(t, "the late presses", race.Late(), []engine.Press{{Seat: "silent", After: 800}})
}

func TestEachEarlyPressLocksTheBuzzer(t *testing.T) {
	var race buzzer.Race
	unannounced := engine.Gate{Lockout: 250, May: openGate().May}
	want(t, "a press before the announcement counts", race.Enter(unannounced, press("ada", 900, 905)), false)
	want(t, "a press while locked counts", race.Enter(openGate(), press("ada", 1149, 1155)), false)
	want(t, "an early press that comes slowly counts", race.Enter(openGate(), press("bo", 999, 1900)), false)
	want(t, "who was early", race.Early(), []engine.Seat{"ada", "bo"})
	want(t, "a press after the lock-out counts", race.Enter(openGate(), press("ada", 1150, 1910)), true)
	want(t, "who was early and has not buzzed", race.Early(), []engine.Seat{"bo"})
}

func TestAStampIsTrustedOnlySoFar(t *testing.T) {
	for name, c := range map[string]struct {
		strict bool
		press  buzzer.Press
		want   []engine.Press
	}{
		"honest":              {false, press("a", 1900, 2000), []engine.Press{{Seat: "a", After: 900}}},
		"back-dated":          {false, press("a", 1000, 2000), []engine.Press{{Seat: "a", After: 650, Suspect: true}}},
		"strict":              {true, press("a", 1900, 2000), []engine.Press{{Seat: "a", After: 950}}},
		"from the future":     {false, press("a", 9000, 2000), []engine.Press{{Seat: "a", After: 1000}}},
		"just in time":        {false, press("a", 11_000, 11_100), []engine.Press{{Seat: "a", After: 10_000}}},
		"after the close":     {false, press("a", 11_001, 11_010), nil},
		"by someone shut out": {false, press("out", 2000, 2000), nil},
	} {
		var race buzzer.Race
		gate := openGate()
		gate.Strict = c.strict
		race.Enter(gate, c.press)
		race.Enter(gate, c.press)
		race.CallRoll(c.press.Arrived, nil)
		want(t, name, decided(&race, c.press.Arrived), c.want)
	}
}
