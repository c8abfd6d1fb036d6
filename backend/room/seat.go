package room

import (
	"slices"
	"strconv"

	"parlor/backend/engine"
	"parlor/backend/store"
)

// MaxName is the most characters in a player's name.
const MaxName = engine.MaxName

// Portraits are the faces that a player can choose from.
var Portraits = []string{
	"fox", "owl", "cat", "rabbit", "bear", "frog", "penguin", "pig", "panda", "mouse", "lion", "robot", "dog", "duck",
}

type status string

const (
	seated   status = "seated"
	waiting  status = "waiting"  // for the host's approval
	watching status = "watching" // in the room, but not in its game
	removed  status = "removed"
)

// seat is a player's place. It outlives their connection, and is never given to anyone else.
type seat struct {
	engine.Guest
	Status status
	device string
	key    string        // what buzzes for it on the host's computer
	heard  engine.Millis // when its phone was last there
	folded string        // the name, as it is compared
}

func (s *seat) row() store.Seat {
	return store.Seat{
		ID: string(s.Seat), Name: s.Name, Portrait: s.Portrait, Status: string(s.Status), Device: s.device, Key: s.key,
		Program: s.Program,
	}
}

// roster is a room's seats, in the order they were taken.
type roster struct {
	all  []*seat
	byID map[engine.Seat]*seat
}

func newRoster(rows []store.Seat) roster {
	seats := roster{byID: map[engine.Seat]*seat{}}
	for _, row := range rows {
		guest := engine.Guest{Seat: engine.Seat(row.ID), Name: row.Name, Portrait: row.Portrait, Program: row.Program}
		seats.add(&seat{Guest: guest, Status: status(row.Status), device: row.Device, key: row.Key})
	}
	return seats
}

func (r *roster) add(s *seat) {
	s.folded = engine.NameKey(s.Name)
	r.all, r.byID[s.Seat] = append(r.all, s), s
}

func (r *roster) nextID() engine.Seat { return engine.Seat("s" + strconv.Itoa(len(r.all)+1)) }

func (r *roster) find(id engine.Seat) *seat { return r.byID[id] }

func (r *roster) with(statuses ...status) []*seat {
	return slices.DeleteFunc(slices.Clone(r.all), func(s *seat) bool { return !slices.Contains(statuses, s.Status) })
}

// present are those who have been let in, to play or to watch.
func (r *roster) present() []*seat { return r.with(seated, watching) }

// here adds those who wait at the door.
func (r *roster) here() []*seat { return r.with(seated, watching, waiting) }

// named returns the present player whose name looks like this one, if there is one.
func (r *roster) named(name string) *seat {
	key := engine.NameKey(name)
	for _, s := range r.all {
		if s.Status != removed && s.folded == key {
			return s
		}
	}
	return nil
}
