package blanks

import (
	"encoding/json"
	"fmt"

	"parlor/backend/games"
	"parlor/backend/games/blanks/content"
	"parlor/backend/library"
)

var brief = games.Brief{Noun: "deck", Guide: fmt.Sprintf(
	`A deck is for Blanks, in which players fill a question's blanks with the answer cards in their hand.
- A question is {"text": "The best thing about Monday is ____."}, of up to %d characters. Each run of underscores takes
  one card. An answer is a short phrase that fits many questions, of up to %d characters. No card may repeat another.
- A deck that is played by itself needs %d answers for each player. It is complete with %d questions and %d answers.
- With "extends": ["%s"], a deck of any size is shuffled into the one that comes with Parlor. To extend another,
  name its key. Parlor gives each deck its key, which cannot be changed.`,
	content.MaxQuestion, content.MaxAnswer, content.HandSize, content.FullQuestions, content.FullAnswers, content.Base)}

// propose keeps the key, or a deck could pass for one that is closed to assistants.
func propose(present, next []byte) []byte {
	before, _ := decode(present) // It has been inspected.
	deck, err := decode(next)
	if err != nil {
		return next
	}
	deck.Key = before.Key
	proposed, _ := json.Marshal(deck) // It is plain data.
	return proposed
}

func notes(deck *content.Deck, review Review) (problems, advice []library.Note) {
	for _, f := range review.Findings {
		problems = append(problems, library.Note{
			Path: fmt.Sprintf("/%s/%d", f.Pile, f.Index), Message: fmt.Sprintf("“%.60s” is left out. %s", f.Text, f.Message),
		})
	}
	has, least := review.Playable, content.MinPlayers*content.HandSize
	switch {
	case deck.IsExtension() && has.Questions+has.Answers == 0:
		problems = append(problems, library.Note{Message: "It has no cards yet."})
	case deck.IsExtension():
	case has.Questions == 0 || has.Answers < least:
		problems = append(problems, library.Note{Message: fmt.Sprintf(
			"To be played by itself, it needs a question and %d answers. It has %d and %d.", least, has.Questions, has.Answers)})
	case has.Questions < review.Full.Questions || has.Answers < review.Full.Answers:
		advice = append(advice, library.Note{Message: fmt.Sprintf(
			"It has %d questions and %d answers. A full table and the longest game need %d and %d.",
			has.Questions, has.Answers, review.Full.Questions, review.Full.Answers)})
	}
	return problems, advice
}
