package engine

import "strconv"

// Live is what is true only now. Decide and Views may read it; it is never logged.
type Live struct {
	// Lead is how far ahead a moment must be announced for every phone to hear of it in time.
	Lead Millis
	// Drafts are answers that are still being typed, by the side that they are for: see [Teamed].
	Drafts map[Seat]Draft
	// Fixes are where a player's phone has been since it was last heard from, the newest last.
	Fixes map[Seat][]Fix
	// Early are the players who jumped the start of the race at hand.
	Early []Seat
	// Watched is true while a screen is there that will send a [Report].
	Watched bool
	// MediaURL gives a file of the library an address that says nothing about it.
	MediaURL func(id string) string

	// Paused is set by the engine.
	Paused bool
	epoch  string
}

// Fix is a position in degrees, and the metres by which it may be wrong.
type Fix struct {
	Lat      float64 `json:"lat"`
	Lng      float64 `json:"lng"`
	Accuracy float64 `json:"accuracy"`
}

// Draft is a half-typed answer.
type Draft struct {
	Turn Turn
	Text string
}

// Draft returns what the side has typed for that turn.
func (l Live) Draft(seat Seat, turn Turn) string {
	if draft := l.Drafts[seat]; draft.Turn == turn {
		return draft.Text
	}
	return ""
}

// Prompt names a turn for a view.
func (l Live) Prompt(turn Turn) Prompt {
	return Prompt(l.epoch + strconv.Itoa(int(turn)))
}
