package rules

import (
	"cmp"
	"slices"
)

// maxCues are kept, since a view may be overtaken by the next before a slow TV has had it.
const maxCues = 4

// Sound is a moment that the room hears.
type Sound string

// The sounds.
const (
	JoinSound      Sound = "join"
	RoundSound     Sound = "round"
	PickSound      Sound = "pick"
	WagerSound     Sound = "wager"
	BuzzSound      Sound = "buzz"
	RightSound     Sound = "right"
	WrongSound     Sound = "wrong"
	TimeUpSound    Sound = "timeUp"
	StandingsSound Sound = "standings"
	FinalSound     Sound = "final"
	LockInSound    Sound = "lockIn"
	SpotlightSound Sound = "spotlight"
	PodiumSound    Sound = "podium"
	CalloutSound   Sound = "callout"
	CaughtSound    Sound = "caught"
	ClearedSound   Sound = "cleared"
	CardSound      Sound = "card"
)

// Cue is a sound, numbered so that a TV plays it once. Only what the room sees has one.
type Cue struct {
	Number int   `json:"number"`
	Sound  Sound `json:"sound"`
}

// sound cues an event that has just been applied.
func (s *State) sound(event any) {
	sound := s.soundOf(event)
	if sound == "" {
		return
	}
	cue := Cue{Number: 1, Sound: sound}
	if last := len(s.cues) - 1; last >= 0 {
		cue.Number = s.cues[last].Number + 1
	}
	s.cues = slices.Concat(s.cues[max(0, len(s.cues)+1-maxCues):], []Cue{cue})
}

func (s *State) soundOf(event any) Sound {
	switch e := event.(type) {
	case seated, teamJoined:
		return when(s.phase == Lobby, JoinSound)
	case roundOpened:
		return RoundSound
	case cluePicked, tiebreakOpened:
		return PickSound
	case wagerAsked:
		return WagerSound
	case floorGiven:
		return BuzzSound
	case ruled:
		return soundOfRuling(e.Right)
	case buzzersClosed, pensDown:
		return TimeUpSound
	case roundEnded:
		return StandingsSound
	case finalOpened:
		return FinalSound
	case wagerPlaced, finalWagered:
		return LockInSound
	case spotlit:
		return when(e.Seat != "", SpotlightSound)
	case finalSettled:
		return when(e.Seat == s.final.spotlight, soundOfRuling(s.final.responses[e.Seat].verdict() == Right))
	case gameEnded:
		return PodiumSound
	case marked:
		return soundOfRuling(s.clue.winner() != "")
	}
	return soundOfExtra(event)
}

func soundOfExtra(event any) Sound {
	switch e := event.(type) {
	case calledOut:
		return CalloutSound
	case callDecided:
		return cmp.Or(when(e.Kind.caught(), CaughtSound), ClearedSound)
	case cardPlayed:
		return CardSound
	}
	return ""
}

func when(heard bool, sound Sound) Sound {
	if heard {
		return sound
	}
	return ""
}

func soundOfRuling(right bool) Sound {
	if right {
		return RightSound
	}
	return WrongSound
}
