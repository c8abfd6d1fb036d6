package rules_test

import (
	"math/rand/v2"

	"parlor/backend/games/quiz/content"
)

// dice make up the boards, settings and answers of random nights.
type dice struct{ *rand.Rand }

func oneOf[T any](d dice, choices ...T) T { return choices[d.IntN(len(choices))] }

func (d dice) flip() bool { return d.IntN(2) == 0 }

func (d dice) text() string { return oneOf(d, "Everest", "everest?", "Vermeer", "K2", "", " ", "?") }

func (d dice) settings() content.Settings {
	return content.Settings{
		BuzzerMode:  oneOf(d, content.ByMedium, content.Automatic, content.Manual),
		BuzzSeconds: oneOf(d, 0, 10), AnswerSeconds: oneOf(d, 0, 10), FinalSeconds: oneOf(d, 0, 30),
		Penalties: d.flip(), PlayersPick: d.flip(), TVRules: d.IntN(4) == 0, Currency: oneOf(d, "", "€"),
		NoPhones: d.IntN(6) == 0, ClueOnPhones: d.flip(),
	}
}

func (d dice) side() content.Side {
	return oneOf(d, content.Side{Text: "Words"}, content.Side{Text: "Words"}, picture, captioned, song, youTube)
}

func (d dice) board() content.Board {
	board := content.Board{
		Settings: d.settings(), ThirdRound: d.flip(), Celebrity: d.flip(), SplitFinal: d.flip(), Finals: classic().Finals,
	}
	for range d.IntN(7) {
		at := content.Slot{Round: d.IntN(content.MaxRounds), Column: d.IntN(content.Columns), Row: d.IntN(content.Rows)}
		made := clue("Question", "Answer")
		made.Wager, made.CustomValue = d.IntN(4) == 0, oneOf[content.Points](d, 0, 0, 1, 750)
		made.Question, made.Answer = d.side(), d.side()
		if made.Question.Medium == content.Image {
			made.Reveal = oneOf(d, content.NoReveal, content.Blur)
		}
		*board.Clue(at) = made
	}
	if len(board.Slots(0)) > 0 && d.IntN(4) == 0 {
		noFinal(&board)
	}
	return board
}
