package rules

import (
	"slices"

	"parlor/backend/engine"
	"parlor/backend/number"
)

const (
	maxGuessesShown = 10
	maxAnswersShown = 6
	maxNamesShown   = 3
)

// PartView is one half of a two-part clue.
type PartView struct {
	Label string `json:"label,omitzero"`
	// Text is absent from the TV until the part is won, or the answer is up.
	Text   string        `json:"text,omitzero"`
	Value  Points        `json:"value"`
	Winner *engine.Guest `json:"winner,omitzero"`
}

// TypedView is a clue that everyone types an answer to.
type TypedView struct {
	// Done of the Writers have locked theirs in.
	Writers int `json:"writers"`
	Done    int `json:"done"`
	// Guesses are a Ballpark's, from the lowest up, once the typing is over. In a crowd they are a spread of them.
	Guesses []Guess `json:"guesses,omitzero"`
	// Target, Answers and Winners are absent until the clue is marked. The Answers are the commonest.
	Target  *Figure       `json:"target,omitzero"`
	Answers []ShownAnswer `json:"answers,omitzero"`
	Winners int           `json:"winners,omitzero"`
}

// Figure is a number, and how to write it.
type Figure struct {
	Value float64 `json:"value"`
	Text  string  `json:"text"`
}

// Authors are the first few Guests of the Count who gave the same answer.
type Authors struct {
	Guests []engine.Guest `json:"guests"`
	Count  int            `json:"count"`
}

// Guess is a number on the line.
type Guess struct {
	Figure
	Authors
	Won bool `json:"won,omitzero"`
}

// ShownAnswer is a typed answer that the room may see.
type ShownAnswer struct {
	Authors
	Text  string `json:"text"`
	Right bool   `json:"right,omitzero"`
}

func figureOf(value float64) Figure { return Figure{Value: value, Text: number.Write(value)} }

// parts holds every text if all is set.
func (v *viewing) parts(all bool) (parts []PartView) {
	if v.clue == nil || v.clue.kind != TwoPart {
		return nil
	}
	for i, part := range v.board.Clue(*v.clue.slot).Parts {
		view := PartView{Label: part.Label, Value: v.clue.worth(i), Winner: v.guest(v.clue.solver(i))}
		if all || v.clue.known(i) {
			view.Text = part.Text
		}
		parts = append(parts, view)
	}
	return parts
}

func (v *viewing) typedView() *TypedView {
	if !v.clue.typed() {
		return nil
	}
	view := &TypedView{}
	for _, c := range v.writers() {
		if view.Writers++; v.response(c.Seat).given {
			view.Done++
		}
	}
	if v.inBallpark() && v.phase != Typing {
		view.Guesses = v.numberLine()
	}
	if v.phase != Settled {
		return view
	}
	for _, ruling := range v.clue.rulings {
		if ruling.Right {
			view.Winners++
		}
	}
	if v.inBallpark() {
		view.Target = new(figureOf(v.target()))
		return view
	}
	for _, group := range v.groupAnswers() {
		if group.Text != "" && !group.Hidden && len(view.Answers) < maxAnswersShown {
			authors := Authors{Guests: group.Guests[:min(len(group.Guests), maxNamesShown)], Count: len(group.Guests)}
			view.Answers = append(view.Answers, ShownAnswer{Authors: authors, Text: group.Text, Right: group.Verdict == Right})
		}
	}
	return view
}

// numberLine thins a crowd's guesses out evenly, so that those which are left say nothing of the target.
func (v *viewing) numberLine() (line []Guess) {
	for _, guess := range v.guesses() {
		if len(line) == 0 || line[len(line)-1].Value != guess.value {
			line = append(line, Guess{Figure: figureOf(guess.value), Won: v.clue.winnings(guess.seat) > 0})
		}
		same := &line[len(line)-1]
		if same.Count++; same.Count <= maxNamesShown {
			same.Guests = append(same.Guests, *v.guest(guess.seat))
		}
	}
	if len(line) <= maxGuessesShown {
		return line
	}
	var kept []float64
	for i := range maxGuessesShown {
		kept = append(kept, line[i*(len(line)-1)/(maxGuessesShown-1)].Value)
	}
	return slices.DeleteFunc(line, func(g Guess) bool { return !g.Won && !slices.Contains(kept, g.Value) })
}

// ownWriting returns nil for someone who has nothing to type.
func (v *viewing) ownWriting(seat Seat) *Writing {
	response := v.response(seat)
	if response == nil {
		return nil
	}
	writing := &Writing{Text: response.text, MaxLength: maxAnswer}
	if v.writing() && !response.given {
		writing.Text, writing.Open = v.live.Draft(seat, v.turn), true
	}
	if value, ok := number.Guess(tidy(writing.Text)); ok && v.inBallpark() {
		writing.Reading = number.Write(value)
	}
	return writing
}
