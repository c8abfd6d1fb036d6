package main

import (
	"errors"
	"fmt"
	"math/rand/v2"
	"time"

	"parlor/backend/games/quiz/rules"
	"parlor/bench/party"
)

const soakMethod = `
One server, on which 50 phones play the House Quiz as in the hall, game after game for 20 minutes. After every
third game they go home, and 50 others join a new room. Before each race three phones drop out, for up to 30 s: they
hang up, go silent, or start a long poll and abandon it. The server is read at each podium, with everyone back.
Growth is from the median of the first third of the games to that of the last third.`

const (
	soakLength  = 20 * time.Minute
	soakPhones  = 50
	gamesInARow = 3
)

func soak(r rig) error {
	data, err := r.folder()
	if err != nil {
		return err
	}
	server, err := party.Serve(r.gauged, data)
	if err != nil {
		return err
	}
	defer server.Stop()

	fmt.Println("game  minute  dropouts  heap, MB  resident, MB  goroutines  sockets  files")
	crowd := restlessCrowd{lot: rand.New(rand.NewPCG(1, 0))}
	var readings []party.Reading
	for began := time.Now(); time.Since(began) < soakLength; {
		if len(readings)%gamesInARow == 0 {
			err = crowd.arrive(server)
		} else {
			err = crowd.Run("room.again", nil)
		}
		if err != nil {
			return err
		}
		if err := errors.Join(crowd.play(), crowd.Recap()); err != nil {
			return err
		}
		now, err := server.Gauge()
		if err != nil {
			return err
		}
		readings = append(readings, now)
		fmt.Printf("%4d %7.1f %9d %9.2f %13.1f %11d %8d %6d\n", len(readings), time.Since(began).Minutes(),
			crowd.dropouts, float64(now.Heap)/1e6, float64(now.Resident)/1e6, now.Goroutines, now.Sockets, now.Files)
	}
	fmt.Println()
	reportGrowth(readings)
	return nil
}

func reportGrowth(readings []party.Reading) {
	growth := func(of func(party.Reading) int) float64 {
		var values []float64
		for _, reading := range readings {
			values = append(values, float64(of(reading)))
		}
		third := max(1, len(values)/3)
		return percentile(values[len(values)-third:], 50) - percentile(values[:third], 50)
	}
	figure{"growth of the heap", growth(func(r party.Reading) int { return r.Heap }) / 1e6, "%.2f MB"}.atMost(0.25)
	figure{"of resident memory", growth(func(r party.Reading) int { return r.Resident }) / 1e6, "%.1f MB"}.atMost(5)
	// A reading may catch one on its way out.
	figure{"of goroutines", growth(func(r party.Reading) int { return r.Goroutines }), "%.0f"}.atMost(1)
	figure{"of sockets", growth(func(r party.Reading) int { return r.Sockets }), "%.0f"}.atMost(1)
	note("files grow only until the database has all its connections")
}

// play plays a game to its podium.
func (c *restlessCrowd) play() error {
	for {
		var panel rules.HostView
		view, err := c.View(&panel)
		switch {
		case err != nil || panel.TV.Phase == rules.Podium:
			return err
		case view.Clock.Paused: // A room pauses itself when a busy machine stalls the server.
			err = c.Run("resume", nil)
		default:
			err = errors.Join(c.comeAndGo(panel.TV.Phase), c.step(panel))
		}
		if err != nil {
			return err
		}
	}
}
