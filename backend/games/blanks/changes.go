package blanks

import (
	"fmt"
	"slices"

	"parlor/backend/games/blanks/content"
)

// mostQuoted is how many cards a change spells out. Any more are only counted.
const mostQuoted = 3

// changes says what differs between two versions of a deck.
func changes(before, after []byte) (said []string) {
	old, err := decode(before)
	deck, unread := decode(after)
	if err != nil || unread != nil {
		return nil
	}
	say := func(differs bool, words string) {
		if differs {
			said = append(said, words)
		}
	}
	say(old.Name != deck.Name, "Renamed from “"+old.Name+"”")
	say(old.Description != deck.Description, "Description changed")
	say(old.Theme != deck.Theme, "Theme changed")
	say(!old.IsExtension() && deck.IsExtension(), "Made an extension")
	say(old.IsExtension() && !deck.IsExtension(), "Made a variant")
	say(old.IsExtension() && deck.IsExtension() && !slices.Equal(old.Extends, deck.Extends), "Goes with other variants")
	return slices.Concat(said,
		pileChanges("question", quotedQuestions(old), quotedQuestions(deck)),
		pileChanges("answer", quotedAnswers(old), quotedAnswers(deck)))
}

func quotedQuestions(deck *content.Deck) (cards []string) {
	for _, question := range deck.Questions {
		card := "“" + question.Text + "”"
		if takes := question.Takes(); takes > (content.Question{Text: question.Text}).Takes() {
			card += fmt.Sprintf(" (%d cards)", takes)
		}
		cards = append(cards, card)
	}
	return cards
}

func quotedAnswers(deck *content.Deck) (cards []string) {
	for _, answer := range deck.Answers {
		cards = append(cards, "“"+answer+"”")
	}
	return cards
}

func pileChanges(noun string, before, after []string) []string {
	added, removed := without(after, before), without(before, after)
	if len(added) == 1 && len(removed) == 1 {
		return []string{removed[0] + " became " + added[0]}
	}
	return append(spelledOut("Added", noun, added), spelledOut("Removed", noun, removed)...)
}

func spelledOut(verb, noun string, cards []string) (said []string) {
	if len(cards) > mostQuoted {
		return []string{fmt.Sprintf("%s %d %ss", verb, len(cards), noun)}
	}
	for _, card := range cards {
		said = append(said, fmt.Sprintf("%s the %s %s", verb, noun, card))
	}
	return said
}

// without takes one copy of a card away for each copy among the others.
func without(cards, others []string) (rest []string) {
	copies := map[string]int{}
	for _, card := range others {
		copies[card]++
	}
	for _, card := range cards {
		if copies[card]--; copies[card] < 0 {
			rest = append(rest, card)
		}
	}
	return rest
}
