package main

import (
	"math/rand/v2"
	"slices"
	"time"

	"parlor/backend/games/quiz/rules"
	"parlor/bench/party"
)

const (
	dropoutsPerRace = 3
	// longestAbsence is past the time after which the server gives a silent socket up.
	longestAbsence = 30 * time.Second
)

// restlessCrowd is a night whose phones drop out and come back. Its Phones are those that are there.
type restlessCrowd struct {
	night
	lot      *rand.Rand
	pages    []*party.Page // by guest, and nil for one who is away
	due      []time.Time   // when each guest comes back
	dropouts int
}

// arrive has new guests join a new room, once those before them have gone home.
func (c *restlessCrowd) arrive(server *party.Server) error {
	if c.Room != nil {
		c.HangUp()
		if err := c.End(); err != nil {
			return err
		}
	}
	room, err := gather(server, soakPhones)
	if err != nil {
		return err
	}
	c.night, c.pages, c.due = night{Room: room}, slices.Clone(room.Phones), make([]time.Time, soakPhones)
	return nil
}

// comeAndGo drops some phones before a race, and brings back those that are due: for the Final, all.
func (c *restlessCrowd) comeAndGo(phase rules.Phase) (err error) {
	for i := 0; phase == rules.Racing && i < dropoutsPerRace && err == nil; i++ {
		err = c.drop(1 + c.lot.IntN(soakPhones-1)) // The first guest stays, so that there is always a race.
	}
	c.Phones = nil
	for guest := range c.pages {
		if err == nil && c.pages[guest] == nil && (phase == rules.FinalWager || time.Now().After(c.due[guest])) {
			c.pages[guest], err = c.Reconnect(guest)
		}
		if c.pages[guest] != nil {
			c.Phones = append(c.Phones, c.pages[guest])
		}
	}
	return err
}

func (c *restlessCrowd) drop(guest int) error {
	page := c.pages[guest]
	if page == nil {
		return nil
	}
	c.pages[guest], c.due[guest] = nil, time.Now().Add(time.Duration(c.lot.Int64N(int64(longestAbsence))))
	switch c.dropouts++; c.dropouts % 3 {
	case 0:
		page.GoSilent()
	case 1:
		page.Close()
	default:
		page.Close()
		return c.AbandonPoll(guest)
	}
	return nil
}
