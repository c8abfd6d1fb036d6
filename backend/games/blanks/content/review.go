package content

import (
	"fmt"
	"strings"
	"unicode/utf8"

	"parlor/backend/engine"
)

// Pile is one of a deck's two kinds of card.
type Pile string

// The piles.
const (
	Questions Pile = "questions"
	Answers   Pile = "answers"
)

// Finding is a card that cannot be played. It stays in its deck, and is left out of games.
type Finding struct {
	Pile Pile `json:"pile"`
	// Index counts from 0.
	Index   int    `json:"index"`
	Text    string `json:"text"`
	Message string `json:"message"`
}

// Review lists the cards that cannot be played.
func (d *Deck) Review() []Finding { return sift(d).findings }

// Playable returns the cards that can be played when the decks are shuffled together. It numbers the cards of each
// pile from 0, through all of the decks.
func Playable(decks ...*Deck) (questions, answers []int) {
	s := sift(decks...)
	return s.kept[Questions], s.kept[Answers]
}

type sieve struct {
	counted  map[Pile]int
	kept     map[Pile][]int
	first    map[face]int
	findings []Finding
}

// face is the same for cards that read the same.
type face struct {
	pile Pile
	key  string
}

func sift(decks ...*Deck) *sieve {
	s := &sieve{counted: map[Pile]int{}, kept: map[Pile][]int{}, first: map[face]int{}, findings: []Finding{}}
	for _, d := range decks {
		for _, question := range d.Questions {
			s.take(Questions, question.Text, question.flaw())
		}
		for _, answer := range d.Answers {
			s.take(Answers, answer, flawOf(answer, MaxAnswer))
		}
	}
	return s
}

func (s *sieve) take(pile Pile, text, flaw string) {
	index := s.counted[pile]
	s.counted[pile]++
	face := face{pile, strings.TrimSuffix(engine.NameKey(blank.ReplaceAllString(text, "_")), ".")}
	if first, repeated := s.first[face]; repeated && flaw == "" {
		flaw = fmt.Sprintf("It repeats %s %d.", strings.TrimSuffix(string(pile), "s"), first+1)
	}
	if flaw != "" {
		s.findings = append(s.findings, Finding{Pile: pile, Index: index, Text: text, Message: flaw})
		return
	}
	s.first[face], s.kept[pile] = index, append(s.kept[pile], index)
}

func (q Question) flaw() string {
	if takes := q.Takes(); takes > HandSize {
		return fmt.Sprintf("It takes %d cards, and a hand holds %d.", takes, HandSize)
	}
	return flawOf(q.Text, MaxQuestion)
}

func flawOf(text string, longest int) string {
	switch length := utf8.RuneCountInString(text); {
	case length > longest:
		return fmt.Sprintf("It has %d characters, and a card holds %d.", length, longest)
	case engine.NameKey(text) == "":
		return "It is empty."
	}
	return ""
}
