package main

import (
	"errors"
	"math/rand/v2"
	"slices"
	"sync"
	"sync/atomic"
	"time"

	"golang.org/x/sync/errgroup"

	"parlor/backend/buzzer/simulation"
	"parlor/backend/games/quiz/rules"
	"parlor/bench/party"
)

const socketsMethod = `
The real binary over loopback WebSockets: 40 rooms at once play 30 races each. Every phone has the simulation's
clock, and its messages are held back, in order and both ways, as the busy profile draws.`

const (
	socketRooms, racesPerRoom = 40, 30
	// longestLead is how far ahead a room may announce the opening of the buzzers.
	longestLead = 400 * time.Millisecond
	// lobbyTime is how long the last phone has been connected before the first race.
	lobbyTime = 3 * time.Second
)

var socketContest = simulation.Contest{Profile: simulation.Busy, Phones: 8, Gap: 10}

// score counts the races that the first press won, and those in which it arrived first.
type score struct{ won, arrived atomic.Int64 }

func raceOverSockets(r rig) error {
	server, err := r.serve()
	if err != nil {
		return err
	}
	defer server.Stop()
	lot := rand.New(rand.NewPCG(seed, 0))
	rooms := make([]*party.Room, socketRooms)
	for i := range rooms {
		if rooms[i], err = openLaggingRoom(server, lot); err != nil {
			return err
		}
	}
	time.Sleep(lobbyTime)

	var total score
	var playing errgroup.Group
	for _, room := range rooms {
		own := rand.New(rand.NewPCG(lot.Uint64(), 0))
		playing.Go(func() error { return total.play(room, own) })
	}
	if err := playing.Wait(); err != nil {
		return err
	}
	const races = socketRooms * racesPerRoom
	won, arrived := total.won.Load(), total.arrived.Load()
	figure{"busy, 10 ms gap, 8 phones: first press wins", 100 * float64(won) / races, "%.2f%%"}.atLeast(99)
	note("%d of %d races; by arrival %.1f%%", won, races, 100*float64(arrived)/races)
	return nil
}

// openLaggingRoom starts its game at once, since a room that is still a lobby is reused when the next one opens.
func openLaggingRoom(server *party.Server, lot *rand.Rand) (*party.Room, error) {
	room, err := server.Open()
	if err != nil {
		return nil, err
	}
	lags := make([]*party.Lag, socketContest.Phones)
	for i := range lags {
		lags[i] = party.NewLag(socketContest.Profile, lot)
	}
	return room, errors.Join(room.Seat(len(lags)), room.Start(), room.Connect(lags...))
}

// play races for one clue again and again: dismissing a buzz opens the buzzers anew.
func (s *score) play(room *party.Room, lot *rand.Rand) error {
	// Opening the next room has paused this one.
	if err := errors.Join(room.Run("resume", nil), room.Run("pick", rules.Pick{})); err != nil {
		return err
	}
	time.Sleep(longestLead) // A clock that is resumed starts that far ahead, and an opening would come on top of it.
	opening := "openBuzzers"
	for range racesPerRoom {
		if err := errors.Join(room.Run(opening, nil), s.race(room, lot)); err != nil {
			return err
		}
		opening = "dismiss"
	}
	return nil
}

func (s *score) race(room *party.Room, lot *rand.Rand) error {
	start := time.Now().Add(longestLead + party.Span(simulation.Reaction))
	after, first := socketContest.Thumbs(lot)
	arrivals := make([]time.Time, len(after))
	var thumbs sync.WaitGroup
	for i, phone := range room.Phones {
		thumbs.Go(func() {
			at := start.Add(party.Span(after[i]))
			time.Sleep(time.Until(at))
			arrivals[i] = phone.Press(at)
			time.Sleep(time.Until(arrivals[i])) // No press may be left over for the next race.
		})
	}
	thumbs.Wait()

	if _, err := party.Expect(party.InPhase(rules.Answering), room.Page).Wait(); err != nil {
		return err
	}
	panel, err := room.Panel()
	if err != nil {
		return err
	}
	if panel.TV.Clue.Floor.Seat == room.Seats[first] {
		s.won.Add(1)
	}
	if slices.MinFunc(arrivals, time.Time.Compare).Equal(arrivals[first]) {
		s.arrived.Add(1)
	}
	return nil
}
