package main

import (
	"crypto/rand"
	"encoding/json"
	"errors"

	"parlor/backend/engine"
	"parlor/backend/games/quiz/content"
	"parlor/backend/games/quiz/rules"
	"parlor/backend/store"
)

const pressesPerRace = 8

// marathon plays a saved game on through the engine, since a real host would need a quarter of an hour for it.
type marathon struct {
	game  *engine.Game
	seats []store.Seat
	now   engine.Millis
	next  int // the seat that presses next
}

// prolong makes the log of a room's game that many steps long, and returns its size in bytes.
func prolong(data, room string, length int) (size int, err error) {
	saved, err := store.Open(data)
	if err != nil {
		return 0, err
	}
	defer func() { err = errors.Join(err, saved.Close()) }()
	row, err := saved.Room(room)
	if err != nil {
		return 0, err
	}
	steps, err := saved.Steps(row.Game.ID)
	if err != nil {
		return 0, err
	}
	m := marathon{}
	if m.seats, err = saved.Seats(room); err != nil {
		return 0, err
	}
	if err := m.load(row.Game.Seed, steps); err != nil {
		return 0, err
	}

	logged := len(steps)
	for len(steps) < length {
		if err := m.playClue(); err != nil {
			return 0, err
		}
		for _, record := range m.game.Unsaved() {
			step, _ := json.Marshal(record) // It is plain data.
			steps = append(steps, step)
		}
	}
	for _, step := range steps[:length] {
		size += len(step)
	}
	return size, saved.Commit(store.Change{Room: row, Steps: steps[logged:length], Logged: logged})
}

func (m *marathon) load(seed []byte, steps [][]byte) error {
	log, err := engine.DecodeLog(steps)
	if err != nil {
		return err
	}
	if m.game, err = engine.Load(rules.Rules, seed, log, m.now); err != nil {
		return err
	}
	return errors.Join(m.host(engine.Resume{}), m.host(rules.Configure{Settings: content.DefaultSettings()}))
}

// playClue plays the first clue, and puts it back on the board.
func (m *marathon) playClue() error {
	return errors.Join(
		m.host(rules.Pick{}), m.host(rules.OpenBuzzers{}),
		m.race(), m.host(rules.Rule{Right: false}),
		m.race(), m.host(rules.Rule{Right: true}),
		m.host(rules.Next{}), m.host(rules.PutBack{}),
	)
}

func (m *marathon) host(command any) error {
	// A player's view has the prompt too, and takes far less building than the host's.
	player := engine.Viewer{Role: engine.Player, Seat: engine.Seat(m.seats[0].ID)}
	view, _ := m.game.Views(engine.Live{})(player).(rules.PlayerView)
	from := engine.Viewer{Role: engine.Host}
	return m.do(engine.Input{From: from, ID: rand.Text(), Turn: m.game.Turn(view.Prompt), Command: command})
}

func (m *marathon) race() error {
	order := make([]engine.Press, pressesPerRace)
	for i := range order {
		order[i] = engine.Press{Seat: engine.Seat(m.seats[m.next].ID), After: engine.Millis(200 + 10*i)}
		m.next = (m.next + 1) % len(m.seats)
	}
	return m.do(engine.Input{From: engine.Viewer{Role: engine.Room}, Command: engine.Buzzed{Order: order}})
}

func (m *marathon) do(in engine.Input) error {
	m.now += engine.Seconds(2)
	return m.game.Do(m.now, in, engine.Live{})
}
