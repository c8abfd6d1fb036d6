package main

import (
	"errors"
	"time"

	"parlor/bench/party"
)

const resumeMethod = `
From asking a server that has just started to resume a game until the host has read its view. The log has 20,000
steps, made by the quiz's own rules: 500 players join, and then play clue after clue, each with two races of eight
presses, a wrong answer and a right one.`

const (
	resumes     = 9
	resumeSteps = 20_000
)

func timeResuming(r rig) error {
	data, err := r.folder()
	if err != nil {
		return err
	}
	room, err := r.saveHall(data)
	if err != nil {
		return err
	}
	size, err := prolong(data, room, resumeSteps)
	if err != nil {
		return err
	}
	times := make([]float64, resumes)
	for i := range times {
		took, err := r.resume(data, room)
		if err != nil {
			return err
		}
		times[i] = took.Seconds()
	}
	figure{"resuming 20,000 steps, median", percentile(times, 50), "%.2f s"}.atMost(0.5)
	note("worst %.2f s, of %d; the log is %.1f MB", percentile(times, 100), resumes, float64(size)/1e6)
	return nil
}

// saveHall leaves a game of 500 players at its first board, and returns its room.
func (r rig) saveHall(data string) (string, error) {
	server, err := party.Serve(r.server, data)
	if err != nil {
		return "", err
	}
	defer server.Stop()
	room, err := server.Open()
	if err != nil {
		return "", err
	}
	return room.ID, errors.Join(room.Seat(500), room.Start())
}

func (r rig) resume(data, room string) (time.Duration, error) {
	server, err := party.Serve(r.server, data)
	if err != nil {
		return 0, err
	}
	defer server.Stop()
	asked := time.Now()
	_, err = server.Resume(room)
	return time.Since(asked), err
}
