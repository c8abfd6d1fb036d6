package buzzer_test

import (
	"cmp"
	"fmt"
	"math"
	"math/rand/v2"
	"slices"
	"testing"

	"parlor/backend/buzzer"
	"parlor/backend/engine"
)

// phone is on a busy network: a delay of its own, jitter on each message, and now and then a stall.
type phone struct {
	lot          *rand.Rand
	base, offset float64
}

func (p phone) delay() float64 {
	delay := p.base + 8*math.Exp(0.8*p.lot.NormFloat64())
	if p.lot.Float64() < 0.03 {
		delay += 100 + 200*p.lot.Float64()
	}
	return delay
}

func (p phone) press(seat engine.Seat, at float64) buzzer.Press {
	var sync buzzer.Sync
	for sent := 1000.0; sent < 9000; sent += 250 {
		reached := sent + p.delay()
		sync.Add(engine.Millis(sent), engine.Millis(reached+p.offset), engine.Millis(reached+p.delay()))
	}
	return sync.Press(seat, engine.Millis(at+p.offset), engine.Millis(at+p.delay()))
}

// busyRace returns eight presses as they arrive. Seat 0 pressed 5 ms before the next.
func busyRace(lot *rand.Rand) (presses []buzzer.Press) {
	for i := range 8 {
		at := 10_000 + 5*float64(min(i, 1))
		if i > 1 {
			at += 300 * lot.Float64()
		}
		p := phone{lot: lot, base: 5 + 55*lot.Float64(), offset: 1e6 * lot.Float64()}
		presses = append(presses, p.press(engine.Seat(fmt.Sprint(i)), at))
	}
	slices.SortStableFunc(presses, func(a, b buzzer.Press) int { return cmp.Compare(a.Arrived, b.Arrived) })
	return presses
}

func winner(presses []buzzer.Press) engine.Seat {
	var race buzzer.Race
	var seats []engine.Seat
	for _, press := range presses {
		seats = append(seats, press.Seat)
	}
	for _, press := range presses {
		if order := decided(&race, press.Arrived); order != nil {
			return order[0].Seat
		}
		if race.Enter(openGate(), press) {
			race.CallRoll(press.Arrived, seats)
		}
	}
	return decided(&race, math.MaxInt64)[0].Seat
}

func TestOnABusyNetworkTheFirstThumbWinsWhereArrivalIsACoinToss(t *testing.T) {
	const seed, races = 1, 2000
	lot := rand.New(rand.NewPCG(seed, 0))
	var synced, byArrival int
	for range races {
		presses := busyRace(lot)
		if winner(presses) == "0" {
			synced++
		}
		if presses[0].Seat == "0" {
			byArrival++
		}
	}
	t.Logf("seed %d: the first thumb won %d of %d races, and arrived first in %d", seed, synced, races, byArrival)
	if synced < races*99/100 || byArrival > races*60/100 {
		t.Error("want at least 99% by the synced clocks, and at most 60% by arrival")
	}
}
