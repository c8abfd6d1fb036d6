package rules

import (
	"parlor/backend/games/quiz/content"
	"parlor/backend/number"
)

// Kind is how a clue is played. It is settled at the pick, so that a change of settings leaves that clue alone.
type Kind string

// The kinds.
const (
	Ordinary Kind = "" // a race for the buzzer, or a wager clue
	Ballpark Kind = "ballpark"
	Everyone Kind = "everyone"
	TwoPart  Kind = "twoPart"
)

func (s *State) kindOf(at content.Slot) Kind {
	switch clue := s.board.Clue(at); {
	case s.settings().NoPhones || clue.Wager:
		return Ordinary
	case clue.Ballpark != nil:
		return Ballpark
	case clue.Everyone || s.settings().EveryoneAnswers[at.Round]:
		return Everyone
	case s.board.Category(at).TwoPart:
		return TwoPart
	}
	return Ordinary
}

func (c *clueInPlay) typed() bool { return c.kind == Ballpark || c.kind == Everyone }

// answerOf is a clue's answer side. One that has only a target or two parts is given those as its words.
func answerOf(clue *content.Clue) content.Side {
	switch {
	case !clue.Answer.Empty():
	case clue.Ballpark != nil:
		return content.Side{Text: number.Write(*clue.Ballpark)}
	case clue.HasParts():
		return content.Side{Text: clue.Parts[0].Text + " · " + clue.Parts[1].Text}
	}
	return clue.Answer
}
