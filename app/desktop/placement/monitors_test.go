package placement

import (
	"image"
	"testing"
)

var (
	laptop    = image.Rect(0, 0, 1600, 900)
	projector = image.Rect(0, 0, 1024, 768) // mirrors as much of the laptop as it can
	tv        = image.Rect(1600, 0, 3520, 1080)
)

func TestTheTVGoesWhereNoneOfTheHostsMonitorShows(t *testing.T) {
	const nowhere = -1
	cases := map[string]struct {
		monitors              Monitors
		host, distinct, other int
	}{
		"one monitor":            {Monitors{laptop}, 0, 1, nowhere},
		"side by side":           {Monitors{laptop, tv}, 0, 2, 1},
		"host on the second":     {Monitors{laptop, tv}, 1, 2, 0},
		"mirrored":               {Monitors{laptop, laptop}, 0, 1, nowhere},
		"mirrored, and smaller":  {Monitors{laptop, projector}, 0, 1, nowhere},
		"mirrored, and a third":  {Monitors{laptop, projector, tv}, 0, 2, 2},
		"the host's is now gone": {Monitors{tv}, 1, 1, nowhere},
	}
	for name, c := range cases {
		other, ok := c.monitors.Other(c.host)
		if !ok {
			other = nowhere
		}
		if distinct := c.monitors.Distinct(); distinct != c.distinct || other != c.other {
			t.Errorf("%s: %d distinct and the TV on %d, want %d and %d", name, distinct, other, c.distinct, c.other)
		}
	}
}

func TestAWindowIsNotPutBackOnAnUnpluggedMonitor(t *testing.T) {
	onTV, slightlyOffLeft := image.Pt(1700, 50), image.Pt(-8, 0)
	if !(Monitors{laptop, tv}).Show(onTV) || !(Monitors{laptop}).Show(slightlyOffLeft) {
		t.Error("a window within reach was refused")
	}
	if (Monitors{laptop}).Show(onTV) {
		t.Error("a window out of reach was allowed")
	}
}

func TestOneStepOffAMonitorLandsOnItsNeighbour(t *testing.T) {
	window := image.Rect(0, 0, 960, 540)
	size := image.Rect(0, 0, 1920, 1080)
	for _, corner := range []image.Point{{1600, 0}, {-1920, -180}, {-160, -1080}, {0, 900}} {
		landings := 0
		for _, step := range StepsOff(laptop.Size(), window.Size()) {
			if window.Add(step).Overlaps(laptop) {
				t.Errorf("step %v stays on the monitor", step)
			}
			if window.Add(step).In(size.Add(corner)) {
				landings++
			}
		}
		if landings != 1 {
			t.Errorf("%d steps land on a neighbour at %v", landings, corner)
		}
	}
}
