package party

import (
	"crypto/rand"
	"encoding/json"
	"errors"
	"slices"
	"time"

	"parlor/backend/engine"
	"parlor/backend/games/quiz/content"
	"parlor/backend/games/quiz/rules"
	"parlor/backend/room"
)

// commandGap keeps a host under the limit of 20 commands a second, and out of step with the server's own timers.
const commandGap = 53 * time.Millisecond

// Host is the control panel of a quiz.
type Host struct {
	*Page
	last time.Time
}

// Command returns a command with an id of its own.
func Command(name string, args any, prompt engine.Prompt) room.Up {
	encoded, _ := json.Marshal(args) // Commands are plain data.
	return room.Up{Type: room.UpDo, ID: rand.Text(), Name: name, Args: encoded, Prompt: prompt}
}

// InPhase is the text that a view in that phase has.
func InPhase(phase rules.Phase) string { return `"phase":"` + string(phase) + `"` }

// Panel returns what the host sees of the game.
func (h *Host) Panel() (panel rules.HostView, err error) {
	_, err = h.View(&panel)
	return panel, err
}

// Prepare returns a command for the turn at hand, once the host may send another.
func (h *Host) Prepare(name string, args any) (room.Up, error) {
	var panel struct{ Prompt engine.Prompt }
	_, err := h.View(&panel)
	time.Sleep(time.Until(h.last.Add(commandGap)))
	h.last = time.Now()
	return Command(name, args, panel.Prompt), err
}

// Run sends a command for the turn at hand, and waits until it is saved.
func (h *Host) Run(name string, args any) error {
	command, err := h.Prepare(name, args)
	if err != nil {
		return err
	}
	return h.Do(command)
}

// Start goes from the lobby to the first board. The clocks are off, and the picker has the board on their phone.
func (h *Host) Start() error {
	settings := content.DefaultSettings()
	settings.BuzzSeconds, settings.AnswerSeconds, settings.FinalSeconds, settings.PlayersPick = 0, 0, 0, true
	return errors.Join(h.Run("configure", rules.Configure{Settings: settings}), h.Run("next", nil), h.Run("next", nil))
}

// PlainClues lists the clues on the board that are played for the buzzer.
func (h *Host) PlainClues() (slots []content.Slot, err error) {
	panel, err := h.Panel()
	for _, column := range panel.TV.Grid {
		for _, tile := range column.Tiles {
			if !tile.Played && !slices.Contains(panel.WagerClues, tile.Slot) {
				slots = append(slots, tile.Slot)
			}
		}
	}
	return slots, err
}
