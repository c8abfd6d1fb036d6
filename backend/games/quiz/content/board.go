// Package content is the model of a quiz board, and its checks.
//
// A board is stored as the JSON of these types, in the library and in the log of every game that played it,
// so a field never changes its name or meaning.
package content

// The shape of a board.
const (
	MaxRounds = 3
	Columns   = 6
	Rows      = 5
)

// Points is a clue's value, a wager or a score.
type Points int

// Board is a whole quiz. Every slot exists; one that nobody wrote is empty, and is skipped in play.
type Board struct {
	Name   string           `json:"name"`
	Rounds [MaxRounds]Round `json:"rounds"`
	// ThirdRound plays the third round. Without it, whatever that round holds is kept but not played.
	ThirdRound bool `json:"thirdRound,omitzero"`
	// Celebrity starts the values at 100 and doubles them each round. It counts only with a third round.
	Celebrity bool     `json:"celebrity,omitzero"`
	Finals    [2]Final `json:"finals"`
	// SplitFinal plays both Finals on one wager. Without it only the first is played.
	SplitFinal bool     `json:"splitFinal,omitzero"`
	Settings   Settings `json:"settings"`
}

// Round is one grid.
type Round struct {
	Categories [Columns]Category `json:"categories"`
}

// Heading is what a category and a Final have in common.
type Heading struct {
	Title       string     `json:"title,omitzero"`
	Description string     `json:"description,omitzero"`
	BuzzerMode  BuzzerMode `json:"buzzerMode,omitzero"`
}

// Category is one column of a round.
type Category struct {
	Heading
	TwoPart bool       `json:"twoPart,omitzero"`
	Clues   [Rows]Clue `json:"clues"`
}

// Final is the one clue that everybody wagers on.
type Final struct {
	Heading
	Clue Clue `json:"clue,omitzero"`
}

// Slot is a clue's place on the board, counted from 0.
type Slot struct {
	Round  int `json:"round"`
	Column int `json:"column"`
	Row    int `json:"row"`
}

// Category returns the category that holds the slot.
func (b *Board) Category(at Slot) *Category { return &b.Rounds[at.Round].Categories[at.Column] }

// Clue returns the clue in the slot.
func (b *Board) Clue(at Slot) *Clue { return &b.Category(at).Clues[at.Row] }

// Slots lists the round's clues that can be played, column by column.
func (b *Board) Slots(round int) []Slot {
	if round < 0 || round >= MaxRounds || (round == MaxRounds-1 && !b.ThirdRound) {
		return nil
	}
	var slots []Slot
	for column := range Columns {
		for row := range Rows {
			if at := (Slot{round, column, row}); !b.Clue(at).Question.Empty() {
				slots = append(slots, at)
			}
		}
	}
	return slots
}

// Value is what the clue in the slot is worth.
func (b *Board) Value(at Slot) Points {
	switch custom := b.Clue(at).CustomValue; {
	case custom != 0:
		return custom
	case b.Celebrity && b.ThirdRound:
		return Points(100 * (at.Row + 1) << at.Round)
	default:
		return Points(200 * (at.Row + 1) * (at.Round + 1))
	}
}

// TopValue is the value of the round's dearest clue.
func (b *Board) TopValue(round int) Points {
	var top Points
	for _, at := range b.Slots(round) {
		top = max(top, b.Value(at))
	}
	return top
}

// PlayedFinals lists the Finals that a game plays: those with a title, a clue and an answer.
func (b *Board) PlayedFinals() []Final {
	var played []Final
	for i, final := range b.Finals {
		complete := final.Title != "" && !final.Clue.Question.Empty() && !final.Clue.Answer.Empty()
		if complete && (i == 0 || b.SplitFinal) {
			played = append(played, final)
		}
	}
	return played
}
