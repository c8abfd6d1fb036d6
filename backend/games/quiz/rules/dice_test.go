package rules_test

import (
	"parlor/backend/games/quiz/content"
	"parlor/backend/games/quiz/rules"
	"parlor/backend/simulation"
)

// These make up the boards, settings and answers of random nights.

func oneOf[T any](n night, choices ...T) T { return simulation.OneOf(n.Night, choices...) }

func (n night) text() string {
	return oneOf(n, "Everest", "everest?", "Vermeer", "K2", "", " ", "?", "12", "1.280,5", "-3")
}

func (n night) teams() rules.Teams {
	return oneOf(n, rules.NoTeams, rules.NoTeams, rules.NoTeams, rules.Tables, rules.Chosen, rules.Dealt)
}

func (n night) settings() content.Settings {
	mostly := func() bool { return n.IntN(4) > 0 }
	calls := mostly()
	return content.Settings{
		BuzzerMode:  oneOf(n, content.ByMedium, content.Automatic, content.Manual),
		BuzzSeconds: oneOf(n, 0, 10), AnswerSeconds: oneOf(n, 0, 10), FinalSeconds: oneOf(n, 0, 30),
		Penalties: n.Flip(), PlayersPick: n.Flip(), TVRules: !mostly(), Currency: oneOf(n, "", "€"),
		NoPhones: n.IntN(8) == 0, ClueOnPhones: n.Flip(), BallparkSeconds: oneOf(n, 0, 20), TypingSeconds: oneOf(n, 0, 30),
		EveryoneAnswers: [3]bool{n.IntN(8) == 0, n.IntN(8) == 0},
		Extras: content.Extras{
			CheatSheet: mostly(), Callouts: calls, Sandbag: calls && mostly(), Bait: calls && mostly(),
			Rivals: n.Flip(), PowerUps: mostly(),
			Peeks: n.IntN(4), Calls: n.IntN(4), CallSeconds: oneOf(n, 0, 4), Hand: n.IntN(4),
		},
	}
}

func (n night) side() content.Side {
	return oneOf(n, content.Side{Text: "Words"}, content.Side{Text: "Words"}, picture, captioned, song, youTube)
}

func (n night) board() content.Board {
	board := content.Board{
		Settings: n.settings(), ThirdRound: n.Flip(), Celebrity: n.Flip(), SplitFinal: n.Flip(), Finals: classic().Finals,
	}
	for range n.IntN(11) {
		at := content.Slot{Round: n.IntN(content.MaxRounds), Column: n.IntN(content.Columns), Row: n.IntN(content.Rows)}
		made := content.Clue{Question: n.side(), Answer: n.side(), CustomValue: oneOf[content.Points](n, 0, 0, 1, 750)}
		switch roll := n.IntN(8); {
		case at.Column == 0:
			board.Category(at).TwoPart, made.Parts = true, [2]content.Part{{Text: "This"}, {Text: "That"}}
		case roll == 0:
			made.Wager = true
		case roll == 1:
			made.Ballpark = new(12.5)
		case roll == 2:
			made.Everyone = true
		}
		if made.Question.Medium == content.Image {
			made.Reveal = oneOf(n, content.NoReveal, content.Blur)
		}
		*board.Clue(at) = made
	}
	if len(board.Slots(0)) > 0 && n.IntN(4) == 0 {
		noFinal(&board)
	}
	return board
}
