package engine

import (
	"crypto/sha256"
	"math/rand/v2"
	"slices"

	"parlor/backend/fault"
)

// Step is the decision on one input.
type Step struct {
	// Now is the game time. It is read once for the whole step.
	Now  Millis
	Live Live
	// Again is true for an input that [Step.Stands], when an undo has it decided once more.
	Again bool

	game   *Game
	record Record
	stands bool
}

// Emit logs an outcome, and applies it at once.
func (s *Step) Emit(event any) {
	s.record.Events = append(s.record.Events, encode(event, s.game.rules.Events))
	s.game.state.Apply(event)
}

// Undoable lets the host undo this step. The label finishes the phrase "Undo …".
func (s *Step) Undoable(label string) { s.record.Undo = label }

// Stands has the input decided again if an undo rewinds past it, as befits whatever is not the host's to take back.
func (s *Step) Stands() { s.stands = true }

// Lot returns random numbers that depend only on the game's secret seed and the purpose, so that neither an undo
// nor someone's secret move changes a draw.
func (s *Step) Lot(purpose string) *rand.Rand {
	key := sha256.Sum256(slices.Concat(s.game.seed, []byte(purpose)))
	return rand.New(rand.NewChaCha8(key)) //nolint:gosec // ChaCha8 with a secret key cannot be predicted.
}

// Answers refuses a command that was meant for another turn than this one, or that comes during a pause.
func (s *Step) Answers(in Input, turn Turn) error {
	switch {
	case in.Turn != turn:
		return ErrStale
	case s.Live.Paused:
		return Refuse("The game is paused.")
	}
	return nil
}

// Refuse turns an input down, in words that a player can read.
func Refuse(format string, args ...any) error {
	return fault.New(fault.Invalid, format, args...)
}

// ErrStale refuses a command that answers a turn which is over: a double tap, or the slower of two hosts.
var ErrStale = fault.New(fault.Stale, "The game has moved on.")
