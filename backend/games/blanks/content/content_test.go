package content

import (
	"fmt"
	"reflect"
	"strings"
	"testing"

	"parlor/backend/fault"
)

func want[T any](t *testing.T, what string, got, want T) {
	t.Helper()
	if !reflect.DeepEqual(got, want) {
		t.Errorf("%s: got %+v, want %+v", what, got, want)
	}
}

func deckOf(questions, answers int) *Deck {
	deck := new(Deck)
	for i := range questions {
		deck.Questions = append(deck.Questions, Question{Text: fmt.Sprint("Why ____, ", i)})
	}
	for i := range answers {
		deck.Answers = append(deck.Answers, fmt.Sprint("goose ", i))
	}
	return deck
}

func TestAQuestionTakesACardForEachBlank(t *testing.T) {
	for question, takes := range map[Question]int{
		{Text: "Why?"}:                      1,
		{Text: "________"}:                  1,
		{Text: "_ met __, and then ___."}:   3,
		{Text: "_ met _.", Blanks: 1}:       2,
		{Text: "Write a haiku.", Blanks: 3}: 3,
		{Text: "Why?", Blanks: -2}:          1,
	} {
		want(t, question.Text, question.Takes(), takes)
	}
}

func TestAReviewSaysWhyACardCannotBePlayed(t *testing.T) {
	deck := Deck{
		Questions: []Question{
			{Text: "Why _?"},
			{Text: "WHY ______?"},
			{Text: strings.Repeat("_ ", HandSize)},
			{Text: "All of them", Blanks: HandSize + 1},
			{Text: strings.Repeat("é", MaxQuestion+1)},
		},
		Answers: []string{" \u200b", "Why _?", "a goose", "A  goose.", strings.Repeat("é", MaxAnswer), ""},
	}
	var said []string
	for _, finding := range deck.Review() {
		said = append(said, fmt.Sprint(finding.Pile, " ", finding.Index, ": ", finding.Message))
	}
	want(t, "the findings", said, []string{
		"questions 1: It repeats question 1.",
		"questions 3: It takes 9 cards, and a hand holds 8.",
		"questions 4: It has 401 characters, and a card holds 400.",
		"answers 0: It is empty.",
		"answers 3: It repeats answer 3.",
		"answers 5: It is empty.",
	})
}

func TestACardInTwoDecksIsPlayedOnce(t *testing.T) {
	questions, answers := Playable(deckOf(1, 2), deckOf(2, 3))
	want(t, "the questions", questions, []int{0, 2})
	want(t, "the answers", answers, []int{0, 1, 4})
}

func TestAVariantIsLimitedBelowTheMinimumCounts(t *testing.T) {
	want(t, "with just enough", deckOf(91, 80).Limited(), false)
	want(t, "a question short", deckOf(90, 80).Limited(), true)
	deck := deckOf(91, 80)
	deck.Answers[1] = deck.Answers[0]
	want(t, "with a repeated answer", deck.Limited(), true)
	deck.Extends = []string{Base}
	want(t, "as an extension", deck.Limited(), false)
}

func TestAnExtensionGoesOnlyWithTheVariantsThatItNames(t *testing.T) {
	extension := &Deck{Extends: []string{Base, "spies"}}
	want(t, "one that it names", extension.GoesWith(&Deck{Key: "spies"}), true)
	want(t, "another", extension.GoesWith(&Deck{Key: "pirates"}), false)
	want(t, "an extension with such a key", extension.GoesWith(&Deck{Key: Base, Extends: []string{"spies"}}), false)
}

func TestADeckPastALimitIsRefused(t *testing.T) {
	fullest := Deck{Answers: make([]string, MaxCards), Description: strings.Repeat("é", MaxDescription)}
	want(t, "at the limits", fullest.Check(), nil)
	for message, deck := range map[string]Deck{
		"This deck has 50001 cards, and a deck holds 50000.":    {Questions: []Question{{}}, Answers: fullest.Answers},
		"The description has 301 characters, and may have 300.": {Description: fullest.Description + "!"},
		"There is no theme called “neon”.":                      {Theme: "neon"},
	} {
		want(t, "the refusal", fault.Of(deck.Check()).Message, message)
	}
}
