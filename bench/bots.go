package main

import (
	"encoding/json"
	"fmt"
	"slices"
	"time"

	"parlor/backend/engine"
	"parlor/backend/games/heist/rules"
	"parlor/backend/games/heist/sleuth"
	"parlor/themes"
)

const botsMethod = `
Heist's own rules play seeded games among bots, on the map of The GPU Job. The hard bot takes each seat in turn. A move
is timed from the clock's tick until its outcome is logged, in memory.`

func playBots(rig) error {
	theme, err := themes.Files.ReadFile("gpu.theme.json")
	if err != nil {
		return err
	}
	box := fmt.Appendf(nil, `{"theme":%s}`, theme)
	for _, match := range []struct {
		rival         sleuth.Strength
		rivals, games int
		leastWon      float64
	}{
		{sleuth.Easy, 2, 2000, 98},
		{sleuth.Medium, 2, 2000, 66},
		{sleuth.Medium, 5, 300, 100.0 / 6},
	} {
		var record botRecord
		for game := range match.games {
			table := slices.Repeat([]sleuth.Strength{match.rival}, match.rivals+1)
			table[game%len(table)] = sleuth.Hard
			if err := record.play(box, game, table); err != nil {
				return err
			}
		}
		name := fmt.Sprintf("against %d %s bots, %d games: ", match.rivals, match.rival, match.games)
		figure{name + "won", 100 * float64(record.wins) / float64(match.games), "%.1f%%"}.atLeast(match.leastWon)
		figure{name + "wrong accusations", float64(record.wrong), "%.0f"}.atMost(0)
		figure{name + "slowest move", percentile(record.moves, 100), "%.0f ms"}.atMost(100)
		note("a move's median %.1f ms, p99 %.1f ms; a game's median %.0f turns, the longest %.0f",
			percentile(record.moves, 50), percentile(record.moves, 99),
			percentile(record.turns, 50), percentile(record.turns, 100))
	}
	return nil
}

// botRecord has the hard bot's wins and moves, and anyone's wrong accusations.
type botRecord struct {
	wins, wrong  int
	moves, turns []float64
}

func (r *botRecord) play(box json.RawMessage, seed int, table []sleuth.Strength) error {
	game, err := engine.Start(rules.Rules, fmt.Append(nil, seed), box, 0)
	if err != nil {
		return err
	}
	host := engine.Viewer{Role: engine.Host}
	panel := func() rules.HostView { return game.Views(engine.Live{})(host).(rules.HostView) }
	var commands []any
	for _, strength := range table {
		commands = append(commands, rules.AddBot{Strength: strength})
	}
	for _, command := range append(commands, rules.Start{}) {
		in := engine.Input{From: host, Turn: game.Turn(panel().Prompt), Command: command}
		if err := game.Do(0, in, engine.Live{}); err != nil {
			return err
		}
	}
	hard := panel().TV.Players[slices.Index(table, sleuth.Hard)].Seat
	tick := engine.Input{From: engine.Viewer{Role: engine.Room}, Command: engine.Tick{}}
	for due, waiting := game.Due(); waiting; due, waiting = game.Due() {
		timed, start := panel().TV.Awaited == hard, time.Now()
		if err := game.Do(due, tick, engine.Live{}); err != nil {
			return err
		}
		if timed {
			r.moves = append(r.moves, millis(time.Since(start)))
		}
	}
	end := panel().TV
	r.turns = append(r.turns, float64(end.Turn))
	if winner := end.Result.Winner; winner != nil && winner.Seat == hard {
		r.wins++
	}
	for _, row := range end.Players {
		if row.Out == rules.Wrong {
			r.wrong++
		}
	}
	return nil
}
