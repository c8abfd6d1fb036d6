package rules_test

import "parlor/backend/games/quiz/content"

var (
	rivers200   = content.Slot{}
	rivers400   = content.Slot{Row: 1}
	riversWager = content.Slot{Row: 2}
	music1000   = content.Slot{Column: 3, Row: 4}
	space400    = content.Slot{Round: 1}
	space800    = content.Slot{Round: 1, Row: 1}
)

func clue(question, answer string) content.Clue {
	return content.Clue{Question: content.Side{Text: question}, Answer: content.Side{Text: answer}}
}

// classic is two short rounds and a Final.
func classic(changes ...func(*content.Board)) content.Board {
	board := content.Board{Name: "Test", Settings: content.DefaultSettings()}
	board.Category(rivers200).Title = "Rivers"
	board.Category(music1000).Title = "Music"
	board.Category(space400).Title = "Space"
	*board.Clue(rivers200) = clue("It flows through Cairo", "The Nile")
	*board.Clue(rivers400) = clue("It flows through Paris", "The Seine")
	*board.Clue(riversWager) = clue("It flows through Rome", "The Tiber")
	*board.Clue(music1000) = clue("He wrote the Four Seasons", "Vivaldi")
	*board.Clue(space400) = clue("The red planet", "Mars")
	*board.Clue(space800) = clue("The largest planet", "Jupiter")
	board.Clue(riversWager).Wager = true
	board.Finals = [2]content.Final{
		{Heading: content.Heading{Title: "Peaks"}, Clue: clue("The highest", "Everest")},
		{Heading: content.Heading{Title: "Painters"}, Clue: clue("He lived in Delft", "Vermeer")},
	}
	for _, change := range changes {
		change(&board)
	}
	return board
}

func split(b *content.Board)       { b.SplitFinal = true }
func noFinal(b *content.Board)     { b.Finals = [2]content.Final{} }
func tvRules(b *content.Board)     { b.Settings.TVRules = true }
func noPenalties(b *content.Board) { b.Settings.Penalties = false }
func playersPick(b *content.Board) { b.Settings.PlayersPick = true }

func noClocks(b *content.Board) {
	b.Settings.BuzzSeconds, b.Settings.AnswerSeconds, b.Settings.FinalSeconds = 0, 0, 0
}

func cutthroat(b *content.Board) {
	x := &b.Settings.Extras
	x.CheatSheet, x.Callouts, x.Sandbag, x.Bait, x.Rivals, x.PowerUps = true, true, true, true, true, true
}
