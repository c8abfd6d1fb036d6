package main

import (
	"errors"
	"os"

	"parlor/bench/party"
)

// rig is what the benchmarks run, and where.
type rig struct {
	server, gauged, desktop, chromium string
	// scratch holds the data folders. It should be on a real disk, since commits are part of what is measured.
	scratch string
}

// folder returns a new, empty one.
func (r rig) folder() (string, error) { return os.MkdirTemp(r.scratch, "") }

// serve starts a Parlor that has never run.
func (r rig) serve() (*party.Server, error) {
	data, err := r.folder()
	if err != nil {
		return nil, err
	}
	return party.Serve(r.server, data)
}

// gather opens a lobby with a host, a TV and that many guests, whose phones are connected.
func gather(server *party.Server, guests int) (*party.Room, error) {
	room, err := server.Open()
	if err != nil {
		return nil, err
	}
	return room, errors.Join(room.PairTV(), room.Seat(guests), room.Connect())
}
