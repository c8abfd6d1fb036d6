package formats

import (
	"cmp"
	"fmt"
	"maps"
	"slices"
	"strconv"
	"strings"

	"parlor/backend/fault"
	"parlor/backend/games/blanks/content"
	"parlor/backend/library"
	"parlor/backend/library/sheet"
)

const (
	packsLayout = "JSON Against Humanity"
	maxPacks    = 1000
)

// Pack is a part of a file that the host can take or leave.
type Pack struct {
	Name      string `json:"name"`
	Official  bool   `json:"official,omitzero"`
	Questions int    `json:"questions"`
	Answers   int    `json:"answers"`
	Chosen    bool   `json:"chosen,omitzero"`
}

type pack struct {
	name               string
	official           bool
	questions, answers []any
}

// listOf returns the objects in a list, or under the keys of an object, as editions differ.
func listOf(value any) (objects []object) {
	items, _ := value.([]any)
	if keyed, ok := value.(object); ok {
		for _, key := range slices.Sorted(maps.Keys(keyed)) {
			items = append(items, keyed[key])
		}
	}
	for _, item := range items {
		if fields, ok := item.(object); ok {
			objects = append(objects, fields)
		}
	}
	return objects
}

func packsOf(value any) (packs []pack) {
	for _, fields := range listOf(value) {
		questions, hasQuestions := fields["black"].([]any)
		answers, hasAnswers := fields["white"].([]any)
		if hasQuestions || hasAnswers {
			name := cmp.Or(Excerpt(oneLine(sheet.Tidy(textOf(fields["name"])))), fmt.Sprint("Pack ", len(packs)+1))
			packs = append(packs, pack{name, fields["official"] == true, questions, answers})
		}
	}
	return packs
}

// fullPacks are those of a file that is nothing but packs, each with its cards.
func fullPacks(value any) []pack {
	if top, ok := value.(object); ok && slices.ContainsFunc(dialects, func(l dialect) bool { return l.fits(top) }) {
		return nil
	}
	return packsOf(value)
}

// packsIn are those of a compact file, which hold only the numbers of their cards.
func packsIn(top object) []pack {
	for _, place := range []any{top["packs"], top["metadata"], top} {
		if packs := packsOf(place); packs != nil {
			return packs
		}
	}
	return nil
}

func (d *draft) readFullPacks(packs []pack) error {
	d.claim, d.layout, d.packs = library.Certain, packsLayout, packs
	if len(packs) > maxPacks {
		return fault.New(fault.TooLarge, "This file has %d packs, and Parlor reads %d.", len(packs), maxPacks)
	}
	return nil
}

func (d *draft) readCompactPacks(packs []pack, questions, answers []any) error {
	rest := pack{name: "Cards in no pack"}
	piles := []struct {
		all  []any
		rest *[]any
		of   func(pack) []any
	}{
		{questions, &rest.questions, func(p pack) []any { return p.questions }},
		{answers, &rest.answers, func(p pack) []any { return p.answers }},
	}
	for _, pile := range piles {
		used := make([]bool, len(pile.all))
		for _, p := range packs {
			for i, item := range pile.of(p) {
				if at, numbered := item.(float64); numbered && at >= 0 && at < float64(len(used)) {
					pile.of(p)[i], used[int(at)] = pile.all[int(at)], true
				} else if numbered {
					pile.of(p)[i] = missingCard(at)
				}
			}
		}
		for at, item := range pile.all {
			if !used[at] {
				*pile.rest = append(*pile.rest, item)
			}
		}
	}
	if len(rest.questions)+len(rest.answers) > 0 {
		packs = append(packs, rest)
	}
	return d.readFullPacks(packs)
}

// openPacks adds the cards of the chosen packs, or without a choice those of all.
func (d *draft) openPacks(choice string) ([]Pack, error) {
	if len(d.packs) == 0 {
		return nil, nil
	}
	shown := make([]Pack, len(d.packs))
	for i, p := range d.packs {
		shown[i] = Pack{p.name, p.official, len(p.questions), len(p.answers), choice == ""}
	}
	for number := range strings.FieldsFuncSeq(choice, func(r rune) bool { return r == ',' || r == ' ' }) {
		if n, err := strconv.Atoi(number); err == nil && n >= 1 && n <= len(shown) {
			shown[n-1].Chosen = true
		} else if number != NoPacks {
			return shown, fault.New(fault.Invalid, "There is no pack “%.20s”. Choose from 1 to %d.", number, len(shown))
		}
	}
	var chosen []pack
	for i, p := range d.packs {
		if shown[i].Chosen {
			chosen = append(chosen, p)
		}
	}
	if len(chosen) == 0 {
		return shown, fault.New(fault.Invalid, "Choose at least one pack.")
	} else if len(chosen) == 1 {
		d.Name = chosen[0].name
	}
	if err := d.addPacks(chosen); err != nil {
		return shown, fault.New(fault.TooLarge, "These packs have more than %d cards, the most that a deck holds. "+
			"Choose fewer.", content.MaxCards)
	}
	return shown, nil
}

// addPacks takes a card once, however many packs have it.
func (d *draft) addPacks(packs []pack) error {
	seen, repeats := map[content.Pile]map[card]bool{content.Questions: {}, content.Answers: {}}, 0
	addPile := func(p pack, pile content.Pile, items []any) error {
		for i, item := range items {
			c, ok := cardOf(item, pile)
			if ok && seen[pile][c] {
				repeats++
				continue
			}
			seen[pile][c] = true
			if err := d.addItem(pile, p.name+", "+placeOf(pile, i), item); err != nil {
				return err
			}
		}
		return nil
	}
	for _, p := range packs {
		if err := cmp.Or(addPile(p, content.Questions, p.questions), addPile(p, content.Answers, p.answers)); err != nil {
			return err
		}
	}
	if repeats > 0 {
		d.notes = append(d.notes, fmt.Sprintf("Cards that the packs repeat are taken once, which saves %d.", repeats))
	}
	return nil
}
