package content

import (
	"cmp"
	"encoding/json"
	"slices"
	"unicode/utf8"

	"parlor/backend/engine"
	"parlor/backend/fault"
)

// BuzzerMode says when buzzers open.
type BuzzerMode string

// The buzzer modes.
const (
	Inherit   BuzzerMode = ""          // a clue follows its category, and a category its board
	ByMedium  BuzzerMode = "default"   // at once, unless the host has something to read out
	Automatic BuzzerMode = "automatic" // at once
	Manual    BuzzerMode = "manual"    // when the host says
)

// Settings belong to a board, and can be changed for one game. A clock of 0 seconds is switched off.
type Settings struct {
	BuzzerMode    BuzzerMode `json:"buzzerMode"`
	BuzzSeconds   int        `json:"buzzSeconds"`
	AnswerSeconds int        `json:"answerSeconds"`
	FinalSeconds  int        `json:"finalSeconds"`
	// LockoutMillis is how long an early press locks a buzzer.
	LockoutMillis int `json:"lockoutMillis"`
	// StrictBuzzer trusts a phone's clock less: better against forgers, worse for slow Wi-Fi.
	StrictBuzzer bool `json:"strictBuzzer"`
	// Penalties take a clue's value for a wrong answer. A wager is lost either way.
	Penalties bool `json:"penalties"`
	// PlayersPick lets the picker choose the clue on their phone.
	PlayersPick bool `json:"playersPick"`
	// TVRules caps a Final wager at the score, and leaves out those at 0 or less.
	TVRules  bool        `json:"tvRules"`
	Currency string      `json:"currency"`
	Look     engine.Look `json:"look,omitzero"`
	// RevealSeconds is how long a blur or a zoom takes, unless its clue says. 0 is the usual time.
	RevealSeconds int `json:"revealSeconds,omitzero"`
	// ClueOnPhones shows the words of a clue on the phones too.
	ClueOnPhones bool `json:"clueOnPhones,omitzero"`
	// NoPhones plays without buzzers: the host awards each clue by hand.
	NoPhones bool `json:"noPhones,omitzero"`
	// BallparkSeconds and TypingSeconds are the time for a Ballpark clue, and for one that everyone answers.
	BallparkSeconds int `json:"ballparkSeconds"`
	TypingSeconds   int `json:"typingSeconds"`
	// EveryoneAnswers has all type their answers to a round's clues, in place of a race.
	EveryoneAnswers [MaxRounds]bool `json:"everyoneAnswers,omitzero"`
	Extras          Extras          `json:"extras"`
}

// UnmarshalJSON gives settings that were stored without the typing clocks or the extras the usual ones.
func (s *Settings) UnmarshalJSON(data []byte) error {
	type fields Settings
	usual := DefaultSettings()
	s.BallparkSeconds, s.TypingSeconds, s.Extras = usual.BallparkSeconds, usual.TypingSeconds, usual.Extras
	return json.Unmarshal(data, (*fields)(s))
}

const (
	maxClockSeconds  = 600
	maxLockoutMillis = 5000
	maxCurrency      = 3
	usualReveal      = 15
)

// DefaultSettings are those of a board that names none.
func DefaultSettings() Settings {
	return Settings{
		BuzzerMode:    ByMedium,
		BuzzSeconds:   10,
		AnswerSeconds: 10,
		FinalSeconds:  30,
		LockoutMillis: 250,
		Penalties:     true,
		Currency:      "$",

		BallparkSeconds: 20,
		TypingSeconds:   30,
		Extras:          Extras{Peeks: 2, Calls: 2, CallSeconds: 4, Hand: 3},
	}
}

// Check names the first setting that is out of bounds.
func (s Settings) Check() error {
	clocks := []int{
		s.BuzzSeconds, s.AnswerSeconds, s.FinalSeconds, s.RevealSeconds, s.BallparkSeconds, s.TypingSeconds,
		s.Extras.CallSeconds,
	}
	switch {
	case !slices.Contains([]BuzzerMode{ByMedium, Automatic, Manual}, s.BuzzerMode):
		return fault.New(fault.Invalid, "The buzzer mode is default, automatic or manual.")
	case slices.Min(clocks) < 0 || slices.Max(clocks) > maxClockSeconds:
		return fault.New(fault.Invalid, "A clock runs for up to %d seconds; 0 switches it off.", maxClockSeconds)
	case s.LockoutMillis < 0 || s.LockoutMillis > maxLockoutMillis:
		return fault.New(fault.Invalid, "The lock-out lasts from 0 to %d ms.", maxLockoutMillis)
	case utf8.RuneCountInString(s.Currency) > maxCurrency:
		return fault.New(fault.Invalid, "The currency sign has up to %d characters.", maxCurrency)
	case !slices.Contains(engine.Looks, s.Look):
		return fault.New(fault.Invalid, "The look is circus or conspiracy, or empty for the classic one.")
	}
	return s.Extras.check()
}

// OpensAtOnce reports whether buzzers open as the clue appears, without waiting for the host.
func (b *Board) OpensAtOnce(at Slot) bool {
	clue := b.Clue(at)
	mode := cmp.Or(clue.BuzzerMode, b.Category(at).BuzzerMode, b.Settings.BuzzerMode)
	if mode != ByMedium {
		return mode == Automatic
	}
	question := clue.Question
	if question.Medium == Image {
		return question.Media != "" && !question.Captioned()
	}
	// A clip that Parlor lacks cannot start by itself, so the host gives the word.
	return question.Playable()
}

// RevealTime is how long the picture of a clue takes to come into view, in seconds. It is 0 for one shown plainly.
func (b *Board) RevealTime(clue *Clue) int {
	if clue.Reveal == NoReveal || clue.Question.Medium != Image {
		return 0
	}
	return cmp.Or(clue.RevealSeconds, b.Settings.RevealSeconds, usualReveal)
}
