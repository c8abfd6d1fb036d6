package main

import (
	"errors"
	"fmt"
	"strings"
	"time"

	"golang.org/x/sync/errgroup"

	"parlor/backend/games/quiz/content"
	"parlor/backend/games/quiz/rules"
	"parlor/bench/party"
)

const hallMethod = `
A whole game of the House Quiz, with a host, a TV and names of the greatest length. Every phone buzzes at the
same moment for every clue, timed until the last has read its place; in the Final, all wager and answer at once.
Memory is the server's peak resident set, from its start to the podium.`

// night is a game that every phone plays all of.
type night struct {
	*party.Room
	stampedes []float64
}

func playInHalls(r rig) error {
	return errors.Join(r.playInHall(50, 50), r.playInHall(500, 90))
}

func (r rig) playInHall(phones int, megabytes float64) error {
	server, err := r.serve()
	if err != nil {
		return err
	}
	defer server.Stop()
	room, err := gather(server, phones)
	if err != nil {
		return err
	}
	n := night{Room: room}
	if err := n.play(); err != nil {
		return err
	}
	memory, err := server.PeakMemory()
	mapped, unknown := server.MappedMemory()
	if err := errors.Join(err, unknown); err != nil {
		return err
	}
	var largest []float64
	for _, phone := range room.Phones {
		largest = append(largest, float64(phone.LargestView()))
	}

	name := fmt.Sprintf("%d phones: ", phones)
	figure{name + "all buzz, until all have the result, worst", percentile(n.stampedes, 100), "%.0f ms"}.atMost(100)
	note("median %.0f ms, of %d races", percentile(n.stampedes, 50), len(n.stampedes))
	figure{name + "a phone's largest view", percentile(largest, 100), "%.0f B"}.atMost(2000)
	note("the median phone's largest, %.0f B; only a picker is sent the board", percentile(largest, 50))
	figure{name + "the server's memory", float64(memory) / 1e6, "%.1f MB"}.atMost(megabytes)
	note("%.0f MB of it are pages of the binary", float64(mapped)/1e6)
	return nil
}

func (n *night) play() error {
	for {
		panel, err := n.Panel()
		if err != nil || panel.TV.Phase == rules.Podium {
			return err
		}
		if err := n.step(panel); err != nil {
			return err
		}
	}
}

// step does what the game is waiting for.
func (n *night) step(panel rules.HostView) error {
	switch phase := panel.TV.Phase; {
	case phase == rules.Lobby:
		return n.Start()
	case phase == rules.Picking:
		return n.Run("pick", rules.Pick{Slot: firstUnplayed(panel.TV.Grid)})
	case phase == rules.Racing:
		return n.stampede()
	case phase == rules.FinalWager:
		wager := rules.Wager{Amounts: make([]rules.Points, len(panel.TV.Final.Topics))}
		return errors.Join(n.everyone(panel, "wager", func(int) any { return wager }), n.Run("next", nil))
	case phase == rules.FinalClue:
		answer := func(i int) any { return rules.Answer{Text: fmt.Sprint(i, strings.Repeat(" and so on", 12))} }
		judging := party.Expect(party.InPhase(rules.FinalJudge), n.Page)
		if err := n.everyone(panel, "answer", answer); err != nil {
			return err
		}
		_, err := judging.Wait()
		return err
	case panel.Can.Rule != nil:
		return n.Run("rule", rules.Rule{Right: true})
	}
	return n.Run("next", nil)
}

func (n *night) stampede() error {
	time.Sleep(longestLead)
	placed := party.Expect(`"race":{"place":`, n.Phones...)
	pressed := party.PressAtOnce(n.Phones)
	last, err := placed.Wait()
	if err != nil {
		return err
	}
	n.stampedes = append(n.stampedes, millis(last.Sub(pressed)))
	_, err = party.Expect(party.InPhase(rules.Answering), n.Page).Wait()
	return err
}

// everyone has every phone send a command at once.
func (n *night) everyone(panel rules.HostView, name string, args func(phone int) any) error {
	var sending errgroup.Group
	for i, phone := range n.Phones {
		sending.Go(func() error { return phone.Do(party.Command(name, args(i), panel.Prompt)) })
	}
	return sending.Wait()
}

func firstUnplayed(grid []rules.Column) content.Slot {
	for _, column := range grid {
		for _, tile := range column.Tiles {
			if !tile.Played {
				return tile.Slot
			}
		}
	}
	return content.Slot{}
}
