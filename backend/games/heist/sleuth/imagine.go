package sleuth

import (
	"math/rand/v2"

	"parlor/backend/games/heist/content"
)

// There can be billions of deals that fit, so a bot imagines some: a few found afresh, and from each of those a
// walk on which cards change places.
const (
	walks       = 20
	dealsAWalk  = 50
	tradesADeal = 50
)

// imagine returns deals that fit the evidence, each about as likely as any other.
func (e *evidence) imagine(lot *rand.Rand) []grid {
	possible := e.possible()
	var loose []Card // those that may be in more than one place
	for card := range content.All.Each() {
		if possible.placesOf(card) != 1<<possible.placeOf(card) {
			loose = append(loose, card)
		}
	}
	deals := make([]grid, 0, walks*dealsAWalk)
	for range walks {
		deal := e.deal(possible, lot)
		for range dealsAWalk {
			for range min(len(loose), 1) * tradesADeal {
				e.trade(&deal, &possible, loose[lot.IntN(len(loose))], loose[lot.IntN(len(loose))])
			}
			deals = append(deals, deal)
		}
	}
	return deals
}

func (g *grid) placesOf(card Card) (where places) {
	for place, may := range g {
		if may.Has(card) {
			where |= 1 << place
		}
	}
	return where
}

// placeOf is the first place that may have a card.
func (g *grid) placeOf(card Card) (place int) {
	for !g[place].Has(card) {
		place++
	}
	return place
}

// deal finds one that fits, in a grid that has one.
func (e *evidence) deal(g grid, lot *rand.Rand) grid {
	g, _ = e.solve(g, lot)
	for _, place := range lot.Perm(len(e.sizes)) {
		for g[place].Len() > e.sizes[place] {
			g.bar(content.SetOf((g[place] & g.in(^(1 << place))).Draw(lot)), ^(1 << place))
			e.count(&g)
		}
	}
	return g
}

// trade has two cards change places, if the deal then still fits.
func (e *evidence) trade(deal, possible *grid, a, b Card) {
	from, to := deal.placeOf(a), deal.placeOf(b)
	if from == to || !possible[to].Has(a) || !possible[from].Has(b) {
		return
	}
	traded, both := *deal, content.SetOf(a, b)
	traded[from] ^= both
	traded[to] ^= both
	for _, l := range e.leads {
		if l.cards&both != 0 && l.cards&traded.in(l.where) == 0 {
			return
		}
	}
	*deal = traded
}
