package main

import (
	"errors"
	"fmt"
	"os"
	"runtime"
	"runtime/debug"
	"time"

	"parlor/backend/games/quiz/content"
	"parlor/backend/games/quiz/rules"
	"parlor/backend/room"
	"parlor/bench/party"
)

const commandMethod = `
From sending a host's command until the last phone has read its new view, with a host and a TV connected: 1,000
commands (pick, open, give the floor, rule, back to the board), 19 a second. The floor is a bare gorilla server in
its own process, which makes the same commit and writes 1 kB to as many pages. The two take turns of 100 commands,
and Parlor's phones hang up for the floor's turn, so that their pings do not slow it. The benchmark itself collects
garbage only between turns.`

const (
	turns, cluesPerTurn = 10, 20
	// settleTime lets phones that have just connected finish their first, quick pings.
	settleTime = time.Second
)

// move is a host's command, and the phase that every phone then shows.
type move struct {
	name  string
	args  any
	phase rules.Phase
}

func clueMoves(slot content.Slot, winner rules.Seat) []move {
	return []move{
		{"pick", rules.Pick{Slot: slot}, rules.Reading},
		{"openBuzzers", nil, rules.Racing},
		{"giveFloor", rules.GiveFloor{Seat: winner}, rules.Answering},
		{"rule", rules.Rule{Right: true}, rules.Settled},
		{"next", nil, rules.Picking},
	}
}

// contender is a server with its pages, and how long each command has taken it.
type contender struct {
	host   *party.Host
	phones []*party.Page
	times  []float64
}

func timeCommands(r rig) error {
	return errors.Join(r.compareWithFloor(50), r.compareWithFloor(500))
}

func (r rig) compareWithFloor(phones int) error {
	server, err := r.serve()
	if err != nil {
		return err
	}
	defer server.Stop()
	bare, err := r.spawnFloor()
	if err != nil {
		return err
	}
	defer bare.Stop()
	hall, err := gather(server, phones)
	if err != nil {
		return err
	}
	floor, err := crowdFloor(bare, phones)
	if err != nil {
		return err
	}

	parlor := &contender{host: hall.Host}
	for range turns {
		if err := takeTurns(hall, parlor, floor); err != nil {
			return err
		}
	}
	ratio := percentile(parlor.times, 99) / percentile(floor.times, 99)
	figure{fmt.Sprintf("%d phones: p99, against the floor's", phones), ratio, "%.2f ×"}.atMost(1.5)
	parlor.report("Parlor")
	floor.report("floor")
	note("the medians, which a busy disk or machine sways less: %.2f ×",
		percentile(parlor.times, 50)/percentile(floor.times, 50))
	return nil
}

// takeTurns has each server play the same clues. It finds the hall in its lobby, and leaves it there.
func takeTurns(hall *party.Room, parlor, floor *contender) error {
	if err := hall.Start(); err != nil {
		return err
	}
	slots, err := hall.PlainClues()
	if err != nil {
		return err
	}
	var moves []move
	for i, slot := range slots[:cluesPerTurn] {
		moves = append(moves, clueMoves(slot, hall.Seats[i*len(hall.Seats)/cluesPerTurn])...)
	}
	time.Sleep(settleTime)
	parlor.phones = hall.Phones
	if err := parlor.play(moves); err != nil {
		return err
	}
	hall.HangUp()
	time.Sleep(settleTime / 4)
	return errors.Join(floor.play(moves), hall.Connect(), hall.PlayAgain())
}

func (c *contender) play(moves []move) error {
	// A collection in this process would stop all the phones at once, as nothing does to real ones.
	runtime.GC()
	defer debug.SetGCPercent(debug.SetGCPercent(-1))
	for _, m := range moves {
		shown := party.Expect(party.InPhase(m.phase), c.phones...)
		command, err := c.host.Prepare(m.name, m.args)
		if err != nil {
			return err
		}
		command.Text = party.InPhase(m.phase) // The floor repeats it, and Parlor ignores it.
		sent := time.Now()
		if err := c.host.Do(command); err != nil {
			return err
		}
		last, err := shown.Wait()
		if err != nil {
			return err
		}
		c.times = append(c.times, millis(last.Sub(sent)))
	}
	return nil
}

func (c *contender) report(name string) {
	note("%-6s median %5.1f ms, p90 %5.1f ms, p99 %5.1f ms, worst %5.1f ms",
		name, percentile(c.times, 50), percentile(c.times, 90), percentile(c.times, 99), percentile(c.times, 100))
}

func (r rig) spawnFloor() (*party.Server, error) {
	data, err := r.folder()
	if err != nil {
		return nil, err
	}
	return party.Spawn(os.Args[0], "-floor", "-scratch", data)
}

// crowdFloor connects a host, a TV and the phones.
func crowdFloor(floor *party.Server, phones int) (*contender, error) {
	pages := make([]*party.Page, 2+phones)
	for i := range pages {
		var err error
		if pages[i], err = floor.Dial(room.Up{}, nil); err != nil {
			return nil, err
		}
	}
	return &contender{host: &party.Host{Page: pages[0]}, phones: pages[2:]}, nil
}
