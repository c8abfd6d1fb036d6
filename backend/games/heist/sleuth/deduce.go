package sleuth

import (
	"math/rand/v2"

	"parlor/backend/games/heist/content"
)

// A place is where cards can be: a hand, or after the hands, the solution's suspect, weapon or room.
const maxPlaces = MaxPlayers + len(content.Kinds)

// places has a bit for each.
type places uint16

func (p places) has(place int) bool { return p>>place&1 == 1 }

// grid has the cards that may be in each place. In a deal, each card is in one.
type grid [maxPlaces]Set

// in returns the cards that may be in any of some places.
func (g *grid) in(where places) (cards Set) {
	for place, may := range g {
		if where.has(place) {
			cards |= may
		}
	}
	return cards
}

// bar rules cards out of some places.
func (g *grid) bar(cards Set, from places) {
	for place := range g {
		if from.has(place) {
			g[place] &^= cards
		}
	}
}

// lead says that at least one of some cards is in one of some places.
type lead struct {
	cards Set
	where places
}

// met reports whether one of the cards can be nowhere else.
func (l lead) met(g *grid) bool { return l.cards&^g.in(^l.where) != 0 }

// evidence is a [Sight] as a puzzle: which deals fit it?
type evidence struct {
	sizes []int // of each place
	hands places
	known grid
	leads []lead
}

func (s Sight) evidence() *evidence {
	e := &evidence{hands: 1<<len(s.Hands) - 1}
	e.sizes = append(append(e.sizes, s.Hands...), 1, 1, 1)
	seen := s.Seen()
	for player := range s.Hands {
		e.known[player] = content.All &^ seen[player].Lacks
	}
	for i, kind := range content.Kinds {
		e.known[len(s.Hands)+i] = kind &^ seen[len(s.Hands)].Lacks
	}
	follow := func(l lead) {
		if !l.met(&e.known) {
			e.leads = append(e.leads, l)
		}
	}
	for _, inquiry := range s.Inquiries {
		if inquiry.Holder != Nobody {
			follow(lead{inquiry.Asked, 1 << inquiry.Holder})
		}
	}
	for _, theory := range s.Wrong {
		follow(lead{theory.Set(), e.hands})
	}
	return e
}

// count narrows a grid by the sizes of the places, and reports whether they can all be filled. If some places can
// only just be filled from the cards open to them, nobody else has those. By Hall's theorem, that is all that follows
// from sizes.
func (e *evidence) count(g *grid) bool {
	var cards [1 << maxPlaces]Set
	var needed [1 << maxPlaces]int8
	before := *g
	for place, size := range e.sizes {
		for rest := range places(1) << place {
			group := rest | 1<<place
			cards[group], needed[group] = cards[rest]|before[place], needed[rest]+int8(size)
			if spare := cards[group].Len() - int(needed[group]); spare < 0 {
				return false
			} else if spare == 0 {
				g.bar(cards[group], ^group)
			}
		}
	}
	return true
}

// solve narrows a grid until every lead is met. Each card that it then allows in a place is there in some deal that
// fits the evidence. It fails only if no deal in the grid fits.
func (e *evidence) solve(g grid, lot *rand.Rand) (grid, bool) {
	if !e.count(&g) {
		return g, false
	}
	next, ok := e.narrowestLead(&g)
	if !ok {
		return g, true
	}
	for next.cards != 0 {
		card := content.SetOf(next.cards.Draw(lot))
		supposed := g
		supposed.bar(card, ^next.where)
		if solved, ok := e.solve(supposed, lot); ok {
			return solved, true
		}
		g.bar(card, next.where)
		next.cards &^= card
	}
	return g, false
}

// narrowestLead returns the unmet lead with the fewest cards that could still meet it, and only those.
func (e *evidence) narrowestLead(g *grid) (narrowest lead, ok bool) {
	for _, l := range e.leads {
		open := lead{l.cards & g.in(l.where), l.where}
		if !l.met(g) && (!ok || open.cards.Len() < narrowest.cards.Len()) {
			narrowest, ok = open, true
		}
	}
	return narrowest, ok
}

// possible allows a card in a place exactly if some deal that fits the evidence has it there.
func (e *evidence) possible() (possible grid) {
	lot := rand.New(rand.NewPCG(0, 0)) //nolint:gosec // The order of a search does not change what it finds.
	open := e.known
	for place := range e.sizes {
		for open[place]&^possible[place] != 0 {
			card := content.SetOf((open[place] &^ possible[place]).First())
			supposed := open
			supposed.bar(card, ^(1 << place))
			solved, ok := e.solve(supposed, lot)
			if !ok {
				open[place] &^= card
				continue
			}
			for i := range possible {
				possible[i] |= solved[i]
			}
		}
	}
	return possible
}

// Deduced is everything that follows from what the player has seen, in the columns of [Sight.Seen].
func (s Sight) Deduced() []Column {
	e := s.evidence()
	possible := e.possible()
	column := func(where places) Column {
		return Column{Has: content.All &^ possible.in(^where), Lacks: content.All &^ possible.in(where)}
	}
	var columns []Column
	for player := range s.Hands {
		columns = append(columns, column(1<<player))
	}
	return append(columns, column(^e.hands))
}
